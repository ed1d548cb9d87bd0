"""The commands that read every verdict, with 40 and with 100 models on the whole catalog."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, measure, race, within
from benchmarks.workspaces import add_results
from curation.cases.settings import PROMPT_ONLY
from curation.places.workspace import load_cases
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.workspace import Workspace

MODELS, MOST_MODELS = 40, 100
MEGABYTES = {"leaderboard": 250, "compare": 250, "status": 250, "report": 250, "build": 450}
COMPARE = ("compare", "model-0", "model-1")


def time_rows(options: Options, side: int | None = None) -> Iterator[Row]:
    """With a `side`, each verdict has a sheet of that size. Without, it is an imported one that has none."""
    count = max(2, options.scaled(MODELS))
    pair, workspace = (init_workspace(options.scratch / name) for name in ("pair", "many"))
    _add_models(pair, range(2), side)
    _add_models(workspace, range(count), side)
    yield from _times(workspace, pair, f"{count} models{' with sheets' if side else ''}", options.repeats)


def memory_rows(options: Options) -> Iterator[Row]:
    workspace, counts = init_workspace(options.scratch / "many"), (MODELS, MOST_MODELS)
    for before, count in pairwise([0, *(max(2, options.scaled(count)) for count in counts)]):
        _add_models(workspace, range(before, count), None)
        yield from _memory(workspace, f"{count} models")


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


def _memory(workspace: Workspace, size: str) -> Iterator[Row]:
    """Each command starts with no index, which is when it needs the most."""
    drop_index = partial(shutil.rmtree, workspace.cache_dir / "index", ignore_errors=True)

    def row(name: str, title: str) -> Row:
        command = (*IMAGETIME, "-C", workspace.root, *(COMPARE if name == "compare" else [name]))
        peak, limit = measure(Job(command, before=drop_index)).megabytes, MEGABYTES[name]
        return Row(f"{title} on {size}, peak memory", f"{peak:.0f} MB", f"at most {limit} MB", peak <= limit)

    yield from (row(name, f"`{name}`") for name in MEGABYTES)
    shutil.rmtree(workspace.root / "release")
    # The most that a build needs: it holds the last build's cache, and can keep none of its files.
    yield row("build", "`build` again, with every file to write,")
    shutil.rmtree(workspace.root / "release")
    shutil.rmtree(workspace.cache_dir)
