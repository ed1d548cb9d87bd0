"""Fetching `hf://` addresses with the real client."""

import threading

import pytest

from curation.core.errors import ImageTimeError, InputError
from curation.importers.importer import import_source
from curation.places.fetch import fetched
from support.hub import upload
from support.samples import image_bytes, snapshot

ADDRESS = "hf://datasets/me/data"
DESCRIBING = {"README.md": b"# Data\n", ".ancestors.json": b"{}", "evaluation_prompt/custom/a.md": b"Judge."}
FILES = {**DESCRIBING, "cases/倒水/a.png": image_bytes(), "cases/倒水_2/spec.json": b"{}", "metadata/big.csv": b"a,b"}


@pytest.fixture
def published(hub):
    upload("me/data", {**FILES, "parquet/x/0.parquet": b"PAR1"})
    hub.set_faults([])
    return hub


def fetch(address, downloads=None, **options):
    """Every file of the repo's local copy."""
    with fetched(address, downloads, **options) as found:
        return {path: data for path, data in snapshot(found.root).items() if path != ".gitattributes"}


def downloaded(hub):
    return sorted(r.path.split("/", 6)[-1] for r in hub.requests if (r.kind, r.method) == ("resolve", "GET"))


def test_a_download_has_the_files_of_one_commit_less_parquet(published):
    first = upload("me/data", {"notes.txt": b"one"})
    upload("me/data", {"notes.txt": b"two"})
    assert fetch(f"{ADDRESS}@{first}") == {**FILES, "notes.txt": b"one"}
    with fetched(f"{ADDRESS}@{first}") as found:
        assert (found.name, found.repo_id) == (f"{ADDRESS}@{first}", "me/data")
    assert not found.path.exists()


@pytest.mark.parametrize("part", ["cases/倒水", "cases/倒水/", "cases/倒水/a.png"])
def test_a_part_comes_with_only_the_files_that_describe_the_release(published, part):
    assert fetch(f"{ADDRESS}/{part}").keys() == {*DESCRIBING, "cases/倒水/a.png"}


def test_skipped_files_are_not_fetched_and_their_folder_is_there(published):
    with fetched(f"{ADDRESS}/cases/倒水", skip=lambda path: path.endswith(".png")) as found:
        assert list(found.path.iterdir()) == []
    assert downloaded(published) == sorted(DESCRIBING)


def test_the_next_version_costs_only_what_changed_and_leaves_nothing_of_the_last(published, tmp_path):
    first = published.repos["me/data"].at().sha
    news = {"README.md": b"# DATA\n", "cases/倒水/a.png": image_bytes() + b"!", "notes/new.txt": b"new"}
    upload("me/data", news)
    fetch(f"{ADDRESS}@{first}", tmp_path)
    published.set_faults([])
    assert fetch(ADDRESS, tmp_path) == FILES | news
    assert len(downloaded(published)) == 3
    published.set_faults([])
    fetch(ADDRESS, tmp_path)
    assert [request.kind for request in published.requests] == ["info", "tree"]
    with fetched(f"{ADDRESS}@{first}", tmp_path, skip=lambda path: path.endswith(".png")) as found:
        assert not (found.path / "notes").exists() and not (found.path / "cases/倒水").exists()
        assert (found.path / "README.md").read_bytes() == b"# Data\n"


def test_an_interrupted_download_resumes_and_a_damaged_file_is_fetched_again(published, tmp_path):
    upload("me/data", {f"many/{number}.txt": b"%d" % number for number in range(30)})
    published.set_faults(["resolve:40-999:403"])
    with pytest.raises(ImageTimeError, match="403"):
        fetch(ADDRESS, tmp_path)
    kept = [path for path in snapshot(tmp_path / "me--data/dataset") if not path.startswith(".cache")]
    (tmp_path / "me--data/dataset/README.md").write_bytes(b"# Dada\n")
    published.set_faults([])
    assert fetch(ADDRESS, tmp_path).items() >= FILES.items()
    assert len(kept) > 10 and len(downloaded(published)) == 37 - len(kept) + 1


def test_a_second_command_waits_until_the_first_has_read_its_files(published, tmp_path):
    second, listed = {}, threading.Event()
    with fetched(ADDRESS, tmp_path) as found:
        upload("me/data", {"README.md": b"Newer"})
        published.set_faults([], before={("tree", 1): listed.set})
        other = threading.Thread(target=lambda: second.update(fetch(ADDRESS, tmp_path)))
        other.start()
        listed.wait()
        other.join(0.3)
        assert (found.path / "README.md").read_bytes() == b"# Data\n"
    other.join()
    assert second["README.md"] == b"Newer"


def test_an_import_keeps_its_download_and_names_bad_files_by_their_address(published, empty_workspace, monkeypatch):
    upload("me/data", {"manifest.json": b"{"})
    monkeypatch.chdir(empty_workspace.root)
    with pytest.raises(InputError) as failure:
        import_source(empty_workspace, f"{ADDRESS}@main/cases")
    assert f"{ADDRESS}@main/manifest.json" in str(failure.value) and ".cache" not in str(failure.value)
    assert (empty_workspace.cache_dir / "downloads/me--data/dataset/cases/倒水/a.png").is_file()


def test_a_download_carries_on_through_passing_faults(published):
    published.set_faults(["info:1:429", "info:2:drop", "tree:1:503", "resolve:1-2:500"])
    assert fetch(ADDRESS) == FILES


@pytest.mark.parametrize(
    ("address", "faults", "cause"),
    [
        ("me/absent", [], "no such dataset"),
        ("me/data@v9", [], "no such branch, tag or commit"),
        ("me/data/case", [], "no such file or folder"),
        ("me/data/../cases", [], "no such file or folder"),
        ("me/data", ["info:1-99:500"], "answered 500"),
        ("me/data", ["info:1-99:drop"], "did not answer"),
        ("me/da--ta", [], "Cannot have --"),
    ],
)
def test_a_failed_download_gives_its_cause_in_one_line(published, tmp_path, address, faults, cause):
    published.set_faults(faults)
    with pytest.raises(ImageTimeError, match=cause) as failure:
        fetch(f"hf://datasets/{address}", tmp_path / "downloads")
    assert "\n" not in str(failure.value) and not (tmp_path / "downloads").exists()


@pytest.mark.parametrize("is_logged_in", [False, True])
def test_a_large_download_says_that_it_needs_a_login(hub, monkeypatch, caplog, is_logged_in):
    upload("me/data", FILES, private=False)
    monkeypatch.setattr("curation.places.download.FILES_WITHOUT_LOGIN", 3)
    if not is_logged_in:
        monkeypatch.delenv("HF_TOKEN")
    assert fetch(ADDRESS) == FILES
    assert ("needs a login" in caplog.text) != is_logged_in
