"""Building a workspace and pushing it to the loopback Hub."""

from pathlib import Path

from curation.release.build.builder import build_release
from curation.release.push.publisher import push_release
from curation.store.workspace import Workspace
from support.samples import edit

REPO = "me/imagetime"
FORMAT_1 = Path(__file__).parents[1] / "compatibility/format_1"


def build(workspace):
    return build_release(Workspace(workspace.root)).directory


def push(workspace, **options):
    return push_release(build(workspace), repo_id=REPO, **options)


def blocked(workspace, **options):
    """The files that block a push, by kind."""
    files = push(workspace, dry_run=True, **options).to_json()["blocked_files"]
    return {kind: paths for kind, paths in files.items() if paths}


def name_repo(workspace, repo_id=REPO):
    """A release that names its repo is published byte for byte."""
    if repo_id:
        edit(workspace.config_path, "judge:\n", f"hub:\n  repo_id: {repo_id}\njudge:\n")
    return Workspace(workspace.root)
