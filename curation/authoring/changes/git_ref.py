"""A workspace as it was at a git ref."""

import io
from collections.abc import Iterator
from pathlib import Path

from curation.authoring.changes.version import EarlierVersion, VersionKind, copy_source
from curation.core.errors import InputError
from curation.core.files import join_inside, write_file
from curation.core.git import git
from curation.model.catalog import load_catalog
from curation.model.config import load_config
from curation.model.paths import rubric_beside
from curation.model.results import Results
from curation.model.workspace import CONFIG_FILE, Workspace


def find_commit(root: Path, ref: str) -> str:
    git(root, "rev-parse", "--git-dir", failure=f"{root} is not in a git repository")
    unknown = f'git knows no commit "{ref}"'
    commit = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", failure=unknown)
    return commit.decode("ascii").strip()


def version_at_commit(workspace: Workspace, commit: str, root: Path) -> EarlierVersion:
    """Write the sources that the commit has into `root`. Git holds no `data/`, so they are read with today's."""
    _check_out(workspace, commit, workspace.source_paths(), root)
    try:
        prompt = load_config(root / CONFIG_FILE).judge.prompt
    except InputError:
        # A change that mends the configuration can still be compared.
        (root / CONFIG_FILE).unlink(missing_ok=True)
        prompt = workspace.config.judge.prompt
    prompts = [workspace.root / prompt] if prompt else []
    _check_out(workspace, commit, [*prompts, *map(rubric_beside, prompts)], root)
    # A ref from before the workspace existed has none of these.
    needed = (workspace.config_path, workspace.domains_path, workspace.templates_dir, workspace.evaluation_prompt_dir)
    absent = [path for path in (*needed, *prompts) if not (root / path.relative_to(workspace.root)).exists()]
    for path in (*absent, *(rubric_beside(path) for path in prompts if path in absent)):
        copy_source(workspace, path, root)
    earlier = workspace.with_sources_in(root)
    results = Results(earlier, load_catalog(earlier, skip_broken=True))
    name = f"{earlier.config.name} {earlier.config.version} at commit {commit[:12]}"
    lacking = tuple(path.relative_to(workspace.root).as_posix() for path in absent)
    if any(workspace.cases_dir in case.path.parents for case in results.cases.values()):
        lacking += ("the imported cases in data/cases/",)
    return EarlierVersion(VersionKind.GIT, name, results, None, lacking)


def _check_out(workspace: Workspace, commit: str, sources: list[Path], root: Path) -> None:
    names = [path.relative_to(workspace.root).as_posix() for path in sources]
    for name, content in _files_at(workspace.root, commit, names) if names else ():
        write_file(join_inside(root, name), content)


def _files_at(root: Path, commit: str, names: list[str]) -> Iterator[tuple[str, bytes]]:
    listing = git(root, "ls-tree", "-r", "-z", commit, "--", *names)
    entries = (entry.partition(b"\t") for entry in listing.split(b"\0"))
    # Modes that begin with 100 are regular files; links and submodules are left out.
    files = [(name, head.split()[2]) for head, _, name in entries if head.startswith(b"100")]
    blobs = io.BytesIO(git(root, "cat-file", "--batch", send=b"".join(blob + b"\n" for _, blob in files)))
    for name, _ in files:
        size = int(blobs.readline().split()[2])
        yield name.decode("utf-8", "replace"), blobs.read(size + 1)[:size]
