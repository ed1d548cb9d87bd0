"use strict";
// The address bar, which holds all of a view's state.

/** The view's name and its options, from an address such as `#/gallery?domain=kitchen`. */
function route(url = location.href) {
  const [, view, query] = new URL(url).hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  return { view, options: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address of a view. It names the setting and judge, so that it means the same after others are added. */
function address(view, options = {}) {
  const run = currentRun();
  const given = Object.entries({ run: run && runKey(run), ...options }).filter(([, value]) => value);
  return `#/${view ?? ""}${given.length ? `?${new URLSearchParams(given)}` : ""}`.replaceAll("%2F", "/");
}

/** The present address with some options changed. A null removes one. */
function addressWith(changes, url) {
  const { view, options } = route(url);
  return address(view, { ...options, ...changes });
}

/** Changes the address without drawing the view again, and without a step for Back. */
const keepInAddress = (changes) => history.replaceState(history.state, "", addressWith(changes));

/** Notes in this step of the history how far the page is scrolled, and which link was followed, for Back. */
function keepPlace({ target }) {
  const link = target.closest?.("main a")?.getAttribute("href");
  history.replaceState({ ...history.state, top: scrollY, ...(link && { link }) }, "");
}

const runKey = (run) => [run.setting, run.judge].filter(Boolean).join("/");

function currentRun() {
  return site.runs.find((run) => runKey(run) === route().options.run) ?? site.runs[0];
}
