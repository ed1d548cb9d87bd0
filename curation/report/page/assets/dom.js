"use strict";
// Building elements. Text only ever enters the page as text nodes, so nothing from a case or a verdict is markup.

/** `el("p.note", {title: "..."}, "text", child, [children])`. Attributes are optional; `on...` ones are listeners. */
function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

const numberFormats = [0, 1, 2, 3].map(
  (places) =>
    new Intl.NumberFormat("en", {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      roundingMode: "halfEven",
      signDisplay: "negative",
    }),
);

/** Rounds as Python does, so that the site agrees with the command: the float's exact digits, and a half to even. */
const fixed = (value, places = 2) => (value == null ? "–" : numberFormats[places].format(value.toFixed(60)));
const percent = (share) => `${fixed(share * 100, 1)}%`;
const listed = (names) => new Intl.ListFormat("en-GB").format(names);
const byId = (id) => document.getElementById(id);
const span = (ci, format = fixed) => (ci ? `${format(ci[0])} to ${format(ci[1])}` : "too few concepts");
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const words = (label) => label.replaceAll("_", " ");
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const unique = (values) => [...new Set(values)];
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A lookup for keys that users chose, which may be such as `constructor`. */
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

function section(title, about, ...content) {
  return el("section", el("h2", title), about && el("p.about", about), content);
}

/** What a view without data shows: why, and what to run. */
function nothingYet(why, ...commands) {
  const lines = [...commands, "imagetime report"].join("\n");
  return el("div.card.empty", el("p", why), el("pre", el("code", lines)));
}

const notice = (text) => el("p.card.notice", { role: "alert" }, text);

/** What stands in place of something that could not be loaded. */
function failureCard(error, retry) {
  const why = "The connection may have failed, or the site may have been updated since this page was opened.";
  const button = (text, onclick) => el("button", { type: "button", onclick }, text);
  const buttons = el("div.buttons", button("Try again", retry), button("Reload the page", () => location.reload()));
  return el("div.card.empty", { role: "alert" }, el("p", `This cannot be shown: ${error.message}. ${why}`), buttons);
}

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
function table(label, headers, rows, kind = "") {
  const head = el("thead", el("tr", headers.map((header) => el("th", { scope: "col" }, header))));
  const body = el("tbody", rows.map((cells) => el("tr", cells)));
  return el("div.card.scroll", { tabindex: 0, role: "group", "aria-label": label }, el(`table${kind}`, head, body));
}

/** The style that colours a score from 0 to 10: warm below the threshold, cool above it. */
function scoreTint(score) {
  const below = score < site.threshold;
  const share = Math.abs(score - site.threshold) / ((below ? site.threshold : 10 - site.threshold) || 1);
  return tint(below ? "low" : "high", share);
}

const tint = (colour, share) => `--tint: var(--${colour}); --share: ${Math.round(8 + 92 * Math.min(share, 1))}%`;

function scoreChip(score, places = 1) {
  return el("span.score.tinted", { style: scoreTint(score) }, fixed(score, places));
}

function picture(name, alt) {
  const onerror = (event) => event.target.replaceWith(el("span.absent", "not loaded"));
  return el("img", { loading: "lazy", decoding: "async", src: `pictures/${name}`, alt, onerror });
}
