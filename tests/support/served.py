"""Fixtures for a test folder in which every model and the judge is a loopback server. Its conftest imports them."""

import pytest

from support.loopback_models import model_server
from support.running import point_at


@pytest.fixture
def server():
    with model_server() as running:
        yield running


@pytest.fixture
def workspace(workspace, server, monkeypatch):
    """Twelve cases, with every model and the judge at `server`, and short pauses between retries."""
    monkeypatch.setattr("curation.evaluate.engine.sender._FIRST_PAUSE", 0.001)
    return point_at(workspace, server, monkeypatch)
