import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from curation.core.errors import InputError
from curation.importers.tables import read_table
from support.samples import RUBRIC, put


def read(tmp_path, content, name="scores.csv"):
    return read_table(put(tmp_path / name, content), RUBRIC)


@pytest.mark.parametrize(
    "content",
    [
        "case_id,model,overall,c_mean,d_mean\ncafé,sdxl,7.25,8.5,6\n",
        "Case ID;Model;C mean;D mean\r\ncafé;sdxl;8,5;6,00\r\n".encode("utf-8-sig"),
        "CASE_ID\tMODEL\tC-Mean\tD Mean (0-10)\ncafe\u0301\tsdxl\t8.5\t6\n".encode("utf-16"),
        "sep=;\ncase_id;model;c_mean;d_mean;;\ncafé;sdxl;8.5;6;;\n;;;;;\n",
        'Scores, by case\n\ncase_id, model, c_mean, d_mean, note\n\ncafé , sdxl, "8,5", 6, "a, b"\n',
        '[{"case_id": "café", "model": "sdxl", "c_mean": 8.5, "d_mean": 6, "overall": NaN}]',
        "#,case_id,model,c_mean,d_mean\n#1,café,sdxl,8.5,6\n",
        '{"case_id": "café", "model": "sdxl", "c_mean": 8.5, "d_mean": "6"}\n\n',
    ],
)
def test_the_three_means_are_read_however_they_were_saved(tmp_path, content):
    (offer,), findings = read(tmp_path, content)
    assert (offer.labels.case_id, offer.labels.model) == ("café", "sdxl")
    assert {x.message for x in findings} <= {'these columns are not read: "note"', 'these columns are not read: "#"'}
    assert astuple(offer.scores) == (b"", 8.5, 6, 7.25, None)


@pytest.mark.parametrize(
    "content",
    [
        "case_id,C0,C1,C2,C2_confidence,D0_panel_parse_and_crop_integrity,L0\na,10,,7.0,0.9,4,1\n",
        "case_id,dimension,score\na,C0,10\nA,c1,N/A\na,C2,7\na,D0,4\n",
        json.dumps({"case_id": "a", "scores": {"C0": {"score": 10}, "C1": None, "C2": 7}, "D0": 4}),
    ],
)
def test_long_and_wide_tables_give_the_same_scores_and_an_empty_cell_is_null(tmp_path, content):
    (offer,), findings = read(tmp_path, content)
    assert offer.scores.dimensions == {"C0": 10, "C1": None, "C2": 7, "D0": 4}
    assert offer.scores.overall == 6.25
    assert [x.message for x in findings if '"C2_confidence", "L0"' not in x.message] == [
        "the overall score comes from 4 dimensions, though 20 apply to every sheet"
    ]


def test_the_setting_comes_from_the_column_and_else_from_the_name(tmp_path):
    offers, _ = read(tmp_path, "case_id,setting,overall\na,Prompt only,1\nb,,2\n", "scaffold_enhanced_scores.csv")
    assert [offer.labels.setting for offer in offers] == ["prompt_only", "scaffold_enhanced"]


def test_a_stated_total_is_recomputed_and_a_row_without_scores_is_not_a_zero(tmp_path):
    (offer,), findings = read(
        tmp_path, "case_id,c_mean,d_mean,overall\na,8,6,9.9\nb,,,\nAverage,8,6,7\nMade on a Friday\n"
    )
    assert offer.scores.overall == 7
    assert sorted((finding.severity, finding.line) for finding in findings) == [("warning", n) for n in (2, 3, 4, 5)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("b,sdxl,11,5", "outside 0 to 10"),
        ("b,sdxl,-1,5", "outside 0 to 10"),
        ("b,sdxl,inf,5", "not a number"),
        ("b,sdxl,5.Mai,5", "not a number"),
        ("b,sdxl,7.5,5", "whole number"),
        ("b,sdxl,7,", "no overall score"),
        ("b,,7,5", "no model"),
        ("a,sdxl,7,5", "in an earlier row"),
    ],
)
def test_a_bad_row_is_named_by_its_line(tmp_path, row, cause):
    _, findings = read(tmp_path, f"case_id,model,C0,D0\na,sdxl,8,5\n{row}\n")
    assert (findings[0].severity, findings[0].line) == ("error", 3) and cause in findings[0].message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("case_id,c_mean,d_mean\na,8,5,6,5\n", "5 cells"),
        ("case_id,overall,c_mean,d_mean\na,8\n", "2 cells"),
        ("case_id,C0,c0 score\na,1,2\n", "both mean C0"),
        ("a,sdxl,8,6\n", "no header"),
        ("case_id,overall\n", "no row"),
    ],
)
def test_an_ambiguous_table_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    rows=st.dictionaries(st.from_regex(r"[a-zé厨][a-z,;_]{0,8}_v01", fullmatch=True), st.integers(0, 1000), min_size=1),
    delimiter=st.sampled_from(",;\t"),
    mark=st.sampled_from(".,"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_what_any_spreadsheet_dialect_writes_is_read_back(tmp_path, rows, delimiter, mark, encoding, quoting):
    text = io.StringIO()
    cells = [[case_id, str(value / 100).replace(".", mark)] for case_id, value in rows.items()]
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows([["Title"], ["Case ID", "Overall"], *cells])
    offers, _ = read(tmp_path, text.getvalue().encode(encoding))
    assert {offer.labels.case_id: offer.scores.overall for offer in offers} == {k: v / 100 for k, v in rows.items()}
