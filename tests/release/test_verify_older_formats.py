"""What `verify` checks in a release of format 1 or 2. Each test edits a copy, and makes its manifest match."""

import json
import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from curation.release.verify.checks import check_release
from support.releases import rehash
from support.samples import MILK, put

STORED = Path(__file__).parents[1] / "compatibility"
BOARD = "parquet/leaderboard/test-00000.parquet"


@pytest.fixture(params=["format_1", "format_2"])
def old(request, tmp_path):
    return shutil.copytree(STORED / request.param / "release", tmp_path / "release")


def problems(release):
    rehash(release)
    return {(x.code, Path(x.path).relative_to(release).as_posix()) for x in check_release(release).findings}


def set_cell(path, column, value):
    """Change the first row of a table."""
    if path.suffix == ".parquet":
        first, *rest = (table := pq.read_table(path)).to_pylist()
        return pq.write_table(pa.Table.from_pylist([first | {column: value}, *rest], table.schema), path)
    lines = path.read_text("utf-8").split("\n")
    if path.suffix == ".jsonl":
        lines[0] = json.dumps(json.loads(lines[0]) | {column: value})
    else:
        lines[1] = ",".join(
            (dict(zip(*(x.split(",") for x in lines[:2]), strict=True)) | {column: str(value)}).values()
        )
    return put(path, "\n".join(lines))


def test_a_new_release_has_format_3(release):
    assert json.loads((release / "manifest.json").read_bytes())["format_version"] == 3


def test_an_edited_mean_or_count_is_caught_in_every_table(old):
    cells = {
        "metadata/leaderboard.csv": "n",
        "metadata/leaderboard_by_dimension.csv": "C0",
        "metadata/leaderboard_by_level.csv": "L0",
        "metadata/leaderboard_by_domain.csv": "overall",
        "metadata/all_scores_wide.csv": "c_mean",
        "metadata/all_scores_long.csv": "score",
        "metadata/prompt_only_scores.jsonl": "overall",
        "parquet/prompt_only_scores/noise-00000.parquet": "overall",
        BOARD: "overall",
    }
    for path, column in cells.items():
        set_cell(old / path, column, 9)
    assert problems(old) == {("wrong-table", path) for path in cells}


@pytest.mark.parametrize(
    "change",
    [lambda x: x[:-1], lambda x: [*x, x[-1]], lambda x: [], lambda x: [b"\xff\n", *x], lambda x: [*x, b"[1]\n"]],
)
def test_a_dropped_doubled_or_unreadable_row_is_caught(old, change):
    paths = ("metadata/leaderboard.csv", "metadata/cases.jsonl")
    for path in paths:
        put(old / path, b"".join(change((old / path).read_bytes().splitlines(keepends=True))))
    assert problems(old) == {("wrong-table", path) for path in paths}


def test_ranks_the_cards_figures_and_exports_are_not_recomputed_and_verify_says_so(old, imagetime):
    for path in ("metadata/leaderboard.csv", BOARD):
        set_cell(old / path, "rank", 5)
    put(old / "README.md", (old / "README.md").read_text("utf-8").replace("| cases |", "| many cases |"))
    put(old / "eval_results/noise/imagetime.yaml", "[]")
    put(old / "croissant.json", "{}")
    rehash(old)
    run = imagetime("verify", old)
    assert run.status == 0 and "are not recomputed" in run.err


def test_a_verdict_stays_in_the_ranking_that_the_release_put_it_in(old):
    """Today's rules would rank a verdict with other parameters apart."""
    path = old / f"evaluations/made-up-judge/noise/prompt_only/{MILK}.json"
    data = json.loads(path.read_bytes())
    data["provenance"]["parameters"] = {"temperature": 0.123}
    put(path, data)
    assert problems(old) == set()


def test_the_card_must_still_load_the_releases_own_shards(old):
    put(old / "README.md", (old / "README.md").read_text("utf-8").replace("parquet/cases/", "../"))
    assert problems(old) == {("wrong-card", "README.md")}
