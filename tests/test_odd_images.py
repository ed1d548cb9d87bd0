"""Images with odd metadata, and damaged scaffolds. What `import` accepts, every later step and `datasets` must read."""

import io
import random

import datasets
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from PIL.PngImagePlugin import PngInfo

import curation
from curation.core.errors import InputError
from curation.core.images import ImageInfo, check_image, decode_image
from curation.evaluate.judging.build_request import plain_image
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from curation.store.sheets import store_sheet
from support.loopback_models import model_server
from support.running import point_at
from support.samples import MILK, image_bytes, imported_spec, put, spec

CUP = "kitchen_cup_v01"
SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "WEBP": ".webp"}
PICTURE = Image.open(io.BytesIO(image_bytes(size=(48, 32)))).convert("RGB")


def saved(image_format, **options):
    buffer = io.BytesIO()
    PICTURE.save(buffer, image_format, **options)
    return buffer.getvalue()


def exif(orientation=6, *, mistyped=False):
    """A mistyped one says that its resolution is text, where it must be a fraction."""
    tags = Image.Exif()
    tags.update({0x0112: orientation, 0x011A: 72.0})
    return tags.tobytes().replace(b"\x01\x1a\x00\x05", b"\x01\x1a\x00\x02" if mistyped else b"\x01\x1a\x00\x05")


def with_long_text():
    info = PngInfo()
    info.add_text("workflow", "x" * 2_000_000, zip=True)
    return saved("PNG", pnginfo=info)


def load_with_datasets(data):
    return datasets.Image().decode_example({"path": None, "bytes": data})


@pytest.fixture
def cup(empty_workspace):
    put(imported_spec(empty_workspace, CUP), spec(CUP))
    return empty_workspace


@pytest.fixture
def milk(workspace):
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if path.stem not in MILK:
            path.unlink()
    return workspace


UNLOADABLE = {
    **{f"exif-{name}": (saved(name, exif=exif(mistyped=True)), "EXIF data is malformed") for name in SUFFIXES},
    "profile": (saved("PNG", icc_profile=bytes(2_000_000)), "colour profile or embedded text is over 1 MB"),
    "text": (with_long_text(), "colour profile or embedded text is over 1 MB"),
}


@pytest.mark.parametrize("fault", UNLOADABLE)
@pytest.mark.parametrize("name", [f"generations/prompt_only/sdxl/{CUP}.png", f"cases/{CUP}/references/reference.png"])
def test_import_names_an_image_that_datasets_cannot_load(cup, imagetime, tmp_path, fault, name):
    data, cause = UNLOADABLE[fault]
    with pytest.raises((TypeError, ValueError)):
        load_with_datasets(data)
    put(tmp_path / "in" / name, data)
    run = imagetime("-C", cup.root, "import", tmp_path / "in")
    assert run.status and name in run.err and cause in run.err and "without metadata" in run.err
    assert "damaged" not in run.err and not list(cup.data_dir.rglob("*.png"))


@pytest.mark.parametrize(
    "data",
    [saved("JPEG", exif=exif(1, mistyped=True)), saved("PNG", icc_profile=bytes(1_000_000))],
    ids=["a mistyped tag in an upright image", "a profile just under the limit"],
)
def test_odd_metadata_that_does_no_harm_is_accepted(data):
    info = check_image(data)
    assert (info.width, info.height) == load_with_datasets(data).size == (48, 32)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_turned_as_pillow_turns_it(orientation):
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(saved("PNG", exif=exif(orientation)))))
    assert decode_image(saved("PNG", exif=exif(orientation, mistyped=True))).tobytes() == upright.tobytes()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("image_format", SUFFIXES)
def test_whatever_is_wrong_with_the_exif_data_an_accepted_image_loads(tmp_path, image_format):
    chance, accepted = random.Random(0), 0
    for _ in range(300):
        tags = bytearray(exif())
        tags[chance.randrange(6, len(tags))] = chance.randrange(14)
        data = saved(image_format, exif=bytes(tags))
        try:
            info = check_image(data)
        except InputError:
            continue
        accepted += 1
        sent = Image.open(io.BytesIO(plain_image(data, tmp_path)))
        assert (info.width, info.height) == load_with_datasets(data).size == sent.size
    assert 200 < accepted < 300


@pytest.mark.parametrize("image_format", SUFFIXES)
def test_a_mistyped_sheet_that_is_already_stored_is_read_but_not_released(cup, tmp_path, image_format):
    data, info = saved(image_format, exif=exif(mistyped=True)), ImageInfo(SUFFIXES[image_format], 32, 48)
    path = store_sheet(cup, Item("prompt_only", "sdxl", CUP), data, info, {}).path
    assert [row["model"] for row in curation.status(cup).to_json()["models"] if row["done"]] == ["sdxl"]
    assert curation.write_report(cup).to_json().items() >= {"drawn": 1, "unreadable": 0}.items()
    assert Image.open(io.BytesIO(plain_image(data, path))).size == (32, 48)
    with pytest.raises(InputError, match=f"{path.name}.*EXIF"):
        curation.build_release(cup)


def test_a_mistyped_reference_that_is_already_stored_is_not_released(cup):
    store_reference(
        cup, Results(cup).cases[CUP], saved("JPEG", exif=exif(mistyped=True)), ".jpg", ReferenceKind.SUPPLIED
    )
    with pytest.raises(InputError, match=r"reference\.jpg.*EXIF"):
        curation.build_release(cup)


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:2000] + bytes(500) + data[2500:]],
    ids=["cut off", "overwritten"],
)
def test_a_damaged_scaffold_of_ours_is_made_again_before_it_is_released_or_sent(milk, tmp_path, damage):
    put(milk.reference_path(MILK), image_bytes())
    curation.render_cases(milk)
    sound = milk.scaffold_path(MILK).read_bytes()
    put(milk.scaffold_path(MILK), damage(sound))
    release = curation.build_release(milk).directory
    assert (release / f"cases/{MILK}/scaffold_templates/scaffold_2x2.png").read_bytes() == sound
    put(milk.scaffold_path(MILK), damage(sound))
    curation.export_prompts(milk, tmp_path / "out", settings="scaffold_standard")
    assert (tmp_path / f"out/scaffolds/{MILK}.png").read_bytes() == sound


@pytest.mark.parametrize("image_format", SUFFIXES)
@pytest.mark.parametrize("has_reference", [True, False])
def test_a_cut_off_scaffold_from_elsewhere_stops_the_build(cup, image_format, has_reference):
    if has_reference:
        put(cup.reference_path(CUP), image_bytes())
    sound = image_bytes(1, image_format, (128, 128))
    put(cup.scaffold_path(CUP), sound)
    curation.build_release(cup)
    put(cup.scaffold_path(CUP), sound[: len(sound) // 2])
    with pytest.raises(InputError, match=r"scaffold_2x2\.png.*bad-image.*Import it again"):
        curation.build_release(cup)
    assert cup.scaffold_path(CUP).read_bytes() == sound[: len(sound) // 2]


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("orientation", [1, 3, 6])
def test_a_tagged_jpeg_reaches_the_judge_as_an_upright_jpeg_with_no_tag(tmp_path, mode, orientation):
    tags, buffer = Image.Exif(), io.BytesIO()
    tags.update({0x0112: orientation, 0x0131: "A painter"})
    picture = PICTURE.resize((480, 320)).convert(mode)
    picture.save(buffer, "JPEG", exif=tags, comment="A painter", icc_profile=b"A painter")
    sent = plain_image(data := buffer.getvalue() + b"A painter", tmp_path)
    seen, meant = Image.open(io.BytesIO(sent)), ImageOps.exif_transpose(Image.open(buffer)).convert("RGB")
    assert (seen.format, seen.size, dict(seen.getexif())) == ("JPEG", meant.size, {}) and b"painter" not in sent
    error = max(ImageStat.Stat(ImageChops.difference(seen.convert("RGB"), meant)).mean)
    if orientation == 1 and mode != "CMYK":
        assert error == 0 and len(sent) < len(data)
    else:
        assert error < 2 and len(sent) < 4 * len(data)


def test_a_verdict_on_a_tagged_jpeg_stays_current_though_it_was_sent_as_a_png(cup, monkeypatch):
    store_sheet(cup, Item("prompt_only", "sdxl", CUP), saved("JPEG", exif=exif(1)), ImageInfo(".jpg", 48, 32), {})
    with model_server() as server:
        workspace = point_at(cup, server, monkeypatch)
        with monkeypatch.context() as earlier:
            earlier.setattr("curation.evaluate.judging.build_request.plain_image", lambda *_: saved("PNG"))
            assert curation.judge(workspace).requests == 1
        assert (curation.judge(workspace).up_to_date, len(server.requests)) == (1, 1)
