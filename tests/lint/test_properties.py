"""What holds for any concept: of the compiler for any table, and of the linter for any damage."""

import copy
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from curation.authoring.validation import validate
from curation.cases.case import Case
from curation.cases.compiler import compile_concept
from curation.cases.concept import STAGES, concept_from_data, load_concept_document
from curation.cases.place import SLOTS
from curation.core.schemas import is_valid
from curation.lint.registry import RULES
from support.samples import CONCEPTS, put

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)

NAMES = ("ann", "box", "cup")
PLACES = ("gone", "left", "right", "on box", "in cup", "held by ann", "on box and held by ann", "in cup and center")
VALUES = {
    "place": PLACES,
    "seen": ("in full", "partly", "hidden"),
    "count": ("0", "1", "3"),
    "gaze": NAMES,
    "level": ("empty", "full"),
    "switch": ("off", "on", "1.10"),
    "icon": ("box", "jar"),
}
ROLES = ("actor", "target", "tool", "container", "obstacle", "anchor", "bystander")


@st.composite
def concepts(draw):
    keys = draw(
        st.lists(st.sampled_from([f"{n}.{a}" for n in NAMES for a in VALUES]), min_size=1, max_size=6, unique=True)
    )
    states = {key: draw(st.lists(st.sampled_from(("any", *VALUES[key[4:]])), min_size=4, max_size=4)) for key in keys}
    rows = st.sampled_from(keys)
    constant = [key for key, values in states.items() if len(set(values) - {"any"}) == 1]
    return {
        "action": "move things",
        "subcategory": "moving",
        "difficulty": "easy",
        "entities": {name: {"role": draw(st.sampled_from(ROLES)), "icon": "box"} for name in NAMES},
        "states": states,
        "result": draw(st.lists(rows, max_size=2, unique=True)),
        "causes": [{"effect": draw(rows), "needs": {key: states[key][1]}} for key in draw(st.lists(rows, max_size=2))],
        **({"rule": {"text": "Leave it.", "keeps": constant}} if constant and draw(st.booleans()) else {}),
        "stages": {stage: f"Things lie about, as at {stage}." for stage in STAGES},
        "variants": [
            {"scene": scene, "camera": "front", "style": "photo", "cast": {name: f"{scene} {name}" for name in NAMES}}
            for scene in ("hall", "yard")
        ],
    }


def compiled(data):
    return compile_concept(concept_from_data(data, "move", "household"), Path("move.yaml"))


@quick
@given(concepts())
def test_any_concept_compiles_to_valid_specs_that_carry_their_table(data):
    assert is_valid(data, "concept")
    for case in compiled(data):
        stored = json.loads(json.dumps(case.spec))
        assert is_valid(stored, "process_spec")
        assert Case(case.id, stored, case.path, imported=True).staging[0].rows == case.staging[0].rows


@quick
@given(concepts())
def test_a_stage_requires_exactly_its_column_and_forbids_none_of_it(data):
    for index, stage in enumerate(compiled(data)[0].spec["stages"]):
        column = {key: values[index].removesuffix(" and center") for key, values in data["states"].items()}
        asked = [f"{k} = {value}" for k, value in column.items() if value not in ("any", *SLOTS) and k[4:] != "icon"]
        assert stage["required_visible_state"] == asked
        assert not set(asked) & set(stage["forbidden_visible_state"])


@quick
@given(concepts())
def test_flags_follow_from_the_table(data):
    flags = compiled(data)[0].spec["special_flags"]
    stated = {(key[4:], value) for key, values in data["states"].items() for value in values if value != "any"}
    roles = [entity["role"] for entity in data["entities"].values()]
    assert flags["constraint_sensitive"] == ("rule" in data)
    assert flags["occlusion"] == bool(stated & {("seen", "partly"), ("seen", "hidden")})
    assert flags["quantity"] == any(attribute in ("count", "level") for attribute, _ in stated)
    assert (flags["multi_agent"], flags["tool_use"]) == (roles.count("actor") > 1, "tool" in roles)


@quick
@given(concepts())
def test_an_icon_changes_the_sketchs_key_but_no_results(data):
    before = compiled(data)[0]
    data["entities"]["cup"]["icon"] = "disc"
    after = compiled(data)[0]
    assert (after.digest == before.digest, after.drawing_digest == before.drawing_digest) == (True, False)


def findings_in(data):
    text = yaml.safe_dump(data, sort_keys=False).replace(" null\n", "\n")  # as typed, `null` would be text
    with TemporaryDirectory() as folder:
        return validate(None, [put(Path(folder, "kitchen", "any.yaml"), text)]).findings


@quick
@given(concepts())
def test_any_table_gets_findings_about_meaning_only(data):
    assert {finding.code for finding in findings_in(data)} <= RULES.keys() - {"schema", "syntax", "bad-value"}


EXAMPLES = [load_concept_document(path).data for path in sorted(CONCEPTS.glob("*/*.yaml"))]
JUNK = (None, "", " ", "x", "a.b", "gone", "any", 0, -1, 10**17, [], [[]], [None] * 4, {}, {"a": {}}, {"a.b": []})


@settings(quick, max_examples=150)
@given(st.sampled_from(EXAMPLES), st.randoms(use_true_random=False), st.sampled_from(JUNK))
def test_damage_anywhere_is_a_finding_and_never_a_crash(example, rng, junk):
    holder = {"file": copy.deepcopy(example)}
    parent, key = holder, "file"
    while isinstance(value := parent[key], dict | list) and rng.random() < 0.85:
        parent, key = value, rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    parent[key] = junk
    findings = findings_in(holder["file"])
    assert all(finding.code in RULES and finding.remedy for finding in findings)
    assert is_valid(holder["file"], "concept") or any(finding.severity == "error" for finding in findings)
