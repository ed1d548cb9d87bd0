// The page for scores, checklists and references. `PAGE` comes from sheets.js.
// Text from it, and whatever a person types, is only ever set as text.
"use strict";

const $ = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const TOTAL = PAGE.sheets.length;
// Pages that are opened as files share their storage, so each key holds the page's id.
const TAB = `imagetime-rating/${PAGE.id}`;
// Stored in place of an answer. The file lists both, so that an import can take back a score that it has.
const CLEARED = "cleared";
const DOES_NOT_APPLY = "none";
// The rubric is written for a model, and rewording it would make that model's verdicts stale.
const TERMS = [
  [/\bt[1-4]\b/, "t1 to t4 are the panels: top left, top right, bottom left, bottom right."],
  [/affordance/i, "An affordance is the part by which a thing is meant to be used, such as a handle."],
  [/\bentit(y|ies)\b/i, "An entity is a person, an animal or a thing."],
  [/occlusion/i, "Occlusion is one thing hiding another."],
  [/\b(stated|the) rule\b/i, "The rule is what may not happen in this scene. It is given with the action, under the picture."],
];

// An answer has a key of its own, so that two tabs of one rater never undo each other's work.
const answerKey = (index, id) => JSON.stringify([TAB, tab.rater.toLowerCase(), index, id]);
const unsaved = new Map();

function load(storage, key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function store(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    $("unsaved").hidden = false;
  }
}

// Who is rating, and at which sheet; TOTAL stands for the last screen. A new tab asks for the name again.
let tab = load("sessionStorage", TAB);

const answerOf = (index, id) => load("localStorage", answerKey(index, id));
const indexes = () => [...PAGE.sheets.keys()];
const unfinished = () => indexes().filter((index) => !kind.isBegun(index) || kind.missed(index).length);

function setAnswer(id, value) {
  store("localStorage", answerKey(tab.index, id), value);
  showProgress();
}

// Questions: the rubric's scores, or the checklist's choices.

const fieldsets = () => [...$("dimensions").children];
const asked = (index, id) => PAGE.sheets[index].questions?.[id] ?? PAGE.dimensions[id];
const isAnswered = (index, id) => ![null, CLEARED].includes(answerOf(index, id));
const questions = {
  noun: "sheet",
  verb: "rated",
  isBegun: (index) => PAGE.sheets[index].dimensions.some((id) => answerOf(index, id) !== null),
  missed: (index) => PAGE.sheets[index].dimensions.filter((id) => !isAnswered(index, id)).map((id) => asked(index, id).name),

  start() {
    $("dimensions").onchange = ({ target }) => choose(target.closest("fieldset"), JSON.parse(target.dataset.answer));
    $("dimensions").addEventListener("focusout", stopWaiting);
  },

  show(sheet) {
    $("dimensions").replaceChildren(...sheet.dimensions.map(question));
    const isBegun = questions.isBegun(tab.index);
    markMissed(isBegun ? sheet.dimensions.length : 0);
    // On a new sheet, the prompt stays in view until the first score.
    focusOn(firstUnanswered() ?? $("onward"), isBegun);
  },

  file() {
    const bySheet = (part) =>
      Object.fromEntries(indexes().map((index) => [index + 1, part(index)]).filter(([, own]) => Object.keys(own).length));
    const ids = (index, test) => PAGE.sheets[index].dimensions.filter((id) => test(answerOf(index, id)));
    return {
      rating_page: PAGE.id,
      rater: tab.rater,
      sheets: bySheet((index) => Object.fromEntries(ids(index, Number.isInteger).map((id) => [id, answerOf(index, id)]))),
      cleared: bySheet((index) => ids(index, (answer) => [CLEARED, DOES_NOT_APPLY].includes(answer))),
    };
  },

  onKey(key, isRepeat) {
    const focused = document.activeElement.closest("fieldset");
    const step = { arrowdown: 1, arrowup: -1 }[key];
    const isAnswer = /^[0-9tx]$/.test(key);
    if (isAnswer && isRepeat) return true;
    // A 1 may be the start of 10, so it waits for the next key. Any other answer is the next question's.
    if (focused?.classList.contains("waiting") && (isAnswer || key === "enter")) {
      if (key === "0") choose(focused, 10);
      moveFocus(focused, 1);
      return key === "0" || questions.onKey(key, isRepeat);
    }
    if (isAnswer) {
      // After a click elsewhere, an answer goes to the first question that has none.
      const fieldset = focused ?? firstUnanswered();
      const answer = { t: 10, x: DOES_NOT_APPLY }[key] ?? Number(key);
      if (!fieldset?.querySelector(`[data-answer='${JSON.stringify(answer)}']`)) return true;
      choose(fieldset, answer);
      if (answer === 1 && PAGE.kind === "scores") {
        focusOn(fieldset, true);
        fieldset.classList.add("waiting");
      } else {
        moveFocus(fieldset, 1);
      }
    } else if (focused && (key === "backspace" || key === "delete")) {
      choose(focused, CLEARED);
    } else if (step && document.activeElement !== $("prompt")) {
      moveFocus(focused, step);
    } else {
      return false;
    }
    return true;
  },
};

function question(id) {
  const about = asked(tab.index, id);
  const fieldset = $("dimension").content.firstElementChild.cloneNode(true);
  const part = (name) => fieldset.querySelector(name);
  fieldset.name = id;
  part("legend").textContent = about.name;
  const scale = [...Array(11).keys()].map((score) => [score, `${score}`]);
  const answers = about.choices?.map((text, n) => [n + 1, `${n + 1}. ${text}`]) ?? [...scale, [DOES_NOT_APPLY, "Does not apply"]];
  for (const [answer, text] of answers) {
    const label = element("label");
    label.append(element("input", { type: "radio", name: id, value: answer, checked: answerOf(tab.index, id) === answer }), text);
    label.firstChild.dataset.answer = JSON.stringify(answer);
    part(".scale, .choices").append(label);
  }
  part(".question").textContent = about.question;
  if (about.choices) return fieldset;
  for (const name of ["low", "middle", "high"]) part(`.${name}`).textContent = about[name];
  part("details").hidden = !about.caps.length;
  for (const [highest, when] of about.caps) {
    part(".caps").append(element("dt", { textContent: `At most ${highest}` }), element("dd", { textContent: when }));
  }
  const words = [about.name, about.question, about.low, about.middle, about.high].join(" ");
  part(".terms").textContent = TERMS.filter(([term]) => term.test(words)).map(([, meaning]) => meaning).join(" ");
  return fieldset;
}

const firstUnanswered = () => fieldsets().find((fieldset) => !isAnswered(tab.index, fieldset.name));

function choose(fieldset, answer) {
  stopWaiting();
  for (const input of fieldset.elements) input.checked = input.dataset.answer === JSON.stringify(answer);
  setAnswer(fieldset.name, answer);
  markMissed(fieldsets().findLastIndex((each) => isAnswered(tab.index, each.name)));
}

function markMissed(before) {
  fieldsets().forEach((fieldset, n) => fieldset.classList.toggle("missed", n < before && !isAnswered(tab.index, fieldset.name)));
}

function stopWaiting() {
  document.querySelector(".waiting")?.classList.remove("waiting");
}

function focusOn(target, scrolls) {
  target.focus({ preventScroll: true });
  if (scrolls) target.scrollIntoView({ block: "nearest" });
}

function moveFocus(fieldset, step) {
  const stops = [...fieldsets(), $("onward")];
  stopWaiting();
  focusOn(stops[Math.max(0, Math.min(stops.indexOf(fieldset ?? document.activeElement) + step, stops.length - 1))], true);
}

// References: one decision for each, which can be changed.

const reasonOf = (index) => (answerOf(index, "reason") ?? "").trim();
const decisions = {
  noun: "picture",
  verb: "reviewed",
  isBegun: (index) => answerOf(index, "approved") !== null,
  missed: (index) => (answerOf(index, "approved") === false && !reasonOf(index) ? ["the reason"] : []),

  start() {
    $("told").open = false;
    // The second half of a double click would decide on the next picture, unseen.
    $("decision").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    $("approve").onclick = () => {
      setAnswer("approved", true);
      go(tab.index + 1);
    };
    $("reject").onclick = () => {
      setAnswer("approved", false);
      showDecision();
      // A phone's keyboard would cover the usual reasons.
      if (!matchMedia("(pointer: coarse)").matches) $("reason").focus();
    };
    $("reason").oninput = () => setAnswer("reason", $("reason").value);
    $("reason").onkeydown = (event) => {
      if (event.key === "Escape") $("decision").focus();
    };
    $("why").onsubmit = (event) => {
      event.preventDefault();
      go(tab.index + 1);
    };
    for (const button of $("usual").children) {
      button.onclick = () => {
        setAnswer("reason", button.textContent);
        go(tab.index + 1);
      };
    }
  },

  show({ checks }) {
    const failed = checks.filter((check) => check.passed === false).length;
    $("checked").textContent = checks.length ? `It failed ${failed} of the program's ${count(checks.length, "check")}` : "No program has checked it";
    $("checks").replaceChildren(
      ...checks.flatMap(({ name, passed, detail }) => {
        const className = passed ? "passed" : "failed";
        return [element("dt", { className, textContent: className }), element("dd", { className, textContent: detail ? `${name} — ${detail}` : name })];
      }),
    );
    showDecision();
    focusOn($("decision"), false);
  },

  file() {
    const left = new Set(unfinished());
    const references = indexes().filter((index) => !left.has(index)).map((index) => {
      const approved = answerOf(index, "approved");
      return { ...PAGE.sheets[index].shown, approved, reason: approved ? "" : reasonOf(index) };
    });
    return { reference_page: PAGE.id, reviewer: tab.rater, references };
  },

  onKey(key, isRepeat) {
    const button = { a: $("approve"), r: $("reject") }[key];
    if (button && !isRepeat) button.click();
    if (key === "r") $("reason").focus();
    return Boolean(button);
  },
};

function showDecision() {
  const approved = answerOf(tab.index, "approved");
  $("approve").ariaPressed = approved === true;
  $("reject").ariaPressed = approved === false;
  $("why").hidden = approved !== false;
  $("reason").value = reasonOf(tab.index);
}

// The three screens.

const kind = PAGE.kind === "references" ? decisions : questions;
const go = (index) => show({ ...tab, index: Math.max(0, index) });

function show(next) {
  tab = next;
  store("sessionStorage", TAB, tab);
  const screen = !tab ? "start" : tab.index < TOTAL ? "rating" : "end";
  for (const id of ["start", "rating", "end"]) $(id).hidden = id !== screen;
  scrollTo(0, 0);
  ({ start: showStart, rating: showSheet, end: showEnd })[screen]();
}

function showStart() {
  const answers = PAGE.sheets.reduce((sum, sheet) => sum + (sheet.dimensions?.length ?? 1), 0);
  $("size").textContent = `This page has ${count(TOTAL, kind.noun)}, and asks for ${count(answers, "answer")}.`;
  $("name").value = "";
  $("name").focus();
}

function showSheet() {
  const sheet = PAGE.sheets[tab.index];
  $("position").textContent = `${tab.index + 1} of ${TOTAL}`;
  $("rater").textContent = tab.rater;
  $("no-image").hidden = true;
  // Emptied first, or a slow connection would show the last pictures beside this one's questions.
  for (const id of ["sheet", "reference"]) $(id).removeAttribute("src");
  $("zoom").href = $("sheet").src = sheet.image;
  $("action").textContent = sheet.caption;
  $("given").hidden = !sheet.reference;
  if (sheet.reference) $("reference").src = sheet.reference;
  $("told").hidden = !sheet.prompt;
  $("prompt").textContent = sheet.prompt;
  $("prompt").scrollTop = 0;
  $("previous").disabled = tab.index === 0;
  $("onward").textContent = tab.index + 1 < TOTAL ? `Next ${kind.noun}` : "Finish";
  showProgress();
  kind.show(sheet);
}

const missedOn = (index) => (kind.isBegun(index) ? kind.missed(index).join(", ") : "");

function showProgress() {
  Object.assign($("progress"), { max: TOTAL, value: TOTAL - unfinished().length });
  $("missed").hidden = !missedOn(tab.index);
  $("missed").textContent = `Not answered: ${missedOn(tab.index)}`;
}

function showEnd() {
  const left = unfinished();
  $("summary").textContent = `${tab.rater}, you have ${kind.verb} ${TOTAL - left.length} of ${count(TOTAL, kind.noun)}.`;
  $("back").textContent = left.length ? `Carry on at ${kind.noun} ${left[0] + 1}` : "Look at them again";
  $("save").disabled = kind === decisions ? left.length === TOTAL : !indexes().some(kind.isBegun);
  const link = (index) => element("button", { textContent: `Not answered on ${kind.noun} ${index + 1}: ${missedOn(index)}`, onclick: () => go(index) });
  $("unfinished").replaceChildren(...left.filter(missedOn).map(link));
  $("summary").focus();
}

function save() {
  const text = JSON.stringify({ format_version: 1, ...kind.file() }, null, 1) + "\n";
  const name = [PAGE.kind === "scores" ? "ratings" : PAGE.kind, tab.rater.replace(/[^\p{L}\p{N}]+/gu, "-"), PAGE.id.slice(0, 6)];
  element("a", { href: URL.createObjectURL(new Blob([text], { type: "application/json" })), download: `${name.join("-")}.json` }).click();
}

function onKey(event) {
  if ($("rating").hidden || event.ctrlKey || event.metaKey || event.altKey || event.target.type === "text") return;
  const key = event.key.toLowerCase();
  const target = { n: tab.index + 1, p: tab.index - 1, f: TOTAL }[key];
  if (target !== undefined) go(target);
  else if (!kind.onKey(key, event.repeat)) return;
  event.preventDefault();
}

for (const root of [document, $("dimension").content]) {
  for (const part of root.querySelectorAll(`[data-for]:not([data-for~="${PAGE.kind}"])`)) part.remove();
}
document.title = document.querySelector("h1").textContent;
history.scrollRestoration = "manual";
$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  tab = { rater: $("name").value.normalize().trim().replace(/\s+/g, " ") };
  go(unfinished()[0] ?? TOTAL);
};
$("sheet").onerror = () => ($("no-image").hidden = false);
$("previous").onclick = () => go(tab.index - 1);
$("next").onclick = $("onward").onclick = () => go(tab.index + 1);
$("finish").onclick = () => go(TOTAL);
$("back").onclick = () => go(unfinished()[0] ?? 0);
$("sign-out").onclick = $("not-me").onclick = () => show(null);
$("save").onclick = save;
addEventListener("keydown", onKey);
kind.start();
$("not-started").hidden = true;
show(tab);
