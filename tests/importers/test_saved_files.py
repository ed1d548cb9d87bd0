"""Tables and archives as other programs save them."""

import zipfile

import openpyxl
import pytest

import curation
from curation.importers.tables import read_table
from curation.places.workspace import Results
from support.samples import LFS_POINTER, RUBRIC, image_bytes, imported_spec, put, spec

CUP, JUG = "cup_v01", "jug_v01"
HEADER = ["case_id", "model", "rater", "c_mean", "d_mean"]


@pytest.fixture
def cups(empty_workspace):
    for case_id in (CUP, JUG):
        put(imported_spec(empty_workspace, case_id), spec(case_id))
    return empty_workspace


def board(workspace, judge):
    return {row["model"]: row["overall"] for row in curation.leaderboard(workspace, judge=judge).to_json()["models"]}


def workbook(*worksheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(worksheets):
        worksheet = book.create_sheet() if number else book.active
        for row in rows:
            worksheet.append(row)
    return book


@pytest.mark.parametrize("column", ["annotator", "Annotator ID", "labeler", "reviewer", "WorkerId"])
def test_an_annotators_scores_stay_out_of_the_judges_ranking(cups, tmp_path, column):
    curation.import_source(cups, put(tmp_path / "judge.csv", f"case_id,model,overall\n{CUP},m,6\n"))
    curation.import_source(cups, put(tmp_path / "export.csv", f"{column},case_id,model,overall\n0,{CUP},other,9\n"))
    assert (board(cups, "imported"), board(cups, "people")) == ({"m": 6}, {"other": 9})


@pytest.mark.parametrize("column", ["evaluator", "Scored by"])
def test_a_column_that_may_name_a_person_or_a_model_stops_the_import(cups, tmp_path, column):
    path = put(tmp_path / "export.csv", f"{column},case_id,model,overall\nheron,{CUP},m,9\n")
    with pytest.raises(curation.InputError, match=f'"{column}" is not read; call it "rater" for people'):
        curation.import_source(cups, path)
    curation.import_source(cups, path, judge="heron")
    assert board(cups, "heron") == {"m": 9}


@pytest.mark.parametrize(
    ("table", "named"),
    [
        (",case_id,model,overall,lead_time,blank\n0,a,m,7,12.5,\n", 'one with no header, "lead_time"'),
        ("case_id,model,overall,score\na,m,7,3\n", '"score"'),
        ("case_id,model,dimension,score,c_mean\na,m,overall,7,3\n", '"c_mean"'),
    ],
)
def test_each_column_that_holds_something_and_is_not_read_is_named(tmp_path, table, named):
    (offer,), (finding,) = read_table(put(tmp_path / "scores.csv", table), RUBRIC)
    assert (offer.scores.overall, finding.message) == (7, f"these columns are not read: {named}")


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_worksheet_is_skipped_and_a_hidden_column_is_read(cups, tmp_path, state):
    book = workbook([HEADER, [CUP, "m", "heron", 8, 8]], [HEADER, [CUP, "m", "trial", 0, 0]])
    book.worksheets[1].sheet_state = state
    book.active.column_dimensions["B"].hidden = True
    book.save(path := tmp_path / "ratings.xlsx")
    curation.import_source(cups, path)
    assert board(cups, "people") == {"m": 8}
    book.active.delete_rows(1)
    book.save(path)
    with pytest.raises(curation.InputError, match="no header in a worksheet that is not hidden"):
        curation.import_source(cups, path)


def test_hidden_rows_with_scores_stop_the_import_and_are_named(cups, tmp_path):
    book = workbook([["A title"], HEADER, [CUP, "m", "heron", 8, 8], [], [JUG, "m", "heron", 2, 2]])
    for line in (1, 4, 5):
        book.active.row_dimensions[line].hidden = True
    book.save(path := put(tmp_path / "in/ratings.xlsx", b""))
    with pytest.raises(curation.InputError, match=r'ratings.xlsx:5: .*"Sheet" has hidden rows.*count: 5\. '):
        curation.import_source(cups, path.parent)
    book.active.row_dimensions[5].hidden = False
    book.save(path)
    curation.import_source(cups, path.parent)
    assert board(cups, "people") == {"m": 5}


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
@pytest.mark.parametrize(
    ("above", "below", "values"),
    [
        ("case_id,rater,Capability,", ",,C5,C6", {"C5": 7, "C6": 6}),
        ("case_id,rater,C0-C9,", "case_id,rater,C5,C6", {"C5": 7, "C6": 6}),
        ("case_id,,Scores,", ",rater,C5,C6", {"C5": 7, "C6": 6}),
        ("case_id,rater,Capability,Diagnostic", ",,mean,mean", {"c_mean": 7, "d_mean": 6}),
        (",,Capability,", "case_id,rater,C5,C6", {"C5": 7, "C6": 6}),
    ],
)
def test_a_header_in_two_rows_is_read(tmp_path, suffix, above, below, values):
    lines, path = [above, below, "a,heron,7,6"], tmp_path / f"ratings{suffix}"
    if suffix == ".csv":
        put(path, "\n".join(lines))
    else:
        workbook([[cell or None for cell in line.split(",")] for line in lines]).save(path)
    (offer,), findings = read_table(path, RUBRIC)
    assert (offer.rater, offer.values, offer.line, findings) == ("heron", values, 3, [])


def test_a_header_that_gives_no_score_is_named_as_the_cause(tmp_path):
    path = put(tmp_path / "scores.csv", "case_id,model,Capability,\n,,first,second\na,m,7,6\n")
    with pytest.raises(curation.InputError, match=r'not read: "Capability".*header'):
        read_table(path, RUBRIC)


def test_a_row_of_units_is_named_as_a_second_row_of_the_header(tmp_path):
    _, (finding,) = read_table(put(tmp_path / "scores.csv", "case_id,model,overall\n,,points\na,m,7\n"), RUBRIC)
    assert finding.line == 2 and "second row of the header" in finding.remedy


def test_a_first_row_with_no_case_is_not_taken_for_half_a_header(tmp_path):
    _, findings = read_table(put(tmp_path / "scores.csv", "case_id,model,dimension,score\n,m,C5,7\n"), RUBRIC)
    assert [(x.line, x.message) for x in findings] == [(2, "the row has no case_id")]


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_a_zip_that_does_not_say_how_its_names_are_encoded_is_read(cups, tmp_path, caplog, encoding):
    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    with zipfile.ZipFile(path := tmp_path / "sheets.zip", "w") as archive:
        archive.writestr(Unmarked(f"generations/prompt_only/entwürfe/{CUP}.png"), image_bytes())
    curation.import_source(cups, path)
    assert [item.model for item in Results(cups).sheets] == ["entwürfe"]
    assert ("old code page" in caplog.text) == (encoding == "cp850")


@pytest.mark.parametrize("suffix", [".png", ".json", ".jsonl", ".csv", ".xlsx", ".parquet", ".zip"])
def test_an_lfs_pointer_is_named_whatever_it_stands_for(cups, tmp_path, suffix):
    with pytest.raises(curation.InputError, match=r"Git LFS pointer.*git lfs pull"):
        curation.import_source(cups, put(tmp_path / f"{CUP}{suffix}", LFS_POINTER), model="m")
