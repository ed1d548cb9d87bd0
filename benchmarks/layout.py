"""The accuracy and time of `inspect` on a labelled folder.

    python benchmarks/layout.py FOLDER

FOLDER holds `labels.csv`, with the columns `file` (relative to it) and `layout`. Rows labelled otherwise than
`grid_2x2`, `single` or `other_grid` are left out.

The figures in docs/scoring.md are from 181 of the authors' images, most of them 330 pixels square, with model-labelled
layouts. The method was developed on half of them. At first sight of the other half it accepted 77 of 78 grids and
caught 11 of 11 others (the goals are 99% and 97%), and was then changed again. The handling of frames was tuned on all
181. Of 150 storyboards from the catalog, it accepted 149 with gutters and 140 without, and 1 of 300 other layouts of
them.
"""

import argparse
import csv
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from curation.core.images import open_image
from curation.layout.grid import GRID_2X2, OTHER_GRID, SINGLE, find_layout
from curation.layout.inspection import inspect_image
from curation.scoring.agreement import wilson_interval

T = TypeVar("T")

FULL_SIZE = 1024
FULL_SIZE_SHEETS = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with (folder / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["layout"] in (GRID_2X2, SINGLE, OTHER_GRID)]
    labels = {folder / row["file"]: row["layout"] for row in rows}
    found = {path: inspect_image(path).layout for path in labels}

    grids, others = ([path for path in labels if (labels[path] == GRID_2X2) == wanted] for wanted in (True, False))
    print_rate("2x2 grids accepted", [found[path] == GRID_2X2 for path in grids])
    print_rate("other layouts caught", [found[path] != GRID_2X2 for path in others])
    print_rate("other layouts named rightly", [found[path] == labels[path] for path in others])
    for path in labels:
        if found[path] != labels[path]:
            print(f"  {path.parent.name}/{path.name}: labelled {labels[path]}, found {found[path]}")

    print_time("as stored, with decoding", inspect_image, labels)
    large = [open_image(path).resize((FULL_SIZE, FULL_SIZE)) for path in grids[:FULL_SIZE_SHEETS]]
    print_time(f"at {FULL_SIZE} px, already decoded", find_layout, large)
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in ("jpg", "png"):
            paths = [Path(scratch, f"{index}.{suffix}") for index in range(len(large))]
            for image, path in zip(large, paths, strict=True):
                image.save(path)
            print_time(f"at {FULL_SIZE} px, with decoding of {suffix}", inspect_image, paths)


def print_rate(name: str, hits: list[bool]) -> None:
    if interval := wilson_interval(sum(hits), len(hits)):
        print(f"{name}: {sum(hits)} of {len(hits)} (95% interval {interval[0]:.1%} to {interval[1]:.1%})")


def print_time(name: str, work: Callable[[T], object], items: Iterable[T]) -> None:
    seconds = []
    for item in items:
        start = time.process_time()
        work(item)
        seconds.append(time.process_time() - start)
    if seconds:
        print(f"{name}: median {statistics.median(seconds) * 1000:.1f} ms of processor time a sheet")


if __name__ == "__main__":
    main()
