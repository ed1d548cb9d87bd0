"""What the catalog browser is told of a case."""

from curation.places.workspace import Results
from curation.report.catalog import case_details
from support.samples import imported_spec, put, spec


def details_of(workspace, **keys):
    put(imported_spec(workspace, "cup_v01"), spec("cup_v01", **keys))
    results = Results(workspace)
    return case_details(results, results.cases["cup_v01"])


def test_an_imported_case_shows_the_camera_and_style_that_its_prompt_asks_for(empty_workspace):
    scene = {"description": "a pantry", "camera_view": "from above", "style": "watercolour"}
    details = details_of(empty_workspace, entities={"scene": scene}, diversity_config={"camera_view": "side"})
    assert details["staging"] == [["Scene", "a pantry"], ["Camera", "from above"], ["Style", "watercolour"]]
    assert all(text in details["prompts"][0][1] for _, text in details["staging"])


def test_a_scene_given_as_bare_text_is_shown(empty_workspace):
    assert details_of(empty_workspace, entities={"scene": "a pantry"})["staging"] == [["Scene", "a pantry"]]
