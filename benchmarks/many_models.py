"""The commands that read every verdict, with 40 and with 100 models on the whole catalog."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, measure, race, within
from benchmarks.released import released_python
from benchmarks.workspaces import add_results
from curation.cases.settings import PROMPT_ONLY
from curation.places.workspace import load_cases
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.workspace import Workspace

MODELS, MOST_MODELS = 40, 100
COMPARE = ("compare", "model-0", "model-1")

_MAKE_WORKSPACE = (
    "from benchmarks.many_models import _add_models, init_workspace; "
    "_add_models(init_workspace(sys.argv[1]), range(int(sys.argv[2])), None)"
)


def time_rows(options: Options, side: int | None = None) -> Iterator[Row]:
    """With a `side`, each verdict has a sheet of that size. Without, it is an imported one that has none."""
    count = max(2, options.scaled(MODELS))
    pair, workspace = (init_workspace(options.scratch / name) for name in ("pair", "many"))
    _add_models(pair, range(2), side)
    _add_models(workspace, range(count), side)
    yield from _times(workspace, pair, f"{count} models{' with sheets' if side else ''}", options.repeats)


def memory_rows(options: Options) -> Iterator[Row]:
    """Both versions run in copies of one workspace, which version 1.1.0 has made from its catalog."""
    count, old = max(2, options.scaled(MOST_MODELS)), options.scratch / "old"
    theirs, ours = options.scratch / "theirs", options.scratch / "ours"
    subprocess.run([*released_python(old, _MAKE_WORKSPACE), theirs, str(count)], check=True)
    shutil.copytree(theirs, ours)
    for (title, now), (_, before) in zip(_peaks(IMAGETIME, ours), _peaks(released_python(old), theirs), strict=True):
        measured = f"{now:.0f} MB against {before:.0f} MB: {now / before:.2f}×"
        yield Row(f"{title} on {count} models, peak memory", measured, "no more than 1.1.0", now <= before)


def _add_models(workspace: Workspace, numbers: range, side: int | None) -> None:
    cases = load_cases(workspace)
    add_results(workspace, (Item(PROMPT_ONLY, f"model-{n}", case) for n in numbers for case in cases), side=side)


def _times(workspace: Workspace, pair: Workspace, size: str, repeats: int) -> Iterator[Row]:
    def peer(name: str) -> Job:
        return Job((sys.executable, Path(__file__).with_name("verdict_peers.py"), name, workspace.evaluations_dir))

    board = (*IMAGETIME, "-C", workspace.root, "leaderboard")
    many, two = (Job((*IMAGETIME, "-C", place.root, *COMPARE)) for place in (workspace, pair))
    first = measure(Job(board))
    for job in (many, two):
        measure(job)
    jobs = {"parse": peer("parse"), "again": Job(board), "duckdb": peer("duckdb"), "many": many, "two": two}
    timed = race(jobs, repeats)
    title = f"`leaderboard` on {size}"
    yield within(f"{title}, second run, against parsing each verdict", timed["again"], timed["parse"], times=1.5)
    yield faster(f"{title}, second run, against two means in DuckDB", timed["again"], timed["duckdb"], times=1)
    yield within(f"{title}, first run, against parsing each verdict", first, timed["parse"], times=None)
    yield within(f"`compare` among {size}, against the two alone", timed["many"], timed["two"], times=1.1)


def _peaks(program: Sequence[str], root: Path) -> Iterator[tuple[str, float]]:
    """Each command starts with no index, which is when it needs the most."""

    def peak(*arguments: str) -> float:
        shutil.rmtree(root / "data/.cache/index", ignore_errors=True)
        return measure(Job((*program, "-C", root, *arguments))).megabytes

    for arguments in (["leaderboard"], COMPARE, ["status"], ["report"], ["build"]):
        yield f"`{arguments[0]}`", peak(*arguments)
    shutil.rmtree(root / "release")
    # The most that a build needs: it holds the last build's cache, and can keep none of its files.
    yield "`build` again, with every file to write,", peak("build")
