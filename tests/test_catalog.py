"""The balance that docs/catalog.md promises. `.ci/run` checks each concept, with `validate --strict`."""

import curation
from curation.core.resources import bundled

FLOORS = {"rule": 45, "quantity": 60, "occlusion": 40, "several_actors": 40, "gaze": 60}


def test_every_level_rests_on_enough_cases():
    stats = curation.stats(curation.Workspace(bundled())).to_json()
    concepts = stats["concepts"]
    assert concepts >= 375 and len(stats["domains"]) >= 22
    for feature, floor in FLOORS.items():
        assert stats["features"][feature]["concepts"] >= floor and stats["features"][feature]["domains"] >= 10
    assert all(stats["difficulties"][name]["concepts"] * 5 >= concepts for name in ("easy", "medium", "hard"))
    assert stats["distinct_scenes"] >= 600
    assert (stats["distinct_tables"], stats["distinct_stages"]) == (concepts, 4 * concepts)
