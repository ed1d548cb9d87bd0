"""A workspace as it was at a git ref."""

import io
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.core.errors import ImageTimeError
from curation.core.files import join_inside, walk_files, write_file
from curation.model.workspace import CONFIG_FILE, Workspace


class _Snapshot(Workspace):
    """Sources from elsewhere, with the results of `current`, which git does not hold."""

    def __init__(self, root: Path, current: Workspace) -> None:
        super().__init__(root)
        for name, path in vars(current).items():
            if isinstance(path, Path) and path.is_relative_to(current.data_dir):
                setattr(self, name, path)


@contextmanager
def workspace_at(workspace: Workspace, ref: str) -> Iterator[Workspace]:
    """The catalog, templates and evaluation prompt at `ref`, under today's configuration. It is only for reading."""
    with TemporaryDirectory(prefix="imagetime-") as folder:
        root = Path(folder)
        fallbacks = (workspace.templates_dir, workspace.evaluation_prompt_dir)
        for name, content in _files_at(
            workspace.root, ref, [path.name for path in (workspace.catalog_dir, *fallbacks)]
        ):
            write_file(join_inside(root, name), content)
        # A ref from before the workspace existed has none of these, and so no change to them.
        for source in (source for source in fallbacks if not (root / source.name).exists()):
            for path in walk_files(source):
                write_file(root / path.relative_to(workspace.root), workspace.contained(path).read_bytes())
        write_file(root / CONFIG_FILE, workspace.config_path.read_bytes())
        yield _Snapshot(root, workspace)


def _files_at(root: Path, ref: str, folders: list[str]) -> Iterator[tuple[str, bytes]]:
    _git(
        root,
        "rev-parse",
        "--git-dir",
        failure=f"{root} is not in a git repository, so there is nothing to compare with",
    )
    unknown = f'git knows no commit "{ref}"; name a branch, tag or commit, such as main'
    commit = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", failure=unknown)
    listing = _git(root, "ls-tree", "-r", "-z", commit.decode("ascii").strip(), "--", *folders)
    entries = (entry.partition(b"\t") for entry in listing.split(b"\0"))
    # Modes that begin with 100 are regular files; links and submodules are left out.
    files = [(name, head.split()[2]) for head, _, name in entries if head.startswith(b"100")]
    blobs = io.BytesIO(_git(root, "cat-file", "--batch", send=b"".join(blob + b"\n" for _, blob in files)))
    for name, _ in files:
        size = int(blobs.readline().split()[2])
        yield name.decode("utf-8", "replace"), blobs.read(size + 1)[:size]


def _git(root: Path, *arguments: str, send: bytes = b"", failure: str = "git failed") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=send, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise ImageTimeError("`diff` needs git, which is not installed.") from error
    if done.returncode:
        cause = done.stderr.decode("utf-8", "replace").strip().partition("\n")[0]
        raise ImageTimeError(f"{failure} ({cause})." if cause else f"{failure}.")
    return done.stdout
