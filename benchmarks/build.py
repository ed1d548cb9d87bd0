"""`build` on full-size sheets: cold, with nothing changed, and with one model added."""

import math
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, measure, race, within
from benchmarks.workspaces import add_results, workspace_with_cases
from curation.cases.settings import PROMPT_ONLY
from curation.places.workspace import load_cases
from curation.store.items import Item

SHEETS = 1500
MODELS = 8


def rows(options: Options) -> Iterator[Row]:
    count, out = options.scaled(SHEETS), options.scratch / "out"
    workspace = workspace_with_cases(options.scratch / "workspace", math.ceil(count / MODELS))
    cases = list(load_cases(workspace))
    add_results(workspace, [Item(PROMPT_ONLY, f"model-{n}", case) for n in range(MODELS) for case in cases][:count])
    build = (*IMAGETIME, "-C", workspace.root, "build", "--out", out)

    def clear() -> None:
        shutil.rmtree(out)

    def peer(name: str) -> Job:
        script = Path(__file__).with_name("build_peers.py")
        return Job((sys.executable, script, name, workspace.generations_dir, out), after=clear)

    jobs = {"datasets": peer("datasets"), "copy": peer("copy"), "cold": Job(build), "again": Job(build, after=clear)}
    timed = race(jobs, options.repeats)
    cold, again, title = timed["cold"], timed["again"], f"Cold `build` of {count:,} sheets of 2 MB"
    yield within(f"{title}, against copying and hashing them", cold, timed["copy"], times=2)
    yield faster(f"{title}, against `datasets`", cold, timed["datasets"], times=2)
    memory = f"{cold.megabytes:.0f} MB; `datasets` {timed['datasets'].megabytes:.0f} MB"
    yield Row(f"{title}, peak memory", memory, "under 500 MB", cold.megabytes < 500)
    share = again.seconds / cold.seconds
    measured = f"{again.seconds:.2f} s: {share:.2f} of cold"
    yield Row("`build` with nothing changed", measured, "a tenth of cold, or 2 s", share <= 0.1 or again.seconds <= 2)

    measure(Job(build))
    before = _model_shards(out)
    add_results(workspace, [Item(PROMPT_ONLY, "added", case) for case in cases])
    added = measure(Job(build))
    rewritten = len(before.items() - _model_shards(out).items())
    measured = f"{added.seconds:.2f} s; {rewritten} of the other models' {len(before)} shards rewritten"
    yield Row("`build` with one model added", measured, "none rewritten", not rewritten)


def _model_shards(release: Path) -> dict[Path, tuple[int, int]]:
    """A file that was written again has another identity or time, even with the same bytes."""
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in release.glob("parquet/*/model-*")}
