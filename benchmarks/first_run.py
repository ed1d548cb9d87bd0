"""A newcomer's first `build` and `report`, which draw every case, against version 1.1.0."""

import shutil
import subprocess
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, race
from benchmarks.released import released_python


def rows(options: Options) -> Iterator[Row]:
    old, workspace = released_python(options.scratch / "old"), options.scratch / "workspace"
    # Which version makes the workspace, and which runs in it.
    runs = {"1.1.0": (old, old), "its catalog": (old, IMAGETIME), "today's catalog": (IMAGETIME, IMAGETIME)}
    jobs = {
        f"{command} {name}": Job(
            (*program, "-C", workspace, command, "--out", workspace / "out"),
            before=partial(subprocess.run, [*maker, "init", workspace], check=True, capture_output=True),
            after=partial(shutil.rmtree, workspace),
        )
        for command in ("build", "report")
        for name, (maker, program) in runs.items()
    }
    timed = race(jobs, options.repeats)
    for command in ("build", "report"):
        for catalog in ("its catalog", "today's catalog"):
            title = f"The first `{command}`, against version 1.1.0, with {catalog}"
            yield faster(title, timed[f"{command} {catalog}"], timed[f"{command} 1.1.0"], times=1.5)
