"""Rows whose sheets did not all come from the one model that was asked for. The scores are made up."""

import csv
import io

import pytest

import curation
from curation.places.workspace import Results
from curation.release.verify.checks import check_release
from curation.store.items import Item
from support.samples import add_sheet, add_verdict, imported_spec, put, spec, verdict

V1 = {"provider_model": "draw-v1", "parameters": {"steps": 4, "lora": "/home/me/lora"}}


def row_of(workspace, *records):
    for number, details in enumerate(records):
        put(imported_spec(workspace, case_id := f"c{number}_v01"), spec(case_id))
        results = Results(workspace)
        add_verdict(results, add_sheet(results, Item("prompt_only", "m", case_id), **details), verdict(case_id))
    return curation.leaderboard(workspace).to_json()["models"][0]


@pytest.mark.parametrize(
    ("other", "mixed"),
    [
        (V1 | {"provider_model": "draw-v2"}, True),
        (V1 | {"parameters": {"steps": 50, "lora": "/home/me/lora"}}, True),
        (V1 | {"parameters": {"steps": 4, "lora": "/home/me/another"}}, True),
        ({"provider_model": "[path]", "parameters": {"steps": 50, "lora": "[path]"}}, True),
        ({"provider_model": "[path]", "parameters": {"lora": "[path]", "steps": 4}}, False),
        (
            V1 | {"parameters": V1["parameters"] | {"extra_query": {"api_key": "new"}, "extra_headers": {"a": "b"}}},
            False,
        ),
        ({"parameters": V1["parameters"]}, False),
        ({}, False),
    ],
)
def test_only_a_stated_difference_in_the_provider_id_or_the_parameters_is_a_mix(empty_workspace, other, mixed):
    assert row_of(empty_workspace, V1, other)["mixed"] is mixed


def test_only_another_model_is_named_as_having_answered_and_never_by_a_path(empty_workspace):
    names = ("draw-v1", "tiny", "tiny", "/home/me/weights", None)
    assert row_of(empty_workspace, *(V1 | {"answered_by": x} for x in names))["answered_by"] == {"[path]": 1, "tiny": 2}


def test_a_sheet_that_is_in_no_mean_makes_no_mix(empty_workspace):
    put(imported_spec(empty_workspace, "unjudged_v01"), spec("unjudged_v01"))
    add_sheet(Results(empty_workspace), Item("prompt_only", "m", "unjudged_v01"), provider_model="draw-v2")
    assert row_of(empty_workspace, V1)["mixed"] is False


def test_every_format_and_the_release_mark_a_mix_and_name_who_answered(empty_workspace, imagetime):
    row_of(empty_workspace, V1, {"provider_model": "draw-v2", "answered_by": "tiny"})
    release = curation.build_release(empty_workspace).directory
    assert check_release(release).findings == ()

    def out(form, *options):
        return imagetime("-C", empty_workspace.root, "leaderboard", "--format", form, *options).out

    card = (release / "README.md").read_text("utf-8")
    for text in (out("table"), out("markdown"), out("table", "--by", "domain"), out("latex"), card):
        assert "m §" in text.replace(r"\S{}", "§") and "more than one provider id" in text
        assert "answered as another model: tiny for 1 sheet" in text and "/home/me" not in text
    for text in (out("csv"), (release / "metadata/leaderboard.csv").read_text("utf-8")):
        (row,) = csv.DictReader(io.StringIO(text))
        assert (row["mixed"].lower(), row["answered_by"]) == ("true", "tiny")
