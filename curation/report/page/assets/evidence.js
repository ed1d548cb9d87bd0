"use strict";
// One sheet, large, with what the judge said of it.

const FLAG_NAMES = {
  single: "one picture, not 2×2",
  other_grid: "not a 2×2 grid",
  blank_panel: "blank panel",
  repeated_panels: "copied panels",
  unreadable: "unreadable",
};

/** `entry` is a case with its `index` and its `cells`, one for each of the run's models. */
async function showEvidence(run, entry, column) {
  const dialog = byId("evidence");
  const judged = entry.cells.some((cell) => cell?.levels?.length);
  let details, verdicts;
  try {
    [details, verdicts] = await Promise.all([loadData(`cases/${entry.index}`), judged ? loadRun(run, entry.index) : []]);
  } catch (error) {
    return showFailure(error);
  }
  const columns = [...entry.cells.keys()].filter((index) => entry.cells[index]);
  const [title, body] = [el("h2", { id: "evidence-title", "aria-live": "polite" }), el("div.evidence")];

  function show(shown) {
    column = shown;
    const [cell, { name }] = [entry.cells[column], run.models[column]];
    fill(title, name, el("small", sentence(entry.action)));
    const stages = el("ol.asked", details.stages.map((text, stage) => el("li", el("b.id", `t${stage + 1}`), text)));
    const sheet = el("div.frame", sheetPicture(cell, `${name}: ${entry.action}`));
    fill(body, el("div", sheet, el("h3", "What was asked for"), stages), verdictDetails(cell, verdicts[column]));
  }

  const step = (by) => show(columns.at((columns.indexOf(column) + by) % columns.length));
  const button = (label, text, onclick) => el("button", { type: "button", "aria-label": label, onclick }, text);
  const buttons = el(
    "div.buttons",
    columns.length > 1 && [button("Previous model", "←", () => step(-1)), button("Next model", "→", () => step(1))],
    button("Close", "Close", () => dialog.close()),
  );
  dialog.onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
  };
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  show(column);
  fill(dialog, el("div.top", title, buttons), body).showModal();
}

function sheetPicture(cell, alt) {
  return cell?.picture ? picture(cell.picture, alt) : el("span.absent", cell ? (cell.state ?? "no sheet") : "missing");
}

function verdictDetails(cell, verdict) {
  const tags = el(
    "p.tags",
    cell.failures?.map((label) => el("span.tag.warn", { title: own(site.failures, label) }, words(label))),
    cell.flags.map((flag) => el("span.tag", `layout check: ${FLAG_NAMES[flag] ?? flag}`)),
  );
  if (!cell.means) return el("div", el("p", `This has no score. Its state is: ${cell.state}.`), tags);
  const names = ["Overall", "Capability", "Diagnostic"];
  const means = cell.means.map((value, index) => el("div", el("small", names[index]), el("strong", fixed(value))));
  const reason = ({ id, name, question }) => {
    const [score, text] = verdict.scores[id] ?? [];
    if (score == null) return null;
    return el("li", scoreChip(score, 0), el("div", el("b", { title: question }, `${id} ${name}`), el("p", text)));
  };
  const reasons = verdict
    ? [el("p", verdict.summary), el("ul.reasons", site.dimensions.map(reason))]
    : el("p.about", "This score came from a table of means, which holds no evidence. For evidence, run imagetime judge.");
  return el("div", el("div.means", means), tags, reasons);
}
