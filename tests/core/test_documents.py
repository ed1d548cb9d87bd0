import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curation.core.documents import load_json, load_yaml, parse_json, parse_yaml
from curation.core.errors import InputError
from curation.core.limits import DOCUMENT_BYTES
from curation.core.schemas import require_valid, schema_findings
from curation.core.text import read_text
from support.samples import put, spec

PATH = Path("file")


def refusal(parse, text):
    with pytest.raises(InputError) as caught:
        parse(text, PATH)
    return caught.value.findings[0]


def test_yaml_words_and_dates_stay_text():
    assert parse_yaml("[off, on, no, 2026-01-02, 1_000, 010]", PATH).data == [
        "off",
        "on",
        "no",
        "2026-01-02",
        "1_000",
        "010",
    ]


def test_yaml_as_typed_keeps_decimals_and_booleans():
    assert parse_yaml("[1.10, true, null, 3]", PATH, as_typed=True).data == ["1.10", "true", "null", 3]
    assert parse_yaml("[1.10, true, null, '3']", PATH).data == [1.1, True, None, "3"]


def test_yaml_merge_keys_and_aliases_work():
    assert parse_yaml("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", PATH).data["b"] == {"p": 1, "q": 3}


@pytest.mark.parametrize(
    ("parse", "text"),
    [(parse_yaml, "a: 1\nb:\n  - x\n  - {c: 2}\n"), (parse_json, '{"a": "{[,",\n"b": [\n"x",\n{"c": 2}]}')],
)
def test_every_value_has_its_line(parse, text):
    document = parse(text, PATH)
    assert [document.line(*keys) for keys in (["a"], ["b"], ["b", 0], ["b", 1, "c"], ["b", 1, "absent"])] == [
        1,
        2,
        3,
        4,
        4,
    ]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("parse", "text", "code", "line"),
    [
        (parse_yaml, "a: 1\nb: 2\na: 3\n", "duplicate-key", 3),
        (parse_json, '{"a": 1,\n"a": 3}', "duplicate-key", 2),
        (parse_yaml, "a:\n\tb: 1\n", "syntax", 2),
        (parse_yaml, "a: 1\n---\nb: 2\n", "syntax", 3),
        (parse_yaml, "a: &x [*x]\n", "syntax", 1),
        (parse_yaml, "a: 1\nb: \x07\n", "syntax", 2),
        (parse_json, '{"a": 1,\n"b": NaN}', "syntax", 2),
        (parse_json, '{"a": 1e999}', "syntax", 1),
        (parse_json, "", "syntax", 1),
        (parse_json, '"\\ud800"', "encoding", 1),
        (parse_json, "[" * 50 + "]" * 50, "too-deep", 1),
        (parse_json, "[" * 200_000, "too-deep", 1),
        (parse_yaml, "[" * 50 + "]" * 50, "too-deep", 1),
        (parse_yaml, "[" * 200_000, "syntax", 1),
        (parse_yaml, BOMB, "too-large", 6),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else None,
)
def test_a_bad_document_is_refused_with_its_line(parse, text, code, line):
    finding = refusal(parse, text)
    assert (finding.code, finding.line) == (code, line)
    assert finding.remedy


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends_give_the_same_data(tmp_path, encoding, newline):
    path = put(tmp_path / "a.yaml", f"a: cafe\u0301{newline}b: 厨房{newline}".encode(encoding))
    document = load_yaml(path)
    assert (document.data, document.line("b")) == ({"a": "café", "b": "厨房"}, 2)


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"a\r\rb\r\r\r\nc\n\r", "a\n\nb\nc\n\n"),
        (b"\xef\xbb\xbf\xef\xbb\xbfa\r\n\x1a", "a\n"),
        (b"a\0", "a"),
        (b"", ""),
        # This would take hours if the time grew with the square of the run.
        pytest.param(b"\r" * 4_000_000, "\n" * 4_000_000, id="a long run of carriage returns"),
    ],
)
def test_text_is_read_as_prompts_were_hashed(tmp_path, data, text):
    assert read_text(put(tmp_path / "prompt.md", data)) == text


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_legacy_encoding_is_not_guessed(tmp_path, mark):
    with pytest.raises(InputError, match=r"a.yaml:2: .*0xE9.*Save the file as UTF-8"):
        load_yaml(put(tmp_path / "a.yaml", mark + "a: 1\nb: café\n".encode("cp1252")))


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="too-large"):
        load_json(put(tmp_path / "a.json", b" " * (DOCUMENT_BYTES + 1)))


def test_schema_findings_give_the_line_and_the_nearest_key():
    document = parse_yaml("name: x\nversion: 1\nmodels:\n  - id: a\n    nme: b\n  - name: c\n", PATH)
    unknown, missing = schema_findings(document, "workspace")
    assert (unknown.line, unknown.remedy) == (5, 'Did you mean "name"?')
    assert (missing.line, missing.message) == (6, 'models[1] lacks "id"')


def test_a_newer_format_is_refused_before_its_keys_are_judged():
    with pytest.raises(InputError, match=r"format version 2.*Upgrade") as caught:
        require_valid(parse_yaml("format_version: 2\nsomething_new: 1\n", PATH), "workspace")
    assert len(caught.value.findings) == 1


json_values = st.recursive(
    st.none() | st.integers() | st.text(), lambda x: st.lists(x) | st.dictionaries(st.text(), x), max_leaves=8
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(json_values)
def test_a_schema_error_is_found_on_its_line_whatever_comes_before(noise):
    text = json.dumps({"noise": noise, **spec("a"), "special_flags": {"quantity": "wrong"}}, indent=1)
    (finding,) = schema_findings(parse_json(text, PATH), "process_spec")
    assert finding.line == text.count("\n") - 1


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [("a: 1\nb:\u00a0x\nc: 2\n", "U+00A0", 2), ("```yaml\na: 1\n```\n", "Markdown fence", 1)],
)
def test_yaml_pasted_from_a_page_is_refused_with_its_cause(text, cause, line):
    with pytest.raises(InputError) as caught:
        parse_yaml(text, PATH)
    (finding,) = caught.value.findings
    assert cause in finding.message and finding.line == line
