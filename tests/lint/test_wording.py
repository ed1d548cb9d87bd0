import pytest

from curation.lint.text import find_faults


def codes(text):
    return [rule.code for rule, _ in find_faults(text)]


@pytest.mark.parametrize(
    "text",
    [
        "A woman reading a book sits under a reading lamp.",
        "a clear square bottle with a red label",
        "a boy in a green T-shirt with a V-shaped collar",
        "The player's arms are stretched, and the girls' hands are free.",
        "The judge raises a flag, and the striker scores.",
        "She pushes the object 2 metres to the left.",
        "The knight lands on square C3, and the pawn moves from d2 to d4.",
        "a 3D cartoon of an A4 sheet",
        "realistic photo, no text, no labels",
        "a plain box without logos or lettering",
        "The child posts the letter and waves.",
        "A number of leaves lie on the textured mat.",
        "a café in São Paulo, with crème brûlée and piñatas",
        "一个人把杯子放在桌上",
        "The level is < half, and then > half.",
        "The pointer turns from the mark on the left to the one on the right.",
        "a toddler with a toy",
    ],
)
def test_ordinary_wording_is_no_fault(text):
    assert codes(text) == []


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("placeholder", "TODO"),
        ("placeholder", "a scene, tbd"),
        ("placeholder", "The <actor> lifts it."),
        ("placeholder", "The {{ target }} falls."),
        ("placeholder", "[describe the scene]"),
        ("placeholder", "..."),
        ("placeholder", "Lorem ipsum dolor"),
        ("placeholder", "Item #3 stays where it is."),
        ("placeholder", "a distractor 1"),
        ("prompt-leak", "This panel tests C5."),
        ("prompt-leak", "Keep D11 high."),
        ("prompt-leak", "As the rubric demands."),
        ("prompt-leak", "The hand_coins drop."),
        ("prompt-leak", "Respect object permanence."),
        ("prompt-leak", "Avoid every forbidden violation."),
        ("broken-encoding", "a cafÃ©"),
        ("broken-encoding", "the cookâ€™s hand"),
        ("broken-encoding", "a caf\ufffd"),
        ("broken-encoding", "杯子".encode().decode("latin-1")),
        ("broken-encoding", "a bell\x07"),
        ("lettering", "a sign that reads open"),
        ("lettering", "a door marked EXIT"),
        ("lettering", "a jar labelled 'sugar'"),
        ("lettering", 'an "Open" sign'),
        ("lettering", "The word hello appears on the board."),
        ("lettering", "a shirt with the number 7"),
        ("lettering", "with a caption under it"),
        ("lettering", "Label each panel."),
        ("lettering", "The jar is not open and its label says sugar."),
    ],
)
def test_each_kind_of_fault_is_recognised(code, text):
    assert codes(text) == [code]
