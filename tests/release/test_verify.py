import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from curation.release.verify.verifier import verify_release
from curation.store.manifest import RELEASE_FORMAT
from support.releases import CUP, edit_manifest, rehash
from support.samples import edit, image_bytes, put

SHEET = f"generations/prompt_only/sdxl/{CUP}.png"
VERDICT = f"evaluations/test-judge/sdxl/prompt_only/{CUP}.json"
SCORES = "parquet/prompt_only_scores/sdxl-00000.parquet"
SHEETS = "parquet/prompt_only_generations/sdxl-00000.parquet"


def problems(release):
    prefix = f"{release.resolve().as_posix()}/"
    return {(finding.code, finding.path.removeprefix(prefix)) for finding in verify_release(release).findings}


def test_a_sound_release_verifies_with_no_workspace(release, imagetime, monkeypatch):
    put(release / ".gitattributes", "from a download")
    monkeypatch.chdir(release)
    run = imagetime("verify", "--format", "json")
    configs = {"cases": 3, "prompt_only_generations": 6, "prompt_only_scores": 6, "leaderboard": 2}
    assert (run.status, run.json["configs"], run.json["findings"]) == (0, configs, [])


@pytest.mark.parametrize(
    "name", ["release [1]", pytest.param("release*", marks=pytest.mark.posix("* in file names")), "json"]
)
def test_the_folders_name_does_not_matter(release, name):
    assert verify_release(release.rename(release.with_name(name))).findings == ()


def test_a_changed_byte_a_missing_file_and_a_stray_file_are_all_named(release, imagetime):
    data = bytearray((release / SHEET).read_bytes())
    data[100] ^= 1
    put(release / SHEET, bytes(data))
    (release / VERDICT).unlink()
    put(release / "parquet/cases/extra.parquet", "stray")
    put(release / ".huggingface.yaml", "configs: []")
    assert problems(release) == {
        ("changed-file", SHEET),
        ("missing-file", VERDICT),
        ("unlisted-file", "parquet/cases/extra.parquet"),
        ("unlisted-file", ".huggingface.yaml"),
    }
    run = imagetime("verify", release)
    assert (run.status, SHEET in run.out) == (1, True)


@pytest.mark.parametrize(
    ("path", "old", "new", "code"),
    [
        ("metadata/leaderboard.csv", ",3.0,", ",9.0,", "wrong-table"),
        ("metadata/leaderboard_by_dimension.csv", ",2.0,", ",9.0,", "wrong-table"),
        ("metadata/leaderboard_by_level.csv", ",3.0,", ",9.0,", "wrong-table"),
        ("metadata/leaderboard_by_domain.csv", ",3.0,", ",9.0,", "wrong-table"),
        ("metadata/all_scores_long.csv", "overall,3.0", "overall,9.0", "wrong-table"),
        ("metadata/all_scores_wide.csv", ",3.0,", ",9.0,", "wrong-table"),
        ("metadata/prompt_only_scores.jsonl", '"overall": 3.0', '"overall": 9.0', "wrong-table"),
        ("metadata/cases.jsonl", "a shelf", "a table", "wrong-table"),
        ("README.md", "| 3.00 |", "| 9.00 |", "wrong-card"),
        ("README.md", "| sheets | 6 |", "| sheets | 60 |", "wrong-card"),
        ("README.md", "license: cc-by-nc-4.0", "license: mit", "wrong-card"),
        ("README.md", "parquet/cases/test-00000.parquet", "../*.parquet", "wrong-card"),
    ],
)
def test_an_edited_total_is_caught_though_the_manifest_was_made_to_match(release, path, old, new, code):
    edit(release / path, old, new)
    rehash(release)
    assert problems(release) == {(code, path)}


def test_an_edited_verdict_no_longer_gives_the_tables(release):
    edit(release / VERDICT, '"score": 2', '"score": 9')
    rehash(release)
    assert problems(release) >= {("wrong-table", "metadata/leaderboard.csv"), ("wrong-table", SCORES)}


@pytest.mark.parametrize(
    ("path", "change"),
    [
        (SCORES, lambda rows: [{**rows[0], "overall": 9.0}, *rows[1:]]),
        (SCORES, lambda rows: [*rows, rows[0]]),
        (SHEETS, lambda rows: [{**rows[0], "image": {**rows[0]["image"], "bytes": image_bytes()}}, *rows[1:]]),
    ],
)
def test_parquet_must_agree_with_the_plain_files(release, path, change):
    table = pq.read_table(release / path)
    pq.write_table(pa.Table.from_pylist(change(table.to_pylist()), table.schema), release / path)
    rehash(release)
    assert problems(release) == {("wrong-table", path)}


def test_a_shard_that_is_dropped_or_unreadable_is_caught(release):
    (release / SCORES).unlink()
    put(release / SHEETS, "not Parquet")
    rehash(release)
    assert problems(release) == {
        ("wrong-table", "parquet/prompt_only_scores"),
        ("wrong-table", SHEETS),
        ("wrong-card", "README.md"),
    }


def test_a_swapped_or_smuggled_sheet_is_caught(release):
    put(release / SHEET, image_bytes("better"))
    put(release / "generations/prompt_only/sdxl/extra.png", image_bytes())
    rehash(release)
    assert problems(release) == {("inconsistent", SHEET), ("inconsistent", "generations/prompt_only/sdxl/extra.png")}


@pytest.mark.parametrize("name", ["../outside", "/outside", "cases/../../outside", "C:outside", "a\\..\\b", ".git/x"])
def test_no_manifest_entry_leads_outside(release, name):
    edit_manifest(release, lambda manifest: manifest["files"].update({name: manifest["files"][SHEET]}))
    assert problems(release) == {("unsafe-path", "manifest.json")}


@pytest.mark.parametrize(("path", "code"), [(SHEET, "link"), ("generations", "missing-file")])
def test_a_link_is_not_followed(release, tmp_path, path, code):
    shutil.move(release / path, tmp_path / "outside")
    (release / path).symlink_to(tmp_path / "outside")
    assert (code, SHEET) in problems(release)


def test_a_damaged_manifest_is_a_finding(release):
    put(release / "manifest.json", "{")
    assert problems(release) == {("syntax", "manifest.json")}


def test_a_newer_format_and_a_folder_that_is_no_release_cannot_be_verified(release, tmp_path, imagetime):
    edit_manifest(release, lambda manifest: manifest.update(format_version=RELEASE_FORMAT + 1, files=[]))
    for folder, cause in ((release, "Upgrade imagetime-curation"), (tmp_path, "it has no manifest.json")):
        run = imagetime("verify", folder)
        assert (run.status, cause in run.err) == (2, True)
