"""Three maintainers work at random on snapshots in memory, and share releases. The scores here are made up."""

import random
from dataclasses import dataclass
from itertools import count

import pytest

import curation
from curation.cases.history import Retirement
from curation.cases.source_file import SourceFile
from curation.core.hashing import hash_json
from curation.core.images import Picture
from curation.places.release import ReleaseFolder
from curation.places.workspace import Results, new_sources
from curation.release.build.gather import gather
from curation.release.push.losses import lost_entries
from curation.store.benchmark import Benchmark, history_parts
from curation.store.items import Item
from curation.store.lineage import KnownReleases, Lineage
from curation.store.sheets import ListedRecord, SheetStatus, listed_sheet, sheet_record
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.verdicts import read_verdict, verdict_data
from curation.store.version import Version
from curation.versions.apply import apply
from curation.versions.diff import differences
from curation.versions.merge import Choice, Merge, MergeOptions
from support.samples import CONCEPTS, image_bytes, put, verdict

CONCEPT = (CONCEPTS / "kitchen/pour_milk_into_a_glass.yaml").read_text("utf-8")
MODELS, JUDGE, PAID = ("sdxl", "gpt-image-2"), "test-judge", (Kind.SHEET, Kind.VERDICT)


def paid(snapshot):
    """Each paid result's key, by the hash of its file. No two have the same."""
    return {entry.sha256: Key(kind, name) for kind in PAID for name, entry in snapshot.of(kind).items()}


def merge(base, ours, theirs, options=None):
    return Merge(base, Benchmark(ours), ours, options).take(theirs)


def in_memory(snapshot):
    return Snapshot({kind: dict(snapshot.of(kind)) for kind in Kind})


@dataclass
class Release:
    snapshot: Snapshot
    lineage: Lineage


class Team:
    def __init__(self, folder, seed):
        self.folder, self.random, self.numbers, self.published = folder, random.Random(seed), count(), []
        first = Maintainer(self, in_memory(new_sources()))
        first.add_concept()
        first.add_concept()
        first.run()
        assert first.push()
        self.members = [first, *(Maintainer.starting_from(self, self.head) for _ in range(2))]

    @property
    def head(self):
        return self.published[-1] if self.published else None


class Maintainer:
    """Only the record of known releases is on disk. `seen` holds the paid results that have ever been before them."""

    def __init__(self, team, snapshot):
        self.team, self.snapshot, self.seen = team, snapshot, set(paid(snapshot))
        self.known = KnownReleases(curation.init_workspace(team.folder / f"w{next(team.numbers)}", empty=True))

    @classmethod
    def starting_from(cls, team, release):
        new = cls(team, release.snapshot)
        new.known.add(release.lineage, release.snapshot.state)
        return new

    def put(self, kind, name, entry):
        self.snapshot = in_memory(self.snapshot.changed([Change(Key(kind, name), None, entry)]))

    def concept(self):
        return self.team.random.choice(sorted(self.snapshot.of(Kind.CONCEPT).items()))

    def add_concept(self):
        number = next(self.team.numbers)
        text = CONCEPT.replace("pour milk", f"pour milk number {number}")
        path = self.team.folder / f"catalog/kitchen/pour{number}.yaml"
        self.put(Kind.CONCEPT, f"kitchen_pour{number}", SourceFile(path, text.encode()))

    def edit(self):
        (name, file), number = self.concept(), next(self.team.numbers)
        old, new = self.team.random.choice(
            [("scene: a sunlit", f"scene: a sunlit no. {number}"), ("\n", f" # {number}\n")]
        )
        self.put(Kind.CONCEPT, name, SourceFile(file.path, file.text().replace(old, new, 1).encode()))

    def set_history(self, history):
        self.snapshot = in_memory(self.snapshot.with_parts(history_parts(history, self.team.folder)))

    def rename(self):
        history, (name, _), new = Version(self.snapshot).history, self.concept(), next(self.team.numbers)
        for variant in ("v01", "v02"):
            history = history.with_rename(history.present_id(f"{name}_{variant}"), f"kitchen_named{new}_{variant}")
        self.set_history(history)

    def retire(self):
        version = Version(self.snapshot)
        if len(version.cases) > 2:
            case_id = self.team.random.choice(sorted(version.cases))
            self.set_history(version.history.with_retirement(Retirement(case_id, "Unclear.")))

    def run(self, redo=0.0):
        """`generate` and `judge`: whatever is missing or stale, and a share of the rest."""
        version = Version(self.snapshot)
        for case in version.cases.values():
            for model in MODELS:
                item = version.first(Item("prompt_only", model, case.id))
                sheet, scored = version.sheet(item), version.verdict(JUDGE, item)
                if is_due := not sheet or version.why_stale(sheet) or self.team.random.random() < redo:
                    self.put(Kind.SHEET, str(item), sheet := self.draw(item, version.sheet_inputs(case, item.setting)))
                if is_due or not scored or version.why_stale(scored):
                    inputs = version.verdict_inputs(case, item.setting, sheet.sha256)
                    self.put(Kind.VERDICT, f"{JUDGE}/{item}", self.score(item, inputs))
        self.seen |= paid(self.snapshot).keys()

    def redo(self):
        self.run(redo=0.3)

    def draw(self, item, inputs):
        path = put(self.team.folder / f"{(number := next(self.team.numbers))}.png", image_bytes(number))
        record = ListedRecord.parse(sheet_record(item, SheetStatus.DONE, {"inputs": inputs}))
        return listed_sheet(item, Picture(path), path.parent, record)

    def score(self, item, inputs):
        """Every verdict reads the same, so that only what it is keyed on tells two apart."""
        provenance = {"kind": "verdict", "status": "scored", "inputs": inputs, "time": str(next(self.team.numbers))}
        data = verdict_data(JUDGE, item, verdict(item.case_id), provenance)
        return read_verdict(put(self.team.folder / f"{provenance['time']}.json", data), JUDGE, item).summary()

    def build(self):
        """Verdicts keep the hashes of their stored files, by which `paid` follows them."""
        built = gather(Version(self.snapshot)).snapshot
        verdicts = {name: self.snapshot.of(Kind.VERDICT)[name] for name in built.of(Kind.VERDICT)}
        snapshot = in_memory(built.with_parts({Kind.VERDICT: verdicts}))
        self.known.add(lineage := self.known.next(hash_json(snapshot.state())), snapshot.state)
        return Release(snapshot, lineage)

    def push(self, *, with_flags=False):
        ours, head = self.build(), self.team.head
        if head and not with_flags:
            retired = ours.snapshot.of(Kind.RETIRED)
            if not ours.lineage.descends_from(head.lineage) or any(lost_entries(head.snapshot, ours.snapshot, retired)):
                return False
            for sha256, key in paid(head.snapshot).items():
                sheet = Key(Kind.SHEET, key.name.removeprefix(f"{JUDGE}/"))
                is_redrawn = sheet in ours.snapshot and ours.snapshot[sheet].sha256 not in paid(head.snapshot)
                assert sha256 in self.seen, key
                assert key in ours.snapshot or is_redrawn or key.name.rpartition("/")[2] in retired, key
        if head and head.lineage.id not in ours.lineage.ids:
            ours.lineage = ours.lineage.published_over(head.lineage)
        self.team.published.append(ours)
        return True

    def roll_back(self):
        earlier = self.team.random.choice(self.team.published)
        Maintainer.starting_from(self.team, earlier).push(with_flags=True)

    def catch_up(self):
        head, before = self.team.head, self.snapshot
        base = self.known.state(self.known.latest_of(head.lineage.ids))
        merged = merge(base, before, head.snapshot)
        if needs_flag := bool(merged.choices[Choice.CONFLICT]):
            flag = self.team.random.choice(["overwrite", "keep_local"])
            merged = merge(base, before, head.snapshot, MergeOptions(**{flag: True}))
            assert not merged.choices[Choice.CONFLICT]
        self.snapshot = in_memory(before.changed(merged.changes))
        self.seen |= paid(head.snapshot).keys()
        self.known.add(head.lineage, head.snapshot.state)
        # Without a flag, a result goes only if it is stale now, or if the others had it and chose another.
        now, published = Version(self.snapshot), {x for release in self.team.published for x in paid(release.snapshot)}
        for sha256, key in paid(before).items() if not needs_flag else ():
            assert sha256 in paid(self.snapshot) or sha256 in published or now.why_stale(before[key]), key


STEPS = {
    Maintainer.add_concept: 1,
    Maintainer.edit: 4,
    Maintainer.rename: 2,
    Maintainer.retire: 1,
    Maintainer.run: 5,
    Maintainer.redo: 2,
    Maintainer.build: 1,
    Maintainer.push: 6,
    Maintainer.roll_back: 1,
    Maintainer.catch_up: 6,
}


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 16))])
def test_nothing_paid_for_vanishes_nobody_is_stuck_and_a_release_reads_back(tmp_path, seed):
    team = Team(tmp_path, seed)
    for step in team.random.choices(list(STEPS), list(STEPS.values()), k=40):
        step(team.random.choice(team.members))
    for member in team.members:
        member.catch_up()
        member.run()
        assert member.push()
    for member in team.members:
        member.catch_up()
        assert member.build().snapshot.state() == team.head.snapshot.state()

    workspace = curation.init_workspace(tmp_path / "real", empty=True)
    apply(workspace, differences(Results(workspace).snapshot, team.members[0].snapshot))
    read_back = ReleaseFolder.read(curation.build_release(workspace).directory).snapshot()
    drawn = (Kind.REFERENCE, Kind.SCAFFOLD, Kind.SKETCH)
    assert read_back.only(kind for kind in Kind if kind not in drawn).state() == team.head.snapshot.state()


def test_a_rollback_reaches_whoever_made_the_bad_release(tmp_path):
    team = Team(tmp_path, 0)
    good, (ann, bo, _) = team.head, team.members
    ann.add_concept()
    ann.run()
    assert ann.push()
    bo.catch_up()
    Maintainer.starting_from(team, good).push(with_flags=True)
    for member in (ann, bo):
        assert not member.push()
        member.catch_up()
        assert member.push() and team.head.snapshot.state() == good.snapshot.state()
