"""A workspace as it was at a git ref."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.core.files import join_inside, walk_files, write_file
from curation.core.git import git
from curation.model.workspace import CONFIG_FILE, Workspace


@contextmanager
def workspace_at(workspace: Workspace, ref: str) -> Iterator[Workspace]:
    """The catalog, templates and evaluation prompt at `ref`, under today's configuration. It is only for reading."""
    with TemporaryDirectory(prefix="imagetime-") as folder:
        root = Path(folder)
        fallbacks = (workspace.templates_dir, workspace.evaluation_prompt_dir)
        sources = (workspace.catalog_dir, workspace.imported_dir, workspace.history_path, *fallbacks)
        for name, content in _files_at(workspace.root, ref, [path.name for path in sources]):
            write_file(join_inside(root, name), content)
        # A ref from before the workspace existed has none of these, and so no change to them.
        for source in (source for source in fallbacks if not (root / source.name).exists()):
            for path in walk_files(source):
                write_file(root / path.relative_to(workspace.root), workspace.contained(path).read_bytes())
        write_file(root / CONFIG_FILE, workspace.config_path.read_bytes())
        yield workspace.with_sources_in(root)


def _files_at(root: Path, ref: str, folders: list[str]) -> Iterator[tuple[str, bytes]]:
    git(
        root,
        "rev-parse",
        "--git-dir",
        failure=f"{root} is not in a git repository, so there is nothing to compare with",
    )
    unknown = f'git knows no commit "{ref}"; name a branch, tag or commit, such as main'
    commit = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", failure=unknown)
    listing = git(root, "ls-tree", "-r", "-z", commit.decode("ascii").strip(), "--", *folders)
    entries = (entry.partition(b"\t") for entry in listing.split(b"\0"))
    # Modes that begin with 100 are regular files; links and submodules are left out.
    files = [(name, head.split()[2]) for head, _, name in entries if head.startswith(b"100")]
    blobs = io.BytesIO(git(root, "cat-file", "--batch", send=b"".join(blob + b"\n" for _, blob in files)))
    for name, _ in files:
        size = int(blobs.readline().split()[2])
        yield name.decode("utf-8", "replace"), blobs.read(size + 1)[:size]
