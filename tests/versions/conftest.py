"""Workspaces of one benchmark, and what its maintainers do in them."""

import shutil

import pytest

import curation
from support.loopback_models import model_server
from support.published import made_up_dataset
from support.releases import add_model
from support.running import edit_config
from support.samples import CONCEPTS


@pytest.fixture
def server():
    with model_server() as running:
        yield running


@pytest.fixture
def dataset(tmp_path):
    return made_up_dataset(tmp_path / "their dataset")


@pytest.fixture(scope="session")
def _first_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    curation.init_from(folder / "a", made_up_dataset(folder / "dataset"))
    workspace = edit_config(curation.Workspace(folder / "a"), lambda config: config.update(name="Our benchmark"))
    (workspace.catalog_dir / "kitchen").mkdir()
    shutil.copy(CONCEPTS / "kitchen/pour_milk_into_a_glass.yaml", workspace.catalog_dir / "kitchen")
    add_model(workspace, "sdxl", c=2, d=4)
    curation.build_release(workspace)
    curation.init_from(folder / "b", workspace.root / "release")
    return folder


@pytest.fixture
def a(_first_once, tmp_path):
    """Four imported cases, one concept and three models. Its release is built."""
    return curation.Workspace(shutil.copytree(_first_once / "a", tmp_path / "a"))


@pytest.fixture
def b(_first_once, tmp_path):
    """A colleague's workspace, made from the release of `a`."""
    return curation.Workspace(shutil.copytree(_first_once / "b", tmp_path / "b"))
