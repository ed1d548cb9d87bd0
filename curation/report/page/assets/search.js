"use strict";
// Searching the cases by their action, id and stages.

/** Scripts that are written without spaces, in which a word may begin anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+/gu;

/** The words of a text, without case, Latin accents or punctuation. An id stays whole. */
function wordsIn(text) {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize().toLowerCase();
  return plain.replace(UNSPACED, " $& ").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu) ?? [];
}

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
  const indexed = (text) => {
    const all = wordsIn(text);
    return { text: ` ${all.join(" ")}`, stems: new Set(all.flatMap((word) => word.split("_")).map(stem)) };
  };
  const build = () =>
    site.cases.forEach(({ id, action }, position) => {
      index.set(id, { name: indexed(`${action} ${id}`), stages: indexed(stages[position]) });
    });
  return (cases, query = "") => {
    const asked = wordsIn(query).map((word) => [word, stem(word), Boolean(word.match(UNSPACED))]);
    if (!asked.length) return cases;
    if (!index.size) build();
    const inName = ({ name }, [word, root]) => name.text.includes(word) || name.stems.has(root);
    const inStages = ({ stages }, [word, root, unspaced]) => stages.text.includes(unspaced ? word : ` ${word}`) || stages.stems.has(root);
    // Such a query may be several words, which the action has apart or in another order.
    const scattered = ({ name }, [word, , unspaced]) => unspaced && [...word].every((letter) => name.text.includes(letter));
    const byName = (item) => asked.every((word) => inName(index.get(item.id), word));
    const found = cases.filter(({ id }) => asked.every((word) => [inName, inStages, scattered].some((has) => has(index.get(id), word))));
    return [...found.filter(byName), ...found.filter((item) => !byName(item))];
  };
}
