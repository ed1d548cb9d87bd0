"use strict";
// Starting up, choosing the view, and the theme.

const VIEWS = {
  leaderboard: leaderboardView,
  levels: levelsView,
  profiles: profilesView,
  gallery: galleryView,
  catalog: catalogView,
  case: caseView,
};
const TABS = Object.keys(VIEWS).filter((name) => name !== "case");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let latestShowing;

async function showView() {
  const run = currentRun();
  const home = standings(run).length ? "leaderboard" : run ? "gallery" : "catalog";
  const { view: asked, options } = route();
  const name = own(VIEWS, asked) ? asked : home;
  const notices = [
    asked && asked !== name && notice(`This site has no view “${asked}”, so this is the ${name}.`),
    options.run && options.run !== (run && runKey(run)) && notice(unknownRun(options.run, run)),
  ].filter(Boolean);
  if (!notices.length) history.replaceState(history.state, "", address(name, options));
  listedSheets = null;
  const showing = (latestShowing = viewOrFailure(name, run));
  const content = await showing;
  // A later view may have loaded first.
  if (showing !== latestShowing) return;
  const main = byId("view");
  dropCharts(main);
  fill(main, notices, content).dataset.view = name;
  const tab = name === "case" ? "catalog" : name;
  const link = (view) => el("a", { href: address(view), "aria-current": view === tab && "page" }, sentence(view));
  fill(byId("views"), TABS.map(link));
  document.title = `${main.querySelector("h1").textContent} · ${site.name}`;
  showSheetInAddress();
}

function unknownRun(asked, run) {
  return `This site has no results for the setting and judge “${asked}”.${run ? ` These are for ${runKey(run)}.` : ""}`;
}

async function viewOrFailure(name, run) {
  try {
    return await VIEWS[name](run);
  } catch (error) {
    return [heading(sentence(name), null, runChooser(run)), failureCard(error, showView)];
  }
}

async function navigate({ oldURL, newURL }) {
  const [before, after] = [oldURL, newURL].map((url) => addressWith({ run: route(url).options.run, sheet: null }, url));
  // When only the open sheet differs, the list behind it stays where it was.
  if (before === after) return showSheetInAddress();
  const focused = document.activeElement?.id;
  const followed = await showViewInPlace();
  // The run chooser keeps the focus, so that the arrow keys go on working.
  (followed || (focused && byId(focused)) || byId("view")).focus({ preventScroll: true });
}

/** A browser would scroll before the view is drawn. Gives the link by which the reader last left this view. */
async function showViewInPlace() {
  const { top = 0, link } = history.state ?? {};
  await showView();
  scrollTo(0, top);
  return [...byId("view").querySelectorAll("a")].find((other) => other.getAttribute("href") === link);
}

/** Storage may be forbidden, in which case the choice lasts until the page is closed. */
function storedTheme(choice) {
  try {
    if (choice) localStorage.setItem("imagetime-theme", choice);
    return localStorage.getItem("imagetime-theme");
  } catch {
    return choice;
  }
}

function applyTheme(choice) {
  const theme = storedTheme(choice) ?? (prefersDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  byId("theme").setAttribute("aria-pressed", theme === "dark");
  // Charts take their colours when they are drawn.
  if (document.querySelector(".js-plotly-plot")) showView();
}

function credits() {
  const source = ({ name, credit, licence }) => el("p", `Imported: ${name}. Credit: ${credit}. Licence: ${licence}.`);
  return [
    el("p", `${site.name} ${site.version}. ${site.credits.map((name) => `${name}. `).join("")}Licence: ${site.licence}.`),
    site.sources.map(source),
    el(
      "p",
      "ImageTime is by Xinrui Wu and Lichen Huang (arXiv:2606.10620). Scores from other cases, prompts or judges " +
        `are not comparable with their published table. Written by imagetime ${site.tool}, with charts by Plotly.`,
    ),
  ];
}

async function start() {
  try {
    site = await loadData("site");
  } catch (error) {
    return fill(byId("view"), failureCard(error, start));
  }
  fill(byId("name"), site.name);
  fill(byId("credits"), credits());
  addEventListener("hashchange", navigate);
  history.scrollRestoration = "manual";
  for (const name of ["click", "scrollend"]) addEventListener(name, keepPlace, { capture: true });
  await showViewInPlace();
}

applyTheme();
prefersDark.addEventListener("change", () => applyTheme());
byId("theme").onclick = () => applyTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
byId("skip").onclick = () => byId("view").focus();
start();
