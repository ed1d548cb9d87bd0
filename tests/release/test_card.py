import csv

import pytest
from huggingface_hub import DatasetCard

from curation.cases.imported_cases import CaseRecord
from curation.release.build.builder import build_release
from curation.release.licences import card_licence
from curation.release.verify.checks import check_release
from curation.store.sources import Source, store_sources
from support.releases import CASES, CUP, remove_model
from support.samples import edit, imported_spec, put, spec


def card_of(workspace):
    release = build_release(workspace).directory
    assert check_release(release).findings == ()
    return DatasetCard.load(release / "README.md")


def mark_imported(workspace, source):
    store_sources(workspace, [source, Source("unused", "an earlier import")])
    for case_id in CASES:
        put(workspace.imported_cases_dir / case_id / "import.json", CaseRecord(sources=(source.id,)).to_bytes())


def test_the_card_names_each_config_and_shows_the_leaderboard(release):
    card = DatasetCard.load(release / "README.md")
    names = [config["config_name"] for config in card.data.configs]
    assert names == ["cases", "prompt_only_generations", "prompt_only_scores", "leaderboard"]
    assert card.data.license == "cc-by-nc-4.0"
    for words in ("| GPT Image 2 | 1 | 3 of 3 | 8.00 | 6.00 | 7.00 |", "| sheets | 6 |", "allow_patterns", "@misc{wu"):
        assert words in card.text


def test_imported_data_keeps_its_credit_and_licence_and_is_not_called_model_written(scored):
    mark_imported(scored, Source("a", "hf://datasets/some/set", "CC BY 4.0", "Some Lab", "@misc{some,\n}"))
    card = card_of(scored)
    assert card.data.license == ["cc-by-nc-4.0", "cc-by-4.0"]
    assert "| Imported from hf://datasets/some/set | CC BY 4.0 | Some Lab |" in card.text
    assert "@misc{some," in card.text
    for words in ("model-written", "not comparable", "an earlier import"):
        assert words not in card.text


def test_a_release_of_imported_data_alone_does_not_claim_the_workspaces_licence(scored):
    mark_imported(scored, Source("a", "a folder"))
    remove_model(scored, "sdxl")
    remove_model(scored, "gpt-image-2")
    card = card_of(scored)
    assert (card.data.license, "cc-by-nc" in card.text) == ("unknown", False)


@pytest.mark.parametrize(
    ("licences", "expected"),
    [(["CC BY-NC 4.0", "cc-by-nc-4.0"], "cc-by-nc-4.0"), (["Ask us first"], "other"), ([" Unknown "], "unknown")],
)
def test_the_cards_licence_is_one_that_the_hub_knows(licences, expected):
    named = {"license_name": "ask-us-first", "license_link": "LICENSE"} if expected == "other" else {}
    assert card_licence(licences) == {"license": expected, **named}


def test_users_text_stays_text_in_the_card_and_in_csv_cells(scored):
    hostile = "=1+1 <script>x</script> | [a](b)\\n---\\nlicense: mit"
    edit(scored.config_path, "name: SDXL", f'name: "{hostile}"')
    edit(scored.config_path, "name: ImageTime", f'name: "{hostile}"')
    put(imported_spec(scored, "odd_v01"), spec("odd_v01", domain="<img src=x>", action="a\u2028b"))
    mark_imported(scored, Source("a", "<b>", "<i>", "![x](y)", "```\n<script>y</script>"))
    card = card_of(scored)
    prose, citation = card.text.split("````bibtex\n")
    assert citation == "```\n<script>y</script>\n````\n"
    for markup in ("<script", "<img src=x", "<b>", "<i>", "[a](b)", "![x]", "\n---"):
        assert markup not in prose
    assert "mit" not in card.data.license
    with (scored.root / "release/metadata/leaderboard.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.DictReader(file))[1]["name"].startswith("'=1+1")
    lines = (scored.root / "release/metadata/cases.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 4 and CUP in lines[0]
