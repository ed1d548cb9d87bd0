// The rating page. `PAGE` comes from sheets.js. Text from it, and the rater's name, is only ever set as text.
"use strict";

const $ = (id) => document.getElementById(id);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const TOTAL = PAGE.sheets.length;
// Pages that are opened as files share their storage, so each key holds the page's id.
const TAB = `imagetime-rating/${PAGE.id}`;

// A score has a key of its own, so that two tabs of one rater never undo each other's work.
const scoreKey = (index, dimension) => JSON.stringify([TAB, tab.rater.toLowerCase(), index, dimension]);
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

const scoreOf = (index, dimension) => load("localStorage", scoreKey(index, dimension));
const isRated = (index) => PAGE.sheets[index].dimensions.every((dimension) => scoreOf(index, dimension) !== null);
const unrated = () => [...PAGE.sheets.keys()].filter((index) => !isRated(index));
const fieldsets = () => [...$("dimensions").children];

function show(next) {
  tab = next;
  store("sessionStorage", TAB, tab);
  const screen = !tab ? "start" : tab.index < TOTAL ? "rating" : "end";
  for (const id of ["start", "rating", "end"]) $(id).hidden = id !== screen;
  scrollTo(0, 0);
  ({ start: showStart, rating: showSheet, end: showEnd })[screen]();
}

const go = (index) => show({ ...tab, index: Math.max(0, index) });

function showStart() {
  const scores = PAGE.sheets.reduce((sum, sheet) => sum + sheet.dimensions.length, 0);
  $("size").textContent = `This page has ${count(TOTAL, "sheet")}, and asks for ${count(scores, "score")}.`;
  $("name").value = "";
  $("name").focus();
}

function showSheet() {
  const sheet = PAGE.sheets[tab.index];
  $("position").textContent = `${tab.index + 1} of ${TOTAL}`;
  $("no-image").hidden = true;
  // Emptied first, or a slow connection would show the last sheet beside this one's questions.
  $("sheet").removeAttribute("src");
  $("zoom").href = $("sheet").src = sheet.image;
  $("given").hidden = !sheet.reference;
  if (sheet.reference) $("reference").src = sheet.reference;
  $("prompt").textContent = sheet.prompt;
  $("prompt").scrollTop = 0;
  $("previous").disabled = tab.index === 0;
  $("onward").textContent = tab.index + 1 < TOTAL ? "Next sheet" : "Finish";
  $("dimensions").replaceChildren(...sheet.dimensions.map(question));
  showProgress();
  // The prompt stays in view until the first score.
  fieldsets()[0].focus({ preventScroll: true });
}

function question(id) {
  const about = PAGE.dimensions[id];
  const fieldset = $("dimension").content.firstElementChild.cloneNode(true);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  fieldset.name = id;
  fieldset.querySelector("legend").textContent = `${id} ${about.name}`;
  for (const part of ["question", "low", "middle", "high"]) fieldset.querySelector(`.${part}`).textContent = about[part];
  fieldset.querySelector("details").hidden = !about.caps.length;
  for (const [highest, when] of about.caps) {
    fieldset.querySelector(".caps").append(element("dt", { textContent: `At most ${highest}` }), element("dd", { textContent: when }));
  }
  for (let value = 0; value <= 10; value++) {
    const label = element("label");
    label.append(element("input", { type: "radio", name: id, value, checked: scoreOf(tab.index, id) === value }), `${value}`);
    fieldset.querySelector(".scale").append(label);
  }
  return fieldset;
}

function showProgress() {
  Object.assign($("progress"), { max: TOTAL, value: TOTAL - unrated().length });
}

function showEnd() {
  const left = unrated();
  $("summary").textContent = `${tab.rater}, you have rated ${TOTAL - left.length} of ${count(TOTAL, "sheet")}.`;
  $("back").textContent = left.length ? `Carry on at sheet ${left[0] + 1}` : "Look at them again";
  $("save").disabled = !Object.keys(scoresBySheet()).length;
  $("summary").focus();
}

function setScore(fieldset, value) {
  for (const input of fieldset.elements) input.checked = Number(input.value) === value;
  store("localStorage", scoreKey(tab.index, fieldset.name), value);
  showProgress();
}

function moveFocus(fieldset, step) {
  const stops = [...fieldsets(), $("onward")];
  const next = stops[Math.max(0, Math.min(stops.indexOf(fieldset ?? document.activeElement) + step, stops.length - 1))];
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function scoresBySheet() {
  const given = (sheet, index) => sheet.dimensions.map((id) => [id, scoreOf(index, id)]).filter(([, score]) => score !== null);
  const sheets = PAGE.sheets.map((sheet, index) => [index + 1, Object.fromEntries(given(sheet, index))]);
  return Object.fromEntries(sheets.filter(([, scores]) => Object.keys(scores).length));
}

function save() {
  const file = { format_version: 1, rating_page: PAGE.id, rater: tab.rater, sheets: scoresBySheet() };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1) + "\n"], { type: "application/json" }));
  link.download = `ratings-${tab.rater.replace(/[^\p{L}\p{N}]+/gu, "-")}-${PAGE.id.slice(0, 6)}.json`;
  link.click();
}

function onKey(event) {
  if ($("rating").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const fieldset = document.activeElement.closest("fieldset");
  const step = { arrowdown: 1, arrowup: -1 }[key];
  const target = { n: tab.index + 1, p: tab.index - 1, f: TOTAL }[key];
  if (/^[0-9t]$/.test(key)) {
    // After a click elsewhere, a score goes to the first question that has none.
    const scored = fieldset ?? fieldsets().find((each) => !each.querySelector(":checked"));
    if (!scored || event.repeat) return;
    setScore(scored, key === "t" ? 10 : Number(key));
    moveFocus(scored, 1);
  } else if (fieldset && (key === "backspace" || key === "delete")) {
    setScore(fieldset, null);
  } else if (step && document.activeElement !== $("prompt")) {
    moveFocus(fieldset, step);
  } else if (target !== undefined) {
    go(target);
  } else {
    return;
  }
  event.preventDefault();
}

$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  tab = { rater: $("name").value.normalize().trim().replace(/\s+/g, " ") };
  go(unrated()[0] ?? TOTAL);
};
$("dimensions").onchange = ({ target }) => setScore(target.closest("fieldset"), Number(target.value));
$("sheet").onerror = () => ($("no-image").hidden = false);
$("previous").onclick = () => go(tab.index - 1);
$("next").onclick = $("onward").onclick = () => go(tab.index + 1);
$("finish").onclick = () => go(TOTAL);
$("back").onclick = () => go(unrated()[0] ?? 0);
$("sign-out").onclick = () => show(null);
$("save").onclick = save;
addEventListener("keydown", onKey);
show(tab);
