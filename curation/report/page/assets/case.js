"use strict";
// One case: its storyboard, state table, sheets and prompts.

async function caseView(run) {
  const index = site.cases.findIndex(({ id }) => id === route().options.id);
  if (index < 0) return heading("No such case", el("a", { href: address("catalog") }, "Browse the catalog"));
  const item = site.cases[index];
  const [details, entries] = await Promise.all([loadData(`cases/${index}`), run ? galleryEntries(run) : []]);
  const entry = entries[index];
  const { table: states } = details;
  const tables = states?.deciding_fact ? await contrastTables(item) : states && stateTable(states.rows);
  const noSketch = item.storyboard
    ? states?.misleading_sketch && `No model is sent this sketch: ${states.misleading_sketch}`
    : states && "This case has no sketch, since some of its people or things have no icon.";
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
    states?.deciding_fact && el("p.card.rule.fact", el("b", "Deciding fact"), sentence(states.deciding_fact)),
    storyboard(item, details.stages),
    noSketch && el("p.about", noSketch),
    states?.rule && el("p.card.rule", el("b", "Rule"), states.rule),
    states && section("State table", "What is true at each stage. Marked cells are changes.", tables),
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

const variantsOf = (item) => site.cases.filter(({ concept }) => concept === item.concept);
const variantName = ({ id, concept }) => id.slice(concept.length + 1) || id;

function variantLinks(item) {
  const link = (other) => el("a", { href: address("case", { id: other.id }), "aria-current": other === item && "page" }, variantName(other));
  return variantsOf(item).length > 1 && el("nav.tabs", { "aria-label": "Variants" }, variantsOf(item).map(link));
}

/** A contrast concept's variants end differently, so each has its own table. This case's comes first. */
async function contrastTables(item) {
  const variants = unique([item, ...variantsOf(item)]);
  const tables = await Promise.all(variants.map(async (other) => (await loadData(`cases/${site.cases.indexOf(other)}`)).table));
  return tables.map((states, index) => {
    const name = variantName(variants[index]);
    const title = el("h3.variant", el("b.id", index ? name : `${name}, this case`), `Outcome: ${states?.outcome}`);
    return states && [title, stateTable(states.rows, `State table of ${name}`)];
  });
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

function stateTable(rows, label = "State table") {
  const cell = (value, changed) => el(value === "any" ? "td.absent" : "td", changed ? el("mark", value) : value);
  const line = ({ key, values, changes, role }) => [
    el("th", { scope: "row" }, el("code", key.split(/(?<=[._])/).map((part) => [part, el("wbr")])), role && el("span.tag.accent", role)),
    values.map((value, stage) => cell(value, changes.includes(stage))),
  ];
  return table(label, ["State", "t1", "t2", "t3", "t4"], rows.map(line), ".states");
}

const definitions = (facts) => el("dl", facts.map(([term, text]) => [el("dt", term), el("dd", text)]));
const checkList = ([title, lines]) => [el("h3", title), el("ul", lines.map((line) => el("li", line)))];
