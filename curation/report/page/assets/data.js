"use strict";
// Loading data on demand.

/** The content of site.js, once the page has started. */
let site;

const received = new Map();
const scripts = new Map();

/** Called by each file under data/. */
function receive(name, json) {
  received.set(name, JSON.parse(json));
}

/** `worked()` says whether the script did its job, since a server may answer with half a file or with another page. */
function loadScript(src, worked) {
  const load = (resolve, reject) => {
    const finish = () => {
      if (worked()) return resolve();
      scripts.delete(src);
      reject(new Error(`${src} could not be loaded`));
    };
    document.head.append(el("script", { src, onload: finish, onerror: finish }));
  };
  if (!scripts.has(src)) scripts.set(src, new Promise(load));
  return scripts.get(src);
}

/** The folder is named by a hash of all its files, so a page never mixes the data of two reports. */
async function loadData(name) {
  await loadScript(`${document.documentElement.dataset.folder}/${name}.js`, () => received.has(name));
  return received.get(name);
}

const loadRun = (run, name) => loadData(`runs/${site.runs.indexOf(run)}/${name}`);
const domainName = (slug) => own(site.domains, slug) ?? slug;
const standings = (run) => run?.board?.models ?? [];
const rankedRows = (run) => standings(run).filter((row) => row.rank != null);
