import io

import pytest
from PIL import Image, PngImagePlugin

from curation.core.cleaning import clean_parameters, clean_text, with_private_values
from curation.core.images import decode_image, without_private_data
from support.samples import image_bytes


@pytest.mark.parametrize(
    "name",
    [
        "api_key",
        "apiKey",
        "APIKEY",
        "x-goog-api-key",
        "Helicone-Auth",
        "HFToken",
        "hf_token",
        "accesstoken",
        "client_secret",
        "password",
        "Passwd",
        "credentials",
        "Authorization",
        "extra_headers",
        "httpHeaders",
        "Cookie",
        "subscriptionkey",
        "ｔｏｋｅｎ",
        "base_url",
        "tokens",
    ],
)
def test_a_parameter_named_for_a_credential_is_dropped_at_any_depth(name):
    assert clean_parameters({name: "abc", "a": [{name: "abc", "b": 1}], "c": {name: "abc"}}) == {"a": [{"b": 1}]}


@pytest.mark.parametrize(
    "name",
    [
        "max_tokens",
        "maxOutputTokens",
        "max_new_tokens",
        "eos_token_id",
        "tokenizer",
        "top_k",
        "keyframes",
        "author",
        "monkey",
        "seed",
    ],
)
def test_an_ordinary_parameter_is_kept(name):
    assert clean_parameters({name: 5}) == {name: 5}


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("no worker at http://gpu.example:8000/v1.", "no worker at [address]."),
        ("10.0.0.7:443 and localhost:80 and [fe80::1]:22", "[address] and [address] and [address]"),
        ("ask jane.doe@lab.example or gpu-3.lab.internal", "ask [address] or [address]"),
        ("HTTPConnectionPool(host='gpu-7', port=80)", "HTTPConnectionPool(host='[address]', port=80)"),
        ("cannot open /home/jane/a.png, sorry", "cannot open [path], sorry"),
        ("in '/Users/Jane Doe/My Models/a.bin' now", "in '[path]' now"),
        (r"C:\Users\jane\a.png or \\nas\share\b or ~/c or ../d/e", "[path]"),
        ("找不到/home/jane/a.png", "找不到[path]"),
        ("Bearer abcdefgh123 sk-proj-abcd1234 api_key=abc", "[key] [key] [key]"),
    ],
)
def test_paths_addresses_and_keys_leave_free_text(text, cleaned):
    found = clean_text(text)
    assert found == cleaned or (cleaned == "[path]" and set(found.split(" or ")) == {cleaned})
    assert clean_text(found) == found


@pytest.mark.parametrize(
    "text",
    [
        "In t1/t2/t3 the cup and/or the jug is 3/4 full, N/A for 16:9 / 1:1.",
        "glass.level = empty at 10:30, e.g. the key is on the table...",
        "Qwen/Qwen3-VL-32B-Instruct gpt-5.5-2026-04-23 qwen2.5:72b anthropic.claude-v2:1 </think>",
        "杯子在左/右/上",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert clean_text(text) == text


def test_taking_a_colleagues_parameters_keeps_ones_own_token_and_path():
    own = {"steps": 1, "lora": "/home/jane/lora", "query": {"api_key": "abc"}, "extra_headers": {"a": "b"}, "gone": 1}
    assert with_private_values({"steps": 2, "lora": "[path]"}, own) == {
        "steps": 2,
        "lora": "/home/jane/lora",
        "query": {"api_key": "abc"},
        "extra_headers": {"a": "b"},
    }


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(
    ("image_format", "options"),
    [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("WEBP", {}), ("WEBP", {"lossless": True})],
)
def test_a_cleaned_picture_has_the_same_pixels_and_no_metadata(image_format, options, orientation):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B], exif[0x0112], exif[0x8825] = "Jane", orientation, {1: "N", 2: (51.0, 30.0, 12.0)}
    text.add_text("Author", "Jane")
    picture, saved = Image.open(io.BytesIO(image_bytes(size=(40, 24)))), io.BytesIO()
    picture.save(saved, image_format, exif=exif, xmp=b"<x>Jane</x>", comment="Jane", pnginfo=text, **options)
    cleaned = without_private_data(original := saved.getvalue() + b"an appended video by Jane")
    assert b"Jane" not in cleaned
    assert dict(Image.open(io.BytesIO(cleaned)).getexif()) == ({0x0112: 6} if orientation == 6 else {})
    assert decode_image(cleaned).tobytes() == decode_image(original).tobytes()
    assert without_private_data(cleaned) == cleaned


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP"])
def test_a_picture_with_no_metadata_keeps_its_bytes(image_format):
    assert without_private_data(data := image_bytes(image_format=image_format)) == data
