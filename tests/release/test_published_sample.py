import pytest

from curation.store.init import init_workspace
from support.hub import datasets_at
from support.pushes import name_repo
from support.samples import snapshot


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Use 'content=:DeprecationWarning")
def test_the_published_sample_goes_to_the_hub_and_comes_back_the_same(upstream, hub, tmp_path, imagetime):
    first, second = (
        name_repo(init_workspace(tmp_path / name, empty=True), "me/sample").root for name in ("first", "second")
    )
    for workspace, *command in (
        (first, "import", upstream / "sample"),
        (first, "build"),
        (first, "verify"),
        (first, "push-release", "--repo-id", "me/sample", "--tag", "v1"),
        (second, "import", "hf://datasets/me/sample@v1"),
        (second, "build"),
    ):
        run = imagetime("-C", workspace, *command)
        assert run.status == 0, run.err
    assert snapshot(second / "release") == snapshot(first / "release") == hub.files("me/sample", "v1")
    with datasets_at(hub, tmp_path / "cache") as datasets:
        sheets = datasets.load_dataset("me/sample", "prompt_only_generations", revision="v1", split="test")
        loaded = [row["image"]["bytes"] for row in sheets.cast_column("image", datasets.Image(decode=False))]
    assert len(loaded) == 176
    assert sorted(loaded) == sorted(snapshot(upstream / "sample/generations").values())
