"""A small benchmark that is used only as the manual describes, with nothing agreed to in advance."""

import pytest

import curation
from support.bench import Bench
from support.loopback_models import model_server
from support.samples import put, spec


@pytest.fixture
def server():
    with model_server() as running:
        yield running


@pytest.fixture
def bench(tmp_path, server, monkeypatch):
    """Two imported cases, and the models `m` and `n`."""
    monkeypatch.delenv("IMAGETIME_YES", raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "loopback-key")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    made = Bench(curation.init_workspace(tmp_path / "bench", empty=True).root)
    for case_id in Bench.CASES:
        put(tmp_path / f"specs/cases/{case_id}/process_spec.json", spec(case_id))
    made.take(tmp_path / "specs")
    made.configure(judge={"price": 0.05}, m={"price": 0.2}, n={"price": 50})
    return made
