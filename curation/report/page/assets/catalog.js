"use strict";
// The catalog: a card for each concept.

async function catalogView() {
  const concepts = [...Map.groupBy(site.cases, (item) => item.concept).values()];
  const domains = unique(site.cases.map((item) => item.domain));
  const about =
    `${plural(concepts.length, "concept")} in ${plural(domains.length, "domain")}, staged as ` +
    `${plural(site.cases.length, "case")}. Each is one action in four stages.`;
  if (!concepts.length) {
    const why = "No cases yet. Write a concept, or bring cases in with imagetime import:";
    const head = heading("Catalog", "The actions that models are asked to draw.");
    return [head, nothingYet(why, 'imagetime new DOMAIN "action"')];
  }
  const choices = (values) => [["", "Any"], ...unique(values).filter(Boolean).map((value) => [value, sentence(value)])];
  const filters = [
    domainFilter(site.cases),
    ["difficulty", "Difficulty", choices(site.cases.map((item) => item.difficulty))],
    ["tests", "Tests", choices(site.cases.flatMap((item) => item.tests).sort())],
  ];
  const passes = (item, options) =>
    inDomain(item, options) &&
    (!options.difficulty || item.difficulty === options.difficulty) &&
    (!options.tests || item.tests.includes(options.tests));
  const search = await loadSearch();
  const find = (options) => {
    const found = search(site.cases.filter((item) => passes(item, options)), options.q);
    return [...Map.groupBy(found, (item) => item.concept).values()].map(([first]) => first);
  };
  const draw = (shown) => el("div.concepts", shown.map(conceptCard));
  return [heading("Catalog", about), browser({ view: "catalog", noun: "concept", pageSize: 30, filters, find, draw })];
}

function conceptCard(item, _, shown) {
  const cover = item.storyboard ?? item.reference;
  return el(
    "a.card.concept",
    { href: address("case", { id: item.id }) },
    cover
      ? el(item.storyboard ? "span.frame.quartered" : "span.frame", picture(cover, ""))
      : shown.some((other) => other.storyboard) && el("span.frame.absent", "no sketch"),
    el("h2", sentence(item.action)),
    caseTags(item),
  );
}

function caseTags(item) {
  const plain = [domainName(item.domain), item.difficulty].filter(Boolean);
  return el("p.tags", plain.map((text) => el("span.tag", text)), item.tests.map((text) => el("span.tag.accent", text)));
}
