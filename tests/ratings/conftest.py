import shutil

import pytest

from curation import init_workspace
from support.made_up_results import add_run
from support.rating_pages import open_page  # noqa: F401
from support.samples import CONCEPTS


@pytest.fixture(scope="session")
def _judged_once(tmp_path_factory):
    workspace = init_workspace(tmp_path_factory.mktemp("judged"), empty=True)
    shutil.copytree(CONCEPTS, workspace.catalog_dir, dirs_exist_ok=True)
    add_run(workspace, {"gpt-image-2": 8, "sdxl": 3})
    return workspace


@pytest.fixture
def judged(_judged_once, workspace):
    """Twelve cases, with a sheet and a made-up verdict from each of two models."""
    shutil.copytree(_judged_once.data_dir, workspace.data_dir)
    return workspace


@pytest.fixture
def run(judged, imagetime):
    return lambda *arguments: imagetime("-C", judged.root, *arguments)
