"""A workspace filled with made-up sheets and verdicts. The scores are for tests only."""

import random
from functools import lru_cache

from curation.core.images import encode_png
from curation.places.workspace import Results
from curation.store.items import Item
from support.layouts import grid, story
from support.samples import RUBRIC, add_sheet, add_verdict, verdict


@lru_cache(maxsize=1024)
def sheet_bytes(seed=0, size=96):
    return encode_png(grid(story(str(seed)), size=(size, size), gutter=2)[0])


def made_up_verdict(case, setting, skill, seed):
    """Scores that scatter about `skill`, and more failure labels the lower that is."""
    chance = random.Random(str(seed))
    luck, applicable = chance.gauss(0, 0.8), RUBRIC.applicable(case, setting)
    scores = {
        d.id: min(10, max(0, round(chance.gauss(skill + luck, 1)))) if d in applicable else None
        for d in RUBRIC.dimensions
    }
    labels = [label for label in list(RUBRIC.failures)[:5] if chance.random() < (9 - skill) / 20]
    return {**verdict(case.id, **scores), "major_failure_modes": labels, "judge_summary": "A made-up summary."}


def add_run(workspace, skills, *, setting="prompt_only", judge="test-judge", image=sheet_bytes):
    """A sheet and a verdict for every case, from each model in `skills`."""
    results = Results(workspace)
    for model, skill in skills.items():
        for case in results.cases.values():
            item = Item(setting, model, case.id)
            sheet = add_sheet(results, item, image(item))
            add_verdict(results, sheet, made_up_verdict(case, setting, skill, (item, judge)), judge)
    return results
