"use strict";
// Searching the cases by their action, id and stages.

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** What the regular forms of an English word share: "pour" for "pours", "poured" and "pouring". */
function stem(word) {
  return word
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=[aeiouy].*)(ing|(?<!e)ed)$/, "")
    .replace(/(?<=..)e$/, "")
    .replace(/(?<=.)y$/, "i")
    .replace(/(?<=.)([^aeiou\d])\1$/, "$1");
}

/** Loads the stages' words, and gives `search(cases, query)`: those that have every word, matches by name first. */
async function loadSearch() {
  const stages = await loadData("search");
  const index = new Map();
  const indexed = (text) => ({ text: text.toLowerCase(), stems: new Set(wordsIn(text).map(stem)) });
  const build = () =>
    site.cases.forEach(({ id, action }, position) => {
      index.set(id, { name: indexed(`${action} ${id}`), stages: indexed(` ${stages[position]}`) });
    });
  return (cases, query = "") => {
    const asked = query.toLowerCase().split(/\s+/).filter(Boolean).map((word) => [word, stem(word)]);
    if (!asked.length) return cases;
    if (!index.size) build();
    const inName = ({ name }, [word, root]) => name.text.includes(word) || name.stems.has(root);
    const inStages = ({ stages }, [word, root]) => stages.text.includes(` ${word}`) || stages.stems.has(root);
    const byName = (item) => asked.every((word) => inName(index.get(item.id), word));
    const found = cases.filter(({ id }) => asked.every((word) => inName(index.get(id), word) || inStages(index.get(id), word)));
    return [...found.filter(byName), ...found.filter((item) => !byName(item))];
  };
}
