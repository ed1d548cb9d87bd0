"""What must hold because every command has the same idea of a version, and of what is stale."""

import json
from functools import partial

import pytest
import yaml

import curation
from curation.core import names
from curation.release import columns
from support.bench import REPO, Bench, files_with
from support.releases import commit
from support.samples import put

pytestmark = pytest.mark.slow

CUP = Bench.CASES[0]
ADDRESS = f"hf://datasets/{REPO}"


def planned(bench):
    runs = bench.generate(dry_run=True), bench.judge(dry_run=True)
    return [len(run.to_json()["planned"]) for run in runs]


def test_an_edit_that_changes_nothing_that_is_sent_costs_nothing(bench):
    concept = bench.add_concept()
    bench.score()
    bench.edit(concept, "difficulty: easy", "difficulty: hard")
    assert planned(bench) == [0, 0]


def test_a_provider_id_and_parameters_make_nothing_stale(bench):
    bench.score()
    bench.configure(judge={"parameters": {"temperature": 0.5}}, m={"model": "other", "parameters": {"size": "1x1"}})
    assert planned(bench) == [0, 0]


def test_a_rollback_stays_and_reaches_whoever_made_the_bad_release(bench, hub, tmp_path):
    bench.score()
    bench.push(tag="good")
    bench.score("n", yes=True)
    bench.push()
    Bench.of(f"{ADDRESS}@good", tmp_path / "undo").push(overwrite=True, allow_delete=True)
    with pytest.raises(curation.ImageTimeError, match="does not descend"):
        bench.push()
    assert bench.catch_up(ADDRESS).removed == {"sheets": 2, "verdicts": 2}
    bench.push()
    assert Bench.of(ADDRESS, tmp_path / "reader").board().keys() == bench.board().keys() == {"m"}
    assert len(list((bench.root / "data/superseded").rglob("*.png"))) == 2


def test_catching_up_takes_a_new_sheets_verdict_that_reads_the_same(bench, tmp_path):
    bench.score()
    colleague = Bench.of(bench.build(), tmp_path / "colleague")
    bench.score(redo=True, yes=True)
    assert colleague.catch_up(bench.build()).replaced == {"sheets": 2, "verdicts": 2}
    assert colleague.board() == bench.board() == {"m": (2, 8)}


def test_a_rename_that_is_cut_short_loses_nothing_and_is_finished_by_the_next(bench, monkeypatch):
    def full(*arguments, **options):
        raise OSError(28, "No space left on device")

    bench.score()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr("curation.versions.apply.write_file", full)
        curation.rename(bench.workspace, "kitchen_cup", "kitchen_mug")
    assert (planned(bench), bench.board()) == ([0, 0], {"m": (2, 8)})
    assert curation.rename(bench.workspace, "kitchen_cup", "kitchen_mug").cases == {CUP: "kitchen_mug_v01"}
    assert planned(bench) == [0, 0] and (bench.root / "imported/cases/kitchen_mug_v01").is_dir()


def test_a_sheet_that_arrives_after_a_rename_counts_for_the_new_id(bench, server):
    server.script.append(lambda request: curation.rename(bench.workspace, "kitchen_cup", "kitchen_mug") and "ok")
    bench.score()
    assert planned(bench) == [0, 0]
    assert (bench.build() / "generations/prompt_only/m/kitchen_mug_v01.png").is_file()


@pytest.mark.parametrize(
    ("name", "old", "new", "calls"),
    [
        ("catalog/kitchen/pour_milk_into_a_glass.yaml", "a sunlit home", "a dim home", {"generate": 1, "judge": 1}),
        ("catalog/kitchen/pour_milk_into_a_glass.yaml", "difficulty: easy", "difficulty: hard", {}),
        (f"imported/cases/{CUP}/process_spec.json", "in the air", "in a hand", {"generate": 1, "judge": 1}),
        ("evaluation_prompt/own.rubric.md", "Be fair", "Be strict", {"judge": 4}),
        ("evaluation_prompt/rubric.yaml", "question: ", "question: Look twice. ", {}),
    ],
)
def test_diff_prices_what_the_paid_commands_then_plan(bench, server, name, old, new, calls):
    bench.add_concept()
    put(bench.root / "evaluation_prompt/own.md", "Score the sheet.")
    put(bench.root / "evaluation_prompt/own.rubric.md", "Be fair.")
    bench.configure(judge={"prompt": "evaluation_prompt/own.md"})
    bench.score()
    commit(bench.workspace)
    bench.edit(name, old, new)
    priced = {entry.job: entry.calls for entry in curation.diff(bench.workspace, "HEAD", images=False).redo}
    sent = len(server.requests)
    bench.generate(yes=True)
    drawn = len(server.requests) - sent
    bench.judge(yes=True)
    made = {"generate": drawn, "judge": len(server.requests) - sent - drawn}
    assert priced == {job: count for job, count in made.items() if count} == calls


def test_a_column_or_a_setting_that_is_added_later_does_not_fail_a_published_release(bench, monkeypatch):
    from curation.cases.settings import SETTINGS
    from curation.release import card

    bench.score()
    release = bench.build()
    for name in ("CASE", "SHEET", "WIDE", "SCORE", "LEADERBOARD", "BY_DIMENSION", "BY_LEVEL", "BY_DOMAIN"):
        monkeypatch.setattr(columns, name, (*getattr(columns, name), columns.column("new", columns.TEXT, "New.")))
    for name in ("case_row", "sheet_row", "score_row", "leaderboard_row"):
        monkeypatch.setattr(columns, name, partial(lambda row, *x: {**row(*x), "new": "x"}, getattr(columns, name)))
    table = card.markdown_table
    monkeypatch.setattr(card, "markdown_table", lambda rows, left: table([[*row, "new"] for row in rows], left=left))
    monkeypatch.setitem(SETTINGS, "new_setting", SETTINGS["prompt_only"])
    assert curation.verify_release(release).findings == ()
    assert '"new": "x"' in (bench.build(out=bench.root / "next") / "metadata/cases.jsonl").read_text("utf-8")


def test_only_the_first_few_unknown_ids_are_compared_with_every_case(bench, monkeypatch):
    compared, nearest = [], names.nearest
    monkeypatch.setattr(names, "nearest", lambda name, choices: compared.append(name) or nearest(name, choices))
    renamed = "".join(f"- {{case_id: new{n}_v01, earlier_ids: [old{n}_v01]}}\n" for n in range(300))
    put(bench.root / "history.yaml", f"format_version: 1\nrenamed:\n{renamed}")
    put(bench.root / "sets/pilot.txt", "".join(f"none{n}_v01\n" for n in range(300)))
    codes = [finding.code for finding in curation.validate(bench.workspace).findings]
    assert (codes.count("unknown-case"), len(compared)) == (600, 20)


def test_a_judge_that_is_a_folder_on_this_machine_is_released_without_its_path(bench):
    bench.configure(judge={"provider": "openai", "model": "/home/private-name/models/eye"})
    bench.score()
    assert bench.board() == {"m": (2, 8)}
    release = bench.build()
    assert files_with(release, "private-name") == [] == list(release.rglob("*private-name*"))


@pytest.mark.parametrize("name", ["kitchen_cup", "kitchen_pour_milk_into_a_glass"])
def test_catching_up_with_the_rollback_of_a_rename_keeps_the_results(bench, hub, tmp_path, name):
    bench.add_concept()
    bench.score()
    bench.push(tag="good")
    curation.rename(bench.workspace, name, "kitchen_mug")
    bench.push()
    Bench.of(f"{ADDRESS}@good", tmp_path / "undo").push(overwrite=True, allow_delete=True)
    bench.catch_up(ADDRESS)
    assert (planned(bench), bench.board()) == ([0, 0], {"m": (4, 8)})
    bench.push()
    assert f"generations/prompt_only/m/{name}_v01.png" in hub.files(REPO)


def test_a_folder_from_whoever_rolled_back_is_no_way_round_the_rollback(bench, hub, tmp_path):
    bench.score()
    bench.push(tag="good")
    bench.score("n", yes=True)
    bench.push()
    (undo := Bench.of(f"{ADDRESS}@good", tmp_path / "undo")).push(overwrite=True, allow_delete=True)
    undo.add_concept()
    bench.catch_up(undo.build())
    with pytest.raises(curation.ImageTimeError, match="does not descend"):
        bench.push()
    bench.catch_up(ADDRESS)
    bench.push()
    assert bench.board().keys() == {"m"}


@pytest.mark.parametrize("who_catches_up", ["the renamer", "the author"])
def test_a_new_variant_keeps_its_results_when_a_colleague_renames_its_concept(bench, tmp_path, who_catches_up):
    concept = bench.add_concept()
    bench.score()
    renamer = Bench.of(bench.build(), tmp_path / "renamer")
    curation.rename(renamer.workspace, "kitchen_pour_milk_into_a_glass", "kitchen_pour")
    data = yaml.safe_load(concept.read_bytes())
    data["variants"].append(json.loads(json.dumps(data["variants"][0])) | {"scene": "a farmhouse kitchen at dusk"})
    put(concept, yaml.safe_dump(data, sort_keys=False))
    bench.score()
    ours, theirs = (renamer, bench) if who_catches_up == "the renamer" else (bench, renamer)
    ours.catch_up(theirs.build())
    assert ours.board() == {"m": (5, 8)}
    assert (ours.build() / "generations/prompt_only/m/kitchen_pour_v03.png").is_file()


def test_a_record_that_a_killed_migration_left_under_a_later_id_hides_no_sheet(bench):
    bench.score()
    curation.rename(bench.workspace, "kitchen_cup", "kitchen_mug")
    folder = bench.root / "data/generations/prompt_only/m"
    put(folder / "kitchen_mug_v01.json", (folder / f"{CUP}.json").read_bytes())
    assert (planned(bench), bench.board()) == ([0, 0], {"m": (2, 8)})


def test_ones_own_build_stands_in_the_way_of_submitting_only_once_it_is_pushed(bench, hub, tmp_path):
    bench.score()
    bench.build()
    curation.submit(bench.workspace, model="m", out=tmp_path / "m.zip", credit="The lab")
    assert (tmp_path / "m.zip").is_file()
    bench.push()
    with pytest.raises(curation.InputError, match="results of m that were not submitted"):
        curation.submit(bench.workspace, model="m", out=tmp_path / "m.zip", credit="The lab")
