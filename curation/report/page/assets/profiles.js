"use strict";
// Where each model is strong and weak: by capability, diagnostic, domain and failure label.

const MOST_LABELS = 20;

function profilesView(run) {
  const about = "Where each model is strong and weak. Small figures are 95% intervals, given five concepts or more.";
  const head = [heading("Profiles", about, runChooser(run)), plainMeansNote(run, "Outside the table of domains, these")];
  const rows = standings(run);
  if (!rows.length) return [head, noScores(run)];
  const full = rows.filter((row) => Object.keys(row.dimensions).length);
  const domains = domainScores(run, rows);
  if (!full.length) return [head, domains, section("Capabilities, diagnostics and failures", null, onlyMeans())];
  const lines = (kind) => dimensionsOf(kind, full).map((d) => [d.id, [el("b.id", d.id), d.name], d.question]);
  const dimensions = (label, kind) => heatmap(label, full, "dimensions", lines(kind));
  const radarsAbout = "From 0 at the centre to 10 at the rim. The dotted outline is the mean of all models.";
  return [
    head,
    section("Capabilities", radarsAbout, leftOutNote(run, full), radars(run, full), dimensions("Capability", "C")),
    section("Diagnostics", "Finer questions about the same sheets.", leftOutNote(run, full), dimensions("Diagnostic", "D")),
    domains,
    failureRates(run, rows.filter((row) => Object.keys(row.failures).length)),
  ];
}

function domainScores(run, rows) {
  const slugs = unique(rows.flatMap((row) => Object.keys(row.domains))).sort((a, b) => domainName(a).localeCompare(domainName(b), "en"));
  const mean = (slug) => own(run.board.domain_means, slug);
  const count = (slug) => own(run.domains, slug);
  const orders = [
    ["", "By name", () => 0],
    ["hardest", "Hardest first", (slug) => mean(slug) ?? Number.MAX_VALUE],
    ["easiest", "Easiest first", (slug) => -(mean(slug) ?? -Number.MAX_VALUE)],
    ["cases", "Most cases first", (slug) => -count(slug)],
    ...rows.map((row) => [`hardest/${row.model}`, `Hardest for ${row.name}`, (slug) => own(row.domains_adjusted, slug) ?? Number.MAX_VALUE]),
  ];
  const before = [
    ["Cases", (slug) => el("td.cases", count(slug))],
    ["Mean", (slug) => el("td.tinted.mean", { style: mean(slug) != null && scoreTint(mean(slug)) }, fixed(mean(slug)))],
  ];
  const link = (domain, model) => address("gallery", { domain, model });
  const box = el("div.notices");

  function draw(order = "") {
    const known = orders.find(([name]) => name === order);
    const [, , key] = known ?? orders[0];
    const lines = slugs.toSorted((a, b) => key(a) - key(b)).map((slug) => [slug, el("a", { href: link(slug) }, domainName(slug))]);
    const unknown = !known && notice(`There is no order “${order}” here, so the domains are by name.`);
    fill(box, unknown, heatmap("Domain", rows, "domains", lines, { before, link, cell: domainCell }));
  }

  const chooser = select("Order of domains", orders, route().options.order, (order) => {
    keepInAddress({ order });
    draw(order);
  });
  draw(route().options.order);
  const about = run.board.coverage_differs
    ? "The models were scored on different cases, so each score is adjusted by a fit of score = model + case within its " +
      "domain. “Mean” is the ranked models' mean, adjusted for those that were not scored there."
    : "The overall score in each. “Mean” is the mean of the models' scores.";
  return section("Domains", `${about} “Cases” counts those that have a score.`, chooser, box);
}

/** A model's adjusted score in a domain. Where that is not its plain mean, the plain mean stands under it. */
function domainCell(row, group, slug, options) {
  const [plain, adjusted] = [row.domains, row.domains_adjusted].map((scores) => own(scores, slug));
  if (plain === adjusted) return heatCell(row, group, slug, options);
  const title = `${row.name}: a plain mean of ${fixed(plain)} from ${plural(own(row.domains_n, slug), "sheet")}`;
  const link = (score) => el("a", { href: options.link(slug, row.model) }, score, el("small", `plain mean ${fixed(plain)}`));
  if (adjusted == null) return el("td.absent", { title }, link("too few cases"));
  return el("td.tinted", { style: scoreTint(adjusted), title }, link(fixed(adjusted)));
}

function dimensionsOf(kind, rows) {
  return site.dimensions.filter(({ id }) => id[0] === kind && rows.some((row) => row.dimensions[id] != null));
}

function radars(run, rows) {
  const spokes = dimensionsOf("C", rows);
  const ring = [...spokes, spokes[0]];
  const outline = (value) => ({ type: "scatterpolar", mode: "lines", theta: ring.map((d) => d.id), r: ring.map(value) });
  const field = outline(({ id }) => average(rows.map((row) => row.dimensions[id]).filter((value) => value != null)));
  const radar = (row) =>
    chart(`The capabilities of ${row.name}. The table below has the figures.`, ({ text, grid }) => {
      const color = modelColour(run, row.model);
      const hovertext = ring.map((d) => chartText(`${d.name}: ${fixed(row.dimensions[d.id])}`));
      const shape = { fill: "toself", line: { color, width: 2 }, connectgaps: true };
      return {
        traces: [
          { ...outline(({ id }) => row.dimensions[id]), ...shape, hovertext, hoverinfo: "text", hoveron: "points" },
          { ...field, line: { color: text, width: 1, dash: "dot" }, hoverinfo: "skip" },
        ],
        layout: {
          margin: { t: 22, r: 26, b: 22, l: 26 },
          polar: {
            bgcolor: "rgba(0,0,0,0)",
            gridshape: "linear",
            radialaxis: { range: [0, 10], dtick: 2.5, showticklabels: false, showline: false, ticks: "", gridcolor: grid },
            angularaxis: { direction: "clockwise", gridcolor: grid, linecolor: grid, ticks: "", tickfont: { size: 11 } },
          },
        },
      };
    });
  const card = (row) => el("figure.card", el("figcaption", modelName(run, row), el("b", fixed(row.c_mean))), radar(row));
  return el("div.radars", rows.map(card));
}

function failureRates(run, rows) {
  if (!rows.length) return null;
  const total = (label) => rows.reduce((sum, row) => sum + (own(row.failures, label) ?? 0), 0);
  const labels = unique(rows.flatMap((row) => Object.keys(row.failures))).filter(total);
  const leftOut = leftOutNote(run, rows, "whose scores came with no failure labels");
  if (!labels.length) return section("Failures", "The judge gave no sheet a failure label.", leftOut);
  const line = (failure) => [
    failure,
    el("a", { href: address("gallery", { failure }) }, sentence(words(failure))),
    own(site.failures, failure),
  ];
  const lines = labels.sort((a, b) => total(b) - total(a)).slice(0, MOST_LABELS).map(line);
  const about = "The share of each model's sheets that the judge gave a label, commonest first.";
  const link = (failure, model) => address("gallery", { failure, model });
  const cells = { format: percent, style: (share) => tint("low", share), link };
  return section("Failures", about, leftOut, heatmap("Label", rows, "failures", lines, cells));
}
