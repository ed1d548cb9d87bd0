import pytest

from support.made_up_results import add_run


@pytest.fixture
def judged(workspace):
    """Twelve cases, with a sheet and a made-up verdict from each of two models."""
    add_run(workspace, {"gpt-image-2": 8, "sdxl": 3})
    return workspace


@pytest.fixture
def run(judged, imagetime):
    return lambda *arguments: imagetime("-C", judged.root, *arguments)
