import csv
import io

import pytest
from PIL import Image

from curation.cases.concept import load_concept
from curation.core.images import open_image
from curation.layout.grid import find_layout
from curation.layout.inspection import inspect_image
from curation.sketch.drawing import draw_sketch
from support.layouts import framed, grid, scene, story, unrelated, with_pole
from support.samples import CONCEPTS, image_bytes, put

FRAMES = {
    "none": {},
    "line": {"gutter": 1, "colour": "black"},
    "gutter": {"gutter": 12},
    "border": {"gutter": 8, "border": 30, "colour": "black"},
}
PAGES = {
    "wide frame and title": ((90, 200, 90, 90), "white"),
    "dark frame and coloured title strip": ((60, 170, 60, 60), "black", "#2050a0"),
    "title strip alone": ((0, 130, 0, 0), "white", "#c03030"),
    "caption": ((30, 30, 30, 170), "#f0e8d8"),
    "off centre": ((20, 40, 170, 40), "white"),
}


def as_jpeg(image):
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=85)
    return Image.open(buffer).convert("RGB")


def assert_near(found, boxes, pixels):
    assert [side for box in found for side in box] == pytest.approx([side for box in boxes for side in box], abs=pixels)


@pytest.mark.parametrize("panels", [story(1), story(2, flat=True), story(3, horizon=0.5), unrelated(4)])
@pytest.mark.parametrize("frame", FRAMES)
def test_a_sheet_is_found_and_cut_however_it_is_framed(panels, frame):
    image, boxes = grid(panels, **FRAMES[frame])
    found = find_layout(as_jpeg(image))
    assert (found.layout, found.flags) == ("grid_2x2", ())
    assert_near(found.panels, boxes, 6)


@pytest.mark.parametrize("panels", [story(1), story(2, flat=True), unrelated(4)])
@pytest.mark.parametrize("page", PAGES)
def test_a_sheet_is_found_and_cut_inside_a_frame_with_a_title(panels, page):
    image, boxes = grid(panels, gutter=8)
    left, top = PAGES[page][0][:2]
    found = find_layout(as_jpeg(framed(image, *PAGES[page])))
    assert (found.layout, found.flags) == ("grid_2x2", ())
    assert_near(found.panels, [(a + left, b + top, c + left, d + top) for a, b, c, d in boxes], 6)


@pytest.mark.parametrize("shape", [(1, 1), (1, 2), (2, 1), (1, 4), (3, 2), (3, 3)])
@pytest.mark.parametrize("page", PAGES)
def test_a_frame_and_a_title_make_no_other_layout_a_sheet(shape, page):
    image = framed(grid(story(6), *shape, gutter=8)[0], *PAGES[page])
    assert not find_layout(as_jpeg(image)).is_sheet


@pytest.mark.parametrize("size", [(96, 96), (2048, 2048), (1536, 640), (400, 900)])
def test_size_and_aspect_do_not_matter(size):
    image, boxes = grid(story(5), size=size, gutter=2)
    assert_near(find_layout(image).panels, boxes, max(3, max(size) / 200))


@pytest.mark.parametrize("shape", [(1, 4), (4, 1), (3, 3), (2, 3), (3, 2), (4, 4), (2, 4), (1, 2)])
@pytest.mark.parametrize("gutter", [0, 6])
def test_other_grids_are_caught(shape, gutter):
    for panels in (story(6), unrelated(7)):
        found = find_layout(grid(panels, *shape, gutter=gutter)[0])
        assert (found.layout, len(found.panels)) == ("other_grid", shape[0] * shape[1])


@pytest.mark.parametrize("colour", ["white", "black"])
def test_a_letterboxed_strip_is_another_grid(colour):
    square = Image.new("RGB", (800, 800), colour)
    square.paste(grid(story(1), 1, 4, (800, 200))[0], (0, 300))
    found = find_layout(square)
    assert (found.layout, len(found.panels)) == ("other_grid", 4)


def test_a_sheet_with_one_panel_cut_again_is_another_grid():
    def panel(index, size):
        return unrelated(8)(index, size) if index else grid(unrelated(9), 2, 1, size, gutter=8)[0].resize(size)

    assert find_layout(grid(panel, gutter=8)[0]).layout == "other_grid"


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_horizon_or_a_pole_does_not_make_a_sheet(seed, flat):
    plain, level = (scene(seed, (500, 500), flat=flat, horizon=horizon) for horizon in (None, 0.5))
    assert find_layout(plain).layout == find_layout(level).layout == "single"
    assert not find_layout(with_pole(plain)).is_sheet
    assert not find_layout(with_pole(level)).is_sheet


@pytest.mark.parametrize("path", sorted(CONCEPTS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_four_sketches_make_a_sheet_and_one_does_not(path):
    sketches = [draw_sketch(load_concept(path), 0, stage, 256) for stage in range(4)]
    image, boxes = grid(lambda index, _: sketches[index], size=(518, 518), gutter=6)
    assert find_layout(image).is_sheet
    assert_near(find_layout(image).panels, boxes, 6)
    assert not find_layout(sketches[0]).is_sheet


@pytest.mark.parametrize("frame", FRAMES)
def test_a_copied_panel_is_flagged(frame):
    image, _ = grid(lambda index, size: scene(1, size, min(index, 2)), **FRAMES[frame])
    assert find_layout(as_jpeg(image)).repeated == ((2, 3),)


@pytest.mark.parametrize(("blank", "frame"), [((3,), "none"), ((1,), "gutter"), ((1, 2, 3), "line")])
def test_blank_panels_are_flagged_and_are_not_called_copies(blank, frame):
    def panel(index, size):
        return Image.new("RGB", size, "white") if index in blank else scene(1, size, index)

    found = find_layout(grid(panel, **FRAMES[frame])[0])
    assert (found.blank, found.flags) == (blank, ("blank_panel",))


@pytest.mark.parametrize("size", [(1, 1), (5000, 3), (24, 24), (25, 3000), (300, 300)])
def test_an_empty_or_tiny_picture_is_single(size):
    found = find_layout(Image.new("RGB", size, "grey"))
    assert (found.layout, found.panels) == ("single", ((0, 0, *size),))


def test_noise_is_no_sheet():
    sizes = [(24, 24), (31, 57), (48, 48), (200, 200)]
    assert not any(find_layout(Image.open(io.BytesIO(image_bytes(1, size=size)))).is_sheet for size in sizes)


def test_panels_are_given_as_displayed_after_exif_rotation(tmp_path):
    image, boxes = grid(story(1), size=(600, 400), gutter=6)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.rotate(90, expand=True).save(tmp_path / "phone.JPG", exif=exif)
    assert_near(inspect_image(tmp_path / "phone.JPG").panels, boxes, 4)


def test_the_command_takes_folders_and_carries_on_past_a_broken_file(imagetime, tmp_path):
    broken = put(tmp_path / "a.png", b"not an image")
    grid(story(1), gutter=6)[0].save(tmp_path / "b.png")
    scene(1, (300, 300)).save(tmp_path / "c.webp")
    run = imagetime("inspect", tmp_path, "--format", "json")
    assert run.status == 1 and "a.png" in run.err
    assert [(image["layout"], len(image["panels"])) for image in run.json["images"]] == [("grid_2x2", 4), ("single", 1)]
    assert [error["path"] for error in run.json["errors"]] == [str(broken)]
    assert imagetime("inspect", broken).status == 2
    single = imagetime("inspect", tmp_path / "c.webp")
    assert (single.status, single.out) == (0, f"{tmp_path / 'c.webp'}: single\n")


@pytest.mark.slow
@pytest.mark.parametrize(("page", "false_accepts"), [(None, 0), ("wide frame and title", 1)])
def test_the_labelled_examples_are_told_apart(upstream, page, false_accepts):
    """The false accept is a collage of five panels with faint gutters."""
    with (upstream / "layout" / "labels.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["layout"] != "unclear"]
    right = {True: [], False: []}
    for row in rows:
        image, is_sheet = open_image(upstream / "layout" / row["file"]), row["layout"] == "grid_2x2"
        image = framed(image.resize((600, 600)), *PAGES[page]) if page else image
        right[is_sheet].append(find_layout(image).is_sheet == is_sheet)
    assert sum(right[True]) >= 0.99 * len(right[True])
    assert right[False].count(False) <= false_accepts
