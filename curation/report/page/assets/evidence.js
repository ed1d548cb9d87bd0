"use strict";
// One sheet, large, with what the judge said of it.

const FLAG_NAMES = {
  single: "one picture, not 2×2",
  other_grid: "not a 2×2 grid",
  blank_panel: "blank panel",
  repeated_panels: "copied panels",
  unreadable: "unreadable",
};

const sheetKey = (run, entry, column) => `${run.models[column].id}/${entry.id}`;

/** Opening a sheet is a step in the history, so that Back closes it. */
function openSheet(run, entry, column) {
  history.pushState({ fromList: true }, "", addressWith({ run: runKey(run), sheet: sheetKey(run, entry, column) }));
  showSheetInAddress();
}

function leaveSheet(event) {
  event.preventDefault();
  if (history.state?.fromList) {
    // A second click must not go back a second step.
    history.replaceState(null, "");
    return history.back();
  }
  keepInAddress({ sheet: null });
  byId("evidence").close();
}

/** Opens or closes the dialog, as `sheet=MODEL/CASE` in the address says. */
function showSheetInAddress() {
  const [run, { run: asked, sheet }] = [currentRun(), route().options];
  byId("no-sheet")?.remove();
  // Another judge's verdict must not pass for the one that the link names.
  if (!sheet || !run?.entries || asked !== runKey(run)) return byId("evidence").close();
  const [model, id] = sheet.split("/");
  const [entry, column] = [run.entries.find((other) => other.id === id), run.models.findIndex((other) => other.id === model)];
  if (entry?.cells[column]) return showEvidence(run, entry, column);
  byId("evidence").close();
  byId("view").prepend(el("div", { id: "no-sheet" }, notice(`There is no sheet “${sheet}” under ${runKey(run)}.`)));
}

/** `entry` is a case with its `index` and its `cells`, one for each of the run's models. */
function showEvidence(run, entry, column) {
  const dialog = byId("evidence");
  const level = site.levels.find(({ id }) => id === route().options.level);
  const columns = () => matchingColumns(run, entry, {});
  const [title, body] = [el("h2", { id: "evidence-title", "aria-live": "polite" }), el("div.evidence")];

  async function show() {
    const [cell, { name }, shown] = [entry.cells[column], run.models[column], column];
    const judged = cell.levels?.length || cell.failed;
    const [asked, said] = [el("div.request"), el("div", el("p.about", "Loading…"))];
    fill(title, name, el("small", sentence(entry.action)));
    fill(body, el("div", el("div.frame", sheetPicture(cell, `${name}: ${entry.action}`)), asked), said);
    around = placeInList(run, entry, column);
    fill(place, around?.text);
    [previous.disabled, next.disabled] = [!around?.before, !around?.after];
    for (const arrow of arrows) arrow.hidden = columns().length < 2;
    dialog.scrollTop = 0;
    try {
      const [details, verdicts] = await Promise.all([loadData(`cases/${entry.index}`), judged ? loadRun(run, entry.index) : []]);
      fill(asked, request(run, cell, details));
      fill(said, verdictDetails(run, cell, verdicts[shown], level));
    } catch (error) {
      const retry = () => {
        buttons.lastChild.focus();
        show();
      };
      fill(said, failureCard(error, retry));
    }
  }

  function turnTo(sheet) {
    [entry, column] = sheet;
    keepInAddress({ sheet: sheetKey(run, entry, column) });
    show();
    if (document.activeElement.disabled) buttons.lastChild.focus();
  }

  const step = (by) => turnTo([entry, columns().at((columns().indexOf(column) + by) % columns().length)]);

  const button = (label, text, onclick) => el("button", { type: "button", "aria-label": label, onclick }, text);
  const arrows = [button("Previous model", "←", () => step(-1)), button("Next model", "→", () => step(1))];
  const buttons = el("div.buttons", arrows, button("Close", "Close", leaveSheet));
  const previous = button(null, "Previous sheet", () => turnTo(around.before));
  const next = button(null, "Next sheet", () => turnTo(around.after));
  const place = el("span");
  let around = placeInList(run, entry, column);
  dialog.onkeydown = ({ key, altKey, metaKey }) => {
    // With these keys held, the arrows are the browser's Back and Forward.
    if (altKey || metaKey || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
    // What has the focus in the body is about to be replaced.
    if (body.contains(document.activeElement)) buttons.lastChild.focus();
    step(key === "ArrowLeft" ? -1 : 1);
  };
  dialog.onclick = (event) => {
    if (event.target === dialog) leaveSheet(event);
  };
  dialog.oncancel = leaveSheet;
  fill(dialog, el("div.top", title, buttons), body, around && el("div.bottom", previous, place, next)).showModal();
  show();
}

/** The sheets `before` and `after` this one among those that pass the gallery's filters. It need not be one of them. */
function placeInList(run, entry, column) {
  const { entries = [], options } = listedSheets ?? {};
  const at = entries.indexOf(entry);
  if (at < 0) return null;
  const sheets = entries.flatMap((other, row) => matchingColumns(run, other, options).map((own) => [other, own, row]));
  const side = ([, own, row]) => row - at || own - column;
  const place = sheets.findIndex((sheet) => side(sheet) === 0);
  return {
    before: sheets.findLast((sheet) => side(sheet) < 0),
    after: sheets.find((sheet) => side(sheet) > 0),
    text: place < 0 ? "Not in the list" : `${place + 1} of ${sheets.length}`,
  };
}

/** What the model was given. Where it had to imagine the stages, that is the prompt and not the stages. */
function request(run, cell, details) {
  const stages = el("ol.asked", details.stages.map((text, stage) => el("li", el("b.id", `t${stage + 1}`), text)));
  const prompt = el("pre", details.prompts.find(([, , name]) => name === run.prompt)?.[1]);
  const folded = (summary, content) => el("details", el("summary", summary), content);
  const cut = cell.cut && el("p.cut", `The prompt was cut: the model read ${cell.cut.kept} of its ${cell.cut.tokens} tokens.`);
  if (!cell.prompt) {
    const unknown = cell.state !== "stale" && el("p.about", "No prompt came with this result, so what the model was sent is not known.");
    return [cut, unknown, el("h3", "The case's stages"), stages];
  }
  const earlier = "This sheet was made from an earlier wording, which was declared equal to the one below.";
  return [
    cell.sketch && el("figure.sent", picture(cell.sketch, "A canvas with the sketch as t1"), el("figcaption", el("h3", "The sketch that was sent"))),
    cell.prompt === "earlier" && el("p.cut", earlier),
    cut,
    run.tells_panels
      ? [el("h3", "What was asked for"), stages, folded("The prompt", prompt)]
      : [el("h3", "The prompt, which leaves t2 to t4 to the model"), prompt, folded("The stages, which it was not told", stages)],
  ];
}

function sheetPicture(cell, alt) {
  return cell?.picture ? picture(cell.picture, alt) : el("span.absent", cell ? (cell.state ?? "no sheet") : "missing");
}

function verdictDetails(run, cell, verdict, level) {
  const tags = el(
    "p.tags",
    cell.failures?.map((label) => el("span.tag.warn", { title: own(site.failures, label) }, words(label))),
    cell.flags.map((flag) => el("span.tag", `layout check: ${FLAG_NAMES[flag] ?? flag}`)),
  );
  const answers = verdict?.checks && checklistAnswers(cell, verdict.checks, run.checklist.judge);
  if (!cell.means) return [el("p", `This has no score. Its state is: ${cell.state}.`), tags, answers];
  const names = ["Overall", "Capability", "Diagnostic"];
  const means = cell.means.map((value, index) => el("div", el("small", names[index]), el("strong", fixed(value))));
  const reason = ({ id, name, question }) => {
    const [score, text] = verdict.scores[id] ?? [];
    if (score == null) return null;
    return el("li", scoreChip(score, 0), el("div", el("b", { title: question }, `${id} ${name}`), el("p", text)));
  };
  if (!verdict?.scores) {
    const why = "This score came from a table of means, which holds no evidence. For evidence, run imagetime judge.";
    return [el("div.means", means), tags, answers, el("p.about", why)];
  }
  const inLevel = ({ id }) => level?.dimensions.includes(id);
  const reasons = (dimensions) => el("ul.reasons", dimensions.map(reason));
  const score = level && levelScore(cell, level.id);
  const chosen =
    level &&
    el(
      "div.level",
      el("h3", `${level.id} ${level.name}`, score != null && scoreChip(score, 2)),
      el("small", score == null ? "None of its dimensions applies to this case." : "The mean of these scores:"),
      reasons(site.dimensions.filter(inLevel)),
    );
  const rest = reasons(site.dimensions.filter((dimension) => !inLevel(dimension)));
  return [el("div.means", means), tags, answers, el("p", verdict.summary), chosen, level && el("h3", "The other scores"), rest];
}
