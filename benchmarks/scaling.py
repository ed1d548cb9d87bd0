"""How `validate`, `leaderboard` and `build` grow with the number of cases."""

import shutil
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import IMAGETIME, Job, Options, Row, race, within
from benchmarks.workspaces import add_results, workspace_with_cases
from curation.cases.settings import PROMPT_ONLY
from curation.places.workspace import load_cases
from curation.store.items import Item

CASES = 750
MODELS = 2
# Small sheets, so that copying them does not hide a cost that grows with the number of cases.
SIDE = 64


def rows(options: Options) -> Iterator[Row]:
    small, out = options.scaled(CASES), options.scratch / "out"
    jobs = {}
    for count in (small, 10 * small):
        workspace = workspace_with_cases(options.scratch / str(count), count)
        items = [Item(PROMPT_ONLY, f"model-{n}", case) for case in load_cases(workspace) for n in range(MODELS)]
        add_results(workspace, items, side=SIDE)
        inside = (*IMAGETIME, "-C", workspace.root)
        jobs[f"validate {count}"] = Job((*inside, "validate"))
        jobs[f"leaderboard {count}"] = Job((*inside, "leaderboard"))
        jobs[f"build {count}"] = Job((*inside, "build", "--out", out), after=partial(shutil.rmtree, out))
    timed = race(jobs, options.repeats)
    for command in ("validate", "leaderboard", "build"):
        title = f"`{command}` on {10 * small:,} cases, against {small:,}"
        yield within(title, timed[f"{command} {10 * small}"], timed[f"{command} {small}"], times=12)
