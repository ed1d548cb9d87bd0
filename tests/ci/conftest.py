import os
import subprocess
import sys
from pathlib import Path

import pytest

from curation.render.cases import render_cases
from support.commits import commit


@pytest.fixture
def committed(workspace, monkeypatch):
    """The six concepts and their examples in git, as the current folder."""
    workspace.examples_dir.mkdir()
    render_cases(workspace, images=False)
    commit(workspace.root)
    monkeypatch.chdir(workspace.root)
    return workspace


@pytest.fixture
def run(tmp_path):
    """Run a program as someone would whose environment is active."""

    def run_program(*command, **variables):
        environment = {
            **os.environ,
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PRE_COMMIT_HOME": str(tmp_path / "pre-commit"),
            "GIT_CONFIG_GLOBAL": os.devnull,
            **variables,
        }
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
        return subprocess.run(command, env=environment, check=False, **output)

    return run_program
