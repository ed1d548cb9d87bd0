import pytest

from curation.changes.costs import Calls
from curation.changes.diff import diff
from curation.changes.diff_page import diff_page
from curation.core.resources import bundled
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.workspace import Workspace
from support.commits import commit
from support.samples import MILK, add_checklist, add_sheet, add_verdict, edit, put, verdict

POUR = "catalog/kitchen/pour_milk_into_a_glass.yaml"
SETTINGS = """
name: Test
version: "1"
judge: {provider: openai, model: eye, price: 0.01}
models: [{id: priced, backend: openai, price: 0.25}, {id: unpriced, backend: openai}]
"""


@pytest.fixture
def tracked(workspace):
    """A committed workspace, one folder down in its repository, where two models have run both milk cases."""
    put(workspace.config_path, SETTINGS)
    commit(workspace.root.parent)
    results = Results(Workspace(workspace.root))
    for model in ("priced", "unpriced"):
        for case_id in (MILK, MILK.replace("v01", "v02")):
            add_verdict(
                results, add_sheet(results, Item("prompt_only", model, case_id)), verdict(case_id), "openai-eye"
            )
    return Workspace(workspace.root)


def test_a_comment_is_no_change(tracked):
    edit(tracked.root / POUR, "result:", "# What it is for.\nresult:")
    result = diff(tracked, "HEAD").to_json()
    assert result.pop("cases") == {
        "added": [],
        "changed": [],
        "retired": [],
        "removed": [],
        "renamed": {},
        "unchanged": 12,
    }
    assert not any(value for key, value in result.items() if key != "ref")


def test_added_changed_and_removed_concepts_are_listed_with_storyboards(tracked, imagetime, monkeypatch):
    monkeypatch.chdir(tracked.root)
    edit(tracked.root / POUR, "The glass is full.", "The glass is <b>full</b> | brimming.")
    (tracked.catalog_dir / "systems/board_a_lift.yaml").rename(tracked.catalog_dir / "systems/ride_a_lift.yaml")
    run = imagetime("diff", "HEAD")
    assert run.status == 0
    assert "Concepts: 1 added, 1 changed, 1 removed." in run.out
    assert "| kitchen_pour_milk_into_a_glass | changed: stages |" in run.out
    assert "| t4 | The glass is &lt;b&gt;full&lt;/b&gt; \\| brimming." in run.out
    assert "glass.level = full" in run.out
    assert f"](data/storyboards/{MILK}.png)" in run.out
    assert len(list((tracked.data_dir / "storyboards").iterdir())) == 4


def test_a_new_scene_makes_only_that_variants_results_stale_and_is_priced(tracked):
    edit(tracked.root / POUR, "a sunlit home kitchen", "a dim home kitchen")
    result = diff(tracked, "HEAD", images=False)
    assert [(sheet.model, sheet.case_id) for sheet in result.stale_sheets] == [("priced", MILK), ("unpriced", MILK)]
    assert [stale.judge for stale in result.stale_verdicts] == ["openai-eye"] * 2
    calls = (
        Calls("generate", "priced", 1, 0.25),
        Calls("generate", "unpriced", 1, None),
        Calls("judge", "openai-eye", 2, 0.02),
    )
    assert result.redo == result.catch_up == calls
    assert "| total |  | 4 | 0.27 + unknown |" in diff_page(result)


def test_a_new_state_needs_new_verdicts_but_no_new_sheet(tracked):
    edit(tracked.root / POUR, "[full, full, any, half full]", "[full, any, any, half full]")
    assert diff(tracked, "HEAD", images=False).redo == (Calls("judge", "openai-eye", 4, 0.04),)


def test_a_new_icon_is_a_change_that_costs_nothing(tracked):
    edit(tracked.root / POUR, "icon: fruit_pear", "icon: disc")
    result = diff(tracked, "HEAD", images=False)
    assert (len(result.changed), result.redo, result.catch_up) == (1, (), ())


def test_a_new_template_makes_sheets_stale_though_no_concept_changed(tracked):
    edit(tracked.root / "templates/standard_process_prompt.md.j2", "Draw one", "Paint one")
    result = diff(tracked, "HEAD", images=False)
    assert (result.changed, len(result.stale_sheets), result.catch_up[0].calls) == ((), 4, 12)


def test_a_removed_concepts_results_go_stale_but_need_no_call(tracked):
    (tracked.root / POUR).unlink()
    result = diff(tracked, "HEAD")
    assert (len(result.stale_sheets), len(result.stale_verdicts), result.redo) == (4, 4, ())


def test_what_was_stale_at_the_ref_is_not_blamed_on_the_change(tracked):
    edit(tracked.root / POUR, "a sunlit home kitchen", "a dim home kitchen")
    commit(tracked.root.parent)
    assert diff(tracked, "HEAD").stale_sheets == ()


def test_a_ref_from_before_the_workspace_makes_every_concept_new(workspace):
    put(workspace.root.parent / ".gitignore", "*\n")
    commit(workspace.root.parent)
    assert len(diff(workspace, "HEAD", images=False).added) == 6


@pytest.mark.parametrize("ref", ["no-such-branch", "--help"])
def test_an_unknown_ref_is_refused(tracked, imagetime, ref):
    run = imagetime("-C", tracked.root, "diff", "--", ref)
    assert run.status == 2
    assert f'git knows no commit "{ref}"' in run.err


def test_a_workspace_outside_git_is_refused(workspace, imagetime):
    run = imagetime("-C", workspace.root, "diff", "main")
    assert run.status == 2
    assert "not in a git repository" in run.err


def test_each_variant_of_a_contrast_concept_has_its_own_stage_table(tracked):
    name = "daily/haul_on_a_pulley_clothesline.yaml"
    put(tracked.catalog_dir / name, bundled(f"catalog/{name}").read_bytes())
    first, second = diff_page(diff(tracked, "HEAD", images=False)).split("| stage | sentence |")[1:]
    assert "progress = close to the left wheel" in first and "progress = close to the right wheel" in second
    assert first.rstrip().endswith("v02:")


def test_stale_checklists_are_counted(tracked):
    add_checklist(results := Results(tracked), results.sheets[Item("prompt_only", "priced", MILK)])
    edit(tracked.root / "evaluation_prompt/checklist.yaml", "It has four panels", "There are four panels")
    assert "0 sheets, 0 verdicts, 1 checklist." in diff_page(diff(tracked, "HEAD", images=False))
