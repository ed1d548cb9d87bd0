"""What a snapshot's sources define: the configuration, the cases with their prompts, and the rubric."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from curation.cases.case import Case
from curation.cases.catalog import Catalog, assemble_catalog, full_id
from curation.cases.checklist import Checklist
from curation.cases.compiler import compile_concept
from curation.cases.concept import concept_document, concept_from_data
from curation.cases.domains import Domain, domain_of, domains_from_document
from curation.cases.history import History, Retirement
from curation.cases.imported_cases import CaseRecord, ImportedSpec
from curation.cases.prompts import Prompts
from curation.cases.rubric import Rubric, rubric_from_document
from curation.cases.sets import SetFile
from curation.cases.shape_files import shapes_in
from curation.cases.source_file import SourceFile
from curation.core.documents import parse_yaml
from curation.core.errors import Finding, ImageTimeError, InputError
from curation.core.names import composed, did_you_mean
from curation.core.schemas import require_valid
from curation.store import paths
from curation.store.config import Config, config_from_document
from curation.store.judge_prompt import JudgePrompt, label_for
from curation.store.shared_config import shared_config_text
from curation.store.snapshot import Kind, Snapshot, Value
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE

_TEMPLATES = "templates"


class Benchmark:
    """Each part is derived on first use. With `skip_broken`, a case's file that cannot be used is left out."""

    def __init__(self, snapshot: Snapshot, *, skip_broken: bool = False) -> None:
        self.snapshot, self._skip_broken = snapshot, skip_broken
        self._judge_prompts: dict[str | None, JudgePrompt | None] = {}

    @cached_property
    def config(self) -> Config:
        text = shared_config_text(self.snapshot.values_of(Kind.CONFIG))
        return config_from_document(parse_yaml(text, Path(CONFIG_FILE)))

    @cached_property
    def history(self) -> History:
        return history_of(self.snapshot)

    @cached_property
    def rubric(self) -> Rubric:
        return rubric_from_document(self.file(paths.RUBRIC).yaml())

    @cached_property
    def checklist(self) -> Checklist:
        return Checklist.of(self.file(paths.CHECKLIST).yaml())

    @cached_property
    def domains(self) -> dict[str, Domain]:
        return domains_from_document(self.file(paths.DOMAINS).yaml())

    @cached_property
    def prompts(self) -> Prompts:
        def imported(case: Case, name: str) -> SourceFile | None:
            return self.snapshot.of(Kind.PROMPT).get(f"{self.history.first_id(case.id)}/{name}")

        return Prompts(lambda name: self.file(f"{_TEMPLATES}/{name}"), imported, self.config.spec_version)

    @property
    def shape_files(self) -> list[SourceFile]:
        return [file for name, file in sorted(self.snapshot.of(Kind.FILE).items()) if name.startswith("shapes/")]

    @cached_property
    def shapes(self) -> dict[str, str]:
        """The definitions of the benchmark's own shapes, by name."""
        return {
            name: shape.text for file in self.shape_files for shape in shapes_in(file.text()) for name in shape.names
        }

    @cached_property
    def catalog(self) -> Catalog:
        """Raises one `InputError` that lists every file which cannot be used, unless those are to be skipped."""
        compiled: list[Case] = []
        findings: list[Finding] = []
        for name, file in self.snapshot.of(Kind.CONCEPT).items():
            try:
                place = PurePosixPath(self.concept_path(name, file))
                concept = concept_from_data(self._concept_data(file), place.stem, place.parent.name)
                compiled += compile_concept(concept, file.path, self.config.spec_version, self.shapes)
            except InputError as error:
                findings += error.findings
        catalog = assemble_catalog(self.history, compiled, self.snapshot.of(Kind.SPEC), findings)
        if catalog.findings and not self._skip_broken:
            raise InputError(catalog.findings)
        return catalog

    def file(self, name: str) -> SourceFile:
        """The file at this path in a workspace. Reading one that the benchmark lacks says so."""
        file: SourceFile | None = self.snapshot.of(Kind.FILE).get(name)
        return file or _MissingFile(self._place(name))

    def concept_path(self, name: str, file: SourceFile) -> str:
        """Where the concept with this key belongs in a workspace: under its present id."""
        domain, stem = composed(file.path.parent.name), composed(file.path.stem)
        if (present := self.history.present_concept(name)) != f"{domain}_{stem}" and "/" not in name:
            domain, _, stem = present.partition("_")
        return f"catalog/{domain}/{stem}{file.path.suffix}"

    def spec_of(self, case: Case) -> ImportedSpec:
        spec: ImportedSpec = self.snapshot.of(Kind.SPEC)[self.history.first_id(case.id)]
        return spec

    def domain_of(self, case: Case) -> str:
        return domain_of(case, self.domains)

    def full_id(self, name: str) -> str:
        return full_id(name, [*self.catalog.cases, *self.catalog.retired], self.history)

    def select(self, cases: Mapping[str, Case], *, ids: Iterable[str] = (), domains: Iterable[str] = ()) -> list[Case]:
        """The cases that pass both filters. An id may be a case's or a concept's, and must match something."""
        wanted_ids, wanted_domains = set(map(self.full_id, ids)), set(domains)
        known_ids = {*cases, *(case.concept_id for case in cases.values())}
        known_domains = {*self.domains, *map(self.domain_of, cases.values())}
        for what, wanted, known in (("case", wanted_ids, known_ids), ("domain", wanted_domains, known_domains)):
            for name in sorted(wanted - known):
                if retirement := self.history.retired.get(name):
                    raise ImageTimeError(f'The case "{name}" is retired: {retirement.reason}')
                raise ImageTimeError(f'There is no {what} "{name}". {did_you_mean(name, known)}'.strip())
        return [
            case
            for case in cases.values()
            if (not wanted_ids or {case.id, case.concept_id} & wanted_ids)
            and (not wanted_domains or self.domain_of(case) in wanted_domains)
        ]

    @property
    def sets(self) -> dict[str, SetFile]:
        files = self.snapshot.of(Kind.FILE).items()
        return {PurePosixPath(name).stem: file for name, file in files if isinstance(file, SetFile)}

    def cases_of_set(self, name: str) -> dict[str, Case]:
        """A set's cases, less the retired ones."""
        if not (file := self.sets.get(composed(name))):
            hint = f"The sets are {', '.join(self.sets)}." if self.sets else "Make one with `imagetime sample`."
            raise ImageTimeError(f'There is no set "{name}". {hint}')
        if findings := list(file.unknown_cases(self.catalog)):
            raise InputError(findings)
        listed = set(file.lines().values())
        if not (cases := {case_id: case for case_id, case in self.catalog.cases.items() if case_id in listed}):
            raise ImageTimeError(f'The set "{name}" is empty, or all its cases are retired.')
        return cases

    def judge_prompt(self, label: str | None) -> JudgePrompt | None:
        """The prompt that verdicts with this label are keyed on, or None if its file is gone."""
        if label not in self._judge_prompts:
            files, name = self.snapshot.of(Kind.FILE), paths.judge_prompt_path(label)
            own = files.get(paths.rubric_beside(name)) if label else None
            found = JudgePrompt(files[name].text(), label, own and own.text(), self.rubric) if name in files else None
            self._judge_prompts[label] = found
        return self._judge_prompts[label]

    def chosen_judge_prompt(self, path: str | os.PathLike[str] | None = None) -> JudgePrompt:
        """The prompt in the file at `path`, else the one that `judge.prompt` names, else the benchmark's own."""
        own, name = self.file(paths.JUDGE_PROMPT), self.snapshot.values_of(Kind.CONFIG).get("judge/prompt")
        if path is None:
            file = self.file(name) if name else own
            rubric = self.snapshot.of(Kind.FILE).get(paths.rubric_beside(name)) if name else None
        else:
            file, beside = SourceFile(Path(path)), Path(paths.rubric_beside(os.fspath(path)))
            rubric = SourceFile(beside) if beside.is_file() else None
        if not (text := file.text()).strip():
            raise InputError.at("unreadable", file.path, "the judge prompt is empty", "Name another file.")
        if file.path.resolve() == own.path.resolve():
            return JudgePrompt(text, None, None, self.rubric)
        prompt = self.labelled_prompt(file.path.stem, text, rubric.text() if rubric else None)
        # Its copy is stored only once it is used, and verdicts are keyed on it from then on.
        if not self.judge_prompt(prompt.label):
            self._judge_prompts[prompt.label] = prompt
        return prompt

    def labelled_prompt(self, name: str, text: str, own_rubric: str | None) -> JudgePrompt:
        return JudgePrompt(
            text, label_for(name, text, own_rubric, self.snapshot.of(Kind.FILE)), own_rubric, self.rubric
        )

    @cached_property
    def judge_name(self) -> str:
        """The name under which the configured judge stores its verdicts."""
        judge = self.config.judge
        return self.chosen_judge_prompt().judge_name(judge.name) if judge.prompt else judge.name

    def case_files(self, case: Case) -> dict[str, bytes]:
        """An imported case's record, prompts and spec, by their paths within its folder. The spec comes last."""
        spec, supplied = self.spec_of(case), self.prompts.supplied(case)
        prompts = {
            paths.prompt_file(name): file.read() for name in supplied if (file := self.prompts.imported(case, name))
        }
        record = CaseRecord(spec.sources, supplied)
        return {paths.CASE_RECORD_FILE: record.to_bytes(), **prompts, paths.SPEC_FILE: spec.content_for(case)}

    def source_files(self) -> dict[str, SourceFile]:
        """The concepts, the other files and the history, by their paths in a workspace."""
        files = {self.concept_path(*pair): pair[1] for pair in self.snapshot.of(Kind.CONCEPT).items()}
        if self.history != History():
            files[HISTORY_FILE] = SourceFile(self._place(HISTORY_FILE), self.history.to_yaml().encode("utf-8"))
        return {**self.snapshot.of(Kind.FILE), **files}

    def _concept_data(self, file: SourceFile) -> Any:
        return require_valid(concept_document(file.text(), file.path), "concept")

    def _place(self, name: str) -> Path:
        return Path(name)


class _MissingFile(SourceFile):
    def read(self) -> bytes:
        raise InputError.at("unreadable", self.path, "there is no such file", "Check its path.")


def history_of(snapshot: Snapshot) -> History:
    renamed = snapshot.values_of(Kind.RENAMED).values()
    names = History({}, {present: tuple(earlier) for present, *earlier in renamed})
    retired = (
        Retirement(names.present_id(first_id), reason, successor or None)
        for first_id, (reason, successor) in snapshot.values_of(Kind.RETIRED).items()
    )
    return History({entry.case_id: entry for entry in retired}, names.earlier_ids, snapshot.values_of(Kind.WITHDRAWN))


def history_parts(history: History, path: Path) -> dict[Kind, dict[str, Value]]:
    renamed, retired = history.earlier_ids.items(), history.retired.items()
    return {
        Kind.RENAMED: {ids[0]: Value([case_id, *ids], path) for case_id, ids in renamed},
        Kind.RETIRED: {history.first_id(key): Value([x.reason, x.superseded_by or ""], path) for key, x in retired},
        Kind.WITHDRAWN: {model: Value(reason, path) for model, reason in history.withdrawn.items()},
    }
