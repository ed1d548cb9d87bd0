"use strict";
// The checklist: each model's pass rate, and the checks that a sheet failed.

const wholePercent = (share) => `${fixed(share * 100, 0)}%`;
const failingCheck = (check, model) => address("gallery", { check, model });

/** The columns of the pass rate and the contrast rate, as [title, cell(row)], where any of the rows has one. */
function rateColumns(rows) {
  const passRate = ({ model, pass_rate: rate, pass_rate_ci: ci, pass_rate_n: checked, n = checked }) =>
    rate == null
      ? el("td.pass.absent", "–")
      : el(
          "td.pass",
          el("a", { href: failingCheck("any", model), title: "The sheets that failed" }, el("strong", wholePercent(rate))),
          el("small", span(ci, wholePercent)),
          checked !== n && el("small", `of ${plural(checked, "sheet")}`),
        );
  const contrast = ({ contrast_rate: rate, contrast_rate_n: n }) =>
    rate == null ? el("td.contrast.absent", "–") : el("td.contrast", wholePercent(rate), el("small", `of ${plural(n, "concept")}`));
  return [
    rows.some((row) => row.pass_rate != null) && ["Pass rate", passRate],
    rows.some((row) => row.contrast_rate != null) && ["Contrast", contrast],
  ].filter(Boolean);
}

function checklistNote(run) {
  const contrast = run.checklist.models.some((row) => row.contrast_rate != null);
  return (
    `The pass rate is the share of sheets that pass every check, as answered by ${run.checklist.judge}.` +
    (contrast ? " “Contrast” is the share of contrast concepts in which every variant has the right outcome." : "")
  );
}

/** Every model that has checklists, whether or not it has a score. */
function checklistSection(run) {
  const rows = (run?.models ?? []).flatMap(({ id, name }) =>
    run.checklist.models.filter(({ model }) => model === id).map((row) => ({ ...row, name })),
  );
  if (!rows.length) return null;
  const [rates, checks] = [rateColumns(rows), site.checks.filter((check) => rows.some((row) => check in row.checks))];
  const share = (row, check) =>
    check in row.checks
      ? el("td", el("a", { href: failingCheck(check, row.model) }, wholePercent(row.checks[check])))
      : el("td.absent", "–");
  const line = (row) => [
    el("th", { scope: "row" }, modelName(run, row)),
    rates.map(([, cell]) => cell(row)),
    checks.map((check) => share(row, check)),
    [row.cannot_tell, row.pass_rate_n].map((count) => el("td", count)),
  ];
  const headers = ["Model", ...rates.map(([title]) => title), ...checks.map(sentence), "Cannot tell", "Sheets"];
  const about = `${checklistNote(run)} Each check shows the share of sheets that got it right, and links to those that did not.`;
  return section("The checklist", about, table("The checklist", headers, rows.map(line), ".rates"));
}

/** `failed` are the names of the checks, and a sheet without a checklist has none. */
function checklistLine({ failed }) {
  return failed && (failed.length ? el("small.failed", `failed: ${failed.join(", ")}`) : el("small.passed", "passed"));
}

/** For the dialog: the checks that failed, and folded away, those that passed. */
function checklistAnswers(cell, checks, judge) {
  const isFailed = ({ name }) => cell.failed.includes(name);
  const line = (check) =>
    el(
      "li",
      el(isFailed(check) ? "span.tag.warn" : "span.tag.accent", check.name),
      el(
        "div",
        el("b", check.question),
        el("p", `Answered: ${check.answer}`),
        isFailed(check) && el("p", `The right answer: ${check.right}`),
        check.seen && el("p", `Seen: ${check.seen}`),
      ),
    );
  const [failed, passed] = [checks.filter(isFailed), checks.filter((check) => !isFailed(check))];
  return el(
    "div.answers",
    el("h3", failed.length ? `Failed ${failed.length} of ${plural(checks.length, "check")}` : "Passed every check"),
    el("small", `Answered by ${judge}.`),
    failed.length > 0 && el("ul", failed.map(line)),
    passed.length > 0 && el("details", el("summary", `${plural(passed.length, "check")} passed`), el("ul", passed.map(line))),
  );
}
