"""Concept files under every rule: the linter's, the renderer's, and those on the prompts that they make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from curation.cases.case import Case
from curation.cases.compiler import compile_concept
from curation.cases.settings import PROMPT_NAMES
from curation.cases.shape_files import shapes_in
from curation.cases.source_file import SourceFile
from curation.core.errors import Finding, InputError
from curation.core.names import folded
from curation.core.progress import track
from curation.core.text import read_text
from curation.lint import form, prompts, sketch, text
from curation.lint.catalog import check_catalog, may_match
from curation.lint.concepts import check_concept
from curation.lint.draft import Draft, load_draft
from curation.lint.registry import RULES
from curation.lint.similarity import vocabulary
from curation.places.workspace import WorkspaceBenchmark, concept_paths
from curation.render.icons import MISLEADING, icon_names
from curation.sketch.checks import SketchProblem, sketch_problems
from curation.sketch.lookup import read_shape
from curation.sketch.postures import POSTURES
from curation.store.workspace import Workspace

_FEW = 10


class ConceptChecks:
    """Checks concepts against one workspace's domains and templates.

    Concepts that lie in the `folder` catalog/ or drafts/ are compared with the catalog. Others are compared only with
    each other, since a copy that is being worked on would be a duplicate of its original.
    """

    def __init__(self, workspace: Workspace, folder: Path | None, *, thorough: bool) -> None:
        self.benchmark = WorkspaceBenchmark(workspace)
        self.cases: dict[str, Case] = {}
        """The cases of the concepts that had no error."""
        self._workspace, self._folder, self._thorough = workspace, folder, thorough
        self._faulty_templates: set[str] = set()

    def run(self, paths: Sequence[Path]) -> Iterator[Finding]:
        try:
            shapes = self.benchmark.shapes
            yield from _check_shapes(self.benchmark.shape_files)
        except InputError as error:
            shapes = {}
            yield from error.findings
        icons = form.Icons({*icon_names(), *shapes}, {name: x for name, x in MISLEADING.items() if name not in shapes})
        drafts = []
        for path in track(paths, "Checking concepts"):
            findings: list[Finding] = []
            try:
                drafts.append(draft := load_draft(path))
                findings += check_concept(draft, icons, thorough=self._thorough)
                if not any(finding.severity == "error" for finding in findings):
                    cases = compile_concept(draft.concept, path, self._workspace.config.spec_version, shapes)
                    findings += _check_sketches(draft, cases) if self._thorough else ()
                    findings += self._check_prompts(draft, cases)
            except InputError as error:
                findings += error.findings
            yield from findings
        try:
            for draft in drafts:
                yield from form.check_location(draft, self._workspace.domains, self._folder)
            others = self._rest_of_catalog(set(paths), drafts)
        except InputError as error:
            yield from error.findings
            others = []
        yield from check_catalog(drafts, others, thorough=self._thorough)

    def _rest_of_catalog(self, checked: set[Path], drafts: Sequence[Draft]) -> list[Draft]:
        """The other concepts or, when few are being checked, only those that could be like one of them."""
        ids = {folded(draft.concept.case_id(0)) for draft in drafts}
        tests = [may_match(draft) for draft in drafts] if len(drafts) <= _FEW else None

        def is_relevant(path: Path) -> bool:
            if tests is None or folded(f"{path.parent.name}_{path.stem}_v01") in ids:
                return True
            source = read_text(path)
            known = vocabulary(source)
            return "\\" in source or any(test(known) for test in tests)  # an escape could spell any word

        others = []
        for path in concept_paths(self._workspace) if self._folder else ():
            with suppress(InputError):  # another file's faults are not this one's
                if path not in checked and is_relevant(path):
                    others.append(load_draft(path))
        return others

    def _check_prompts(self, draft: Draft, cases: Sequence[Case]) -> Iterator[Finding]:
        for variant, case in enumerate(cases):
            texts = {name: self.benchmark.prompts.text(case, name) for name in PROMPT_NAMES}
            count, longest = max((len(prompt.split()), name) for name, prompt in texts.items())
            if count >= prompts.WORD_LIMIT:
                message = f"{case.id}'s {longest} has {count} words, and the most is {prompts.WORD_LIMIT - 1}"
                yield prompts.PROMPT_TOO_LONG.at(draft.document, ("variants", variant), message)
            for name in (name for name in PROMPT_NAMES if name not in self._faulty_templates):
                if findings := self._check_template(name, texts[name], first=not self.cases):
                    self._faulty_templates.add(name)
                    yield from findings
            self.cases[case.id] = case

    def _check_template(self, name: str, prompt: str, *, first: bool) -> list[Finding]:
        """The concept's own text has passed, so what is wrong with its prompt came from the template."""
        path = self.benchmark.prompts.template(f"{name}.md.j2").path
        findings = prompts.check_sections(prompts.parse_case_prompt(prompt, path, name), "case_prompt")
        if first:
            # Lines with no markup reach every prompt as they are.
            for number, line in enumerate(read_text(path).split("\n"), 1):
                for rule, found in () if "{" in line else text.find_faults(line):
                    if rule is not text.LETTERING:
                        findings.append(rule.in_file(path, f"the template {text.describe(rule, found)}", line=number))
        return findings


def _check_shapes(files: Iterable[SourceFile]) -> Iterator[Finding]:
    seen = set(POSTURES)
    for file, shape in ((each, shape) for each in files for shape in shapes_in(each.text())):
        try:
            read_shape(shape.text)
            if taken := seen.intersection(shape.names):
                raise ValueError(f"{min(taken)} is the name of a posture, or of another of this workspace's shapes")
        except ValueError as error:
            yield sketch.BAD_SHAPE.in_file(file.path, f"this shape cannot be drawn: {error}", line=shape.line)
        seen.update(shape.names)


def _check_sketches(draft: Draft, cases: Sequence[Case]) -> Iterator[Finding]:
    """Each problem once, though both variants may have it."""
    variants: dict[SketchProblem, list[int]] = defaultdict(list)
    for variant, case in enumerate(cases):
        for problem in sketch_problems(*case.drawing) if case.drawing else ():
            variants[problem].append(variant)
    for problem, found in variants.items():
        attribute = "place" if problem.code.startswith("sketch-") else "draw"
        own = draft.of_variant(found[0])
        keys = own.keys_of(f"{problem.entity}.{attribute}", problem.stage)
        look = draft.concept.variants[found[0]].cast.get(problem.entity)
        if problem.code == sketch.UNKNOWN_COLOUR.code and look and f'"{look.colour}"' in problem.message:
            keys = ("variants", found[0], "cast", problem.entity, "colour")
        where = "" if len(found) == len(draft.concept.variants) else f"in variant {found[0] + 1}, "
        yield RULES[problem.code].at(own.document, keys, where + problem.message, problem.remedy)
