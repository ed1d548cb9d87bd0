"""`submit`, and the check that it shares with `validate` and `import`."""

import io
import json
import re
import shutil
import zipfile

import pytest
from PIL import Image, ImageOps

import curation
from benchmarks.copied_sheets import caught, cropped, false_alarms, framed
from curation.places.workspace import Results
from curation.store.items import Item
from support.bundles import CASES, LAB, MODEL, NAME, Tampered, picture, standings
from support.hub import datasets_at
from support.running import GPT, JUDGE, KEY, KEY_ENV, edit_config, edit_model
from support.samples import add_sheet, put, snapshot

FIRST, WORST = CASES[0], CASES[::5]


def codes(workspace, bundle):
    return sorted(finding.code for finding in curation.validate(workspace, [bundle]).findings)


def everything(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def blank(path, colour="black"):
    Image.new("RGB", (64, 64), colour).save(path)
    return path.read_bytes()


def test_an_honest_bundle_passes_zipped_or_not_with_no_key_and_nothing_written(
    maintainer, submitter, honest, tmp_path, imagetime, monkeypatch
):
    monkeypatch.delenv(KEY_ENV)
    shutil.rmtree(maintainer.cache_dir)
    shutil.unpack_archive(honest, tmp_path / "unzipped")
    before = everything(tmp_path)
    for workspace, bundle in ((maintainer, honest), (maintainer, tmp_path / "unzipped"), (submitter, honest)):
        run = imagetime("-C", workspace.root, "validate", bundle, "--strict")
        assert (run.status, run.out) == (0, "Checked 73 files: 0 errors and 0 warnings.\n")
    assert imagetime("-C", maintainer.root, "import", honest, "--dry-run").status == 0
    assert everything(tmp_path) == before
    with pytest.raises(curation.ImageTimeError, match="Name its workspace"):
        curation.validate(None, [honest])


def test_a_bundle_describes_its_model_and_holds_no_key_address_or_back_end(submitter, server, tmp_path):
    private = {"api_key": KEY, "proxy": server.url, "lora": "/home/me/lora", "extra": [{"token": "t0k3n"}], "note": KEY}
    submitter = edit_model(submitter, MODEL, model="/home/me/weights", parameters={"steps": 20, **private})
    results, item = Results(submitter), Item("prompt_only", MODEL, FIRST)
    details = {"parameters": private, "provider_model": "/home/me/weights", "notes": [f"Sent {KEY} to {server.url}/v1"]}
    add_sheet(results, item, results.sheet(item).path.read_bytes(), backend="openai", **details)
    packed = curation.submit(submitter, NAME, tmp_path / "out.zip", licence="mit")
    with zipfile.ZipFile(packed.path) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    for secret in (KEY, KEY_ENV, "127.0.0.1", "/home/me", "t0k3n", "backend"):
        assert secret.encode() not in content
    manifest = Tampered(packed.path).manifest
    stated = [manifest[key] for key in ("name", "licence", "credit", "benchmark_version")]
    # The credits that came with the benchmark are not the submitter's.
    assert stated == [NAME, "mit", "unknown", submitter.config.version] and manifest["parameters"]["steps"] == 20
    first = packed.path.read_bytes()
    assert curation.submit(submitter, NAME, packed.path, licence="mit").path.read_bytes() == first
    with pytest.raises(curation.ImageTimeError, match="cannot take the bundle"):
        curation.submit(submitter, NAME, put(tmp_path / "holiday.zip", b"photographs"))


def test_submit_packs_nothing_that_the_check_refuses(submitter, tmp_path, imagetime):
    submitter.verdict_path(JUDGE, Item("prompt_only", MODEL, FIRST)).unlink()
    for model, code in ((MODEL, "incomplete: there is no verdict for 1 of the 24 cases"), (GPT, "other-model")):
        run = imagetime("-C", submitter.root, "submit", "--model", model, "--out", tmp_path / "out.zip")
        assert run.status == 2 and code in run.err and not (tmp_path / "out.zip").exists()


def test_sheets_drawn_elsewhere_record_no_prompt_and_keep_their_terms(maintainer, submitter, tmp_path):
    for case_id in CASES:
        put(tmp_path / f"drawn/{case_id}.jpg", picture(f"elsewhere {case_id}", image_format="JPEG"))
    curation.import_source(submitter, tmp_path / "drawn", model="Other Model", licence="mit", credit="Others")
    curation.judge(submitter)
    packed = curation.submit(submitter, "Other Model", tmp_path / "out.zip")
    assert (packed.name, packed.licence, packed.credit, packed.findings) == ("Other Model", "mit", "Others", ())
    assert curation.import_source(maintainer, packed.path).added == {"sheets": 24, "verdicts": 24}
    assert standings(maintainer)["other-model"] == ("self_reported", 1)


@pytest.mark.parametrize("how", ["drop", "mark_unscored", "mark_refused"])
def test_dropped_cases_are_caught_however_they_are_marked(maintainer, tampered, tmp_path, how):
    for case_id in WORST:
        getattr(tampered, how)(case_id)
    bundle, before = tampered.save(tmp_path / "cheat.zip"), snapshot(maintainer.root)
    assert codes(maintainer, bundle) == ["incomplete"]
    with pytest.raises(curation.InputError, match=r"cheat.zip/manifest.json:1: error incomplete: .* 5 of the 24 cases"):
        curation.import_source(maintainer, bundle, overwrite=True)
    assert snapshot(maintainer.root) == before


def test_a_rare_refusal_is_taken_in(maintainer, tampered, tmp_path):
    tampered.mark_refused(FIRST)
    imported = curation.import_source(maintainer, tampered.save(tmp_path / "refusal.zip"))
    assert imported.added == {"records": 1, "sheets": 23, "verdicts": 23}
    rows = curation.leaderboard(maintainer).to_json()["models"]
    assert [(row["n"], row["refused"]) for row in rows if row["model"] == MODEL] == [(23, 1)]


@pytest.mark.parametrize("kind", ["the same file", "resized each time", "blank"])
def test_one_image_for_every_case_is_caught(unchanged_benchmark, tampered, tmp_path, kind):
    for number, case_id in enumerate(CASES):
        image = blank(tmp_path / "blank.png") if kind == "blank" else picture("one", 96 + number * ("each" in kind))
        tampered.put_sheet(case_id, image)
    assert codes(unchanged_benchmark, tampered.save(tmp_path / "cheat.zip")) == ["repeated-sheet"] * 23


@pytest.mark.parametrize(("size", "image_format"), [(96, "PNG"), (96, "JPEG"), (60, "JPEG"), (200, "WEBP")])
def test_a_baselines_sheets_are_caught_even_under_another_case(
    unchanged_benchmark, tampered, tmp_path, size, image_format
):
    for case_id, source in zip(CASES[:4], [*CASES[:3], CASES[9]], strict=True):
        tampered.put_sheet(case_id, picture(GPT + source, size, image_format))
    findings = curation.validate(unchanged_benchmark, [tampered.save(tmp_path / "cheat.zip")]).findings
    assert [(finding.code, finding.severity) for finding in findings] == [("copied-sheet", "error")] * 4
    assert findings[3].message.endswith(f"prompt_only/{GPT}/{CASES[9]}")


def test_a_cropped_framed_or_mirrored_sheet_is_still_a_copy(unchanged_benchmark, tampered, tmp_path):
    def changed(seed, change):
        change(Image.open(io.BytesIO(picture(seed, 200)))).save(buffer := io.BytesIO(), "PNG")
        return buffer.getvalue()

    changes = [cropped(0.02, 0.02, 0.02, 0.02), cropped(0.1, 0, 0, 0), cropped(0.03, 0.09, 0.07, 0.01)]
    changes += [framed(0.03, "white"), framed(0.3, "red"), ImageOps.mirror]
    for case_id, change in zip(CASES, changes, strict=False):
        tampered.put_sheet(case_id, changed(GPT + case_id, change))
    tampered.put_sheet(CASES[20], changed(MODEL + CASES[21], changes[0]))
    findings = curation.validate(unchanged_benchmark, [tampered.save(tmp_path / "cheat.zip")]).findings
    assert [(finding.code, finding.message.rpartition(" ")[2]) for finding in findings] == [
        *(("copied-sheet", f"prompt_only/{GPT}/{case_id}") for case_id in CASES[:6]),
        ("repeated-sheet", f"prompt_only/{MODEL}/{CASES[20]}"),
    ]


def test_a_few_blank_sheets_are_neither_repeats_nor_copies(maintainer, tampered, tmp_path):
    add_sheet(Results(maintainer), Item("prompt_only", GPT, FIRST), blank(tmp_path / "blank.png"))
    for case_id, colour in zip(CASES, ("black", "black", "white"), strict=False):
        tampered.put_sheet(case_id, blank(tmp_path / "blank.png", colour))
    assert codes(maintainer, tampered.save(tmp_path / "filtered.zip")) == []


def test_the_real_sheets_give_no_false_alarm_and_their_copies_are_caught(upstream):
    sheets = sorted((upstream / "sample/generations").rglob("*.jpg"))
    assert (len(sheets), false_alarms(sheets)) == (176, 0)
    for change in ("half the size, JPEG at quality 50", "2% cut from each edge", "each panel mirrored"):
        assert caught(sheets[::4], change) == 44


def provenance(**changes):
    return lambda bundle: bundle.verdict(FIRST)["provenance"].update(changes)


def sent_to_judge(name, value="0" * 64):
    return lambda bundle: bundle.verdict(FIRST)["provenance"]["inputs"].update({name: value})


def manifest(**changes):
    return lambda bundle: bundle.manifest.update(changes)


def add(name, content=b"{}"):
    return lambda bundle: bundle.files.update({name: content})


FAULTS = {
    "another prompt": (lambda bundle: bundle.record(FIRST)["inputs"].update(prompt="0" * 64), "other-protocol"),
    "another rubric": (sent_to_judge("rubric"), "other-protocol"),
    "another judge prompt": (sent_to_judge("judge_prompt"), "other-protocol"),
    "another spec": (sent_to_judge("case"), "other-protocol"),
    "no word of the rubric": (lambda x: x.verdict(FIRST)["provenance"]["inputs"].pop("rubric"), "other-protocol"),
    "no provenance": (lambda bundle: bundle.verdict(FIRST).pop("provenance"), "other-protocol"),
    "another judge": (provenance(judge="kind-judge"), "other-protocol"),
    "another judge's model": (provenance(provider_model="gpt-4o"), "other-protocol"),
    "another server behind the judge": (provenance(answered_by="small-local-model"), "other-protocol"),
    "other parameters": (provenance(parameters={"temperature": 2}), "other-protocol"),
    "a dimension left out": (lambda x: x.verdict(FIRST)["diagnostic_subscores"].popitem(), "other-protocol"),
    "a verdict on another sheet": (sent_to_judge("sheet"), "changed-file"),
    "a verdict on another model": (provenance(model=GPT), "other-model"),
    "another model's file": (add(f"generations/prompt_only/sdxl/{FIRST}.png", picture(1)), "other-model"),
    "a published model's id": (lambda bundle: bundle.rename_model(GPT), "other-model"),
    "that id in capitals": (lambda bundle: bundle.rename_model(GPT.upper()), "other-model"),
    "a published model's name": (manifest(name="GPT image 2"), "other-model"),
    "its own standing": (manifest(standing="audited"), "schema"),
    "a server": (manifest(base_url="http://127.0.0.1:9"), "schema"),
    "an escape in its name": (manifest(name="Lab\x1b[2J"), "schema"),
    "a long credit": (manifest(credit="x" * 301), "schema"),
    "a newer format": (manifest(format_version=2), "newer-format"),
    "a path for an id": (manifest(model="../up"), "unsafe-path"),
    "a path out of the archive": (add("../outside.json"), "unsafe-path"),
    "an audit": (add(f"audits/{'0' * 32}.json"), "unsafe-path"),
    "a configuration": (add("imagetime.yaml"), "unsafe-path"),
    "a huge record": (add(f"generations/prompt_only/{MODEL}/other.json", b" " * 2**21), "too-large"),
    "a vast number": (lambda bundle: bundle.record(FIRST).update(attempts=1e300), "schema"),
    "a cut-off image": (lambda bundle: bundle.put_sheet(FIRST, picture(1)[:-200]), "bad-image"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_though_every_hash_fits(unchanged_benchmark, tampered, tmp_path, fault):
    change, code = FAULTS[fault]
    change(tampered)
    assert set(codes(unchanged_benchmark, tampered.save(tmp_path / "bundle.zip"))) == {code}


def test_edited_added_and_missing_files_are_found(unchanged_benchmark, tampered, tmp_path):
    tampered.raise_scores(1, [FIRST]).files["notes.txt"] = b"Hello."
    del tampered.files[tampered.names(CASES[1])[1]]
    found = codes(unchanged_benchmark, tampered.save(tmp_path / "edited.zip", rehash=False))
    assert found == ["changed-file"] * 3 + ["incomplete"]
    assert codes(unchanged_benchmark, put(tmp_path / "cut.zip", b"PK")) == ["unreadable"]


def test_what_a_record_claims_cannot_reach_a_server_or_break_the_workspace(maintainer, tampered, tmp_path):
    claims = {
        "backend": "diffusers",
        "base_url": "http://127.0.0.1:9",
        "standing": "audited",
        "cost": 1e308,
        "time": "9999",
    }
    for case_id in CASES:
        tampered.record(case_id).update(claims)
        tampered.verdict(case_id)["provenance"].update(claims)
    tampered.manifest.update(name="<b>Lab</b> | *model*", parameters={"endpoint": "x", "trust_remote_code": True})
    curation.import_source(maintainer, tampered.save(tmp_path / "bundle.zip"))
    stored = b"".join(content for name, content in snapshot(maintainer.data_dir).items() if MODEL in name)
    assert not re.search(b'diffusers|127.0.0.1|audited|e\\+308|"9999"', stored)
    assert curation.Workspace(maintainer.root).config.find_model(MODEL).parameters == {}
    assert "<b>" not in (curation.build_release(maintainer).directory / "README.md").read_text("utf-8")


def test_a_link_in_an_unzipped_bundle_is_not_followed(unchanged_benchmark, honest, tmp_path):
    shutil.unpack_archive(honest, tmp_path / "unzipped")
    sheet = tmp_path / f"unzipped/generations/prompt_only/{MODEL}/{FIRST}.png"
    sheet.symlink_to(sheet.rename(tmp_path / "outside.png"))
    assert "link" in codes(unchanged_benchmark, tmp_path / "unzipped")


def test_a_bundle_is_held_against_the_present_cases_and_judge(maintainer, honest):
    curation.rename(maintainer, FIRST, "kitchen_renamed_v01")
    curation.retire(maintainer, CASES[1], reason="Unclear.")
    imported = curation.import_source(maintainer, honest, dry_run=True)
    assert ([x.code for x in imported.findings], imported.added) == (["retired"], {"sheets": 23, "verdicts": 23})
    other = edit_config(maintainer, lambda config: config["judge"].update(model="another"))
    assert set(codes(other, honest)) == {"retired", "other-protocol"}


@pytest.mark.slow
def test_a_pull_request_holds_only_the_bundle_and_merging_it_breaks_nothing(maintainer, submitter, hub, tmp_path):
    from huggingface_hub import HfApi, snapshot_download

    curation.push_release(maintainer.root / "release", repo_id="lab/set")
    main = hub.files("lab/set")
    for _ in range(2):
        packed = curation.submit(submitter, MODEL, tmp_path / "out.zip", credit=LAB, repo_id="lab/set")
    (path,) = hub.files("lab/set", "refs/pr/1").keys() - main.keys()
    assert (
        hub.files("lab/set", "refs/pr/1") == {**main, path: packed.path.read_bytes()} and hub.files("lab/set") == main
    )
    assert packed.address == f"hf://datasets/lab/set@refs/pr/1/{path}" and codes(maintainer, packed.address) == []

    HfApi().merge_pull_request("lab/set", 1, repo_type="dataset")
    curation.import_source(maintainer, f"hf://datasets/lab/set/{path}")
    curation.push_release(curation.build_release(maintainer).directory, repo_id="lab/set", tag="v1")
    with datasets_at(hub, tmp_path / "cache") as datasets:
        rows = datasets.load_dataset("lab/set", "leaderboard", split="test")
        assert dict(zip(rows["model"], rows["standing"], strict=True)) == {GPT: "maintainer", MODEL: "self_reported"}
    assert curation.init_from(tmp_path / "next", "hf://datasets/lab/set").extra == ()
    assert not list((tmp_path / "next").rglob("*.zip")) and path in hub.files("lab/set")
    assert curation.verify_release(snapshot_download("lab/set", repo_type="dataset", local_dir=tmp_path / "all")).ok
    sources = json.loads(hub.files("lab/set")["metadata/sources.json"])["sources"]
    assert [(x["credit"], x["submission"]["parameters"]) for x in sources if "submission" in x] == [
        (LAB, {"steps": 20})
    ]
