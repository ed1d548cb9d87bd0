"use strict";
// Charts, drawn by Plotly. The library is large, so it loads when the first chart is about to be seen.

const MODEL_COLOURS = ["#14968a", "#e0812b", "#4c7fe0", "#d1517a", "#8b67d6", "#7d9c2c", "#b58a5a", "#7f8b99"];

/** A model has one colour in all runs. Past the list, each hue is a golden angle from the last, so none repeats. */
function modelColour(run, model) {
  site.modelIds ??= unique(site.runs.flatMap(({ models }) => models.map(({ id }) => id)));
  const index = site.modelIds.indexOf(model);
  const extra = index - MODEL_COLOURS.length;
  return MODEL_COLOURS[index] ?? `hsl(${Math.round(52 + extra * 137.508) % 360}, 75%, ${[46, 66, 36][extra % 3]}%)`;
}

function modelName(run, row) {
  return el("span.model", el("span.dot", { style: `background: ${modelColour(run, row.model)}` }), row.name);
}

/** Plotly reads a little HTML in its labels. */
const chartText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** `make(theme)` gives the traces and the layout. `label` says in words what the chart shows. */
function chart(label, make) {
  const box = el("div.chart", { role: "img", "aria-label": label });
  async function draw() {
    try {
      await loadScript(`assets/plotly.min.js?v=${site.plotly}`, () => window.Plotly);
      box.setAttribute("role", "img");
      if (box.isConnected) drawChart(fill(box), make);
    } catch (error) {
      // The buttons would be hidden from a screen reader inside an image.
      box.removeAttribute("role");
      fill(box, failureCard(error, draw));
    }
  }
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      draw();
    },
    { rootMargin: "200px" },
  );
  watcher.observe(box);
  return box;
}

function drawChart(box, make) {
  const { color: text, borderTopColor: grid, fontFamily: family } = getComputedStyle(box);
  const axis = { gridcolor: grid, linecolor: grid, zeroline: false, fixedrange: true, automargin: true };
  const { traces, layout } = make({ text, grid, axis });
  const shared = {
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { family, color: text, size: 12 },
    margin: { t: 16, r: 16, b: 40, l: 44 },
    showlegend: false,
    dragmode: false,
  };
  Plotly.newPlot(box, traces, { ...shared, ...layout }, { displayModeBar: false, responsive: true });
}

/** Plotly keeps listening to the window until it is told that a chart has gone. */
function dropCharts(root) {
  for (const box of root.querySelectorAll(".js-plotly-plot")) Plotly.purge(box);
}

function legend(run, rows) {
  return el("p.legend", rows.map((row) => modelName(run, row)));
}

/** One mean of a model's `group`, such as `levels`, coloured by its value, with its interval under it. */
function heatCell(row, group, key, { format = fixed, style = scoreTint, link } = {}) {
  const [value, ci, n] = ["", "_ci", "_n"].map((suffix) => own(row[group + suffix], key));
  if (value == null) return el("td.absent", "–");
  const title = `${row.name}: ${format(value)} from ${plural(n, "sheet")}; 95% interval: ${span(ci, format)}`;
  const interval = ci && el("small", `${format(ci[0])}–${format(ci[1])}`);
  const content = [format(value), interval];
  return el("td.tinted", { style: style(value), title }, link ? el("a", { href: link(key, row.model) }, content) : content);
}

/**
 * A heatmap with a column for each model. `lines` are [key, label, tooltip]. `link(key, model)` gives a cell's address,
 * and `before` are columns to put first, as [header, cell(key)]. `cell` stands in for `heatCell`.
 */
function heatmap(label, rows, group, lines, { before = [], cell = heatCell, ...cellOptions } = {}) {
  const known = lines.filter(([key]) => rows.some((row) => own(row[group], key) != null));
  const body = known.map(([key, text, title]) => [
    el("th", { scope: "row", title }, text),
    before.map(([, first]) => first(key)),
    rows.map((row) => cell(row, group, key, cellOptions)),
  ]);
  const names = rows.map((row) => (row.mixed ? `${row.name} (mixed)` : row.name));
  return table(label, [label, ...before.map(([header]) => header), ...names], body, ".heat");
}
