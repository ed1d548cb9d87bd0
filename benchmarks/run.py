"""Time each job beside its peer, and print a Markdown table. The full size needs about 11 GB of scratch space."""

import argparse
import compileall
import os
import platform
import tempfile
from functools import partial
from pathlib import Path

import psutil

import curation
from benchmarks import build, checking, first_run, many_models, scaling
from benchmarks.harness import Options, Row, as_markdown

GROUPS = {
    "build": build.rows,
    "checking": checking.rows,
    "first-run": first_run.rows,
    "scaling": scaling.rows,
    "models": many_models.time_rows,
    "models-with-sheets": partial(many_models.time_rows, side=32),
    "memory": many_models.memory_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.run", description=__doc__)
    parser.add_argument("--only", action="append", choices=GROUPS, help="a group of jobs; default: all")
    parser.add_argument("--scale", type=float, default=1, help="the size of the input; default: 1, the full size")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each job, of which the median counts")
    parser.add_argument("--scratch", type=Path, help="a folder on the disk to measure; default: the temporary one")
    arguments = parser.parse_args()
    # As an install leaves it, and as the peers are. PYTHONDONTWRITEBYTECODE would have it compiled on every run.
    compileall.compile_dir(Path(curation.__file__).parent, quiet=1)
    rows: list[Row] = []
    for name in arguments.only or GROUPS:
        with tempfile.TemporaryDirectory(dir=arguments.scratch) as scratch:
            rows += GROUPS[name](Options(Path(scratch).resolve(), arguments.scale, arguments.repeats))
    print(as_markdown(rows))
    machine = f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 1e9:.0f} GB, {platform.system()}"
    print(f"\n{machine} {platform.machine()}, Python {platform.python_version()}; median of {arguments.repeats}.")


if __name__ == "__main__":
    main()
