"""Fixtures that every test folder shares. No test sees the user's home, keys or Hub account."""

import atexit
import json
import os
import shutil
import signal
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from support import shortcuts

# A shell starts a background job with Ctrl-C ignored, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

shortcuts.keep_temporary_files_in_memory()

# The Hub's libraries read these once, when they are imported.
_HOME = tempfile.mkdtemp(prefix="imagetime-tests-")
atexit.register(shutil.rmtree, _HOME, ignore_errors=True)
for _name in list(os.environ):
    if _name.startswith(("HF_", "OPENAI_")) or _name.endswith(("_API_KEY", "_BASE_URL")):
        del os.environ[_name]
os.environ.update(
    HF_HOME=_HOME,
    HF_ENDPOINT="http://127.0.0.1:9",
    HF_HUB_DISABLE_XET="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_UPDATE_DOWNLOAD_COUNTS="0",
)

shortcuts.trust_one_certificate(_HOME)
shortcuts.start_programs_quickly()
shortcuts.build_the_parser_once()
shortcuts.compile_each_template_once()

from curation.cli.app import main  # noqa: E402
from curation.store.init import init_workspace  # noqa: E402
from support.hub import hub  # noqa: E402, F401
from support.samples import CONCEPTS  # noqa: E402


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core is left waiting for one at the end."""

    def place(item):
        marker = item.get_closest_marker("full_size")
        return (marker is None, not (marker and marker.kwargs.get("longest")))

    items.sort(key=place)


def pytest_collection_finish():
    shortcuts.collect_garbage_seldom()


def pytest_runtest_setup(item):
    if sys.platform == "win32" and (marker := item.get_closest_marker("posix")):
        pytest.skip(f"needs {marker.args[0]}")


@pytest.fixture(autouse=True)
def _certificates(request):
    if request.node.get_closest_marker("download"):
        shortcuts.trust_the_usual_certificates(request.getfixturevalue("monkeypatch"))


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def imagetime(capsys):
    """Run the command line in this process: `imagetime("-C", workspace.root, "status")`."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def empty_workspace(tmp_path):
    return init_workspace(tmp_path / "empty wörkspace", empty=True)


@pytest.fixture
def workspace(tmp_path):
    """A workspace with six concepts, and so twelve cases. Nothing is rendered yet."""
    made = init_workspace(tmp_path / "my wörkspace", empty=True)
    shutil.copytree(CONCEPTS, made.catalog_dir, dirs_exist_ok=True)
    return made


@pytest.fixture(scope="module")
def browser():
    """Real Chromium. CI must have it on Linux, where `.ci/run` installs it."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=shortcuts.CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def upstream():
    """The ImageTime authors' own data, which is not part of this repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "upstream"
    if not folder.is_dir():
        pytest.skip("../shared/upstream is absent")
    return folder
