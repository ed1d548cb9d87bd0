"use strict";
// Loading data on demand, and the address bar, which holds all of a view's state.

/** The content of data/site.js, once the page has started. */
let site;

const received = new Map();
const scripts = new Map();

/** Called by each file under data/. */
function receive(name, json) {
  received.set(name, JSON.parse(json));
}

function loadScript(src) {
  const load = (resolve, reject) => {
    const onerror = () => {
      scripts.delete(src);
      reject(new Error(`${src} could not be loaded`));
    };
    document.head.append(el("script", { src, onload: resolve, onerror }));
  };
  if (!scripts.has(src)) scripts.set(src, new Promise(load));
  return scripts.get(src);
}

async function loadData(name) {
  await loadScript(`data/${name}.js`);
  return received.get(name);
}

/** The view's name and its options, from an address such as `#/gallery?domain=kitchen`. */
function route() {
  const [, view, query] = location.hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  return { view, options: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address of a view, for the run that is being shown. */
function address(view, options = {}) {
  const given = Object.entries({ run: route().options.run, ...options }).filter(([, value]) => value);
  return `#/${view}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

const runKey = (run) => [run.setting, run.judge].filter(Boolean).join("/");

function currentRun() {
  return site.runs.find((run) => runKey(run) === route().options.run) ?? site.runs[0];
}

const loadRun = (run, name) => loadData(`runs/${site.runs.indexOf(run)}/${name}`);
const domainName = (slug) => own(site.domains, slug) ?? slug;
const standings = (run) => run?.board?.models ?? [];
