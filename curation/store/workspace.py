"""A workspace: the one place that knows where everything is kept."""

import itertools
import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from curation.cases.case import Case
from curation.cases.domains import Domain, domain_of, load_domains
from curation.cases.history import History, load_history
from curation.cases.rubric import Rubric, load_rubric
from curation.cases.settings import SETTINGS
from curation.core.errors import ImageTimeError, InputError, display_path
from curation.core.files import children, holds, is_ignored_name, is_inside, write_file
from curation.core.names import as_stored, composed, safe_name
from curation.store import paths
from curation.store.config import Config, load_config
from curation.store.items import Item

if TYPE_CHECKING:
    from filelock import BaseFileLock

CONFIG_FILE = "imagetime.yaml"
HISTORY_FILE = "history.yaml"
DOWNLOADS = "data/.cache/downloads"

_log = logging.getLogger(__name__)


class Workspace:
    """A folder with an `imagetime.yaml`.

    That file, the rubric and the domains are read once, on first use; open the workspace again to see an edit.
    Only `root` and `find` are public.
    """

    def __init__(self, root: str | os.PathLike[str]) -> None:
        self.root = Path(root).resolve()
        self.config_path = self.root / CONFIG_FILE
        if not self.config_path.is_file():
            raise ImageTimeError(f"{root} is not a workspace: it has no {CONFIG_FILE}. Make one with `imagetime init`.")
        self.catalog_dir = self.root / "catalog"
        self.domains_path = self.catalog_dir / "domains.yaml"
        self.templates_dir = self.root / "templates"
        self.sets_dir = self.root / "sets"
        self.shapes_dir = self.root / "shapes"
        self.drafts_dir = self.root / "drafts"
        self.card_path = self.root / paths.OWN_CARD
        self.history_path = self.root / HISTORY_FILE
        self.imported_dir = self.root / "imported"
        self.imported_cases_dir = self.imported_dir / "cases"
        self.case_sources_path = self.imported_dir / "sources.json"
        self.examples_dir = self.root / "examples_by_domain"
        self.evaluation_prompt_dir = self.root / paths.PROMPTS
        self.rubric_path = self.root / paths.RUBRIC
        self.rubric_page_path = self.root / paths.RUBRIC_PAGE
        self.data_dir = self.root / "data"
        self.cases_dir = self.data_dir / "cases"
        self.generations_dir = self.data_dir / "generations"
        self.evaluations_dir = self.data_dir / "evaluations"
        self.checklists_dir = self.data_dir / paths.CHECKLISTS
        self.superseded_dir = self.data_dir / "superseded"
        self.unreadable_dir = self.data_dir / "unreadable"
        self.calibration_dir = self.data_dir / "calibration"
        self.batches_dir = self.data_dir / "batches"
        self.audits_dir = self.data_dir / paths.AUDITS
        self.storyboards_dir = self.data_dir / "storyboards"
        self.cache_dir = self.data_dir / ".cache"
        self.downloads_dir = self.root / DOWNLOADS
        self.sources_path = self.data_dir / "sources.json"
        self.same_as_path = self.data_dir / "same_as.json"
        self.model_names_path = self.data_dir / "model_names.json"
        self.releases_dir = self.data_dir / "releases"
        self.locks_dir = self.data_dir / ".locks"
        self._locks: dict[str, BaseFileLock] = {}
        self._warned: set[str] = set()

    @classmethod
    def find(cls, start: str | os.PathLike[str] = ".") -> "Workspace":
        """The workspace that holds `start`, looking upwards."""
        if workspace := cls.around(Path(start)):
            return workspace
        raise ImageTimeError(
            f"There is no {CONFIG_FILE} in {Path(start).resolve()} or above it. "
            "Make a workspace with `imagetime init DIR`, or name one with `imagetime -C DIR`."
        )

    @classmethod
    def around(cls, start: Path) -> "Workspace | None":
        start = start.resolve()
        return next((cls(folder) for folder in (start, *start.parents) if (folder / CONFIG_FILE).is_file()), None)

    def source_paths(self) -> list[Path]:
        """The files and folders that make the benchmark what it is, and that git should hold. Some may be absent."""
        folders = (self.catalog_dir, self.templates_dir, self.evaluation_prompt_dir, self.imported_dir, self.sets_dir)
        prompt = (name, paths.rubric_beside(name)) if (name := self.config.judge.prompt) else ()
        return [self.config_path, self.history_path, *folders, self.shapes_dir, *(self.root / name for name in prompt)]

    def __repr__(self) -> str:
        return f"Workspace({str(self.root)!r})"

    @cached_property
    def config(self) -> Config:
        return load_config(self.config_path)

    @cached_property
    def rubric(self) -> Rubric:
        return load_rubric(self.rubric_path)

    @cached_property
    def domains(self) -> dict[str, Domain]:
        return load_domains(self.domains_path)

    @cached_property
    def history(self) -> History:
        return load_history(self.contained(self.history_path))

    def read_history(self) -> History:
        """`history`, read again."""
        self.history = load_history(self.contained(self.history_path))
        return self.history

    def reread(self) -> None:
        """Forget what was read once, after a command has changed those files."""
        for name in ("config", "rubric", "domains", "history"):
            vars(self).pop(name, None)

    def domain_of(self, case: Case) -> str:
        return domain_of(case, self.domains)

    def judge_prompt_path(self, label: str | None = None) -> Path:
        return self.root / paths.judge_prompt_path(label)

    def case_dir(self, case_id: str) -> Path:
        return self._case_file(paths.case_folder, case_id)

    def spec_path(self, case_id: str) -> Path:
        return self._case_file(paths.spec_path, case_id)

    def prompt_path(self, case_id: str, name: str) -> Path:
        return self._case_file(paths.prompt_path, case_id, name)

    def reference_path(self, case_id: str, suffix: str = ".png") -> Path:
        return self._case_file(paths.reference_path, case_id, suffix)

    def reference_qc_path(self, case_id: str) -> Path:
        return self._case_file(paths.reference_qc_path, case_id)

    def reference_request_path(self, case_id: str) -> Path:
        """The record of a request for a reference that has no image yet."""
        return self.reference_qc_path(case_id).with_name("reference_request.json")

    def scaffold_path(self, case_id: str) -> Path:
        return self._case_file(paths.scaffold_path, case_id)

    def sketch_path(self, case_id: str) -> Path:
        return self._case_file(paths.sketch_path, case_id)

    def sheet_path(self, item: Item, suffix: str) -> Path:
        return as_stored(self.data_dir, paths.sheet_path(self._stored(item), suffix))

    def sheet_record_path(self, item: Item) -> Path:
        return self.sheet_path(item, ".json")

    def sheet_request_path(self, item: Item) -> Path:
        """The record of a request to replace a sheet, until it has given an image."""
        return self.data_dir / "requests" / f"{self._stored(item)}.json"

    def verdict_path(self, judge: str, item: Item, top: str = paths.EVALUATIONS) -> Path:
        return as_stored(self.data_dir, paths.verdict_path(safe_name(judge, "judge"), self._stored(item), top))

    def sent_text_path(self, digest: str) -> Path:
        return self.data_dir / "sent_texts" / f"{digest}.txt"

    def _case_file(self, path_of: Callable[..., str], case_id: str, *details: str) -> Path:
        return as_stored(self.data_dir, path_of(safe_name(self.history.first_id(case_id), "case"), *details))

    def _stored(self, item: Item) -> Item:
        """Under its case's first id, so that nothing in `data/` moves on a rename."""
        case_id = safe_name(self.history.first_id(item.case_id), "case")
        return Item(safe_name(item.setting, "setting"), safe_name(item.model, "model"), case_id)

    def files_under(self, folder: Path, name: str) -> Iterator[tuple[str, Path]]:
        """Each file in a folder of the workspace, with its path from `name` on."""
        with os.scandir(folder) as listing:
            entries = sorted((entry for entry in listing if not is_ignored_name(entry.name)), key=lambda x: x.name)
        for entry in entries:
            path = self.contained(Path(entry.path)) if entry.is_symlink() else Path(entry.path)
            inner = f"{name}/{composed(entry.name)}"
            if not entry.is_dir():
                yield inner, path
            elif not (entry.is_symlink() and is_inside(path, folder)):
                yield from self.files_under(path, inner)

    def entries(self, folder: Path) -> list[Path]:
        """What a folder of the workspace holds. A link that leads out of the workspace is refused."""
        return [self.contained(path) if path.is_symlink() else path for path in children(folder)]

    def setting_folders(self, folder: Path) -> list[Path]:
        """Those of its folders that are named for a setting. Any other was made by hand, and gets a warning."""
        entries = self.entries(folder)
        for path in (path for path in entries if path.name not in SETTINGS and path.is_dir()):
            self.warn_once(f"{display_path(path)} is not read: its name is none of {', '.join(SETTINGS)}.")
        return [path for path in entries if path.name in SETTINGS]

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            _log.warning("%s", message)

    def contained(self, path: Path) -> Path:
        """The path itself, unless a link takes it elsewhere. `data/` as a whole may be a link to another disk."""
        real = Path(os.path.realpath(path))
        if not (real.is_relative_to(self.root) or is_inside(self.data_dir, real)):
            raise InputError.at("link", path, "a link leads out of the workspace", "Replace the link with a copy.")
        return path

    def supersede(self, path: Path, *, keep: bool = False) -> None:
        """Move a stored file to `data/superseded/`, under a name that nothing there has yet. `keep` copies it."""
        home = self.superseded_dir / path.relative_to(self.data_dir if self.data_dir in path.parents else self.root)
        with self.lock():
            names = (home.with_name(f"{home.stem}.{n}{home.suffix}") if n else home for n in itertools.count())
            target = self.contained(next(name for name in names if not os.path.lexists(name)))
            target.parent.mkdir(parents=True, exist_ok=True)
            if keep:
                write_file(target, self.contained(path).read_bytes(), durable=True)
            else:
                shutil.move(self.contained(path), target)

    def replace_file(self, path: Path, content: bytes | str, *, durable: bool = False) -> None:
        """Write a file, and keep a different one that was there in `data/superseded/`."""
        with self.lock():
            if path.is_file() and not holds(path, content):
                # A copy, so that a failed write leaves the old file where it was.
                self.supersede(path, keep=True)
            write_file(self.contained(path), content, durable=durable)

    @contextmanager
    def lock(self, name: str = "store") -> Iterator[None]:
        """Exclude other threads and processes. The holder may take it again, and a killed process lets go."""
        from filelock import FileLock, Timeout

        lock = self._locks.get(name) or self._locks.setdefault(name, FileLock(self.locks_dir / f"{name}.lock"))
        if not lock.is_locked:
            self.contained(self.locks_dir).mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=5, poll_interval=0.005)
        except Timeout:
            _log.info("Waiting for another command in this workspace to finish.")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
