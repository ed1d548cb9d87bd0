import pytest

from curation.core.errors import ImageTimeError
from curation.core.hub import download_dataset
from support.hub import upload
from support.samples import image_bytes, snapshot

pytestmark = pytest.mark.filterwarnings("ignore:Use 'content=:DeprecationWarning")

FILES = {"README.md": b"# Data\n", "cases/倒水/a.png": image_bytes(), "parquet/x/0.parquet": b"PAR1"}


@pytest.fixture
def published(hub):
    upload("me/data", FILES)
    return hub


def test_a_download_has_the_files_of_one_commit_less_those_ignored(published, tmp_path):
    first = upload("me/data", {"notes.txt": b"one"})
    upload("me/data", {"notes.txt": b"two"})
    assert download_dataset("me/data", first, tmp_path / "got", ignore_patterns=["parquet/*", ".git*"]) == first
    wanted = {path: content for path, content in FILES.items() if not path.startswith("parquet")}
    assert snapshot(tmp_path / "got") == {**wanted, "notes.txt": b"one"}


def test_a_download_carries_on_through_passing_faults(published, tmp_path):
    published.set_faults(["info:1:429", "info:2:drop", "tree:1:503", "resolve:1-2:500"])
    download_dataset("me/data", None, tmp_path / "got")
    assert snapshot(tmp_path / "got").items() >= FILES.items()


@pytest.mark.parametrize(
    ("repo_id", "revision", "faults", "cause"),
    [
        ("me/absent", None, [], "no such dataset"),
        ("me/data", "v9", [], "no such branch, tag or commit"),
        ("me/data", None, ["info:1-99:500"], "answered 500"),
        ("me/data", None, ["info:1-99:drop"], "did not answer"),
        ("not a/repo/id", None, [], "Repo id must"),
    ],
)
def test_a_failed_download_gives_its_cause_in_one_line(published, tmp_path, repo_id, revision, faults, cause):
    published.set_faults(faults)
    with pytest.raises(ImageTimeError, match=cause) as failure:
        download_dataset(repo_id, revision, tmp_path / "got")
    assert "\n" not in str(failure.value)
