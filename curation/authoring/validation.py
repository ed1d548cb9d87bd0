"""`validate`: every rule, on any mixture of files, folders and workspaces."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from curation.cases.case import Case
from curation.cases.catalog import assemble_catalog
from curation.cases.checklist import Checklist
from curation.cases.history import load_history
from curation.cases.language import ENGLISH
from curation.core.documents import load_json, load_yaml
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.files import children
from curation.core.names import did_you_mean, listed
from curation.core.progress import track
from curation.core.resources import bundled
from curation.lint import prompts, reading, records, specs
from curation.lint.config import check_config
from curation.lint.discover import RUBRIC_FILE, FileKind, files_under, kind_of
from curation.lint.domains import check_domains
from curation.lint.judge import check_evaluation_prompt
from curation.places.workspace import concept_file
from curation.store.paths import CASE_RECORD_FILE, MANIFEST
from curation.store.snapshot import Kind
from curation.store.workspace import CONFIG_FILE, Workspace

_CHECKABLE = "concepts (.yaml), specs, verdicts and records (.json), prompts, and imagetime.yaml"


@dataclass(frozen=True)
class Validation:
    """What `validate` found in how many files. `ok` means no error and, if it was `strict`, no warning.

    `imported_warnings` counts the warnings about imported cases that a strict run left out of `findings`.
    `other_languages` are the concept files whose wording the text rules could not read, since it is not English.
    """

    findings: tuple[Finding, ...]
    files: int
    strict: bool
    imported_warnings: int = 0
    other_languages: tuple[str, ...] = ()

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def ok(self) -> bool:
        return not (self.findings if self.strict else self.errors)

    def to_json(self) -> dict[str, Any]:
        counts = {"files": self.files, "errors": self.errors, "warnings": self.warnings}
        rest = {"imported_warnings": self.imported_warnings, "other_languages": list(self.other_languages)}
        return {"ok": self.ok, **counts, **rest, "findings": [finding.to_json() for finding in self.findings]}


def validate(
    workspace: Workspace | None,
    paths: Iterable[str | os.PathLike[str]] = (),
    *,
    strict: bool = False,
    errors_only: bool = False,
) -> Validation:
    """Check files and folders, inside a workspace or not, or with no `paths` the whole workspace.

    A bundle from `submit`, zipped or not, is held against the workspace's cases and judge. It may be on the Hub.

    A broken file is a finding, and the rest are still checked. A path that does not exist, or that holds nothing to
    check, raises `ImageTimeError`. `strict` makes warnings fail too, and leaves out those about a workspace's imported
    cases, unless `paths` names the files or a folder of them. `errors_only` is for a caller that is about to render:
    it leaves out warnings and a workspace's stored prompts and results, and so saves most of the time.
    """
    run = _Validator(workspace, thorough=not errors_only)
    given = listed(paths)
    for path in given:
        run.add_bundle(path) if _names_bundle(path) else run.add(Path(path))
    if not given:
        run.add_workspace(workspace or Workspace.find())
    run.check()
    kept = (finding for finding in run.findings if finding.severity == "error" or not errors_only)
    findings = sorted(dict.fromkeys(kept), key=lambda finding: (finding.path, finding.line))
    imported = run.imported_warnings(findings) if strict else set()
    own = tuple(finding for finding in findings if finding not in imported)
    return Validation(own, run.checked, strict, len(imported), tuple(sorted(run.other_languages)))


def case_errors(workspace: Workspace, cases: Collection[Case]) -> dict[str, str]:
    """Why no model may be sent each of these cases that has an error, in its own file or in a template, by its id."""
    concepts = sorted({case.path for case in cases if not case.imported})
    findings = validate(workspace, concepts, errors_only=True).findings if concepts else ()
    by_path = {finding.path: finding for finding in reversed(findings)}
    templates = f"{display_path(workspace.templates_dir)}/"
    shared = next((finding for finding in findings if finding.path.startswith(templates)), None)
    errors = {case.id: by_path.get(display_path(case.path), shared) for case in cases}
    return {case_id: f"its case has an error: {error}" for case_id, error in errors.items() if error}


def _names_bundle(path: str) -> bool:
    if path.lower().endswith(".zip"):
        return True
    if not os.path.lexists(Path(path, MANIFEST)):
        return False
    from curation.submissions.bundle import is_bundle

    return is_bundle(Path(path))


class _Validator:
    def __init__(self, workspace: Workspace | None, *, thorough: bool) -> None:
        self.findings: list[Finding] = []
        self.checked = 0
        self.other_languages: set[str] = set()
        self._workspace, self._thorough = workspace, thorough
        self._files: dict[Path, FileKind] = {}
        self._named: set[Path] = set()
        self._whole: dict[Path, Workspace] = {}

    def add(self, given: Path) -> None:
        if not given.exists() and self._workspace:
            given = concept_file(self._workspace, str(given)) or given
        if not given.exists():
            hint = did_you_mean(given.name, (path.name for path in children(given.parent)))
            raise ImageTimeError(f"{given} does not exist. {hint}".strip())
        # A file's own name is kept even if it is a link, since that is the concept's id.
        path = given.resolve() if given.is_dir() else given.parent.resolve() / given.name
        if (path / CONFIG_FILE).is_file():
            return self.add_workspace(Workspace(path))
        found = dict(files_under(path, (path,))) if path.is_dir() else {path: kind_of(path.name)}
        if all(kind is FileKind.OTHER for kind in found.values()):
            raise ImageTimeError(f"There is nothing to check in {given}. `validate` reads {_CHECKABLE}.")
        self._named.add(path)
        self._files |= found
        return None

    def add_bundle(self, source: str) -> None:
        from curation.submissions.check import validate_bundle

        if self._workspace is None:
            raise ImageTimeError(
                f"{source} is held against a benchmark's cases. Name its workspace with `imagetime -C`."
            )
        findings, files = validate_bundle(self._workspace, source)
        self.findings += findings
        self.checked += files

    def add_workspace(self, workspace: Workspace) -> None:
        self._whole[workspace.root] = workspace
        required = (workspace.config_path, workspace.domains_path, workspace.rubric_path)
        folders = (workspace.catalog_dir, workspace.evaluation_prompt_dir, workspace.imported_dir, workspace.cases_dir)
        results = (workspace.generations_dir, workspace.evaluations_dir, workspace.checklists_dir)
        for path in (*required, *folders, *results * self._thorough, workspace.sources_path, workspace.history_path):
            with self._reporting():
                if workspace.contained(path).is_dir() and path not in required:
                    self._files |= files_under(path, (workspace.root, workspace.data_dir))
                elif path in required or path.exists():
                    self._files[path] = kind_of(path.name)

    def check(self) -> None:
        by_kind: dict[FileKind, list[Path]] = defaultdict(list)
        for path, kind in self._files.items():
            by_kind[kind].append(path)
        self.checked += len(self._files) - len(by_kind[FileKind.OTHER])
        self.findings += (reading.LINK.in_file(path, "this link leads elsewhere") for path in by_kind[FileKind.LINK])
        self.findings += records.check_sheets(by_kind[FileKind.OTHER])
        for path in by_kind[FileKind.HISTORY]:
            with self._reporting():
                load_history(path)
        for path in by_kind[FileKind.CHECKLIST]:
            with self._reporting():
                Checklist.of(load_yaml(path))
        for kind, check in ((FileKind.CONFIG, check_config), (FileKind.DOMAINS, check_domains)):
            for path in by_kind[kind]:
                with self._reporting():
                    self.findings += check(path)
        for folder in dict.fromkeys(path.parent for path in by_kind[FileKind.EVALUATION_PROMPT]):
            if not any(link.parent == folder for link in by_kind[FileKind.LINK]):
                ours = (folder / RUBRIC_FILE).exists() or (folder.parent / CONFIG_FILE).exists()
                self.findings += check_evaluation_prompt(folder, ours=ours)
        for path in track(by_kind[FileKind.CASE_PROMPT] if self._thorough else [], "Checking prompts"):
            with self._reporting():
                self.findings += prompts.check_prompt_file(path)
        self._check_json(by_kind[FileKind.JSON])
        self._check_concepts(by_kind[FileKind.CONCEPT])

    def imported_warnings(self, findings: Iterable[Finding]) -> set[Finding]:
        """The warnings about cases that `import` brought into a whole workspace, less those in a path that was named.

        Nobody here wrote that text, and mending it would change the benchmark.
        """
        folders = set()
        for workspace in self._whole.values():
            roots = (workspace.imported_cases_dir, workspace.cases_dir)
            marks = (path for path in self._files if path.name == CASE_RECORD_FILE and path.parents[1] in roots)
            folders |= {Path(display_path(root / path.parent.name)) for path in marks for root in roots}
        named = {Path(display_path(path)) for path in self._named}

        def is_imported(path: Path) -> bool:
            return not folders.isdisjoint(path.parents) and named.isdisjoint((path, *path.parents))

        warnings = [finding for finding in findings if finding.severity == "warning"]
        paths = {path for path in {finding.path for finding in warnings} if is_imported(Path(path))}
        return {finding for finding in warnings if finding.path in paths}

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.findings += error.findings

    def _check_json(self, paths: list[Path]) -> None:
        case_ids: dict[Path, str] = {}
        for path in track(paths, "Checking specs and records"):
            with self._reporting():
                document = load_json(path)
                if not (schema := records.schema_of(document) or (path in self._named and records.SPEC)):
                    self.checked -= 1
                    continue
                self.findings += records.check_record(document, schema)
                if schema == records.SPEC and isinstance(document.data, dict) and "case_id" in document.data:
                    case_ids[path] = str(document.data["case_id"])
        self.findings += specs.check_ids(case_ids)

    def _check_concepts(self, paths: list[Path]) -> None:
        homes = {folder: _home_of(folder) for folder in {path.parent for path in paths}}
        groups: dict[Path | None, list[Path]] = {workspace.catalog_dir: [] for workspace in self._whole.values()}
        for path in paths:
            groups.setdefault(homes[path.parent], []).append(path)
        for folder, members in groups.items():
            self._check_group(
                Workspace(folder.parent) if folder else self._workspace or Workspace(bundled()), folder, members
            )

    def _check_group(self, home: Workspace, folder: Path | None, paths: list[Path]) -> None:
        from curation.authoring.concept_checks import ConceptChecks
        from curation.render.examples import example_files

        checks = ConceptChecks(home, folder, thorough=self._thorough)
        self.findings += checks.run(paths)
        self.other_languages |= {display_path(x.path) for x in checks.cases.values() if x.language != ENGLISH}
        if folder != home.catalog_dir:
            return
        is_whole, benchmark = home.root in self._whole, checks.benchmark
        with self._reporting():
            if is_whole and home.config.judge.prompt:
                benchmark.chosen_judge_prompt()
        # Which cases there are cannot be told while one of the concepts is broken.
        if {case.path for case in checks.cases.values()} != set(paths):
            return
        with self._reporting():
            catalog = assemble_catalog(benchmark.history, list(checks.cases.values()), benchmark.snapshot.of(Kind.SPEC))
            reported = {finding.path for finding in self.findings if finding.severity == "error"}
            named = set(map(display_path, paths))
            self.findings += (x for x in catalog.findings if x.path not in reported and (is_whole or x.path in named))
            if is_whole and not catalog.findings:
                self.findings += records.check_history(home, catalog)
                # Only a warning, since a set that is not in use should not stop a build.
                for file in benchmark.sets.values():
                    self.findings += (replace(x, severity="warning") for x in file.unknown_cases(catalog))
                if home.examples_dir.is_dir():
                    self.findings += records.check_generated(example_files(home, catalog.cases, benchmark.prompts))


def _home_of(folder: Path) -> Path | None:
    """The workspace's catalog/ or drafts/ in which the folder lies."""
    around = Workspace.around(folder)
    return next(filter(folder.is_relative_to, (around.catalog_dir, around.drafts_dir)), None) if around else None
