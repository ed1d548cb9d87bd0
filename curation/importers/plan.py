"""What an import would do, worked out in full before anything is written."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from curation.core.errors import Finding, InputError, display_path
from curation.core.names import composed
from curation.importers.offers import Labels
from curation.migrate.records import keyed_anew
from curation.store import paths
from curation.store.snapshot import HISTORY_KINDS, SOURCE_KINDS, Change, Key, Kind
from curation.store.sources import Source
from curation.store.workspace import Workspace
from curation.versions.apply import CheckedImages, apply
from curation.versions.merge import Choice, Merge


@dataclass(frozen=True)
class ImportOptions:
    """The keywords of `import_source`. `labels` are its `case`, `model`, `setting` and `judge`."""

    labels: Labels = Labels("")  # noqa: RUF009 - it is frozen
    licence: str | None = None
    credit: str | None = None
    references: bool = False
    results_only: bool = False
    overwrite: bool = False
    keep_local: bool = False
    rater: str | None = None

    @property
    def takes_all(self) -> bool:
        return self.labels == Labels("") and not self.references


@dataclass(frozen=True)
class Misnamed:
    """A file or a table row that names no case, and so was left out."""

    path: str
    line: int
    name: str
    nearest: str | None


@dataclass
class Plan:
    """A merge, and what the user is told beside it.

    `source` is what is being imported, and `not_kept` names what a whole release has that is not taken. `lines` say
    where in its file an entry was, and `ratings` count raters' scores, which are not entries. `before` and `after` are
    further steps around the writing.
    """

    merge: Merge
    source: Source
    findings: list[Finding] = field(default_factory=list)
    misnamed: list[Misnamed] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    extra: list[Path] = field(default_factory=list)
    not_kept: list[str] = field(default_factory=list)
    models: set[str] = field(default_factory=set)
    lines: dict[Key, int] = field(default_factory=dict)
    ratings: Counter[Choice] = field(default_factory=Counter)
    rated: set[Key] = field(default_factory=set)
    submitted_model: str | None = None
    has_own_data: bool = False
    """Whether the source is a release with data that it had not itself imported."""
    before: list[Callable[[Workspace], object]] = field(default_factory=list)
    after: list[Callable[[Workspace], object]] = field(default_factory=list)

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    def error(self, code: str, path: Path, message: str, remedy: str, line: int = 1) -> None:
        self.findings.append(Finding.error(code, path, message, remedy, line))

    def require_sound(self, images: CheckedImages) -> None:
        """Raises `InputError` if a file is bad, or a conflict is not settled."""
        errors = [*self.errors, *map(self._conflict, self.merge.choices[Choice.CONFLICT])]
        if errors := [*errors, *images.problems(self.merge.changes)]:
            raise InputError(errors, "Nothing was imported.")

    def write(self, workspace: Workspace, images: CheckedImages, changes: Iterable[Change]) -> None:
        """Results that an earlier format keyed are keyed anew as they are stored."""
        version = self.merge.version
        for step in self.before:
            step(workspace)
        apply(workspace, [Change(x.key, x.old, keyed_anew(x.new, version)) for x in changes], images)
        for step in self.after:
            step(workspace)

    def _conflict(self, change: Change) -> Finding:
        remedy = "Give --overwrite to replace it, which moves the old one to data/superseded/, or --keep-local."
        message = f"this differs from the stored {describe(change)}"
        if self.merge.base is not None:
            message = f"this and the stored {describe(change)} have both changed since the last release that they share"
        entry = change.new or change.old
        return Finding.error("conflict", entry.path or entry.folder, message, remedy, self.lines.get(change.key, 1))


def describe(change: Change) -> str:
    """What a user calls our side of a change."""
    kind, name = change.key
    if kind is Kind.CONFIG:
        return f"{name.replace('/', '.')} in imagetime.yaml"
    if kind in HISTORY_KINDS:
        return f"entry for {name} under {kind} in history.yaml"
    if kind not in SOURCE_KINDS:
        return display_path(Path(change.old.path or change.old.folder))
    if kind is Kind.CONCEPT:
        return composed("/".join((change.old or change.new).path.parts[-3:]))
    first_id, _, prompt = name.partition("/")
    return (
        name
        if kind is Kind.FILE
        else f"{paths.IMPORTED}/{first_id}/{paths.prompt_file(prompt) if prompt else paths.SPEC_FILE}"
    )
