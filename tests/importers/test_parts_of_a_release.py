"""Importing a release that is damaged or is not whole, and data beside someone else's manifest."""

import json
import shutil

import pytest

import curation
from support.bench import Bench
from support.samples import edit, image_bytes, put, spec

pytestmark = pytest.mark.slow

CUP = Bench.CASES[0]
TEMPLATE = "templates/standard_process_prompt.md.j2"


@pytest.fixture
def bench(tmp_path):
    made = Bench(curation.init_workspace(tmp_path / "bench", empty=True).root)
    made.take(put(tmp_path / f"specs/cases/{CUP}/process_spec.json", spec(CUP)).parents[2])
    return made


def codes(imported):
    return [finding["code"] for finding in imported.to_json()["findings"]]


def sources(release):
    listed = json.loads((release / "metadata/sources.json").read_bytes())["sources"]
    return {source["credit"]: source["licence"] for source in listed}


def test_a_template_that_is_missing_from_a_release_changes_nothing(bench, tmp_path):
    bench.append(TEMPLATE, "Our own words.\n")
    colleague = Bench.of(bench.build(), tmp_path / "colleague")
    colleague.add_concept()
    (colleague.build() / "source" / TEMPLATE).unlink()
    assert "missing" in codes(bench.catch_up(colleague.root / "release"))
    assert (bench.root / TEMPLATE).read_text("utf-8").endswith("Our own words.\n")


def test_a_source_that_was_edited_in_a_release_is_named(bench):
    bench.add_concept()
    edit(next(bench.build().glob("source/catalog/*/*.yaml")), "sunlit", "dim")
    assert "mismatch" in codes(bench.catch_up(bench.root / "release", dry_run=True))


@pytest.mark.parametrize("part", ["metadata/all_scores_wide.csv", "parquet/prompt_only_scores"])
@pytest.mark.parametrize(("licence", "of_rows"), [("cc-by-4.0", "cc-by-4.0"), ("cc-by-sa-4.0", "unknown")])
def test_a_releases_table_has_the_terms_of_all_its_sources(bench, tmp_path, part, licence, of_rows):
    other = Bench(shutil.copytree(bench.root, tmp_path / "other"))
    table = put(tmp_path / "scores.csv", f"case_id,model,c_mean,d_mean\n{CUP},m,3,4\n")
    bench.catch_up(table, licence=licence, credit="Another lab")
    other.catch_up(bench.build() / part)
    found = {frozenset(credit.split("; ")): licence for credit, licence in sources(other.build()).items()}
    assert found[frozenset({"A lab", "Another lab"})] == of_rows


def test_a_manifest_that_is_not_ours_is_passed_over_and_a_damaged_one_is_refused(bench, tmp_path):
    put(tmp_path / f"sheets/{CUP}.png", image_bytes())
    put(tmp_path / "sheets/manifest.json", '{"a": 1}\n{"a": 2}\n')
    with pytest.raises(curation.InputError, match="If it is not a release's manifest, move it away"):
        bench.take(tmp_path / "sheets", model="m", setting="prompt_only")
    put(tmp_path / "sheets/manifest.json", text := '{"format_version": "1.0", "files": ["a.png"]}')
    bench.take(tmp_path / "sheets", model="m", setting="prompt_only")
    assert len(list(bench.build().glob("generations/*/m/*.png"))) == 1
    put(bench.root / "release/manifest.json", text)
    with pytest.raises(curation.InputError, match=r"manifest\.json"):
        bench.catch_up(bench.root / "release/generations")
