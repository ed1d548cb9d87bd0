"""A benchmark and an honest bundle for it, made once. Every model and the judge is a loopback server."""

import shutil

import pytest

import curation
from support import bundles
from support.loopback_models import model_server
from support.running import point_at
from support.served import server, workspace  # noqa: F401


@pytest.fixture(scope="session")
def _made_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("submission")
    with model_server() as running, pytest.MonkeyPatch.context() as patch:
        theirs = bundles.submitter(bundles.benchmark(folder, running, patch), folder / "submitter", running, patch)
        curation.submit(theirs, bundles.MODEL, folder / "honest.zip", credit=bundles.LAB)
    return folder


def _copy(folder, tmp_path, running, monkeypatch):
    running.default = bundles.fair_judge
    monkeypatch.setattr("curation.evaluate.engine.sender._FIRST_PAUSE", 0.001)
    return point_at(curation.Workspace(shutil.copytree(folder, tmp_path / folder.name)), running, monkeypatch)


@pytest.fixture
def maintainer(_made_once, tmp_path, server, monkeypatch):  # noqa: F811
    return _copy(_made_once / "maintainer", tmp_path, server, monkeypatch)


@pytest.fixture
def submitter(_made_once, tmp_path, server, monkeypatch):  # noqa: F811
    return _copy(_made_once / "submitter", tmp_path, server, monkeypatch)


@pytest.fixture(scope="session")
def unchanged_benchmark(_made_once):
    """The maintainer's workspace itself, for tests that only read it."""
    return curation.Workspace(_made_once / "maintainer")


@pytest.fixture(scope="session")
def honest(_made_once):
    return _made_once / "honest.zip"


@pytest.fixture
def tampered(honest):
    return bundles.Tampered(honest)
