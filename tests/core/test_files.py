import io

import pytest
from PIL import Image

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import atomic_writer, join_inside, walk_files, write_file
from curation.core.images import check_image, decode_image
from curation.core.names import folded, name_problem, slug
from curation.core.text import for_csv, for_markdown, for_terminal
from support.samples import image_bytes, put


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = put(tmp_path / "a", "old")
    with pytest.raises(OSError, match="No space") as caught, atomic_writer(path) as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert (list(tmp_path.iterdir()), path.read_text(), caught.value.filename) == ([path], "old", str(path))


def test_writing_the_same_content_touches_nothing(tmp_path):
    assert [write_file(tmp_path / "a", text) for text in ("x", "x", "y")] == [True, False, True]


def test_hidden_and_leftover_files_are_not_listed(tmp_path):
    for name in ("a.png", ".DS_Store", "._a.png", "__MACOSX/a.png", "Thumbs.db", "~$scores.csv", "a.yaml~"):
        put(tmp_path / name, "x")
    assert [path.name for path in walk_files(tmp_path)] == ["a.png"]


@pytest.mark.parametrize("relative", ["../x", "/etc/x", "a/../../x", "a\\b", "C:x", "", "link/x"])
def test_a_path_from_a_file_cannot_leave_its_folder(tmp_path, relative):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/link").symlink_to(tmp_path)
    with pytest.raises(ImageTimeError, match="outside"):
        join_inside(tmp_path / "inner", relative)


@pytest.mark.parametrize("name", ["", "..", "a/b", "a\\b", "a::b", "__x", ".x", "x ", "nul", "a\x1b", "x" * 201])
def test_a_name_that_some_system_would_misread_is_refused(name):
    assert name_problem(name)


def test_names_in_any_script_are_accepted_and_compared_as_file_systems_do():
    assert name_problem("kitchen_打开微波炉_v02") is None
    assert folded("CAFE\u0301") == folded("café")
    assert slug("OpenAI/GPT 5.5:latest") == "openai-gpt-5.5-latest"


def test_text_stays_text():
    assert for_terminal("a\x1b[2J\u202eb\n") == "a\\x1b[2J\\u202eb\n"
    assert for_markdown("a|b\n<i>[x](y) case_id _z_") == "a\\|b &lt;i&gt;\\[x\\](y) case_id \\_z\\_"
    assert (for_csv("=1+1"), for_csv("sdxl")) == ("'=1+1", "sdxl")


def saved(image, image_format, **options):
    buffer = io.BytesIO()
    image.save(buffer, image_format, **options)
    return buffer.getvalue()


def test_a_rotated_photograph_is_decoded_upright():
    image, exif = Image.new("RGB", (40, 20), "white"), Image.Exif()
    image.paste("black", (0, 0, 20, 20))
    exif[0x0112] = 6
    data = saved(image, "JPEG", exif=exif)
    info, upright = check_image(data), decode_image(data).convert("L")
    assert (info.width, info.height) == upright.size == (20, 40)
    assert upright.getpixel((10, 5)) < 20 < 235 < upright.getpixel((10, 35))


@pytest.mark.parametrize(
    ("image", "image_format", "colour"),
    [
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("I;16", (8, 8), 257 * 100), "PNG", (100, 100, 100)),
        (Image.new("RGB", (8, 8), (0, 0, 255)), "WEBP", (0, 0, 255)),
    ],
)
def test_every_colour_mode_is_decoded_as_a_viewer_shows_it(image, image_format, colour):
    assert decode_image(saved(image, image_format)).getpixel((4, 4)) == pytest.approx(colour, abs=3)


@pytest.mark.parametrize("image_format", ["PNG", "JPEG", "WEBP"])
def test_a_cut_off_image_is_refused(image_format):
    data = image_bytes(image_format=image_format, size=(128, 128))
    with pytest.raises(InputError, match="bad-image"):
        check_image(data[: len(data) * 2 // 3])


def test_an_image_with_too_many_pixels_is_refused():
    with pytest.raises(InputError, match="too-large"):
        check_image(saved(Image.new("1", (9000, 8000)), "PNG"))
