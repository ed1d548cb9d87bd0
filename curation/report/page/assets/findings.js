"use strict";
// What the leaderboard says beside its ranking: who leads, whose prompts were cut, and the gap between told and imagined.

function leadInWords(run) {
  const rows = rankedRows(run);
  const [first, second] = rows;
  const score = `${run.board.coverage_differs ? "an adjusted " : ""}${fixed(first.adjusted)} out of 10`;
  const leaders = rows.filter((row) => row.rank === 1);
  const headline = !second
    ? `${first.name} is the only model ranked, with ${score}.`
    : leaders.length > 1
      ? `${someNames(leaders)} share the lead, with ${score}.`
      : `${first.name} leads with ${score}, ahead of ${second.name} with ${fixed(second.adjusted)}.`;
  const details = [
    second && leaders.length === 1 && significance(run),
    !first.complete && `${first.name} is scored on only ${first.n} of ${plural(first.cases, "case")}.`,
    first.standing === "self_reported" && `The scores of ${first.name} are self-reported.`,
  ];
  return el("p.card.lead", el("strong", headline), " ", details.filter(Boolean).join(" "));
}

function significance(run) {
  const [first, ...others] = rankedRows(run);
  const tied = others.filter((row) => first.tied_with.includes(row.model));
  if (!first.overall_ci) return `The lead cannot be tested on fewer than ${run.board.bootstrap.fewest_concepts} concepts.`;
  if (first.rank_range[0] > 1) return "The lead does not hold: another model is significantly better on the cases that both have.";
  if (tied.length) return `The lead is not significant: a paired test cannot tell it from ${someNames(tied)}.`;
  const all = others.length + 1 === standings(run).length;
  return `The lead is significant: a paired test at 95% puts it above every other ${all ? "" : "ranked "}model.`;
}

function plainMeansNote(run, subject) {
  const text = `${subject} are plain means, and the models were scored on different cases. The leaderboard allows for that.`;
  return run?.board?.coverage_differs && el("p.about", text);
}

/** Names the models that a view must leave out, since it needs what their scores lack. */
function leftOutNote(run, shown, why = "whose scores hold the three means alone") {
  const names = standings(run).filter((row) => !shown.includes(row)).map((row) => row.name);
  return names.length > 0 && el("p.about.left-out", `Left out here: ${listed(names)}, ${why}.`);
}

function someNames(rows) {
  const names = rows.map((row) => row.name);
  return listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} other models`] : names);
}

function cutTag({ truncated }) {
  return truncated > 0 && el("span.tag.warn", { title: `The prompt was cut in ${plural(truncated, "sheet")}` }, "prompts cut");
}

/** Tags for a row whose sheets did not all come from the one model that was asked for. */
function makerTags({ mixed, answered_by = {} }) {
  const others = Object.keys(answered_by);
  return [
    mixed && el("span.tag.warn", { title: "The sheets come from more than one provider id or set of parameters" }, "§ mixed"),
    others.length > 0 && el("span.tag.warn", { title: `The server answered as ${listed(others)}` }, "other model answered"),
  ];
}

function cutNote(board) {
  const cut = board.models.filter((row) => row.truncated).map((row) => `${row.name} in ${row.truncated} of ${row.n}`);
  return cut.length > 0 && `Prompts cut: some sheets were drawn from the start of their prompt alone (${cut.join(", ")}).`;
}

function imaginationGaps(run) {
  const gaps = run.board.imagination_gaps;
  if (!gaps.length) return null;
  const compared = site.runs.filter(({ judge, setting }) => judge === run.judge && ["prompt_only", "action_only"].includes(setting));
  const ends = gaps.flatMap(({ gap, gap_ci }) => [gap, ...(gap_ci ?? [])]);
  const [least, most] = [Math.floor(Math.min(0, ...ends)), Math.ceil(Math.max(1, ...ends))];
  const place = (value) => (10 * (value - least)) / (most - least);
  const signed = (value) => `${value >= 0 ? "+" : ""}${fixed(value)}`;
  const line = ({ model, told, imagined, gap, gap_ci, n }) => {
    const found = compared.flatMap(standings).filter((row) => row.model === model);
    const [low, high] = gap_ci ?? [gap, gap];
    const style = `--zero: ${place(0)}; --mean: ${place(gap)}; --from: ${place(low)}; --to: ${place(high)}; --colour: ${modelColour(run, model)}`;
    const cut = cutTag({ truncated: found.reduce((sum, row) => sum + row.truncated, 0) });
    return [
      el("th", { scope: "row" }, modelName(run, found[0]), cut),
      el("td.gap", el("strong", signed(gap)), el("small", span(gap_ci, signed))),
      el("td.plot", el("div.interval", { style, "aria-hidden": "true" }, el("i"), el("b"))),
      [fixed(told), fixed(imagined), n].map((text) => el("td", text)),
    ];
  };
  const ticks = unique([least, 0, most]).map((tick) => el("span", { style: `left: ${place(tick) * 10}%` }, tick));
  const headers = ["Model", "Gap", el("div.scale", { "aria-label": `Scale from ${least} to ${most}` }, ticks), "Told", "Imagined", "Cases"];
  const about =
    "How much higher a model scores when it is told all four panels (prompt_only) than when it must imagine them " +
    "(action_only), on the same cases, with a 95% interval.";
  return section("Told against imagined", about, table("Told against imagined", headers, gaps.map(line), ".gaps"));
}
