"use strict";
// The tree of levels, and how far up it each model gets.

function levelsView(run) {
  const about =
    "Each level asks for more than the one before. Its score is the mean of the dimensions that branch from it; " +
    "that mapping is a reconstruction, fitted to the published level scores.";
  const rows = standings(run).filter((row) => Object.keys(row.levels).length);
  const [head, tree] = [heading("Levels", about, runChooser(run)), levelTree(run, rows)];
  if (!rows.length) return [head, standings(run).length ? onlyMeans() : noScores(run), tree];
  const lines = site.levels.map(({ id, name }) => [id, el("a", { href: failingSheets(id) }, el("b.id", id), name)]);
  const plot = el("div.card", levelChart(run, rows), legend(run, rows));
  return [
    head,
    plainMeansNote(run, "These"),
    leftOutNote(run, rows),
    tree,
    section("Scores by level", `The dashed line is the threshold of ${site.threshold}.`, plot),
    el("p.about", `A level or a score links to the sheets that are below ${site.threshold} there.`),
    heatmap("Level", rows, "levels", lines, { link: failingSheets }),
  ];
}

const failingSheets = (level, model) => address("gallery", { level, model, order: "hardest" });

function levelTree(run, rows) {
  const leaf = (id) => {
    const dimension = site.dimensions.find((other) => other.id === id);
    return el("li", { title: dimension?.question }, el("b.id", id), dimension?.name);
  };
  const stops = (caption, found, name = (row) => modelName(run, row)) =>
    found.length > 0 && el("div.stops", el("small", caption), found.map(name));
  const firstBelow = (id) => rows.filter((row) => row.first_level_below === id);
  const link = (row) => el("a", { href: failingSheets(row.first_level_below, row.model) }, modelName(run, row));
  const node = (level) =>
    el(
      "li",
      el("div.node", el("b", level.id), level.name),
      el("ul.leaves", level.dimensions.map(leaf)),
      stops(`First below ${site.threshold} here`, firstBelow(level.id), link),
    );
  const unscored = (row) => listed(site.levels.map(({ id }) => id).filter((id) => row.levels[id] == null));
  const caption = (levels) =>
    levels ? `No score at ${levels}; at least ${site.threshold} at the other levels` : `Never below ${site.threshold}`;
  const rest = [...Map.groupBy(firstBelow(null), unscored)].map(([levels, found]) => stops(caption(levels), found));
  return el("div.card.tree", el("ol", site.levels.map(node)), rest);
}

function levelChart(run, rows) {
  const ids = site.levels.map(({ id }) => id);
  const trace = (row) => ({
    x: ids,
    y: ids.map((id) => row.levels[id]),
    mode: "lines+markers",
    line: { color: modelColour(run, row.model), width: 2.5 },
    marker: { size: 7 },
    hovertext: ids.map((id) => chartText(`${row.name}: ${fixed(row.levels[id])} (${span(row.levels_ci[id])})`)),
    hoverinfo: "text",
  });
  const threshold = { type: "line", xref: "paper", x0: 0, x1: 1, y0: site.threshold, y1: site.threshold };
  return chart("Each model's score at each level. The table below has the figures.", ({ axis, text }) => ({
    traces: rows.map(trace),
    layout: {
      xaxis: { ...axis, showgrid: false },
      yaxis: { ...axis, range: [0, 10.2] },
      shapes: [{ ...threshold, line: { color: text, width: 1, dash: "dash" } }],
    },
  }));
}
