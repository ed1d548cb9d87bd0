import csv
import json
import os
import shutil

import pyarrow.parquet as pq
import pytest

from curation.cases.settings import PROMPT_ONLY
from curation.core.errors import ImageTimeError
from curation.core.schemas import is_valid
from curation.places.workspace import Results
from curation.release import shards
from curation.release.build.builder import build_release
from curation.release.verify.checks import check_release
from curation.release.verify.verifier import verify_release
from curation.scoring.leaderboard import leaderboard
from curation.store.items import Item
from curation.store.sheets import SheetStatus, store_record
from curation.store.verdicts import store_verdict
from curation.store.workspace import Workspace
from support.releases import CUP, TAP, add_model, scored_workspace
from support.samples import MILK, add_sheet, add_verdict, edit, image_bytes, imported_spec, put, snapshot, spec

PUBLISHED = (
    "cases.jsonl",
    "prompt_only_generations.jsonl",
    "prompt_only_scores.jsonl",
    "leaderboard_by_dimension.csv",
    "all_scores_long.csv",
    "all_scores_wide.csv",
)


def rows(release, name):
    with (release / "metadata" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file)) if name.endswith(".csv") else [json.loads(line) for line in file]


def identities(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def test_two_builds_are_byte_identical_wherever_they_are_made(scored, release):
    assert snapshot(build_release(scored).directory) == snapshot(release)


def test_an_empty_workspace_builds_with_the_six_published_tables(empty_workspace):
    built = build_release(empty_workspace)
    assert [rows(built.directory, name) for name in PUBLISHED] == [[]] * 6
    verified = verify_release(built.directory)
    assert (verified.ok, verified.configs) == (True, {})


def test_a_catalog_is_rendered_and_says_that_its_cases_are_model_written(workspace):
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if path.stem not in MILK:
            path.unlink()
    put(workspace.rubric_page_path, "Out of date, which must not stop a build.")
    release = build_release(workspace).directory
    assert verify_release(release).configs == {"cases": 2}
    row = pq.read_table(release / "parquet/cases").to_pylist()[0]
    assert row["reference_kind"] == "sketch"
    assert row["reference"]["bytes"] == workspace.reference_path(MILK).read_bytes()
    assert row["scaffold"]["bytes"] == workspace.scaffold_path(MILK).read_bytes()
    card = (release / "README.md").read_text(encoding="utf-8")
    for words in (
        "model-written",
        "`scaffold_sketch` for 2 cases",
        "not comparable",
        "Xinrui Wu",
        "| Kitchen | 1 | 2 |",
    ):
        assert words in card
    assert build_release(workspace).written == 0


def test_sheets_are_copies_and_are_embedded_byte_for_byte(scored):
    photo = image_bytes("photo", "JPEG")
    put(scored.generations_dir / PROMPT_ONLY / "By Hand [1]" / f"{CUP}.JPG", photo)
    release = build_release(scored).directory
    assert (release / f"generations/prompt_only/By Hand [1]/{CUP}.jpg").read_bytes() == photo
    embedded = pq.read_table(release / "parquet/prompt_only_generations").to_pylist()
    stored = Results(scored).sheets
    assert {(row["model"], row["case_id"]): row["image"]["bytes"] for row in embedded} == {
        (item.model, item.case_id): sheet.path.read_bytes() for item, sheet in stored.items()
    }
    assert {path.stat().st_nlink for path in identities(release)} == {1}
    assert verify_release(release).configs["prompt_only_generations"] == 7


def test_a_hand_placed_file_that_is_no_image_is_refused(scored):
    put(scored.generations_dir / PROMPT_ONLY / "by-hand" / f"{CUP}.png", b"not a picture")
    with pytest.raises(ImageTimeError, match="not a PNG"):
        build_release(scored)


def test_judges_and_settings_are_never_pooled(scored):
    add_model(scored, "sdxl", judge="second-judge", c=10, d=9)
    row = {"kind": "table_row", "status": "scored"}
    store_verdict(scored, "test-judge", Item("scaffold_standard", "sdxl", CUP), {"means": {"overall": 1}}, row)
    board = rows(build_release(scored).directory, "leaderboard.csv")
    assert [(row["setting"], row["judge"], row["model"], row["n"], row["overall"]) for row in board] == [
        ("prompt_only", "second-judge", "sdxl", "3", "9.5"),
        ("prompt_only", "test-judge", "gpt-image-2", "3", "7.0"),
        ("prompt_only", "test-judge", "sdxl", "3", "3.0"),
        ("scaffold_standard", "test-judge", "sdxl", "1", "1.0"),
    ]


def test_refusals_unscored_verdicts_and_table_rows_are_published_and_never_count_as_zero(scored):
    results = Results(scored)
    store_record(scored, Item(PROMPT_ONLY, "shy", CUP), SheetStatus.REFUSED, {})
    add_verdict(results, add_sheet(results, Item(PROMPT_ONLY, "shy", TAP)), None)
    means = {"means": {"c_mean": 5, "d_mean": 6}}
    item = Item(PROMPT_ONLY, "shy", list(results.cases)[-1])
    store_verdict(scored, "test-judge", item, means, {"kind": "table_row", "status": "scored"})
    release = build_release(scored).directory
    row = rows(release, "leaderboard.csv")[2]
    facts = [row[key] for key in ("model", "n", "refused", "unscored", "complete", "overall")]
    assert facts == ["shy", "1", "1", "1", "false", "5.5"]
    assert float(row["overall"]) == leaderboard(scored).to_json()["models"][2]["overall"]
    assert rows(release, "leaderboard_by_dimension.csv")[2]["C0"] == ""
    assert [r["status"] for r in rows(release, "generation_records.jsonl") if r["model"] == "shy"] == [
        SheetStatus.REFUSED,
        "done",
    ]
    assert (release / f"evaluations/test-judge/shy/prompt_only/{TAP}.json").is_file()
    assert check_release(release).findings == ()


def test_every_metadata_row_follows_its_schema(release):
    def typed(cell):
        try:
            return json.loads(cell or "null")
        except ValueError:
            return cell

    for path in (release / "metadata").iterdir():
        if path.name not in ("sources.json", "case_history.jsonl"):
            name = "generation" if "records" in path.name else f"{path.stem.removeprefix('prompt_only_')}_row"
            found = rows(release, path.name)
            found = [{k: typed(v) for k, v in row.items()} for row in found] if path.suffix == ".csv" else found
            assert found and all(is_valid(row, name) for row in found), path.name


def test_stale_results_are_named_and_left_out(scored, imagetime):
    put(imported_spec(scored, CUP), spec(CUP, action="put a cup in a sink"))
    result = imagetime("-C", scored.root, "build", "--format", "json").json
    assert (result["sheets"], result["verdicts"], len(result["stale"])) == (4, 4, 4)
    assert {"path": f"generations/prompt_only/sdxl/{CUP}.png", "reason": "its prompt changed"} in result["stale"]
    assert not list((scored.root / "release").glob(f"[ge]*/**/{CUP}.*"))
    assert f"sdxl/{CUP}.png: its prompt changed" in imagetime("-C", scored.root, "build").out


def test_an_error_stops_the_build_and_names_its_file(scored, imagetime):
    put(imported_spec(scored, CUP), "{")
    run = imagetime("-C", scored.root, "build")
    assert (run.status, f"{CUP}/process_spec.json:1" in run.err) == (2, True)
    assert not (scored.root / "release").exists()


def test_an_unchanged_build_touches_nothing(scored):
    first = build_release(scored)
    before = identities(first.directory)
    assert build_release(scored).to_json() == {**first.to_json(), "written": 0}
    assert identities(first.directory) == before


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("imagetime.yaml", "version: 1.0.0", "version: 1.0.1"),
        (f"data/evaluations/test-judge/sdxl/prompt_only/{CUP}.json", '"score": 2', '"score": 3'),
        (f"imported/cases/{CUP}/process_spec.json", "shelf", "table"),
        ("evaluation_prompt/rubric.yaml", "C8, D13", "C7, D13"),
    ],
)
def test_a_rebuild_after_an_edit_equals_a_first_build(scored, tmp_path, path, old, new):
    before = snapshot(build_release(scored).directory)
    info = (scored.root / path).stat()
    edit(scored.root / path, old, new)
    os.utime(scored.root / path, ns=(info.st_atime_ns, info.st_mtime_ns))
    after = snapshot(build_release(scored).directory)
    assert before != after == snapshot(build_release(scored, out=tmp_path / "cold").directory)


def test_a_rebuild_mends_a_damaged_release(scored):
    release = build_release(scored).directory
    sound = snapshot(release)
    for path in (release / f"generations/prompt_only/sdxl/{CUP}.png", next(release.glob("parquet/cases/*"))):
        info = path.stat()
        path.write_bytes(b"x" * info.st_size)
        os.utime(path, ns=(info.st_atime_ns, info.st_mtime_ns))
    (release / "README.md").unlink()
    assert build_release(scored).written == 3
    assert snapshot(release) == sound


def test_a_damaged_cache_only_costs_time(scored):
    sound = snapshot(build_release(scored).directory)
    put(next(scored.cache_dir.glob("release-*")), '{"made": [')
    assert snapshot(build_release(scored).directory) == sound


def test_adding_a_model_rewrites_no_other_models_shards(scored):
    release = build_release(scored).directory
    before = {path: found for path, found in identities(release / "parquet").items() if "leaderboard" not in path.parts}
    add_model(scored, "flux.2-pro")
    build_release(scored)
    assert len(before) == 5 and identities(release).items() > before.items()


def test_shards_and_row_groups_are_bounded_in_size(tmp_path, monkeypatch):
    size = len(image_bytes())
    monkeypatch.setattr(shards, "SHARD_BYTES", 4.5 * size)
    monkeypatch.setattr(shards, "ROW_GROUP_BYTES", 2.5 * size)
    workspace = scored_workspace(tmp_path / "w", [f"kitchen_cup{n}_v01" for n in range(5)])
    release = build_release(workspace).directory
    files = [pq.read_metadata(path) for path in sorted(release.glob("parquet/prompt_only_generations/sdxl-*"))]
    assert [(file.num_rows, file.num_row_groups) for file in files] == [(4, 2), (1, 1)]
    assert check_release(release).findings == ()
    monkeypatch.setattr(shards, "_GROUP_ROWS_WITH_IMAGES", 1)
    release = build_release(workspace, out=tmp_path / "narrow").directory
    shards_of = (f"parquet/prompt_only_{name}/sdxl-00000.parquet" for name in ("generations", "scores"))
    generations, scores = (pq.read_metadata(release / path) for path in shards_of)
    assert (generations.num_row_groups, scores.num_row_groups < scores.num_rows) == (4, True)


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json", ".git/HEAD"])
def test_a_folder_that_is_no_release_is_never_replaced(scored, tmp_path, name):
    put(tmp_path / "mine" / name, '{"files": {}}')
    with pytest.raises(ImageTimeError, match="is not a release"):
        build_release(scored, out=tmp_path / "mine")
    assert snapshot(tmp_path / "mine") == {name: b'{"files": {}}'}


def test_a_file_that_someone_left_in_a_release_is_not_deleted(scored):
    release = build_release(scored).directory
    put(release / ".DS_Store", "litter")
    build_release(scored)
    notes = put(release / "metadata/notes.txt", "mine")
    with pytest.raises(ImageTimeError, match=r"metadata/notes\.txt, which no build wrote"):
        build_release(scored)
    assert notes.is_file()


@pytest.mark.parametrize("place", [".", "..", "data/out", "catalog", "imagetime.yaml"])
def test_the_workspaces_own_files_are_no_place_for_a_release(scored, place):
    before = snapshot(scored.root)
    with pytest.raises(ImageTimeError, match="another folder"):
        build_release(scored, out=scored.root / place)
    assert snapshot(scored.root) == before


def test_a_release_of_a_newer_format_is_not_replaced(scored, release):
    edit(release / "manifest.json", '"format_version": 3', '"format_version": 99')
    with pytest.raises(ImageTimeError, match="format version 99"):
        build_release(scored, out=release)


@pytest.mark.parametrize(
    "path", [f"data/generations/prompt_only/sdxl/{CUP}.png", f"data/cases/{CUP}/prompts", "evaluation_prompt/extra.md"]
)
def test_a_link_out_of_the_workspace_is_not_published(scored, tmp_path, path):
    link, outside = scored.root / path, tmp_path / "outside"
    shutil.move(link if link.exists() else put(link, "secret"), outside)
    link.symlink_to(outside)
    with pytest.raises(ImageTimeError, match="link"):
        build_release(Workspace(scored.root))
    assert not (scored.root / "release").exists()
