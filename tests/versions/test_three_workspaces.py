"""Three maintainers work at random in real workspaces, and share releases through the loopback Hub.

`test_three_maintainers.py` tries many more steps, in memory. The scores here are made up.
"""

import os
import random
from itertools import count

import pytest

import curation
from curation.cases.case import concept_of
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.paths import ANCESTORS, MANIFEST, SPEC_FILE
from curation.store.workspace import HISTORY_FILE
from support.bench import REPO, Bench
from support.published import made_up_dataset
from support.samples import CONCEPTS, add_sheet, add_verdict, edit, image_bytes, put, verdict

pytestmark = pytest.mark.slow

CONCEPT = (CONCEPTS / "kitchen/pour_milk_into_a_glass.yaml").read_text("utf-8")
VARIANT = """\
  - scene: hut{n} near town{n}
    camera: front view
    style: realistic photo
    cast: {{cook: cook{n}, counter: counter{n}, bottle: bottle{n}, glass: glass{n}, fruit: fruit{n}}}
"""
ADDRESS, JUDGE = f"hf://datasets/{REPO}", "test-judge"
# To try other seeds, give the first and the one after the last.
SEEDS = range(*map(int, os.environ.get("IMAGETIME_TESTS_SEEDS", "9 12").split()))


class Team:
    def __init__(self, folder, seed):
        self.folder, self.random, self.numbers, self.tags = folder, random.Random(seed), count(), []
        self.has_settled_a_conflict = False
        first = Maintainer(self, made_up_dataset(folder / "dataset"))
        first.add_concept()
        first.run()
        assert first.push()
        self.members = [first, Maintainer(self, ADDRESS), Maintainer(self, ADDRESS)]

    def note(self, *words):
        """pytest shows these if the test fails."""
        print(*words)


class Maintainer:
    """`drawn` holds every sheet that this maintainer has paid for."""

    def __init__(self, team, source):
        self.team, self.random, self.drawn = team, team.random, set()
        self.bench = Bench.of(source, team.folder / f"w{next(team.numbers)}")

    @property
    def results(self):
        return Results(self.bench.workspace)

    def concept(self):
        path = self.random.choice(sorted(self.bench.root.glob("catalog/*/*.yaml")))
        self.team.note("   ", path.name)
        return path

    def case(self):
        self.team.note("   ", case_id := self.random.choice(sorted(self.results.cases)))
        return self.results.cases[case_id]

    def add_concept(self):
        number = next(self.team.numbers)
        text = CONCEPT.replace("pour milk", f"pour milk number {number}")
        put(self.bench.root / f"catalog/kitchen/pour{number}.yaml", text)

    def add_variant(self):
        path = self.concept()
        put(path, path.read_text("utf-8") + VARIANT.format(n=next(self.team.numbers)))

    def edit_concept(self):
        edit(self.concept(), "scene: a sunlit", f"scene: a sunlit no. {next(self.team.numbers)}")

    def keep_results(self):
        curation.keep_results(self.bench.workspace, reason="A small edit.", yes=True)

    def rename(self):
        case, number = self.case(), next(self.team.numbers)
        old, new = (case.id, f"repair_named{number}_v01") if case.imported else (case.concept_id, f"kitchen_n{number}")
        curation.rename(self.bench.workspace, old, new)

    def rename_back(self):
        case = self.case()
        if case.first_id != case.id and (case.imported or case.id.endswith("_v01")):
            ids = case.id, case.first_id
            curation.rename(self.bench.workspace, *(ids if case.imported else map(concept_of, ids)))

    def edit_rubric(self):
        edit(self.bench.workspace.rubric_path, "    low: The ", f"    low: The no. {next(self.team.numbers)} ")

    def retire(self):
        if len(self.results.cases) > 3:
            curation.retire(self.bench.workspace, self.case().id, reason="Unclear.")

    def photograph(self):
        picture = put(self.team.folder / f"{next(self.team.numbers)}.png", image_bytes(next(self.team.numbers)))
        self.bench.take(picture, references=True, case=self.case().id, overwrite=True)

    def run(self, redo=0.0):
        """`generate` and `judge`: whatever is missing or stale, and a share of the rest."""
        results = self.results
        for case_id in results.cases:
            sheet = results.sheet(item := Item("prompt_only", "sdxl", case_id))
            scored = results.verdict(JUDGE, item)
            if is_due := not sheet or results.why_stale(sheet) or self.random.random() < redo:
                self.drawn.add(image := image_bytes(next(self.team.numbers)))
                sheet = add_sheet(results, item, image)
            if is_due or not scored or results.why_stale(scored):
                add_verdict(results, sheet, verdict(case_id, c=self.random.randint(0, 10)), JUDGE)

    def redo(self):
        self.run(redo=0.3)

    def build(self):
        return self.bench.build()

    def push(self, **flags):
        if self.bench.push(dry_run=True, **flags).blockers:
            self.team.note("    refused")
            return False
        self.team.tags.append(self.bench.push(**flags).commit)
        return True

    def roll_back(self):
        self.team.note("   ", number := self.random.randrange(len(self.team.tags)))
        assert Maintainer(self.team, f"{ADDRESS}@{self.team.tags[number]}").push(overwrite=True, allow_delete=True)

    def catch_up(self, source=ADDRESS):
        try:
            self.bench.catch_up(source)
        except curation.InputError as error:
            assert {finding.code for finding in error.findings} == {"conflict"}, error
            self.team.note("   ", flag := self.random.choice(["overwrite", "keep_local"]), error)
            self.bench.catch_up(source, **{flag: True})
            self.team.has_settled_a_conflict = True
        assert not [str(x) for x in curation.validate(self.bench.workspace, errors_only=True).findings]

    def take_a_colleagues_folder(self):
        other = self.random.choice([member for member in self.team.members if member is not self])
        self.team.note("   ", other.bench.root.name)
        self.catch_up(other.build())


STEPS = {
    Maintainer.add_concept: 1,
    Maintainer.add_variant: 2,
    Maintainer.edit_concept: 3,
    Maintainer.keep_results: 1,
    Maintainer.rename: 3,
    Maintainer.rename_back: 2,
    Maintainer.edit_rubric: 1,
    Maintainer.retire: 1,
    Maintainer.photograph: 1,
    Maintainer.run: 6,
    Maintainer.redo: 1,
    Maintainer.push: 5,
    Maintainer.roll_back: 1,
    Maintainer.catch_up: 5,
    Maintainer.take_a_colleagues_folder: 2,
}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_sheet_leaves_the_disk_nobody_is_stuck_and_all_end_with_one_release(hub, tmp_path, seed):
    team = Team(tmp_path, seed)
    for step in team.random.choices(list(STEPS), list(STEPS.values()), k=30):
        team.note((member := team.random.choice(team.members)).bench.root.name, step.__name__)
        step(member)
    for member in team.members:
        team.note(member.bench.root.name, "finishes")
        member.catch_up()
        member.run()
        # Settling a conflict may drop a published variant, which the push then asks about.
        assert member.push(allow_delete=team.has_settled_a_conflict), member.bench.push(dry_run=True).blockers
    for member in team.members:
        team.note(member.bench.root.name, "catches up at last")
        member.catch_up()
        plan = member.bench.push(dry_run=True)
        assert not (plan.added or plan.deleted or plan.blockers)
        assert member.results.cases.keys() == team.members[-1].results.cases.keys()
        # Only one maintainer may know an id that a variant had between two renames.
        if any(path.endswith(HISTORY_FILE) for path in plan.changed):
            assert member.push()
            plan = member.bench.push(dry_run=True)
        # An imported spec that was renamed, and renamed back, has lost its spacing.
        assert {path.rpartition("/")[2] for path in plan.changed} <= {SPEC_FILE, MANIFEST, ANCESTORS}
        assert member.drawn <= {path.read_bytes() for path in (member.bench.root / "data").rglob("*.png")}


def test_a_variant_that_was_renamed_here_and_undone_there_leaves_no_rename_behind(hub, tmp_path):
    team = Team(tmp_path, 0)
    ann = team.members[0]
    ann.add_variant()
    assert ann.push()
    Maintainer(team, f"{ADDRESS}@{team.tags[0]}").push(overwrite=True, allow_delete=True)
    curation.rename(ann.bench.workspace, "kitchen_pour1", "kitchen_milk")
    ann.catch_up()
    assert sorted(ann.results.history.earlier_ids) == ["kitchen_milk_v01", "kitchen_milk_v02"]
    assert ann.push()
