"""Turning a path or a Hub address into files on this machine."""

import re
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.files import join_inside
from curation.core.names import composed
from curation.places.archives import unpack
from curation.store import paths

if TYPE_CHECKING:
    from huggingface_hub import RepoFile

_ADDRESS = re.compile(
    r"(?P<root>hf://datasets/(?P<repo>[\w.-]+/[\w.-]+)(@(?P<revision>refs/pr/\d+|[^/]+))?)(/(?P<part>.*))?"
)
# The small files that describe a release, and so come with any part of it.
_DESCRIBING = (
    paths.CARD,
    paths.MANIFEST,
    paths.ANCESTORS,
    paths.SOURCES,
    paths.RECORDS,
    paths.AUDITS,
    "evaluation_prompt",
    f"{paths.SOURCE}/imagetime.yaml",
    f"{paths.SOURCE}/history.yaml",
)


@dataclass(frozen=True)
class Fetched:
    """A source's files on this machine. `name` is what the card will call the source.

    For a download, `root` is the local copy of the whole repo `repo_id`, and `address` is where that came from.
    `tree` lists every file of the repo, fetched or not.
    For an archive, `root` and `address` are its unpacked folder and its own path. `sent_as` is "a zip" or "a pull
    request", which anyone can make.
    """

    path: Path
    name: str
    address: str | None = None
    repo_id: str | None = None
    root: Path | None = None
    tree: Mapping[str, "RepoFile"] = field(default_factory=dict)
    sent_as: str | None = None

    def shown(self, text: str) -> str:
        """The text, with Hub addresses in place of a download's local paths."""
        if not (self.root and self.address):
            return text
        return text.replace(str(self.root), self.address).replace(display_path(self.root), self.address)

    def relocated(self, finding: Finding) -> Finding:
        return replace(finding, path=self.shown(finding.path), message=self.shown(finding.message))


@contextmanager
def errors_at_source(found: Fetched) -> Iterator[None]:
    """Errors name a download's files by their addresses on the Hub."""
    try:
        yield
    except InputError as error:
        raise InputError(map(found.relocated, error.findings), error.summary) from None


@contextmanager
def fetched(
    source: str, downloads: Path | None = None, *, skip: Callable[[str], bool] | None = None
) -> Iterator[Fetched]:
    """The files of a local path or of `hf://datasets/NS/NAME[@REVISION][/PART]`. A `.zip` is unpacked.

    A download is kept under `downloads`, or in a temporary folder if that is None. It leaves out the repo paths for
    which `skip` is true. Each repo has one folder, which is locked until the context ends, so do not fetch the same
    repo into the same `downloads` inside it.
    """
    with _located(source, downloads, skip) as found:
        if not (found.path.is_file() and found.path.suffix.lower() == ".zip"):
            yield found
            return
        with tempfile.TemporaryDirectory(prefix="imagetime-") as scratch:
            # Named for the archive, since a folder's name may say what its model or setting is.
            root = Path(scratch).resolve() / found.path.stem
            address = found.shown(display_path(found.path))
            yield Fetched(unpack(found.path, root), found.name, address, root=root, sent_as="a zip")


@contextmanager
def _located(source: str, downloads: Path | None, skip: Callable[[str], bool] | None) -> Iterator[Fetched]:
    if not re.match(r"(hf|https?):/", source):
        path = Path(source).expanduser()
        if not source or not path.exists():
            raise ImageTimeError(f"{source}: there is no such file or folder.")
        # A linked file keeps its own name and folders, which say what it is.
        path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
        yield Fetched(path, composed(path.name))
        return
    if not (match := _ADDRESS.fullmatch(source)):
        raise ImageTimeError(f"{source} is not a dataset's address. Write hf://datasets/NAMESPACE/NAME[@REVISION].")
    from curation.core.hub import commit_at, hub_client, is_by_owners, list_files
    from curation.places.download import locked_folder, update_folder

    repo_id, part = match["repo"], PurePosixPath(match["part"] or "")
    with ExitStack() as stack:
        with hub_client() as api:
            # A slash in a revision is written %2F, as the Hub's own addresses have it.
            commit = commit_at(api, repo_id, revision := match["revision"] and unquote(match["revision"]))
            sent_as = None if is_by_owners(api, repo_id, revision, commit) else "a pull request"
            tree = list_files(api, repo_id, commit)
            # The Parquet files repeat the plain ones.
            plain = [path for path in tree if not path.startswith("parquet/")]
            named = _under(plain, [part]) if part.parts else [path for path in plain if not paths.is_bundle_path(path)]
            if part.parts and not named:
                raise ImageTimeError(f"{source}: the dataset has no such file or folder.")
            describing = _under(plain, [folder / name for folder in part.parents for name in _DESCRIBING])
            wanted = [path for path in dict.fromkeys([*describing, *named]) if not (skip and skip(path))]
            downloads = downloads or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="imagetime-")))
            root = stack.enter_context(locked_folder(downloads, repo_id))
            update_folder(api, repo_id, commit, tree, wanted, root)
        path = join_inside(root, str(part)) if part.parts else root
        if str(part) not in tree:
            path.mkdir(parents=True, exist_ok=True)
        yield Fetched(path, f"hf://datasets/{repo_id}@{commit}", match["root"], repo_id, root, tree, sent_as)


def _under(files: Collection[str], places: Collection[PurePosixPath]) -> list[str]:
    """The files that are one of these places, or lie in one."""
    prefixes = tuple(f"{place}/" for place in places)
    return [path for path in files if f"{path}/".startswith(prefixes)]
