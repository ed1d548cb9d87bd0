import codecs
import json
import shutil
import subprocess
import sys
import unicodedata

import pytest

from curation.authoring.validation import validate
from curation.core.errors import Finding, ImageTimeError
from curation.importers.importer import import_source
from curation.lint.report import as_github, as_text
from curation.places.workspace import Results
from curation.render.cases import render_cases
from curation.store.items import Item
from support.rule_fixtures import FIXTURES
from support.samples import CONCEPTS, MILK, add_sheet, add_verdict, edit, imported_spec, put, spec, verdict

POUR = "kitchen/pour_milk_into_a_glass.yaml"
TEXT = (CONCEPTS / POUR).read_text("utf-8")


def found(result):
    return [(finding.code, finding.line) for finding in result.findings]


def kinds(result):
    return {(finding.severity, finding.code) for finding in result.findings}


def test_the_six_examples_pass_strictly_in_a_workspace_and_outside_one(workspace):
    assert validate(workspace, strict=True).findings == ()
    assert validate(None, [CONCEPTS], strict=True).to_json() == {
        "ok": True,
        "files": 6,
        "errors": 0,
        "warnings": 0,
        "imported_warnings": 0,
        "other_languages": [],
        "findings": [],
    }


def test_a_concept_needs_neither_a_workspace_nor_a_domain_folder(tmp_path, imagetime, monkeypatch):
    monkeypatch.chdir(put(tmp_path / "my drafts" / "milk.yaml", TEXT).parent)
    assert imagetime("validate", "--strict", "milk.yaml").status == 0


def test_a_copy_outside_the_catalog_is_no_duplicate_of_its_original(workspace, tmp_path):
    assert validate(workspace, [put(tmp_path / POUR, TEXT)]).findings == ()


def test_one_file_is_compared_with_its_catalog_and_only_it_is_reported(workspace):
    put(workspace.catalog_dir / "kitchen/broken.yaml", "action: [")
    twin = put(workspace.catalog_dir / "social/serve_milk.yaml", TEXT.replace("pour milk into a glass", "serve milk"))
    result = validate(None, [twin])
    assert {finding.code for finding in result.findings} == {"near-duplicate", "shared-table", "repeated-sentence"}
    assert {finding.path for finding in result.findings} == {twin.as_posix()}


@pytest.mark.parametrize("code", ["near-duplicate", "shared-table", "repeated-sentence", "id-collision"])
def test_one_file_gets_the_same_findings_alone_as_with_its_catalog(workspace, code):
    shutil.copytree(FIXTURES / code / "bad", workspace.catalog_dir / "pets")
    path = workspace.catalog_dir / "pets/mug.yaml"
    together = tuple(finding for finding in validate(workspace).findings if finding.path == path.as_posix())
    assert code in {finding.code for finding in together}
    assert validate(workspace, [path]).findings == together


def test_ids_that_differ_only_in_case_collide(workspace):
    twin = put(workspace.catalog_dir / "kitchen/Pour_Milk_into_a_glass.yml", TEXT)
    assert ("error", "id-collision") in kinds(validate(workspace, [twin]))


@pytest.mark.parametrize("folder", ["cooking", "kitchen/drafts", "old/kitchen", "."])
def test_a_concept_anywhere_in_the_catalog_but_a_domains_folder_is_an_error(workspace, folder):
    target = workspace.catalog_dir / folder / "milk.yaml"
    put(target, TEXT)
    assert ("error", "unknown-domain") in kinds(validate(workspace))


def test_faults_of_form_do_not_hide_faults_of_logic_or_text(tmp_path):
    path = put(tmp_path / POUR, TEXT)
    edit(path, "difficulty: easy\n\n", "difficulty: eazy\nsubcategory: again\n")
    edit(path, "[full, full, any, half full]", "[full, full]")
    edit(path, "[empty, empty, half full, full]", "[empty, low, half full, full]")
    edit(path, "one red apple", "TODO")
    assert found(validate(None, [path])) == [
        ("schema", 3),
        ("duplicate-key", 4),
        ("row-length", 15),
        ("effect-before-cause", 22),
        ("placeholder", 40),
    ]


def test_a_message_says_where_what_and_how_to_mend_it(workspace, imagetime, monkeypatch):
    monkeypatch.chdir(workspace.root)
    edit(workspace.catalog_dir / POUR, "[empty, empty, half full, full]", "[empty, low, half full, full]")
    run = imagetime("validate")
    assert run.status == 1
    assert run.out.startswith(
        f"catalog/{POUR}:22: error effect-before-cause: "
        'glass.level changes at t2, but bottle.pose is first "tilted" at t3. Move the cause'
    )


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        unicodedata.normalize("NFD", TEXT).encode(),
    ],
    ids=["bom", "crlf", "utf-16", "decomposed"],
)
def test_a_concept_passes_however_it_was_saved_and_leftover_files_are_ignored(tmp_path, saved):
    put(tmp_path / POUR, saved)
    put(tmp_path / "__MACOSX/kitchen/._milk.yaml", b"\x00\x05\x16")
    assert validate(None, [tmp_path]).findings == ()


def test_warnings_fail_only_when_strict(workspace, imagetime):
    edit(workspace.catalog_dir / POUR, "three-quarter side view", "eye-level front view")
    assert imagetime("-C", workspace.root, "validate").status == 0
    run = imagetime("-C", workspace.root, "validate", "--strict", "--format", "json")
    assert (run.status, [finding["code"] for finding in run.json["findings"]]) == (1, ["variant-repeats"])
    assert validate(workspace, errors_only=True).findings == ()


@pytest.mark.parametrize(("name", "message"), [("kitchn", 'Did you mean "kitchen"'), ("a.txt", "nothing to check")])
def test_a_path_with_nothing_to_check_is_refused(workspace, imagetime, name, message):
    put(workspace.catalog_dir / "a.txt", "notes")
    run = imagetime("validate", workspace.catalog_dir / name)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_with_no_path_and_no_workspace_it_cannot_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ImageTimeError, match="imagetime init"):
        validate(None)


def test_every_broken_file_of_a_workspace_is_reported_in_one_run(workspace):
    results = Results(workspace)
    sheet = add_sheet(results, Item("prompt_only", "sdxl", MILK))
    judged = add_verdict(results, sheet, verdict(MILK))
    render_cases(workspace, images=False)
    assert validate(workspace).findings == ()
    broken = {
        judged.path: ('"score": 8', '"score": 11'),
        workspace.sheet_record_path(sheet.item): ('"done"', '"finished"'),
        workspace.config_path: ("version: 1.0.0", "verison: 1.0.0"),
        workspace.domains_path: ("slug: pets", "slog: pets"),
        workspace.prompt_path(MILK, "reference_prompt"): ("Moment:", ""),
        put(workspace.reference_qc_path(MILK), {"format_version": 1, "kind": "sketch"}): ("sketch", "doodle"),
    }
    for path, change in broken.items():
        edit(path, *change)
    errors = {finding.path for finding in validate(None, [workspace.root]).findings if finding.severity == "error"}
    assert errors == {path.as_posix() for path in broken}


def test_examples_drift_until_they_are_rendered_again(workspace):
    render_cases(workspace, images=False)
    path = workspace.catalog_dir / "systems/board_a_lift.yaml"
    edit(path, "a hotel lobby", "a hotel foyer")
    assert validate(workspace, [path]).findings == ()
    (finding,) = validate(workspace).findings
    assert (finding.code, finding.line > 1) == ("out-of-date", True)
    render_cases(workspace, images=False)
    assert validate(workspace).findings == ()


@pytest.mark.parametrize(
    ("change", "code"),
    [(("Panels:", "Panels follow."), "prompt-shape"), (("Format:\n", "Format:\nMind the rubric.\n"), "prompt-leak")],
)
def test_a_fault_in_a_template_is_reported_there(workspace, change, code):
    template = workspace.templates_dir / "standard_process_prompt.md.j2"
    edit(template, *change)
    assert (code, template.as_posix()) in [(finding.code, finding.path) for finding in validate(workspace).findings]


RUBRIC, PAGE, PROMPT = "rubric.yaml", "c0_c9_ability_rubric.md", "vlm_as_judge_scoring_prompt.md"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (RUBRIC, "name: Temporal order", "name: Sequence"),
        (RUBRIC, "id: C5", "id: C4"),
        (RUBRIC, "D9_temporal_phase_distinctiveness", "D9_phases"),
        (PAGE, "### C5 Temporal order\n", ""),
        (PAGE, "### D9 Distinct phases", "### D9 Phases"),
        (PROMPT, "- C5 Temporal order\n", ""),
        (PROMPT, "- D9 Distinct phases", "- D9 Phases"),
        (PROMPT, '"C5": {', '"C55": {'),
        (PROMPT, '    "C5": {"reason": "The mug is already full in t2.", "score": 4, "confidence": 0.9},\n', ""),
        (PROMPT, "D9_temporal_phase_distinctiveness", "D9_phases"),
        (PROMPT, "premature_final_state", "too_soon"),
    ],
)
def test_dropping_or_renaming_a_dimension_in_one_place_is_an_error(empty_workspace, name, old, new):
    edit(empty_workspace.evaluation_prompt_dir / name, old, new)
    assert ("error", "rubric-mismatch") in kinds(validate(empty_workspace))


def test_a_dimension_that_the_verdict_schema_lacks_is_an_error(empty_workspace, monkeypatch):
    from curation.core.schemas import load_schema

    monkeypatch.delitem(
        load_schema("verdict")["properties"]["diagnostic_subscores"]["properties"], "D1_task_entity_binding"
    )
    assert [finding.message for finding in validate(empty_workspace).findings] == [
        "the rubric has D1, which the verdict schema lacks"
    ]


@pytest.mark.parametrize(("old", "new"), [("## Scale", "Scale"), ("```json", "```")])
def test_the_judge_prompt_needs_its_sections_and_its_example(empty_workspace, old, new):
    edit(empty_workspace.judge_prompt_path(), old, new)
    assert kinds(validate(empty_workspace)) == {("error", "prompt-shape")}


def test_a_concretely_written_spec_has_no_finding(tmp_path):
    concrete = spec("kitchen_cup_v01", entities={"objects": [{"name": "blue_cup", "description": "a blue cup"}]})
    concrete["stages"][0]["required_visible_state"] = ["cup_on_tray"]
    assert validate(None, [put(tmp_path / "any name.json", concrete)]).findings == ()


def test_on_an_imported_spec_only_a_schema_failure_is_an_error(tmp_path):
    vague = spec("nowhere_cup_v01", initial_state='Object 2 is in a cafÃ©, by a sign reading "C4".')
    result = validate(None, [put(tmp_path / "a/process_spec.json", vague)])
    assert result.ok
    assert set(found(result)) == {(code, 22) for code in ("placeholder", "broken-encoding", "lettering", "prompt-leak")}
    put(tmp_path / "b/process_spec.json", {**spec("b"), "stages": []})
    put(tmp_path / "c/process_spec.json", "{")
    assert {("error", "schema"), ("error", "syntax")} < kinds(validate(None, [tmp_path]))


def test_a_placeholder_is_found_anywhere_in_a_spec_but_lettering_only_where_a_model_reads(tmp_path):
    path = put(tmp_path / "a.json", spec("a", forbidden_violations=["extra captions", "moving <object>"]))
    assert found(validate(None, [path])) == [("placeholder", 24)]


def test_an_imported_prompt_in_another_shape_is_a_warning(empty_workspace):
    put(empty_workspace.spec_path("a_v01"), spec("a_v01"))
    put(empty_workspace.prompt_path("a_v01", "standard_process_prompt"), "Draw a cup, four times.")
    put(empty_workspace.reference_qc_path("a_v01"), {"passed": True})
    assert kinds(validate(empty_workspace)) == {("warning", "prompt-shape")}


def test_strict_passes_imported_cases_unless_they_are_named_and_still_fails_a_concept(workspace, tmp_path, imagetime):
    put(tmp_path / "theirs/cases/a_v01/process_spec.json", spec("a_v01", action="move object 2"))
    import_source(workspace, tmp_path / "theirs")
    run = imagetime("-C", workspace.root, "validate", "--strict", "--format", "github")
    assert (run.status, run.out) == (0, "") and "Left out 1 warning about imported cases" in run.err
    assert kinds(validate(workspace)) == {("warning", "placeholder")}
    path = workspace.imported_cases_dir / "a_v01" / "process_spec.json"
    for named in ([path], [workspace.imported_dir], [workspace.root, path]):
        result = validate(workspace, named, strict=True)
        assert (result.ok, kinds(result)) == (False, {("warning", "placeholder")})
    edit(workspace.catalog_dir / POUR, "three-quarter side view", "eye-level front view")
    result = validate(None, [workspace.root], strict=True)
    assert (result.ok, kinds(result), result.imported_warnings) == (False, {("warning", "variant-repeats")}, 1)
    edit(path, '"stages"', '"steps"')
    assert ("error", "schema") in kinds(validate(workspace, strict=True))


def test_strict_fails_a_spec_that_was_put_in_place_by_hand(empty_workspace):
    put(empty_workspace.imported_cases_dir / "a_v01" / "process_spec.json", spec("a_v01", action="move object 2"))
    assert not validate(empty_workspace, strict=True).ok


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{slug: kitchen, name: Cookery}", "bad-domain"),
        ("{slug: cookery, name: kitchen}", "bad-domain"),
        ("{slug: cookery, name: Cookery, folder: kitchen}", "bad-domain"),
        ("{slug: outdoor-daily, name: Errands}", "bad-domain"),
        ("{slug: aux, name: Helpers}", "bad-domain"),
        ("{slug: deep_sea, name: Deep sea}", "schema"),
        ("{slug: Sea, name: Sea}", "schema"),
        ("{slug: sea, name: Sea, folder: ../sea}", "schema"),
    ],
)
def test_a_repeated_or_ill_formed_domain_is_reported_on_its_line(workspace, entry, code):
    text = workspace.domains_path.read_text("utf-8")
    put(workspace.domains_path, f"{text}  - {entry}\n")
    assert found(validate(None, [workspace.root])) == [(code, text.count("\n") + 1)]


def test_a_stored_spec_must_lie_in_its_own_folder(empty_workspace):
    put(imported_spec(empty_workspace, "a_v01"), spec("b_v01"))
    assert found(validate(empty_workspace)) == [("bad-id", 2)]


def test_all_published_specs_have_placeholders_and_no_error(upstream, imagetime):
    findings = validate(None, [upstream / "specs"]).findings
    assert {(finding.severity, finding.code) for finding in findings} == {("warning", "placeholder")}
    assert len({finding.path for finding in findings}) == 750
    assert len(list(as_text(findings))) < 15
    assert imagetime("validate", upstream / "evaluation_prompt", upstream / "examples_by_domain").status == 0


def test_text_summarises_only_what_recurs_in_many_files():
    many = [Finding("placeholder", "warning", f"{number}.json", 1, "vague") for number in range(100)]
    rare = Finding("syntax", "error", "99.json", 3, "broken")
    lines = list(as_text([*many, rare]))
    assert (lines[0], len(lines)) == (str(rare), 7)
    assert "100 warnings in 100 files" in lines[4]
    assert len(list(as_text([*many, rare], summarise=False))) == 101


def test_users_text_stays_text_in_annotations_and_the_terminal():
    finding = Finding("schema", "error", "a,b:c.yaml", 4, "50%\n::error::x \x1b[2J", "Mend it.")
    assert list(as_github([finding])) == [
        "::error file=a%2Cb%3Ac.yaml,line=4,title=schema::50%25%0A::error::x \\x1b[2J. Mend it."
    ]
    assert not {"\x1b", "\n"} & set(next(as_text([finding])))


def test_github_format_prints_annotations_only(workspace, imagetime, monkeypatch):
    monkeypatch.chdir(workspace.root)
    edit(workspace.catalog_dir / POUR, "one red apple", "TODO")
    run = imagetime("validate", "--format", "github")
    assert run.out.startswith(f"::error file=catalog/{POUR},line=40,title=placeholder::")
    assert (run.status, run.out.count("\n")) == (1, 1)


def test_a_link_to_its_own_folder_is_not_followed_for_ever(tmp_path):
    shutil.copytree(CONCEPTS, tmp_path / "drafts")
    (tmp_path / "drafts/kitchen/up").symlink_to("..")
    assert validate(None, [tmp_path / "drafts"]).files == 6


def test_validate_loads_no_heavy_library(workspace):
    code = (
        "import json, sys; from curation.authoring.validation import validate;"
        "validate(None, [sys.argv[1]]); print(json.dumps(list(sys.modules)))"
    )
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code, workspace.root]))
    assert not {"datasets", "pyarrow", "numpy", "huggingface_hub"} & set(loaded)


@pytest.mark.parametrize(("row", "right"), [("[full, full, Any,", "any"), ("[full, Full, any,", "full")])
def test_a_value_that_is_another_but_for_capitals_is_an_error(tmp_path, row, right):
    findings = validate(None, [put(tmp_path / POUR, TEXT.replace("[full, full, any,", row))]).findings
    assert any(finding.code == "bad-value" and f'from "{right}" only' in finding.message for finding in findings)


def test_an_lfs_pointer_in_place_of_a_sheet_is_named(workspace):
    put(workspace.generations_dir / "prompt_only/sdxl/cup_v01.png", "version https://git-lfs.github.com/spec/v1\n")
    assert [finding.code for finding in validate(workspace).findings] == ["lfs-pointer"]
