"use strict";
// One case: its storyboard, state table, sheets and prompts.

async function caseView(run) {
  const index = site.cases.findIndex(({ id }) => id === route().options.id);
  if (index < 0) return heading("No such case", el("a", { href: address("catalog") }, "Browse the catalog"));
  const item = site.cases[index];
  const [details, entries] = await Promise.all([loadData(`cases/${index}`), run ? galleryEntries(run) : []]);
  const entry = entries[index];
  const { table: states } = details;
  const reference = item.reference && el("div.frame.reference", picture(item.reference, "The reference image"));
  const prompt = ([title, text, name], order) =>
    el("details.card", { open: run ? name === run.prompt : !order }, el("summary", title), el("pre", text));
  const hasSetting = details.prompts.some(([, , name]) => name === run?.prompt);
  const sheets = () => {
    if (entry.cells.some(Boolean)) return sheetStrip(run, entry);
    return el("p.about", hasSetting ? "No sheets of this case here." : `This case has no ${run.setting} prompt, so it does not count there.`);
  };
  const checks = [["Causes", details.causes], ["Forbidden", details.forbidden]].filter(([, lines]) => lines.length);
  const cast = (states?.cast ?? []).map(([name, role, look]) => [name, [look, el("span.tag", role)]]);
  const facts = [...details.staging, ...cast];
  return [
    heading(sentence(item.action), el("code", item.id), variantLinks(item)),
    caseTags(item),
    storyboard(item, details.stages),
    states?.rule && el("p.card.rule", el("b", "Rule"), states.rule),
    states && section("State table", "What is true at each stage. Marked cells are changes.", stateTable(states.rows)),
    entry && section("Sheets", null, el("div.card.row", runChooser(run), sheets())),
    el(
      "div.columns",
      facts.length > 0 && section("Staging", null, el("div.card", definitions(facts)), reference),
      checks.length > 0 && section("What the judge checks", null, el("div.card.checks", checks.map(checkList))),
    ),
    facts.length === 0 && reference,
    section("Prompts", "As imagetime generate would send them now.", details.prompts.map(prompt)),
  ];
}

function variantLinks(item) {
  const variants = site.cases.filter(({ concept }) => concept === item.concept);
  const name = (id) => id.slice(item.concept.length + 1) || id;
  const link = ({ id }) => el("a", { href: address("case", { id }), "aria-current": id === item.id && "page" }, name(id));
  return variants.length > 1 && el("nav.tabs", { "aria-label": "Variants" }, variants.map(link));
}

/** The four panels are the quarters of one picture. */
function storyboard(item, stages) {
  const panel = (text, stage) => {
    const style = `--column: ${stage % 2}; --row: ${Math.floor(stage / 2)}`;
    return el(
      "figure.card",
      item.storyboard && el("div.frame.quarter", { style }, picture(item.storyboard, `A sketch of t${stage + 1}`)),
      el("figcaption", el("b.id", `t${stage + 1}`), text),
    );
  };
  return el("div.storyboard", stages.map(panel));
}

function stateTable(rows) {
  const cell = (value, changed) => el(value === "any" ? "td.absent" : "td", changed ? el("mark", value) : value);
  const line = ({ key, values, changes, role }) => [
    el("th", { scope: "row" }, el("code", key), role && el("span.tag.accent", role)),
    values.map((value, stage) => cell(value, changes.includes(stage))),
  ];
  return table("State table", ["State", "t1", "t2", "t3", "t4"], rows.map(line), ".states");
}

const definitions = (facts) => el("dl", facts.map(([term, text]) => [el("dt", term), el("dd", text)]));
const checkList = ([title, lines]) => [el("h3", title), el("ul", lines.map((line) => el("li", line)))];
