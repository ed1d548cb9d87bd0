import shutil

import pytest

from curation import init_from
from curation.release.build.builder import build_release
from curation.store.workspace import Workspace
from support.hub import running_hub
from support.pushes import REPO, push
from support.releases import scored_workspace


@pytest.fixture(scope="session")
def _built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    build_release(scored_workspace(folder / "workspace"), out=folder / "release")
    return folder


@pytest.fixture
def scored(_built_once, tmp_path):
    """A workspace with three cases and two models, not yet built."""
    return Workspace(shutil.copytree(_built_once / "workspace", tmp_path / "my wörkspace"))


@pytest.fixture
def release(_built_once, tmp_path):
    """The release of `scored`, with no workspace around it."""
    return shutil.copytree(_built_once / "release", tmp_path / "my rëlease")


@pytest.fixture(scope="session")
def _pushed_once(_built_once, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pushed")
    with running_hub(folder / "hub") as server:
        push(Workspace(shutil.copytree(_built_once / "workspace", folder / "ann")))
        init_from(folder / "bob", f"hf://datasets/{REPO}")
    return folder, server


@pytest.fixture
def ann(_pushed_once, hub, scored):
    """A workspace that made the last push. It is `scored`, after that push."""
    folder, server = _pushed_once
    hub.copy_from(server)
    shutil.rmtree(scored.root)
    return Workspace(shutil.copytree(folder / "ann", scored.root))


@pytest.fixture
def bob(_pushed_once, ann, tmp_path):
    """A workspace made from the release that `ann` published."""
    return Workspace(shutil.copytree(_pushed_once[0] / "bob", tmp_path / "bob"))
