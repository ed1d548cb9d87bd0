"use strict";
// The models side by side, case by case.

const GALLERY_ORDERS = {
  hardest: (scores) => average(scores),
  easiest: (scores) => -average(scores),
  spread: (scores) => Math.min(...scores) - Math.max(...scores),
};

async function galleryView(run) {
  const head = heading("Gallery", "Every model's sheet for each case. Open one to read the verdict.", runChooser(run));
  const entries = run ? (await galleryEntries(run)).filter((entry) => entry.cells.some(Boolean)) : [];
  if (!entries.length) {
    return [head, nothingYet("No sheets yet. Run these, or bring sheets in with imagetime import:", "imagetime generate")];
  }
  const find = (options) => {
    const found = entries.filter((entry) => caseMatches(entry, options) && matchingColumns(run, entry, options).length);
    return sortedByScore(found, own(GALLERY_ORDERS, options.order));
  };
  const draw = (shown, options) => shown.map((entry) => galleryRow(run, entry, options));
  const filters = galleryFilters(run, entries);
  return [head, browser({ view: "gallery", noun: "case", pageSize: 12, filters, find, draw })];
}

async function galleryEntries(run) {
  return (await loadRun(run, "gallery")).map((cells, index) => ({ ...site.cases[index], index, cells }));
}

function galleryFilters(run, entries) {
  const cells = entries.flatMap((entry) => entry.cells).filter(Boolean);
  const any = (choices) => [["", "Any"], ...choices];
  const levels = cells.some((cell) => cell.levels?.length) ? site.levels : [];
  const labels = unique(cells.flatMap((cell) => cell.failures ?? [])).sort();
  const flags = unique(cells.flatMap((cell) => cell.flags)).sort();
  const orders = [["hardest", "Hardest first"], ["easiest", "Easiest first"], ["spread", "Widest spread first"]];
  return [
    domainFilter(entries),
    ["level", "Level", any(levels.map(({ id, name }) => [id, `${id} ${name} below ${site.threshold}`]))],
    ["failure", "Failure label", any(labels.map((label) => [label, sentence(words(label))]))],
    ["flag", "Layout check", any(flags.map((flag) => [flag, sentence(FLAG_NAMES[flag] ?? flag)]))],
    ["model", "Model", any(run.models.map(({ id, name }) => [id, name]))],
    ["order", "Order", [["", "By id"], ...(standings(run).length ? orders : [])]],
  ];
}

const levelScore = (cell, level) => cell.levels?.[site.levels.findIndex(({ id }) => id === level)];

/** The columns whose sheet passes every filter. */
function matchingColumns(run, entry, { level, failure, flag, model }) {
  const passes = (cell, column) =>
    cell &&
    (!model || run.models[column].id === model) &&
    (!level || (levelScore(cell, level) ?? Infinity) < site.threshold) &&
    (!failure || cell.failures?.includes(failure)) &&
    (!flag || cell.flags.includes(flag));
  return [...entry.cells.keys()].filter((column) => passes(entry.cells[column], column));
}

function sortedByScore(entries, order) {
  if (!order) return entries;
  const key = (entry) => {
    const scores = entry.cells.filter((cell) => cell?.means).map((cell) => cell.means[0]);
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
    const score = cell && (options.level ? levelScore(cell, options.level) : cell.means?.[0]);
    const problems = [...(cell?.flags.map((flag) => FLAG_NAMES[flag] ?? flag) ?? []), ...(cell?.failures ?? []).map(words)];
    const note = [cell?.picture && cell.state, ...problems].filter(Boolean).join(", ");
    return el(
      matching.includes(column) ? "button.sheet" : "button.sheet.faded",
      { type: "button", disabled: !cell, onclick: () => showEvidence(run, entry, column) },
      el("span.frame", sheetPicture(cell, "")),
      el("span.caption", el("span", name), score != null && scoreChip(score)),
      note && el("small", { title: note }, note),
    );
  };
  return el("div.sheets", entry.cells.map(tile));
}
