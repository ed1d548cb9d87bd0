"""Input that could be misread without a word. Each test has the right result."""

import shutil
import unicodedata
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import curation
from curation.places.workspace import Results
from support.loopback_models import model_server
from support.releases import ranking, stale
from support.running import FLUX, GPT, edit_config, point_at
from support.samples import CONCEPTS, image_bytes, imported_spec, put, snapshot, spec, verdict

A, B, C = "cup_v01", "jug_v01", "bowl_v01"


@pytest.fixture
def cups(empty_workspace):
    for case_id in (A, B, C):
        put(imported_spec(empty_workspace, case_id), spec(case_id))
    return empty_workspace


def refusal(workspace, source, **options):
    """The first error, once it is known that nothing was written."""
    before = snapshot(workspace.root)
    with pytest.raises(curation.InputError) as stop:
        curation.import_source(workspace, source, **options)
    assert snapshot(workspace.root) == before
    return stop.value.findings[0]


def filed(workspace):
    results = Results(workspace)
    items = [*results.sheets, *(verdict.item for verdict in results.verdicts)]
    return {(item.setting, item.model) for item in items}


@pytest.mark.parametrize(
    "rows",
    [
        f'{A},m,8,"too dark\n{B},m,2,ok\n{C},m,2,ok\n',
        f'{A},m,8,"too dark\n{B},m,2,ok\n{C},m,2,"a, b"\n',
        f'"{A},m,8,dark\n{B},m,2,ok\n',
    ],
    ids=["to the end", "to the next quote", "in the first cell"],
)
def test_an_unclosed_quote_is_an_error_on_its_line(cups, tmp_path, rows):
    finding = refusal(cups, put(tmp_path / "t.csv", f"case_id,model,overall,notes\n{rows}"))
    assert (finding.line, "quote" in finding.message) == (2, True)


def test_a_quoted_note_may_have_several_lines(cups, tmp_path):
    table = f'case_id,model,overall,notes\n{A},m,8,"dark,\nblurred, and\n2 hands"\n{B},m,2,a 5" cup\n'
    curation.import_source(cups, put(tmp_path / "t.csv", table))
    assert ranking(cups) == {"m": (2, 5.0)}


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("t.csv", f"case_id,model,setting,overall\n{A},m,scaffold_standard,8\n{B},m,,2\n", 3),
        ("t.csv", f"case_id,model,setting,overall\n{A},m,,8\n", 2),
        ("t.csv", f"case_id,model,settng,overall\n{A},m,standard,8\n", 2),
        ("t.csv", f"case_id,model,condition,overall\n{A},m,Scaffold Standard,8\n", 2),
        ("t.csv", f"case_id,model,image,overall\n{A},m,out/scaffold_standard/m/a.png,8\n", 2),
        ("scafold_scores.csv", f"case_id,model,overall\n{A},m,8\n", 2),
        ("t.jsonl", f'{{"case_id": "{A}", "model": "m", "setting": null, "overall": 8}}\n', 1),
        (f"{A}.json", {**verdict(A), "model": "m", "setting": "with reference"}, 1),
    ],
)
def test_a_setting_that_the_source_tried_to_give_takes_no_default(cups, tmp_path, name, content, line):
    path = put(tmp_path / name, content)
    assert (refusal(cups, path).line, refusal(cups, path).code) == (line, "label")
    curation.import_source(cups, path, setting="scaffold_standard")
    assert filed(cups) == {("scaffold_standard", "m")}


@pytest.mark.parametrize("folder", ["in/generations/enhanced/sdxl", "in/scafold_standard/sdxl", "scaffold runs/sdxl"])
def test_a_folder_that_tried_to_name_a_setting_takes_no_default(cups, tmp_path, folder):
    put(tmp_path / folder / f"{A}.png", image_bytes())
    assert "is not a setting" in refusal(cups, tmp_path / folder.split("/")[0]).message


def test_an_empty_cell_is_not_taken_for_the_setting_that_was_picked(cups, tmp_path):
    table = f"case_id,model,setting,overall\n{A},m,prompt_only,8\n{A},m,scaffold_standard,8\n{B},m,,2\n"
    assert refusal(cups, put(tmp_path / "t.csv", table), setting="prompt_only").line == 4


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f"case_id,model,judge,overall\n{A},m,Ann,8\n{B},m,,2\n", "no judge"),
        (f"case_id,model,judeg,overall\n{A},m,Ann,8\n", 'should be called "judge"'),
        (f"case_id,model,judge,overall\n{A},m,J,8\n{B},m,J+,2\n", "would both be called"),
        (f"case_id,model,CO,C2,D0\n{A},m,0,8,8\n", "letter in place of a digit"),
    ],
)
def test_nor_does_a_judge_or_a_dimension(cups, tmp_path, table, message):
    assert message in refusal(cups, put(tmp_path / "t.csv", table)).message


def scores(tmp_path, *models):
    rows = "".join(f"{case},{model},{n}\n" for n, (case, model) in enumerate(zip((A, B, C), models, strict=False), 2))
    return put(tmp_path / "t.csv", f"case_id,model,overall\n{rows}")


@pytest.mark.parametrize("names", [("Seed", "Seed++"), ("a/b-c", "a-b/c"), ("sdxl", "SDXL+"), ("X!", "X?")])
def test_different_names_with_one_id_are_refused_together_or_in_turn(cups, tmp_path, names):
    together = refusal(cups, scores(tmp_path, *names))
    assert all(name.lower() in together.message.lower() for name in names) and "imagetime.yaml" in together.remedy
    curation.import_source(cups, scores(tmp_path, names[0]))
    assert refusal(cups, scores(tmp_path, names[1])).code == "label"
    listed = edit_config(cups, lambda config: config["models"].append({"id": "other", "name": names[1]}))
    curation.import_source(listed, scores(tmp_path, *names))
    assert ranking(listed)["other"] == (1, 3.0) and len(ranking(listed)) == 2


@pytest.mark.parametrize(
    ("names", "model"), [(("My Model", "my-model", "MY MODEL"), "my-model"), (("Seed++",), "seed"), (("a/b",), "a-b")]
)
def test_spellings_of_one_name_keep_their_one_id(cups, tmp_path, names, model):
    for _ in range(2):
        curation.import_source(cups, scores(tmp_path, *names))
    assert filed(cups) == {("prompt_only", model)}


def test_a_model_whose_name_holds_a_slash_lies_in_two_folders(cups, tmp_path):
    for owner, case_id in (("one", A), ("two", B)):
        put(tmp_path / f"in/generations/scaffold_standard/{owner}/draw/{case_id}.png", image_bytes(owner))
        put(tmp_path / f"in/evaluations/j/{owner}/draw/scaffold_standard/{case_id}.json", verdict(case_id))
    curation.import_source(cups, tmp_path / "in")
    assert filed(cups) == {("scaffold_standard", "one-draw"), ("scaffold_standard", "two-draw")}
    assert ranking(cups, "j") == {"one-draw": (1, 7.0), "two-draw": (1, 7.0)}
    for owner, case_id in (("one", A), ("two", B)):
        put(tmp_path / f"more/prompt_only/{owner}/sdxl/{case_id}.png", image_bytes(owner))
    assert '"one/sdxl"' in refusal(cups, tmp_path / "more").message


@pytest.mark.parametrize(("values", "warned"), [((0.8, 0.35, 1), True), ((0.8, 1.2, 0.4), False), ((0, 0, 0), False)])
def test_means_on_a_scale_of_0_to_1_get_a_warning(cups, tmp_path, values, warned):
    rows = "".join(f"{case},m,{value}\n{case},other,7\n" for case, value in zip((A, B, C), values, strict=True))
    findings = curation.import_source(cups, put(tmp_path / "t.csv", f"case_id,model,overall\n{rows}")).findings
    assert ["0–1 scale" in finding.remedy for finding in findings] == [True] * warned


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for title, rows in sheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    book.save(path)
    return path


def test_a_workbook_is_read_with_its_titles_gaps_and_worksheets(cups, tmp_path):
    header = ["Case ID", "Model", "C0", "C1", "D0", "C8"]
    first = [["Our scores"], [], header, [A, "m", 8, None, 6], [B, "m", "4", None, 2.0, None, "a note"]]
    curation.import_source(
        cups, workbook(tmp_path / "t.xlsx", Scores=first, scaffold_standard=[header, [A, "m", 1, 3, 2]])
    )
    boards = (curation.leaderboard(cups, setting=name).to_json() for name in ("prompt_only", "scaffold_standard"))
    assert [(board["models"][0]["n"], board["models"][0]["overall"]) for board in boards] == [(2, 5.0), (1, 2.0)]


def test_a_formula_that_was_never_calculated_is_not_an_empty_cell(cups, tmp_path):
    rows = [["case_id", "model", "C0", "C2", "D0"], [A, "m", "=1+1", 8, 8]]
    assert (refusal(cups, workbook(tmp_path / "t.xlsx", Scores=rows)).line) == 2


def test_parquet_is_read_without_its_pictures(cups, tmp_path):
    columns = {"case_id": [A, B], "model": ["m", "m"], "C0": [8.0, 4.0], "C1": [None, float("nan")], "D0": [6, 2]}
    pq.write_table(pa.table({**columns, "image": [{"bytes": b"x", "path": None}] * 2}), tmp_path / "t.parquet")
    curation.import_source(cups, tmp_path / "t.parquet")
    assert ranking(cups) == {"m": (2, 5.0)}


def archive(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files:
            packed.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("name", "inside"),
    [("sdxl.zip", ""), ("out.zip", "sdxl/"), ("out.ZIP", "run\\prompt_only\\sdxl\\"), ("a.zip", "a/prompt_only/sdxl/")],
)
def test_a_zip_is_read_as_the_folder_that_it_holds(cups, tmp_path, name, inside):
    files = [
        (f"{inside}{A}.png", image_bytes()),
        (f"__MACOSX/._{A}.png", b"x"),
        (f"{inside}cop_v01.png", image_bytes()),
    ]
    result = curation.import_source(cups, archive(tmp_path / name, files))
    assert filed(cups) == {("prompt_only", "sdxl")} and result.source == name
    misnamed = tmp_path / name / inside.replace("\\", "/") / "cop_v01.png"
    assert [entry.path for entry in result.misnamed] == [misnamed.as_posix()]


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("names", [["../out.png"], ["/out.png"], ["a.png", "a.png"], ["a", "a/b.png"]])
def test_a_zip_whose_names_are_unsafe_is_refused(cups, tmp_path, names):
    assert refusal(cups, archive(tmp_path / "in.zip", [(name, b"x") for name in names])).code == "unsafe-path"


@pytest.mark.parametrize("suffix", [".zip", ".xlsx", ".parquet"])
def test_a_damaged_or_oversized_container_is_refused(cups, tmp_path, monkeypatch, suffix):
    path = put(tmp_path / f"in{suffix}", b"PK not what it seems")
    assert refusal(cups, path).code == "unreadable"
    for module in ("places.archives", "importers.table_files"):
        monkeypatch.setattr(f"curation.{module}.TABLE_BYTES", 100_000)
    if suffix == ".parquet":
        pq.write_table(pa.table({"case_id": ["a" * 1_000_000], "overall": [1]}), path)
    else:
        archive(path, [("big.csv", bytes(1_000_000))])
    assert refusal(cups, path).code == "too-large"


def test_names_that_a_copy_decomposed_lose_nothing(empty_workspace, tmp_path, monkeypatch):
    put(tmp_path / "cases/café_v01/process_spec.json", spec("café_v01"))
    put(tmp_path / "cases/café_v01/prompts/standard_process_prompt.md", "Their prompt.\n")
    put(tmp_path / "cases/café_v01/references/reference.png", image_bytes())
    curation.import_source(empty_workspace, tmp_path / "cases")
    put(
        empty_workspace.catalog_dir / "kitchen/crème.yaml",
        (CONCEPTS / "kitchen/pour_milk_into_a_glass.yaml").read_bytes(),
    )
    with model_server() as server:
        workspace = point_at(empty_workspace, server, monkeypatch)

        def run_everything():
            curation.generate_references(workspace, FLUX)
            curation.generate(workspace, models=GPT, settings=["prompt_only", "scaffold_standard"])
            curation.judge(workspace)
            return snapshot(curation.build_release(workspace).directory)

        before, paid = run_everything(), len(server.requests)
        shutil.rmtree(workspace.root / "release")
        for path in sorted(workspace.root.rglob("*"), reverse=True):
            path.rename(path.with_name(unicodedata.normalize("NFD", path.name)))
        assert (run_everything(), len(server.requests), stale(workspace)) == (before, paid, [])
    curation.rename(workspace, "café", "coffee")
    curation.rename(workspace, "kitchen_crème", "kitchen_cream")
    assert stale(workspace) == [] and len(Results(workspace).current_verdicts) == 6
    assert all(name.isascii() for name in snapshot(curation.build_release(workspace).directory))


@pytest.mark.parametrize("spec_version", [1, 2])
def test_a_line_break_in_an_imported_stage_is_not_blamed_on_the_template(empty_workspace, tmp_path, spec_version):
    workspace = edit_config(empty_workspace, lambda config: config.update(spec_version=spec_version))
    broken = spec(A)
    broken["stages"][1]["description"] = "A hand\n\ngrips the cup."
    curation.import_source(workspace, put(tmp_path / "cup.json", broken))
    release = curation.build_release(workspace).directory
    prompt = (release / f"cases/{A}/prompts/standard_process_prompt.md").read_text("utf-8")
    found = [(x.severity, x.path.rpartition("/")[2], x.line) for x in curation.validate(workspace).findings]
    if spec_version == 1:
        assert "A hand\n\ngrips" in prompt and found == [("warning", "process_spec.json", 11)]
    else:
        assert "A hand grips the cup." in prompt and found == []
