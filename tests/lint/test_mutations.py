"""Plants each kind of fault in each concept where it applies. Every one must be caught, on its line."""

import copy
import random

import pytest
import yaml

from curation.authoring.validation import validate
from curation.cases.concept import STAGES, load_concept, load_concept_document
from curation.core.documents import parse_yaml
from curation.core.resources import bundled
from support.samples import CONCEPTS, put

SEED = 20260610
MUTATIONS = []


def mutation(code):
    """Registers a function that edits `data` and returns the keys of the fault, or None if it does not apply."""

    def register(plant):
        MUTATIONS.append((code, plant))
        return plant

    return register


def pick(rng, choices):
    choices = list(choices)
    return rng.choice(choices) if choices else None


def add_entity(data, name, **fields):
    data["entities"][name] = {"role": "target", "icon": "box", **fields}
    for number, variant in enumerate(data["variants"]):
        variant["cast"][name] = f"a {('pale', 'dark')[number % 2]} block"


def with_role(concept, *roles):
    return [name for name, entity in concept.entities.items() if entity.role in roles]


@mutation("schema")
def misspell_a_key(data, concept, rng):
    key = rng.choice(["action", "difficulty", "stages", "subcategory"])
    data[f"{key}x"] = data.pop(key)
    return (f"{key}x",)


@mutation("row-length")
def cut_or_pad_a_row(data, concept, rng):
    key = pick(rng, concept.rows)
    data["states"][key] = (data["states"][key] * 2)[: rng.choice([1, 3, 5])]
    return "states", key


@mutation("unknown-entity")
def misspell_an_entity(data, concept, rng):
    key = pick(rng, concept.rows)
    data["states"][f"q{key}"] = list(data["states"][key])
    return "states", f"q{key}"


@mutation("unknown-row")
def misspell_a_row(data, concept, rng):
    data.setdefault("result", []).insert(0, pick(rng, concept.rows) + "q")
    return "result", 0


@mutation("unknown-icon")
def misspell_an_icon(data, concept, rng):
    name = pick(rng, concept.entities)
    data["entities"][name]["icon"] += "qq"
    return "entities", name, "icon"


@mutation("bad-value")
def use_free_text_in_a_fixed_vocabulary(data, concept, rng):
    if key := pick(rng, (key for key, row in concept.rows.items() if row.attribute in ("place", "seen", "count"))):
        data["states"][key][stage := rng.randrange(4)] = "somewhere or other"
        return "states", key, stage
    return None


@mutation("effect-before-cause")
def delay_a_cause(data, concept, rng):
    early = [
        (index, key, stage)
        for index, cause in enumerate(concept.causes)
        if (stage := concept.effect_stage(cause)) < 3
        for key in cause.needs
        if key != cause.row and key in concept.rows
    ]
    if not early:
        return None
    index, key, stage = rng.choice(early)
    data["states"][key] = ["any"] * (stage + 1) + [concept.causes[index].needs[key]] * (3 - stage)
    return "causes", index, "needs", key


@mutation("cause-never-holds")
def need_what_never_holds(data, concept, rng):
    if not concept.causes:
        return None
    index = rng.randrange(len(concept.causes))
    key = pick(rng, concept.causes[index].needs)
    data["causes"][index]["needs"][key] = "never so"
    return "causes", index, "needs", key


@mutation("result-without-cause")
def drop_the_causes_of_a_result(data, concept, rng):
    if key := pick(rng, concept.result):
        data["causes"] = [raw for raw, cause in zip(data["causes"], concept.causes, strict=True) if cause.row != key]
        return "result", concept.result.index(key)
    return None


@mutation("no-result")
def drop_the_result_and_the_rule(data, concept, rng):
    data.pop("result", None)
    data.pop("rule", None)
    return ("states",)


@mutation("place-cycle")
def put_a_thing_in_what_is_on_it(data, concept, rng):
    name, stage = rng.choice([(n, s) for n in concept.entities for s in range(4) if concept.is_present(n, s)])
    add_entity(data, "planted", place=f"on {name}")
    data["entities"][name].pop("place", None)
    data["states"][f"{name}.place"] = ["in planted" if at == stage else "any" for at in range(4)]
    return [("states", f"{name}.place", stage), ("entities", "planted", "place")]


def refer_to_what_is_gone(data, concept, rng, attribute, value):
    name, stage = rng.choice([(n, s) for n in concept.entities for s in range(4) if concept.is_present(n, s)])
    add_entity(data, "planted")
    data["entities"][name].pop(attribute, None)
    data["states"]["planted.place"] = ["gone" if at == stage else "left" for at in range(4)]
    data["states"][f"{name}.{attribute}"] = [value if at == stage else "any" for at in range(4)]
    return "states", f"{name}.{attribute}", stage


@mutation("place-at-absent")
def place_a_thing_by_what_is_gone(data, concept, rng):
    return refer_to_what_is_gone(data, concept, rng, "place", "beside planted")


@mutation("gaze-at-absent")
def look_at_what_is_gone(data, concept, rng):
    return refer_to_what_is_gone(data, concept, rng, "gaze", "planted")


@mutation("fixed-and-row")
def fix_a_value_that_has_a_row(data, concept, rng):
    if row := pick(rng, (row for row in concept.rows.values() if row.attribute in ("place", "count"))):
        data["entities"][row.entity][row.attribute] = "left" if row.attribute == "place" else 2
        return "states", row.key
    return None


@mutation("bad-holder")
def let_an_object_hold_a_thing(data, concept, rng):
    if holder := pick(rng, with_role(concept, "target", "container", "obstacle", "anchor", "bystander")):
        add_entity(data, "planted", place=f"held by {holder}")
        return "entities", "planted", "place"
    return None


def change(data, name, rng):
    if name is None:
        return None
    stage = rng.randrange(1, 4)
    data["states"][f"{name}.paint"] = ["red"] * stage + ["blue"] * (4 - stage)
    return "states", f"{name}.paint", stage


@mutation("bystander-changes")
def change_a_bystander(data, concept, rng):
    return change(data, pick(rng, with_role(concept, "bystander")), rng)


@mutation("anchor-changes")
def change_an_anchor(data, concept, rng):
    return change(data, pick(rng, with_role(concept, "anchor")), rng)


@mutation("cast-states-change")
def cast_an_entity_in_a_state_that_changes(data, concept, rng):
    add_entity(data, "planted")
    change(data, "planted", rng)
    data["variants"][1]["cast"]["planted"] = "a red block"
    return "variants", 1, "cast", "planted"


@mutation("idle-count")
def count_a_single_thing(data, concept, rng):
    if any(row.attribute == "count" for row in concept.rows.values()):
        return None
    add_entity(data, "planted")
    data["states"]["planted.count"] = [1, "any", 1, 1]
    return "states", "planted.count"


@mutation("rule-broken")
def change_what_the_rule_keeps(data, concept, rng):
    if concept.rule and (key := pick(rng, (key for key in concept.rule.keeps if key in concept.rows))):
        data["states"][key] = [concept.rows[key].stated[0][1]] * 3 + ["otherwise"]
        return "states", key, 3
    return None


@mutation("conserves-broken")
def add_one_to_a_conserved_count(data, concept, rng):
    rows = [concept.rows[key] for key in concept.conserves if key in concept.rows]
    if not rows:
        return None
    stage = rng.choice([stage for stage in range(4) if all(row.values[stage] != "any" for row in rows)])
    data["states"][rng.choice(rows).key][stage] += 1
    return ("conserves",)


@mutation("same-columns")
def copy_a_column(data, concept, rng):
    stage = rng.randrange(1, 4)
    for values in data["states"].values():
        values[stage] = values[stage - 1]
    return ("states",)


@mutation("cast-lacks-entity")
def drop_a_look(data, concept, rng):
    variant = rng.randrange(len(concept.variants))
    del data["variants"][variant]["cast"][pick(rng, (n for n, e in concept.entities.items() if not e.origin))]
    return "variants", variant, "cast"


@mutation("variants-alike")
def copy_a_variant(data, concept, rng):
    data["variants"][1] = copy.deepcopy(data["variants"][0])
    data["variants"][1]["scene"] += " again"
    return "variants", 1


def append_to_a_stage(code, *texts):
    @mutation(code)
    def plant(data, concept, rng):
        data["stages"][stage := rng.choice(STAGES)] += " " + rng.choice(texts)
        return "stages", stage


append_to_a_stage("placeholder", "TODO", "Small background object 2 stays.", "The <target> is still.")
append_to_a_stage("prompt-leak", "This tests C6.", "Show final_result_visible.", "Follow the rubric.")
append_to_a_stage("broken-encoding", "It is a cafÃ©.", "Itâ€™s still.", "It is caf\ufffd.")
append_to_a_stage("lettering", 'A sign reads "Open".', "A box is marked FRAGILE.", "Add a caption.")


def dump(data):
    """One value a line, so that a finding's line says exactly which is meant."""
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False, allow_unicode=True)


def missed_faults(path, scratch):
    """How many faults were planted in the concept, and which were not caught on their line."""
    concept, original = load_concept(path), load_concept_document(path)
    planted = {}
    for number, (code, plant) in enumerate(MUTATIONS):
        data = copy.deepcopy(original.data)
        if keys := plant(data, concept, random.Random(f"{SEED} {concept.id} {code}")):
            mutant = put(scratch / f"{number}" / concept.domain / path.name, text := dump(data))
            document = parse_yaml(text, mutant, as_typed=True)
            planted[mutant] = code, [document.line(*at) for at in (keys if isinstance(keys, list) else [keys])]
    text = original.text.rstrip("\n") + "\n"
    twice = put(scratch / "twice" / concept.domain / path.name, text + "difficulty: easy\n")
    planted[twice] = "duplicate-key", [text.count("\n") + 1]
    planted[put(scratch / "moved" / f"{concept.domain}q" / path.name, text)] = "unknown-domain", [1]
    # The mutants are copies of one concept, so the rules across the catalog must fire too.
    across = [(twice, "id-collision", [1]), (twice, "near-duplicate", [original.line("action")])]
    across += [(twice, "shared-table", [original.line("states")])]
    across += [(twice, "repeated-sentence", [original.line("stages", "t2")])]
    expected = [(mutant, code, lines) for mutant, (code, lines) in planted.items()] + across
    found = {(finding.path, finding.code, finding.line) for finding in validate(None, planted).findings}
    return len(expected), [
        f"{concept.id}: {code} on line {lines[0]}"
        for mutant, code, lines in expected
        if not any((mutant.as_posix(), code, line) in found for line in lines)
    ]


# The faults here are those of ordinary concepts. The rules for contrast concepts have tests of their own.
CATALOG = sorted(path for path in bundled("catalog").glob("*/*.yaml") if b"deciding_fact" not in path.read_bytes())
SAMPLE = sorted(CONCEPTS.glob("*/*.yaml")) + random.Random(SEED).sample(CATALOG, min(4, len(CATALOG)))


@pytest.mark.parametrize("path", SAMPLE, ids=lambda path: path.stem)
def test_every_planted_fault_is_caught_on_its_line(path, tmp_path):
    planted, missed = missed_faults(path, tmp_path)
    assert planted >= 20
    assert missed == []


@pytest.mark.slow
@pytest.mark.full_size
@pytest.mark.parametrize("path", CATALOG, ids=lambda path: path.stem)
def test_every_fault_planted_anywhere_in_the_catalog_is_caught(path, tmp_path):
    assert missed_faults(path, tmp_path)[1] == []


def test_every_kind_of_fault_applies_to_some_example():
    examples = [(load_concept_document(path).data, load_concept(path)) for path in CONCEPTS.glob("*/*.yaml")]
    rng = random.Random(SEED)
    idle = [code for code, plant in MUTATIONS if not any(plant(copy.deepcopy(d), c, rng) for d, c in examples)]
    assert idle == []
