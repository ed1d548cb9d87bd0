"use strict";
// The ranking, and cost against score.

function leaderboardView(run) {
  const about = "Can an image model draw four moments of one action, in order? A judge scores each sheet from 0 to 10.";
  const head = heading("Leaderboard", [about, run && settingInWords(run)], runChooser(run));
  const rows = standings(run);
  const disputed = (run?.board?.unranked ?? []).filter((row) => row.standing === "disputed");
  const stale = run?.board?.stale.length > 0 && staleList(run.board.stale);
  if (!rows.length) {
    return [head, disputed.length ? el("ul.notes", disputed.map(unrankedNote)) : noScores(run), stale, checklistSection(run)];
  }
  const { board } = run;
  return [
    head,
    leadInWords(run),
    rankingTable(run, rows),
    el("ul.notes", boardNotes(run).map((note) => el("li", note)), board.unranked.map(unrankedNote)),
    checklistSection(run),
    board.shared?.n > 0 && sharedRanking(run),
    imaginationGaps(run),
    stale,
    section("Cost against score", "US dollars a sheet, as recorded or else as configured.", costChart(run, rankedRows(run))),
  ];
}

function settingInWords({ tells_panels: tellsPanels, picture }) {
  const given = { reference: ", and is given a reference image as t1", sketch: ", and is given the case's sketch as t1" };
  return ` Here the model is told ${tellsPanels ? "all four panels" : "only the start and the action"}${given[picture] ?? ""}.`;
}

/** With `adjusted`, that score has a column of its own before the plain mean. `rates` are from `rateColumns`. */
function rankCells(run, row, adjusted = false, rates = []) {
  const [best, worst] = row.rank_range ?? ["–", "–"];
  const [low, high] = row.overall_ci ?? [row.overall, row.overall];
  const incomplete = row.complete === false && el("span.tag.warn", "incomplete");
  // An adjusted score can lie past an end of the scale.
  const mark = Math.min(10, Math.max(0, row.adjusted));
  const style = `--mean: ${mark}; --from: ${low}; --to: ${high}; --colour: ${modelColour(run, row.model)}`;
  const interval = el("small", span(row.overall_ci));
  return [
    el("td.rank", row.rank ?? "–"),
    el("th", { scope: "row" }, modelName(run, row), standingTag(row), incomplete, cutTag(row), makerTags(row)),
    el("td.plot", row.rank && el("div.interval", { style, "aria-hidden": "true" }, el("i"), el("b"))),
    adjusted && el("td.adjusted", row.rank ? el("strong", fixed(row.adjusted)) : el("small", "too few cases")),
    el("td.overall", el(adjusted ? "span" : "strong", fixed(row.overall)), interval),
    rates.map(([, cell]) => cell(row)),
    el("td", best === worst ? best : `${best}–${worst}`),
  ];
}

function rankHeaders(adjusted = false, rates = []) {
  const ticks = [0, 2, 4, 6, 8, 10].map((tick) => el("span", { style: `left: ${tick * 10}%` }, tick));
  const scale = el("div.scale", { "aria-label": "Scale from 0 to 10" }, ticks);
  return ["#", "Model", scale, ...(adjusted ? ["Adjusted"] : []), "Overall", ...rates.map(([title]) => title), "Could rank"];
}

function rankingTable(run, rows) {
  const mean = (key) => (row) => [fixed(row[key]), row[`${key}_ci`] && el("small", span(row[`${key}_ci`]))];
  const columns = [
    ["Capability", mean("c_mean"), (row) => row.c_mean != null],
    ["Diagnostic", mean("d_mean"), (row) => row.d_mean != null],
    ["Scored", (row) => `${row.n} of ${row.cases}`, () => true],
    ["Refused", (row) => percent(row.refused_share), (row) => row.refused],
    ["Unscored", (row) => percent(row.unscored_share), (row) => row.unscored],
  ].filter(([, , matters]) => rows.some(matters));
  const [adjusted, rates] = [run.board.coverage_differs, rateColumns(rows)];
  const body = rows.map((row) => [rankCells(run, row, adjusted, rates), columns.map(([, cell]) => el("td", cell(row)))]);
  return table("Ranking", [...rankHeaders(adjusted, rates), ...columns.map(([title]) => title)], body, ".ranking");
}

function boardNotes({ board, notes }) {
  const resamples = board.bootstrap.resamples.toLocaleString("en");
  const shows = (standing) => board.models.some((row) => row.standing === standing);
  return [
    `Ranges are 95% intervals from ${resamples} resamples of the concepts. ` +
      "“Could rank” spans the places that a paired test cannot tell apart.",
    board.checklist.judge && "The ranking is by score. The pass rate comes from the checklist, below, and has a 95% Wilson interval.",
    ...notes,
    board.coverage_differs && "On the scale, the line is the adjusted score and the band is the interval of the plain mean.",
    cutNote(board),
    ...board.notes,
    board.set && `Only the ${plural(board.cases, "case")} of the set ${board.set} are counted.`,
    shows("self_reported") && "Self-reported: the scores were submitted, and no audit has confirmed them.",
    shows("audited") && "Audited: the scores were submitted, and a sample that was judged again agreed.",
  ].filter(Boolean);
}

function unrankedNote(row) {
  const disputed = "is disputed, and has no rank: an audit found its submitted scores too high.";
  const unscored = `has no score: ${row.refused} refused, ${row.unscored} unscored.`;
  return el("li", `${row.name} ${row.standing === "disputed" ? disputed : unscored}`);
}

/** A tag for a submitted model, and nothing for the maintainers' own. */
function standingTag({ standing }) {
  if (!standing || standing === "maintainer") return null;
  return el(standing === "audited" ? "span.tag.accent" : "span.tag.warn", standing.replace("_", "-"));
}

function sharedRanking(run) {
  const { n, models } = run.board.shared;
  const rows = models.map((row) => {
    const { name, standing, truncated, mixed } = standings(run).find(({ model }) => model === row.model);
    return rankCells(run, { ...row, name, standing, truncated, mixed });
  });
  const about = "Plain means on the same cases, as a check on the adjusted ranking.";
  const who = models.length === standings(run).length ? "all models" : "the ranked models";
  const title = `On the ${plural(n, "case")} that ${who} share`;
  return section(title, about, table("Ranking on shared cases", rankHeaders(), rows, ".ranking"));
}

function staleList(stale) {
  const shown = stale.slice(0, 50).map((entry) => el("li", `${entry.model}, ${entry.case_id}: ${entry.reason}`));
  const more = stale.length > shown.length && el("li", "imagetime status --format json names the rest.");
  return el("details.card", el("summary", `${plural(stale.length, "stale verdict")} left out`), el("ul", shown, more));
}

function costChart(run, rows) {
  const cost = (row) => run.models.find(({ id }) => id === row.model).cost;
  const priced = rows.filter((row) => cost(row) != null);
  if (!priced.length) return nothingYet("No price is known. Give each model a price in imagetime.yaml, and run:");
  const describe = (row) => `${row.name}: ${fixed(row.adjusted)} at $${fixed(cost(row), 3)}`;
  const dearest = Math.max(...priced.map(cost)) || 1;
  // Names that would cover each other, as they do on a phone, go in a legend.
  const areClose = (a, b) => a !== b && Math.abs(cost(a) - cost(b)) < 0.15 * dearest && Math.abs(a.adjusted - b.adjusted) < 0.45;
  const crowded = matchMedia("(max-width: 760px)").matches || priced.some((a) => priced.some((b) => areClose(a, b)));
  const trace = (row) => {
    const [low, high] = row.overall_ci ?? [row.overall, row.overall];
    const color = modelColour(run, row.model);
    return {
      x: [cost(row)],
      y: [row.adjusted],
      error_y: { visible: low < high, array: [high - row.adjusted], arrayminus: [row.adjusted - low], color, thickness: 1.5, width: 4 },
      mode: crowded ? "markers" : "markers+text",
      marker: { color, size: 11 },
      text: [chartText(row.name)],
      textposition: cost(row) > 0.7 * dearest ? "middle left" : "middle right",
      hovertext: chartText(describe(row)),
      hoverinfo: "text",
    };
  };
  const scores = priced.map((row) => row.adjusted);
  const text = run.board.coverage_differs ? "Adjusted score" : "Overall score";
  const plot = chart(priced.map(describe).join("; "), ({ axis }) => ({
    traces: priced.map(trace),
    layout: {
      xaxis: { ...axis, title: { text: "Cost of a sheet" }, tickprefix: "$", range: [-0.02 * dearest, 1.1 * dearest] },
      yaxis: { ...axis, title: { text }, range: [Math.min(0, ...scores), Math.max(10, ...scores)] },
    },
  }));
  const unpriced = rows.filter((row) => cost(row) == null).map((row) => row.name);
  const leftOut = unpriced.length > 0 && el("p.legend", `No price is known for ${unpriced.join(", ")}.`);
  const bars = run.board.coverage_differs && el("p.legend", "A bar is the 95% interval of the plain mean.");
  return el("div.card", plot, crowded && legend(run, priced), bars, leftOut);
}
