"""What a release holds for other tools: Croissant, the card's picture, and columns to filter by."""

import json
from collections import defaultdict
from urllib.parse import unquote

import mlcroissant
import pyarrow.parquet as pq
import pytest
import yaml
from etils import epath
from huggingface_hub import DatasetCard

import curation
from curation.places.workspace import Results
from curation.release.verify.checks import check_release
from curation.store.items import Item
from support.pushes import REPO, build
from support.releases import CASES, CUP, TAP, rehash, remove_model
from support.samples import edit, imported_spec, put, spec


@pytest.fixture
def published(scored):
    """The release of a workspace that names its repo and date."""
    config = yaml.safe_load(scored.config_path.read_bytes())
    config |= {"hub": {"repo_id": "lab/set"}, "date_published": "2027-01-05", "credits": ["Some Lab"]}
    put(scored.config_path, yaml.safe_dump(config))
    return curation.build_release(curation.Workspace(scored.root)).directory


@pytest.mark.parametrize("is_alone", [False, True])
def test_mlcroissant_loads_every_record_in_a_release_or_from_a_lone_file(scored, hub, tmp_path, monkeypatch, is_alone):
    monkeypatch.setattr(mlcroissant._src.core.constants, "DOWNLOAD_PATH", epath.Path(tmp_path / "downloads"))
    path = (release := build(scored)) / "croissant.json"
    assert len(list(release.glob("parquet/prompt_only_generations/*"))) == 2
    if is_alone:
        curation.push_release(release, repo_id=REPO)
        hub.repos[REPO].private = False
        text = hub.files(REPO)["croissant.json"].decode()
        path = put(tmp_path / "alone/croissant.json", text.replace("https://huggingface.co", hub.url))
    dataset, records = mlcroissant.Dataset(path), defaultdict(list)
    assert dataset.metadata.license == ["https://creativecommons.org/licenses/by-nc/4.0/"]
    assert not dataset.metadata.issues.errors
    for found in dataset.metadata.record_sets:
        config = found.id.partition("-")[0]
        records[config] += (
            {x.replace(found.id, config): y for x, y in row.items()} for row in dataset.records(found.id)
        )
    counts = {name: len(rows) for name, rows in records.items()}
    assert counts == {"cases": 3, "prompt_only_generations": 6, "prompt_only_scores": 6, "leaderboard": 2}
    assert [row["cases/case_id"].decode() for row in records["cases"]] == list(CASES)
    assert sorted(row["prompt_only_scores/overall"] for row in records["prompt_only_scores"]) == [3] * 3 + [7] * 3
    for row in records["prompt_only_generations"]:
        size = (row["prompt_only_generations/width"], row["prompt_only_generations/height"])
        assert row["prompt_only_generations/image"].size == size


def test_croissant_has_the_responsible_ai_fields_and_invents_no_address(published, release):
    data = json.loads((published / "croissant.json").read_bytes())
    fields = ("dataLimitations", "dataBiases", "personalSensitiveInformation", "dataUseCases", "dataSocialImpact")
    assert all(data[f"rai:{field}"] in (published / "README.md").read_text(encoding="utf-8") for field in fields)
    assert (data["rai:hasSyntheticData"], data["url"]) == (True, "https://huggingface.co/datasets/lab/set")
    assert not {"url", "datePublished"} & json.loads((release / "croissant.json").read_bytes()).keys()
    assert not (published / "eval_results").exists()


def test_verify_recomputes_croissant(published):
    edit(published / (path := "croissant.json"), '"column": "coverage"', '"column": "overall"')
    rehash(published)
    assert [(found.code, found.path) for found in check_release(published).findings] == [
        ("wrong-table", str(published / path))
    ]


def test_importing_a_release_passes_over_croissant(published, tmp_path, imagetime):
    imagetime("init", "--empty", tmp_path / "other")
    run = imagetime("-C", tmp_path / "other", "import", published)
    assert run.status == 0 and "croissant" not in run.out + run.err


def test_a_cases_features_are_columns(scored):
    put(imported_spec(scored, CUP), spec(CUP, special_flags={"occlusion": True, "tool_use": False}))
    put(imported_spec(scored, TAP), {key: value for key, value in spec(TAP).items() if key != "special_flags"})
    for model in ("sdxl", "gpt-image-2"):
        remove_model(scored, model)
    rows = pq.read_table(curation.build_release(scored).directory / "parquet/cases").to_pylist()
    assert [(row["has_occlusion"], row["has_tool"]) for row in rows[:2]] == [(True, False), (None, None)]


def picture_of(release):
    card = DatasetCard.load(release / "README.md")
    assert (card.data.language, card.data.size_categories) == (["en"], ["n<1K"])
    path = unquote(card.text.partition('<img src="')[2].partition('"')[0])
    assert (release / path).is_file()
    return path


def test_the_cards_picture_is_the_leaders_first_sheet_or_else_a_scaffold(release, workspace):
    assert picture_of(release) == f"generations/prompt_only/gpt-image-2/{CUP}.png"
    assert picture_of(curation.build_release(workspace).directory).endswith("/sketch_2x2.png")


def test_the_card_marks_a_model_whose_prompts_were_cut(scored):
    path = Results(scored).sheet(Item("prompt_only", "sdxl", CUP)).path.with_suffix(".json")
    put(path, json.loads(path.read_bytes()) | {"truncation": {"tokens": 300, "kept": 77}})
    release = curation.build_release(scored).directory
    assert check_release(release).findings == ()
    assert "| 3 of 3 ‡ | 2.00 |" in (release / "README.md").read_text(encoding="utf-8")
    assert pq.read_table(release / "parquet/leaderboard")["truncated"].to_pylist() == [0, 1]
