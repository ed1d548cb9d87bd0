"use strict";
// Headings, filters and paging that the views share.

function heading(title, about, ...aside) {
  return el("div.heading", el("div", el("h1", title), el("p.about", about)), aside);
}

/** `choices` are pairs of a value and its text. */
function select(label, choices, value, onchange) {
  const options = choices.map(([key, text]) => el("option", { value: key, selected: key === value }, text));
  const id = `choose-${label.replaceAll(" ", "-")}`;
  const control = el("select", { id, onchange: (event) => onchange(event.target.value) }, options);
  return el("div.field", el("label", { for: id }, label), control);
}

/** Says which setting and judge are shown, and offers the others. They are never pooled. */
function runChooser(run) {
  if (!run) return null;
  const text = ({ setting, judge }) => `${words(setting)} · ${judge ?? "not judged"}`;
  const label = "Setting and judge";
  if (site.runs.length === 1) return el("div.field", el("span", label), el("strong", text(run)));
  const choices = site.runs.map((other) => [runKey(other), text(other)]);
  return select(label, choices, runKey(run), (key) => {
    location.hash = addressWith({ run: key, page: null });
  });
}

function noScores(run) {
  const why = run?.board?.stale.length ? "Every score is stale, since its case or sheet changed." : "No scores yet.";
  const needsSheets = !run || run.board?.stale.some(({ reason }) => reason === "its sheet is stale");
  const steps = [needsSheets && `imagetime generate${run ? ` --setting ${run.setting}` : ""}`, "imagetime judge"].filter(Boolean);
  return nothingYet(`${why} Run these, or bring scores in with imagetime import:`, ...steps);
}

function onlyMeans() {
  return nothingYet("These scores hold the three means alone. This view needs full verdicts:", "imagetime judge");
}

/**
 * A list with a search box, filters and pages. Its state is kept in the address without redrawing the controls.
 * `filters` are [option, label, choices]; `find(options)` gives the items, and `draw(items, options)` one page.
 */
function browser({ view, noun, pageSize, filters, find, draw }) {
  const options = { ...route().options };
  const count = el("p.count", { role: "status" });
  const [list, pager] = [el("div"), el("nav.pager", { "aria-label": "Pages" })];
  const ignored = el("div.notices");
  for (const [name, , choices] of filters) {
    if (!options[name] || choices.some(([key]) => key === options[name])) continue;
    ignored.append(notice(`There is no ${name} “${options[name]}” here, so that filter is not applied.`));
    delete options[name];
  }

  function change(changes) {
    Object.assign(options, { page: null, sheet: null }, changes);
    history.replaceState(null, "", address(view, options));
    fill(ignored);
    update();
  }

  function turnTo(page) {
    change({ page });
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function update() {
    const items = find(options);
    const pages = Math.ceil(items.length / pageSize);
    const page = Math.max(1, Math.min(parseInt(options.page, 10) || 1, pages));
    const turn = (text, to) =>
      el("button", { type: "button", disabled: to < 1 || to > pages, onclick: () => turnTo(to) }, text);
    fill(count, plural(items.length, noun));
    const shown = items.slice((page - 1) * pageSize, page * pageSize);
    fill(list, items.length ? draw(shown, options) : el("p.card.empty", "Nothing matches these filters."));
    fill(pager, pages > 1 && [turn("Previous", page - 1), `Page ${page} of ${pages}`, turn("Next", page + 1)]);
  }

  const oninput = (event) => change({ q: event.target.value });
  const search = el("input", { id: "search", type: "search", value: options.q, placeholder: "Action, stage or id", oninput });
  const fields = filters
    .filter(([, , choices]) => choices.length > 1)
    .map(([name, label, choices]) => select(label, choices, options[name], (value) => change({ [name]: value })));
  update();
  const form = el("div.filters", el("div.field", el("label", { for: "search" }, "Search"), search), fields);
  return [form, ignored, count, list, pager];
}

function domainFilter(cases) {
  const slugs = unique(cases.map((item) => item.domain));
  return ["domain", "Domain", [["", "All"], ...slugs.map((slug) => [slug, domainName(slug)])]];
}

const inDomain = (item, { domain }) => !domain || item.domain === domain;
