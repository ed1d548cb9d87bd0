"use strict";
// The models side by side, case by case.

const GALLERY_ORDERS = {
  hardest: (scores) => average(scores),
  easiest: (scores) => -average(scores),
  spread: (scores) => Math.min(...scores) - Math.max(...scores),
};

/** The gallery's list, on all its pages: `entries`, and the `options` that filter their sheets. */
let listedSheets;

async function galleryView(run) {
  const checker = run?.checklist.judge && run.checklist.judge !== run.judge && ` The checks were answered by ${run.checklist.judge}.`;
  const head = heading("Gallery", ["Every model's sheet for each case. Open one to read the verdict.", checker], runChooser(run));
  const entries = run ? (await galleryEntries(run)).filter((entry) => entry.cells.some(Boolean)) : [];
  if (!entries.length) {
    return [head, nothingYet("No sheets yet. Run these, or bring sheets in with imagetime import:", "imagetime generate")];
  }
  const search = await loadSearch();
  const find = (options) => {
    const found = entries.filter((entry) => inDomain(entry, options) && matchingColumns(run, entry, options).length);
    listedSheets = { entries: sortedByScore(run, search(found, options.q), options), options };
    return listedSheets.entries;
  };
  const draw = (shown, options) => shown.map((entry) => galleryRow(run, entry, options));
  const filters = galleryFilters(run, entries);
  return [head, browser({ view: "gallery", noun: "case", pageSize: 12, filters, find, draw })];
}

/** An entry for each case. They are kept on the run, where the dialog finds them. */
async function galleryEntries(run) {
  return (run.entries ??= (await loadRun(run, "gallery")).map((cells, index) => ({ ...site.cases[index], index, cells })));
}

function galleryFilters(run, entries) {
  const cells = entries.flatMap((entry) => entry.cells).filter(Boolean);
  const any = (choices) => [["", "Any"], ...choices];
  const levels = cells.some((cell) => cell.levels?.length) ? site.levels : [];
  const labels = unique(cells.flatMap((cell) => cell.failures ?? [])).sort();
  const flags = unique(cells.flatMap((cell) => cell.flags)).sort();
  const checks = cells.some((cell) => cell.failed) ? site.checks.map((check) => [check, sentence(check)]) : [];
  const orders = [["hardest", "Hardest first"], ["easiest", "Easiest first"], ["spread", "Widest spread first"]];
  return [
    domainFilter(entries),
    ["check", "Failed check", [["", "All sheets"], ...(checks.length ? [["any", "Any check"], ...checks] : [])]],
    ["level", `Level below ${site.threshold}`, any(levels.map(({ id, name }) => [id, `${id} ${name}`]))],
    ["failure", "Failure label", any(labels.map((label) => [label, sentence(words(label))]))],
    ["flag", "Layout check", any(flags.map((flag) => [flag, sentence(FLAG_NAMES[flag] ?? flag)]))],
    ["model", "Model", any(run.models.map(({ id, name }) => [id, name]))],
    ["order", "Order", [["", "By id"], ...(standings(run).length ? orders : [])]],
  ];
}

const levelScore = (cell, level) => cell.levels?.[site.levels.findIndex(({ id }) => id === level)];

/** The columns whose sheet passes every filter. */
function matchingColumns(run, entry, { check, level, failure, flag, model }) {
  const passes = (cell, column) =>
    cell &&
    (!model || run.models[column].id === model) &&
    (!check || cell.failed?.some((name) => check === "any" || name === check)) &&
    (!level || (levelScore(cell, level) ?? Infinity) < site.threshold) &&
    (!failure || cell.failures?.includes(failure)) &&
    (!flag || cell.flags.includes(flag));
  return [...entry.cells.keys()].filter((column) => passes(entry.cells[column], column));
}

/** The score that a tile shows: the chosen level's, or else the overall one. */
const shownScore = (cell, { level }) => cell && (level ? levelScore(cell, level) : cell.means?.[0]);

function sortedByScore(run, entries, options) {
  const order = own(GALLERY_ORDERS, options.order);
  if (!order) return entries;
  // A spread is between models, so it takes them all.
  const counts = (_, column) => !options.model || options.order === "spread" || run.models[column].id === options.model;
  const key = (entry) => {
    const scores = entry.cells.filter(counts).map((cell) => shownScore(cell, options)).filter((score) => score != null);
    return scores.length ? order(scores) : Number.MAX_VALUE;
  };
  return entries.map((entry) => [key(entry), entry]).sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

function galleryRow(run, entry, options) {
  const link = el("a", { href: address("case", { id: entry.id }) }, sentence(entry.action));
  const title = el("div.title", el("h2", link), el("span.tag", domainName(entry.domain)), el("code", entry.id));
  return el("article.card.row", title, sheetStrip(run, entry, options));
}

function sheetStrip(run, entry, options = {}) {
  const matching = matchingColumns(run, entry, options);
  const tile = (cell, column) => {
    const { name } = run.models[column];
    const score = shownScore(cell, options);
    const problems = [...(cell?.flags.map((flag) => FLAG_NAMES[flag] ?? flag) ?? []), ...(cell?.failures ?? []).map(words)];
    const note = [cell?.picture && cell.state, cell?.cut && "prompt cut", ...problems].filter(Boolean).join(", ");
    return el(
      matching.includes(column) ? "button.sheet" : "button.sheet.faded",
      { type: "button", disabled: !cell, onclick: () => openSheet(run, entry, column) },
      el("span.frame", sheetPicture(cell, "")),
      el("span.caption", el("span", name), score != null && scoreChip(score)),
      cell && checklistLine(cell),
      note && el("small", { title: note }, note),
    );
  };
  return el("div.sheets", entry.cells.map(tile));
}
