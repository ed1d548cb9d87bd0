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

const byId = (id) => document.getElementById(id);
const fixed = (value, places = 2) => (value == null ? "–" : value.toFixed(places));
const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);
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
  const onerror = (event) => event.target.replaceWith(el("span.absent", "unreadable"));
  return el("img", { loading: "lazy", decoding: "async", src: `pictures/${name}`, alt, onerror });
}
