"""The files that `init` writes for git, pre-commit and GitHub."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

import curation
from support.commits import commit, git
from support.releases import scored_workspace
from support.samples import put, snapshot, spec

ROOT = Path(__file__).parents[2]
REQUIREMENTS = ".github/imagetime-requirements.txt"
FILES = (
    ".gitattributes",
    ".github/actions/imagetime/action.yml",
    REQUIREMENTS,
    ".github/workflows/check.yml",
    ".github/workflows/push-release.yml",
    ".gitignore",
    ".pre-commit-config.yaml",
)
SHA = "12345678" * 5


def hidden_files(root):
    files = (path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
    return {name: (root / name).read_text("utf-8") for name in files if name.startswith(".")}


@pytest.fixture
def installed_from(tmp_path, monkeypatch):
    """Put the record that pip keeps of an installation ahead of the real one."""

    def record(direct_url):
        folder = tmp_path / "site/imagetime_curation-1.dist-info"
        put(folder / "METADATA", "Name: imagetime-curation\nVersion: 1\n")
        if direct_url:
            put(folder / "direct_url.json", json.dumps(direct_url))
        monkeypatch.syspath_prepend(folder.parent)

    return record


@pytest.mark.parametrize("kind", ["plain", "--empty", "--from"])
def test_every_kind_of_init_writes_the_files_and_replaces_none(kind, imagetime, tmp_path):
    flags = [] if kind == "plain" else [kind]
    if kind == "--from":
        flags.append(curation.build_release(scored_workspace(tmp_path / "source")).directory)
    mine = put(tmp_path / "new/.gitattributes", "* text=auto\n")
    result = imagetime("init", mine.parent, *flags)
    written = hidden_files(mine.parent)
    assert (result.status, sorted(written), written[".gitattributes"]) == (0, list(FILES), "* text=auto\n")
    assert ".gitattributes was left as it is. Make sure that it says `* -text`" in result.err
    assert written[FILES[4]] == (ROOT / FILES[4]).read_text("utf-8")


def test_a_folder_that_has_all_the_files_keeps_them(tmp_path):
    for name in FILES:
        put(tmp_path / name, "mine")
    curation.init_workspace(tmp_path, empty=True)
    assert hidden_files(tmp_path) == dict.fromkeys(FILES, "mine")


@pytest.mark.parametrize("obstacle", ["file", "link"])
def test_nothing_is_written_through_a_github_that_is_no_folder(tmp_path, obstacle):
    for name in ("new", "elsewhere"):
        (tmp_path / name).mkdir()
    github = tmp_path / "new/.github"
    put(github, "mine") if obstacle == "file" else github.symlink_to(tmp_path / "elsewhere")
    assert (curation.init_workspace(tmp_path / "new", empty=True).root / ".gitignore").is_file()
    assert snapshot(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize(
    ("url", "written"),
    [
        ("https://example.org/lab/toolkit.git", "https://example.org/lab/toolkit.git"),
        ("https://ann:secret@example.org/lab/toolkit", "https://example.org/lab/toolkit"),
        ("https://${TOKEN}@example.org/lab/toolkit", "https://example.org/lab/toolkit"),
        ("ssh://git@example.org:2222/lab/toolkit", "ssh://git@example.org:2222/lab/toolkit"),
    ],
)
def test_a_toolkit_from_a_git_server_is_named_by_address_and_commit(installed_from, imagetime, tmp_path, url, written):
    installed_from({"url": url, "vcs_info": {"vcs": "git", "commit_id": SHA}})
    assert imagetime("init", "--empty", tmp_path / "new").err == ""
    files = hidden_files(tmp_path / "new")
    assert files[REQUIREMENTS].splitlines()[1:] == [f"imagetime-curation @ git+{written}@{SHA}"]
    hooks = yaml.safe_load(files[".pre-commit-config.yaml"])
    assert hooks == {"repos": [{"repo": written, "rev": SHA, "hooks": [{"id": "imagetime-validate"}]}]}


@pytest.mark.parametrize(
    "direct_url",
    [
        None,
        {"url": "file:///home/ann/toolkit", "vcs_info": {"vcs": "git", "commit_id": SHA}},
        {"url": "file://nas/home/ann/toolkit", "vcs_info": {"vcs": "git", "commit_id": SHA}},
        {"url": "file:///home/ann/toolkit", "dir_info": {"editable": True}},
        {"url": "https://example.org/home/ann/toolkit.whl", "archive_info": {}},
    ],
)
def test_any_other_installation_leaves_one_value_to_fill_in(installed_from, imagetime, tmp_path, direct_url):
    installed_from(direct_url)
    assert REQUIREMENTS in imagetime("init", "--empty", tmp_path / "new").err
    text = "".join(hidden_files(tmp_path / "new").values())
    assert (text.count("FILL IN"), "home/ann" in text, "language: system" in text) == (1, False, True)


def test_git_takes_the_sources_alone_and_keeps_their_line_ends(empty_workspace, tmp_path):
    put(tmp_path / "in/cases/cup_v01/process_spec.json", spec("cup_v01"))
    curation.import_source(empty_workspace, tmp_path / "in")
    root = empty_workspace.root
    put(root / "imported/cases/cup_v01/prompts/standard_process_prompt.md", b"One.\r\nTwo.\r\n")
    sources = {name: content for name, content in snapshot(root).items() if not name.startswith("data/")}
    curation.build_release(empty_workspace)
    curation.write_report(empty_workspace)
    git(root, "init")
    git(root, "config", "core.autocrlf", "true")
    commit(root)
    git(tmp_path, "clone", "--config", "core.autocrlf=true", root, "clone")
    cloned = {name: content for name, content in snapshot(tmp_path / "clone").items() if not name.startswith(".git/")}
    assert cloned == sources


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_passes_our_workflows_and_those_of_a_new_workspace(empty_workspace):
    git(empty_workspace.root, "init")
    # actionlint reads workflows only, so the action's steps are put in one.
    action = yaml.safe_load((ROOT / "action.yml").read_bytes())
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
    workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    put(empty_workspace.root / ".github/workflows/action.yml", yaml.safe_dump(workflow))
    for root in (ROOT, empty_workspace.root):
        done = subprocess.run(["actionlint"], cwd=root, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
