import hashlib
import io
import json
import shutil
import zipfile

import pytest
from PIL import Image

import curation
from support.bench import Bench, files_with
from support.loopback_models import Raw, completion, error, verdict_for
from support.samples import image_bytes, put, snapshot, verdict

CUP, JUG = Bench.CASES
TOKENS = {"extra_headers": {"Helicone-Auth": "Bearer PRIVATE-0123456789"}, "extra_query": {"apiKey": "PRIVATE-1"}}


def photograph(path):
    exif = Image.Exif()
    exif[0x013B], exif[0x8825] = "PRIVATE owner", {1: "N", 2: (51.0, 30.0, 12.0)}
    Image.open(io.BytesIO(image_bytes())).save(path, exif=exif)
    return path


def test_no_token_path_or_server_reaches_a_release_a_bundle_a_site_or_a_review_page(bench, server, tmp_path):
    before = shutil.copytree(bench.build(), tmp_path / "PRIVATE folder/release")
    bench.configure(
        judge={"parameters": TOKENS},
        m={
            "model": "/home/PRIVATE/weights",
            "parameters": {**TOKENS, "lora": "~/PRIVATE/a"},
            "note": "At /srv/PRIVATE",
        },
        n={},
    )
    bench.generate()
    said = {"judge_summary": "I opened /home/PRIVATE/a.png with PRIVATE-0123456789."}
    server.script.append(Raw(200, b"<html>PRIVATE gateway</html>"))
    server.default = lambda request: completion(verdict_for(request) | said, model="/opt/PRIVATE/judge.gguf")
    bench.judge()
    server.script += [error(400, message="no PRIVATE worker"), error(400, "moderation_blocked", "Ask PRIVATE.internal")]
    bench.generate("n", concurrency=1)

    release = bench.build(previous=before)
    curation.write_report(bench.workspace, tmp_path / "out/site")
    curation.diff(bench.workspace, before, out=tmp_path / "out/review")
    curation.submit(bench.workspace, "m", tmp_path / "m.zip")
    zipfile.ZipFile(tmp_path / "m.zip").extractall(tmp_path / "out/bundle")
    assert files_with(release, "PRIVATE") == []
    assert [name for name in files_with(tmp_path / "out", "PRIVATE") if "plotly" not in name] == []
    assert files_with(release, "Ask [address]") == ["metadata/generation_records.jsonl"]
    assert curation.verify_release(release).ok


def test_what_is_stored_already_is_cleaned_and_that_is_no_change_to_a_merge(bench, tmp_path):
    def theirs(score, folder):
        for case_id in Bench.CASES:
            body = verdict(case_id, score, score) | {"image_path": "/home/PRIVATE/a.png", "api_key": "PRIVATE"}
            put(tmp_path / f"{folder}/{case_id}.json", body | {"task_parse": {"key_objects": ["a key"]}})
        return tmp_path / folder

    bench.take(theirs(5, "first"), model="m")
    stored = snapshot(bench.root / "data/evaluations")
    colleague = Bench.of(release := bench.build(), tmp_path / "colleague")
    assert files_with(release, "PRIVATE") == [] and len(files_with(release, "key_objects")) == 2
    assert snapshot(colleague.build() / "evaluations") == snapshot(release / "evaluations")

    taken = bench.catch_up(colleague.build()).to_json()
    assert not any(taken["replaced"].values()) and snapshot(bench.root / "data/evaluations") == stored
    colleague.take(theirs(7, "second"), model="m", overwrite=True)
    bench.catch_up(colleague.build())
    assert bench.board() == {"m": (2, 7)}


def test_a_new_token_splits_no_ranking_and_mixes_no_row(bench):
    for case_id in Bench.CASES:
        parameters = {"extra_headers": {"Helicone-Auth": f"token of {case_id}"}, "seed": 1}
        bench.configure(judge={"parameters": parameters}, m={"parameters": parameters})
        bench.score(cases=case_id)
    assert bench.board() == {"m": (2, 8)}


def test_a_colleagues_change_of_parameters_keeps_ones_own_token(bench, tmp_path):
    bench.configure(judge={"parameters": TOKENS})
    colleague = Bench.of(bench.build(), tmp_path / "colleague")
    colleague.configure(judge={"parameters": {"temperature": 0}})
    bench.catch_up(colleague.build())
    assert bench.workspace.config.judge.parameters == {"temperature": 0, **TOKENS}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_photograph_is_released_clean_and_its_results_stay_current(bench, tmp_path, by_hand):
    if by_hand:
        (folder := bench.root / f"data/cases/{CUP}/references").mkdir(parents=True)
        photograph(folder / "reference.jpg")
    else:
        bench.take(photograph(tmp_path / "PRIVATE at home.jpg"), references=True, case=CUP)
    bench.score(settings="scaffold_standard", cases=CUP)
    release = bench.build()
    assert files_with(release, "PRIVATE") == [] and curation.verify_release(release).ok
    assert not Image.open(release / f"cases/{CUP}/references/reference.jpg").getexif()
    scaffold = f"cases/{CUP}/scaffold_templates/scaffold_2x2.png"
    assert (release / scaffold).read_bytes() == (bench.root / "data" / scaffold).read_bytes()

    colleague = Bench.of(release, tmp_path / "colleague")
    (colleague.root / "data" / scaffold).unlink()
    assert snapshot(colleague.build() / "cases") == snapshot(release / "cases")
    assert colleague.board() == {"m": (1, 8)} and colleague.judge(redo=True).ok
    assert bench.catch_up(colleague.build()).to_json()["replaced"]["references"] == 0
    assert bench.board() == {"m": (1, 8)} and files_with(bench.root / "data/cases", "PRIVATE owner")
    assert curation.diff(bench.workspace, release).to_json()["cases"]["changed"] == []


def test_a_sheets_file_name_is_not_released_and_its_bytes_are(bench, tmp_path):
    sheet = photograph(tmp_path / "SENDER.jpg")
    bench.take(sheet, model="m", case=CUP)
    release = bench.build()
    assert files_with(release, "SENDER") == [] and curation.verify_release(release).ok
    assert (release / f"generations/prompt_only/m/{CUP}.jpg").read_bytes() == sheet.read_bytes()


def raters_in(folder):
    return {rater for path in folder.glob("**/people/**/*.json") for rater in json.loads(path.read_bytes())["ratings"]}


def test_a_raters_id_is_random_and_stays_theirs_in_the_workspace(bench, tmp_path):
    twin = Bench(shutil.copytree(bench.root, tmp_path / "twin"))
    first = put(tmp_path / "first.csv", f"case_id,model,rater,C5\n{CUP},m,Ada Lovelace,3\n")
    for each in (bench, twin):
        each.take(first)
    bench.take(put(tmp_path / "second.csv", f"case_id,model,rater,C5\n{JUG},m,ada  lovelace,4\n"))
    (ours,), (theirs,) = raters_in(bench.build()), raters_in(twin.build())
    assert ours != theirs and hashlib.sha256(b"ada lovelace").hexdigest()[:10] not in ours
    assert files_with(bench.root / "release", "lovelace") == []


def test_a_raters_table_counts_once_though_a_colleague_imports_it_too(bench, tmp_path):
    header = ",".join(f"D{n}" for n in range(10))
    rows = "".join(f"{case_id},m,Ada,0,1,2,3,4,5,6,7,8,9\n" for case_id in Bench.CASES)
    bench.take(table := put(tmp_path / "ada.csv", f"case_id,model,rater,{header}\n{rows}"))
    colleague = Bench.of(bench.build(), tmp_path / "colleague")
    colleague.take(table)
    assert len(raters_in(colleague.build())) == 1


@pytest.mark.slow
def test_a_reason_loses_its_key_and_path_and_keeps_its_link(bench, tmp_path):
    reason = f"Key loopback-key, in {bench.root}/notes.txt, as https://example.org/why says."
    bench.score()
    earlier = bench.build(out=tmp_path / "earlier")
    bench.take(photograph(tmp_path / f"{CUP}.jpg"), references=True)
    bench.take(
        put(tmp_path / "no.csv", f'case_id,reviewer,approved,reason\n{CUP},Ann,no,"{reason}"\n'), references=True
    )
    bench.edit("evaluation_prompt/rubric.yaml", "    low: The ", "    low: Here the ")
    curation.keep_results(bench.workspace, reason=reason, yes=True)
    curation.retire(bench.workspace, JUG, reason=reason)
    curation.withdraw(bench.workspace, "m", reason=reason)
    release = bench.build(previous=earlier)
    assert files_with(release, "loopback-key") == files_with(release, "notes.txt") == []
    cleaned = files_with(release, "Key [key], in [path], as https://example.org/why")
    assert {path.partition("/")[0] for path in cleaned} >= {"approvals", "kept_results", "metadata", "source"}


def test_a_link_in_a_reason_loses_its_password_and_token(bench):
    curation.retire(bench.workspace, JUG, reason="See https://ann:pw@example.org/why?id=7&X-Amz-Signature=f00d#top.")
    assert "See https://example.org/why?id=7&X-Amz-Signature=[key]#top." in (bench.root / "history.yaml").read_text(
        "utf-8"
    )


@pytest.mark.parametrize("private", ["loopback-key", "{root}/notes.txt"])
def test_a_key_or_the_workspaces_path_in_a_concepts_comment_stops_the_build(bench, private):
    put(path := bench.add_concept(), f"# Ours.\n# {private.format(root=bench.root)}\n{path.read_text('utf-8')}")
    with pytest.raises(curation.InputError, match=r"into_a_glass\.yaml:2: error private-text"):
        bench.build()
