from collections import Counter

import pytest

import curation
from curation.cases.shape_files import shapes_in
from curation.sketch.glyphs import contours, pictograms
from curation.sketch.lookup import LIBRARY, find_shape, read_shape
from curation.sketch.postures import POSTURES
from support.samples import put

FILES = sorted(LIBRARY.glob("*.txt"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_shape_in_the_library_can_be_read_and_has_a_note(path):
    shapes = [read_shape(entry.text) for entry in shapes_in(path.read_text("utf-8"))]
    assert [shape.name for shape in shapes if not shape.note or shape.box.area <= 0] == []


def test_no_name_is_used_twice():
    names = Counter(
        [*POSTURES, *(name for path in FILES for entry in shapes_in(path.read_text("utf-8")) for name in entry.names)]
    )
    assert [name for name, uses in names.items() if uses > 1] == []


def test_a_state_swaps_parts_without_changing_the_scale():
    text = "shape hut | 200 | red | a hut\nrect 0 0 10 10; oval 2 2 1 repeat 3 3 0 unless open\nrect 0 0 30 5 if open"
    hut = read_shape(text)
    assert [sum(part.shows(frozenset(states)) for part in hut.parts) for states in ((), ("open",))] == [4, 2]
    assert hut.box == (0, 0, 10, 10)


def test_a_state_can_move_a_surface():
    seesaw = find_shape("seesaw")
    (_, left), (_, right) = seesaw.in_states(frozenset({"left_down"})).top
    assert left < seesaw.top[0][1] == seesaw.top[1][1] < right


@pytest.mark.parametrize(
    "statement", ["rect 0 0 10", "poly 0 0 1 1", "oval 1 1 1 gren", "oval 1 1 1 if", "wobble", "legs"]
)
def test_a_mistake_in_a_shape_names_its_file_and_line(empty_workspace, statement):
    put(empty_workspace.root / "shapes/mine.txt", f"# Mine\nshape hut | 200 | red | a hut\n{statement}\n")
    (finding,) = curation.validate(empty_workspace).findings
    assert (finding.code, finding.line) == ("bad-shape", 2) and finding.path.endswith("shapes/mine.txt")


def test_a_pictograms_holes_are_lighter_than_its_body():
    assert [part.paint for part in find_shape("circle_outline").parts] == ["main", "light"]


def test_pictograms_have_outlines():
    assert [name for name in sorted(pictograms())[::20] if not contours(name) and name != "blank"] == []
