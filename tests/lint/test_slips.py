"""Slips that a hurried author makes, each planted alone in a sound concept."""

from pathlib import Path

import pytest

from curation.authoring.validation import validate
from support.samples import put

SOUND = Path(__file__).with_name("cherry.yaml").read_text("utf-8")
GAZE = "  baker.gaze:   [any, cherry, cake, any]\n"
NEEDS = "needs: {cherry.place: above cake and held by baker}"
RESULT = "result: [cherry.place]"
LAST = "The baker's hands are empty."


def row(text):
    return GAZE, f"{GAZE}  {text}\n"


def findings(tmp_path, old, new):
    """The findings on the edited concept, and the numbers of the lines that the edit changed."""
    text = SOUND.replace(old, new, 1)
    assert text != SOUND
    changed = [number for number, line in enumerate(text.split("\n"), 1) if line not in SOUND.split("\n")]
    return validate(None, [put(tmp_path / "kitchen" / "cherry.yaml", text)]).findings, changed


KINDS = [
    ("near-attribute", "baker.gaze:", "baker.gase:"),
    ("near-attribute", "baker.gaze:", "baker.Gaze:"),
    ("near-attribute", *row("cherry.visible: [hidden, in full, in full, in full]")),
    ("near-attribute", *row("cherry.shown: [partly, in full, in full, in full]")),
    ("near-attribute", *row("cake.position: [on counter, on counter, on counter, on counter]")),
    ("ditto", *row("cake.top: [bare, same, unchanged, decorated]")),
    ("ditto", *row("""cake.top: [bare, '"', bare, decorated]""")),
    ("near-attribute", "baker.gaze:", "baker.attends_to:"),
    ("near-attribute", *row("cherry.is_visible: [true, true, true, true]")),
    ("ditto", "three-quarter side view", "like the first one"),
    ("ditto", "a grey marble counter", "as in the tea room"),
    ("stray-note", LAST, f"{LAST} CHECK WITH THE TEAM."),
    ("stray-note", LAST, f"{LAST} (Is this hard enough)"),
    ("typing-slip", "a village tea room", "a village ｔｅａ room"),
    ("cast-against-table", "one bright red cherry", "a handful of red cherries"),
    ("ditto", "one dark purple cherry", "same as variant 1"),
    ("ditto", "The top of the cake is still bare.", "Everything else is as in t1."),
    ("near-value", *row("cake.top: [bare, bare., bare, decorated]")),
    ("near-value", *row("cake.top: [bare, whatever, bare, decorated]")),
    ("stray-note", "t4: The cherry", "t4: >\n    # decide whether the hands should show\n    The cherry"),
    ("typing-slip", "a pale pine counter", "a a pale pine counter"),
    ("typing-slip", "an elderly man", "a elderly man"),
    ("typing-slip", "on the counter.", "on the\u200b counter."),
    ("typing-slip", "not yet touching.", "(not yet touching."),
    ("typing-slip", LAST, f"{LAST} {LAST}"),
    ("cut-short", "picked up the cherry and", "picked up the cherry from dish #2 and"),
    ("cut-short", "a village tea room", "a village tea room, table #4"),
    ("cut-short", "t4: The cherry", "t4: !The cherry"),
    ("cut-short", "a sponge with pink icing", "a sponge with"),
    ("idle-cause", NEEDS, "needs: {baker.place: left}"),
    (
        "idle-cause",
        f"{RESULT}\n\ncauses:",
        "  cake.icon: [cake, cake, cake, cake]\n"
        f"{RESULT}\n\ncauses:\n  - {{effect: cherry.place, needs: {{cake.icon: cake}}}}",
    ),
    ("idle-result", "above cake and held by baker, on cake]", "on cake and held by baker, any]"),
    (
        "idle-rule",
        RESULT,
        f"  cake.draw: [tiny, tiny, tiny, tiny]\n{RESULT}\nrule: {{text: Keep the cake whole., keeps: [cake.draw]}}",
    ),
    ("idle-rule", RESULT, f"  cake.count: [1, any, any, any]\n{RESULT}\nconserves: [cake.count]"),
    ("cast-against-table", "one dark purple cherry", "three dark purple cherries"),
    ("cast-against-table", "one dark purple cherry", "one dark purple cherry on the cake"),
    (
        "cast-against-table",
        "pine counter\n      cake: a round chocolate cake",
        "chocolate cake\n      cake: a pine counter",
    ),
    ("sentence-against-cast", "t1: An iced cake", "t1: A round chocolate cake"),
    ("sentence-against-cast", "t4: The cherry", "t4: The green cherry"),
    ("sentence-against-cast", "stands on the counter.", "stands on the counter of the tea room."),
]
# These and the next seven were written without looking at what the rules catch.
HURRIED = [
    ("near-attribute", "baker.gaze:", "baker.watching_at:"),
    ("near-attribute", "baker.gaze:", "baker.eye_contact:"),
    ("near-attribute", *row("cherry.in_view: [yes, yes, yes, yes]")),
    ("near-attribute", *row("cherry.amount: [1, 1, 1, 1]")),
    ("near-attribute", *row("baker.icons: [standing, reaching, reaching, standing]")),
    ("near-value", *row("cake.top: [bare, bare, still bare, decorated]")),
    ("near-value", *row("cake.top: [bare, ~, ~, decorated]")),
    ("ditto", *row("cake.top: [bare, as t1, as t1, decorated]")),
    ("ditto", *row("cake.top: [bare, same as last, bare, decorated]")),
    ("near-value", *row("cake.colour: [grey, gray, grey, grey]")),
    ("stray-note", *row("cake.top: [bare, bare, bare, decorated?]")),
    ("near-value", *row("baker.hands: [empty, full, full, emtpy]")),
    ("ditto", *row("cake.top: [bare, prev, prev, decorated]")),
    ("ditto", "scene: a hotel pastry kitchen", "scene: same tea room"),
    ("ditto", "camera: three-quarter side view", "camera: see variant one"),
    ("ditto", "counter: a grey marble counter", "counter: the same counter"),
    (
        "stray-note",
        "The top of the cake is still bare.",
        "The top of the cake is still bare. Need to mention the plate here.",
    ),
    ("stray-note", "not yet touching.", "not yet touching (too similar to previous)."),
    ("stray-note", "not yet touching.", "not yet touching -- reword"),
    ("stray-note", "The cherry sits in", "The cherry sits/rests in"),
    ("typing-slip", "The cherry sits in", "The chery sits in"),
    ("typing-slip", "has picked up the cherry", "has picked up teh cherry"),
    ("typing-slip", "has picked up the cherry", "has picked up up the cherry"),
    ("cut-short", "and holds the cherry just above it, not yet touching.", "and holds the cherry just"),
    ("stray-note", "t3: The baker looks", "t3: 3. The baker looks"),
    ("ditto", "t3: The baker looks", "t3: Panel 3 - The baker looks"),
    ("typing-slip", "t2: The baker has picked", "t2: THe baker has picked"),
    ("typing-slip", "The baker's hands are empty.", "The baker''s hands are empty."),
    ("typing-slip", "The baker's hands are empty.", "The baker's hands are empty.:wq"),
    ("stray-note", "a village tea room", "a village tea room, e.g. with bunting etc"),
    ("typing-slip", "an elderly man in a white apron", "an elderly man in in a a white apron"),
    (
        "syntax",
        "cherry: one bright red cherry",
        "cherry: one bright red cherry # with its stalk, stem up\n        and shiny",
    ),
    ("prompt-leak", "action: set a cherry on an iced cake", "action: Set_a_cherry_on_an_iced_cake.yaml"),
    ("cut-short", "The cherry sits in the middle of the icing. The baker's hands are empty.", "Done."),
    ("cause-never-holds", NEEDS, "needs: {baker.gaze: any}"),
    ("idle-cause", NEEDS, "needs: {cake.place: on counter}"),
    ("idle-cause", NEEDS, "needs: {cherry.place: on cake, cake.place: on counter}"),
    (
        "idle-rule",
        "result: [cherry.place]",
        "result: [cherry.place]\nrule: {text: The baker must not touch the cherry., keeps: [cake.place]}",
    ),
    ("cast-against-table", "cherry: one dark purple cherry", "cherry: some dark purple cherries"),
    ("cast-against-table", "cake: a round chocolate cake", "cake: a round chocolate cake topped with a cherry"),
    ("sentence-against-cast", "One cherry lies to its left.", "Two cherries lie to its left."),
    ("variant-pronoun", "t2: The baker has picked up the cherry", "t2: The old man has picked up the cherry"),
    ("cast-against-table", "cherry: one bright red cherry", "cherry: {text: one bright red cherry, colour: green}"),
]
# Each is harmless, or could be meant, or takes a reader to tell.
UNCAUGHT = [
    row("cherry.position: [on the counter, in hand, over the cake, on the cake]"),
    row("cake.top: [bare, bare, bare or decorated, decorated]"),
    ("cake: a sponge with pink icing", "cake: cake"),
    ("action: set a cherry on an iced cake", "action: pour milk into a glass"),
    ("{cherry.place: on cake}, " + NEEDS, "{cherry.place: held by baker}, needs: {baker.gaze: cherry}"),
    ("result: [cherry.place]", "result: [cherry.place]\nconserves: []"),
    ("One cherry lies to its left.", "One cherry lies to the right of the cake."),
]
SOUND_EDITS = [
    ("One cherry lies to its left.", "One cherry lies to its left, between two cherry stalks."),
    ("One cherry lies to its left.", "Beside a green plate, cherry and spoon lie to its left."),
    row("baker.pace: [still, slow, slow, still]"),
    row("cake.glaze: [dull, dull, glossy, glossy]"),
    row("baker.look: [calm, calm, intent, pleased]"),
    row("cake.tilt: [-1, 1, 1.0, 10]"),
    row("cake.top: [flat, flat, flat, not flat]"),
    (LAST, f"{LAST}  # the hands show that it was let go"),
    ("subcategory: decorating", "subcategory: decorating # or baking"),
    ("a village tea room", "'a village tea room: table #4'"),
    ("a village tea room", "一间乡村茶室"),
    ("a pale pine counter", 'a 36" counter (pale pine), an hour old, with a one-piece top and an L-shaped end'),
    ("a round chocolate cake", "a round cake with a cherry-red ribbon"),
    ("t1: An iced cake", "t1: A tall iced cake"),
    (LAST, "The baker had had it ready, and lowers both hands as before."),
]


@pytest.mark.parametrize(("code", "old", "new"), KINDS + HURRIED)
def test_a_slip_is_reported_on_its_line_with_a_remedy(tmp_path, code, old, new):
    found, changed = findings(tmp_path, old, new)
    assert any(finding.code == code and finding.line in changed and finding.remedy for finding in found), found


@pytest.mark.parametrize(("old", "new"), SOUND_EDITS + UNCAUGHT)
def test_what_may_be_meant_is_no_finding(tmp_path, old, new):
    assert findings(tmp_path, old, new)[0] == ()


def test_a_count_that_the_casts_deny_is_reported_on_each_cast(tmp_path):
    found, _ = findings(tmp_path, "draw: tiny}", "draw: tiny, count: 3}")
    assert [(finding.code, finding.line) for finding in found] == [
        ("cast-against-table", 34),
        ("cast-against-table", 42),
    ]
