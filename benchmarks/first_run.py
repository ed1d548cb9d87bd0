"""A newcomer's first `build` and `report`, which draw every case, against version 1.1.0. It needs the git history."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, race

RELEASED = "60c9274"

_RUN_FROM_FOLDER = "import sys; sys.path.insert(0, sys.argv.pop(1)); from curation.cli.app import main; main()"


def rows(options: Options) -> Iterator[Row]:
    old, archive, workspace = options.scratch / "old", options.scratch / "old.zip", options.scratch / "workspace"
    subprocess.run(["git", "archive", "--output", archive, RELEASED], cwd=Path(__file__).parents[1], check=True)
    shutil.unpack_archive(archive, old)
    compileall.compile_dir(old / "curation", quiet=1)
    versions = {"now": IMAGETIME, "1.1.0": (sys.executable, "-c", _RUN_FROM_FOLDER, str(old))}
    jobs = {
        f"{command} {version}": Job(
            (*program, "-C", workspace, command, "--out", workspace / "out"),
            before=partial(subprocess.run, [*program, "init", workspace], check=True, capture_output=True),
            after=partial(shutil.rmtree, workspace),
        )
        for command in ("build", "report")
        for version, program in versions.items()
    }
    timed = race(jobs, options.repeats)
    for command in ("build", "report"):
        title = f"The catalog's first `{command}`, against version 1.1.0"
        yield faster(title, timed[f"{command} now"], timed[f"{command} 1.1.0"], times=1.5)
