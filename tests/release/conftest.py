import shutil

import pytest

from curation.model.workspace import Workspace
from curation.release.build.builder import build_release
from support.pushes import push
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


@pytest.fixture
def ann(hub, scored):
    """A workspace that made the last push."""
    push(scored)
    return scored
