"""The reference prompt leaves out whole sentences about what cannot be seen. `spec_version` 1 keeps its faults."""

import pytest

from curation.cases.settings import REFERENCE
from curation.places.workspace import WorkspaceBenchmark, load_cases
from curation.store.workspace import Workspace
from support.samples import edit, put

CONCEPT = """
action: decorate a cake
subcategory: decorating
difficulty: easy
entities:
  baker: {{role: actor, icon: standing}}
  cake: {{role: target, icon: cake}}
  {absent}: {{role: target, icon: disc}}
states:
  {absent}.place: [gone, held by baker, above cake and held by baker, on cake]
result: [{absent}.place]
causes:
  - {{effect: {{{absent}.place: on cake}}, needs: {{{absent}.place: above cake and held by baker}}}}
stages:
  t1: >-
    {t1}
  t2: The baker holds it.
  t3: It is above the cake.
  t4: It is on the cake.
variants:
  - {{scene: a tea room, camera: front view, style: photo, cast: {{baker: a man, cake: a round cake}}}}
  - {{scene: a kitchen, camera: side view, style: photo, cast: {{baker: a woman, cake: a square cake}}}}
"""
CAKE = "The cake is bare."


def moment(workspace, absent, t1):
    put(workspace.catalog_dir / "kitchen/decorate.yaml", CONCEPT.format(absent=absent, t1=t1))
    workspace = Workspace(workspace.root)
    prompt = WorkspaceBenchmark(workspace).prompts.text(load_cases(workspace)["kitchen_decorate_v01"], REFERENCE)
    return prompt.partition("Moment:\n")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("absent", "written"),
    [
        ("cherry", "cherries"),
        ("cherries", "cherry"),
        ("peach", "peaches"),
        ("tomato", "tomatoes"),
        ("mint_leaf", "mint leaves"),
        ("knives", "knife"),
        ("sugar_mouse", "sugar mice"),
        ("snowman", "snowmen"),
        ("candles", "candle"),
    ],
)
def test_an_absent_thing_is_left_out_in_the_plural_and_the_singular(empty_workspace, absent, written):
    assert moment(empty_workspace, absent, f"{CAKE} No {written} can be seen yet.") == CAKE


@pytest.mark.parametrize(
    ("absent", "t1"),
    [("pin", "The cake stands under pines."), ("holes", "A single-hole punch lies by the cake.")],
)
def test_a_word_that_only_resembles_an_absent_thing_stays(empty_workspace, absent, t1):
    assert moment(empty_workspace, absent, t1) == t1


@pytest.mark.parametrize(
    ("t1", "kept"),
    [
        (f"{CAKE} A gap of approx. 2 cm is left for the cherry.", CAKE),
        (f"The cherry is in a tin approx. 2 m away. {CAKE}", CAKE),
        (f"{CAKE} Mrs. Lee has no fruit, e.g. a cherry.", CAKE),
        (f"{CAKE} Tin no. 3 hides the cherry.", CAKE),
        (f"{CAKE} 1 cherry is out of sight.", CAKE),
        ("The cake is approx. 20 cm wide. There is no cherry.", "The cake is approx. 20 cm wide."),
        ('The cake is "bare." There is no cherry.', 'The cake is "bare."'),
    ],
)
def test_a_sentence_is_kept_or_left_out_whole(empty_workspace, t1, kept):
    assert moment(empty_workspace, "cherry", t1) == kept


def test_a_workspace_without_a_spec_version_keeps_the_prompts_that_it_paid_for(empty_workspace):
    edit(empty_workspace.config_path, "spec_version: 2", "")
    t1 = f"{CAKE} No cherries are in sight yet. A gap of approx. 2 cm is left for the cherry."
    assert moment(empty_workspace, "cherry", t1) == f"{CAKE} No cherries are in sight yet. A gap of approx."
