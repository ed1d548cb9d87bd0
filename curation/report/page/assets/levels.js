"use strict";
// The tree of levels, and how far up it each model gets.

function levelsView(run) {
  const about =
    "Each level asks for more than the one before. Its score is the mean of the dimensions that branch from it; " +
    "that mapping is a reconstruction, fitted to the published level scores.";
  const rows = standings(run).filter((row) => Object.keys(row.levels).length);
  const [head, tree] = [heading("Levels", about, runChooser(run)), levelTree(run, rows)];
  if (!rows.length) return [head, standings(run).length ? onlyMeans() : noScores(run), tree];
  const lines = site.levels.map(({ id, name }) => [id, [el("b.id", id), name]]);
  const plot = el("div.card", levelChart(run, rows), legend(run, rows));
  return [
    head,
    tree,
    section("Scores by level", `The dashed line is the threshold of ${site.threshold}.`, plot),
    heatmap("Level", rows, "levels", lines),
  ];
}

function levelTree(run, rows) {
  const leaf = (id) => {
    const dimension = site.dimensions.find((other) => other.id === id);
    return el("li", { title: dimension?.question }, el("b.id", id), dimension?.name);
  };
  const models = (caption, level) => {
    const found = rows.filter((row) => row.first_level_below === level);
    return found.length > 0 && el("div.stops", el("small", caption), found.map((row) => modelName(run, row)));
  };
  const node = (level) =>
    el(
      "li",
      el("div.node", el("b", level.id), level.name),
      el("ul.leaves", level.dimensions.map(leaf)),
      models(`First below ${site.threshold} here`, level.id),
    );
  return el("div.card.tree", el("ol", site.levels.map(node)), models(`Never below ${site.threshold}`, null));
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
