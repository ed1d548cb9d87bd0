"""A case's prompts: as imported, or else from the benchmark's templates."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from curation.cases.case import Case
from curation.cases.prompt_fields import action_only_fields, reference_fields, sheet_fields
from curation.cases.settings import COMMON_PROMPTS, PROMPT_NAMES, REFERENCE, SETTINGS, SKETCH_PROMPT
from curation.cases.source_file import SourceFile
from curation.core.errors import InputError

if TYPE_CHECKING:
    from jinja2 import Environment


class Prompts:
    """The prompts as they would be sent now. Nothing here needs an earlier `render`.

    `template` finds a file by its path under `templates/`. `imported` finds one that came with a case, by its name.
    """

    def __init__(
        self,
        template: Callable[[str], SourceFile],
        imported: Callable[[Case, str], SourceFile | None],
        spec_version: int,
    ) -> None:
        self.template, self._imported, self._spec_version = template, imported, spec_version
        self._texts: dict[tuple[Case, str], str] = {}

    def names(self, case: Case) -> tuple[str, ...]:
        """The prompts that a case has. An imported one has no other than the common ones, unless it came with it."""
        supplied = self.supplied(case) if case.staging else ()
        names = (name for name in PROMPT_NAMES if not case.imported or name in (*COMMON_PROMPTS, *supplied))
        has_sketch = case.drawing and not case.drawing[0].variants[case.drawing[1]].misleading_sketch
        return tuple(name for name in names if name != SKETCH_PROMPT or has_sketch)

    def has_setting(self, case: Case, setting: str) -> bool:
        return (name := SETTINGS[setting].prompt) in COMMON_PROMPTS or name in self.names(case)

    def for_setting(self, case: Case, setting: str) -> str:
        return self.text(case, SETTINGS[setting].prompt)

    def text(self, case: Case, name: str) -> str:
        if (case, name) not in self._texts:
            file = self.imported(case, name)
            self._texts[case, name] = file.text() if file else self.from_template(case, name)
        return self._texts[case, name]

    def imported(self, case: Case, name: str) -> SourceFile | None:
        return self._imported(case, name) if case.imported else None

    def supplied(self, case: Case) -> tuple[str, ...]:
        """The prompts that came with an imported case, which are never rendered again."""
        return tuple(name for name in sorted(PROMPT_NAMES) if self.imported(case, name))

    def from_template(self, case: Case, name: str) -> str:
        from jinja2 import TemplateError

        spec_version = self._spec_version
        if case.imported and spec_version > 1:
            case = replace(case, spec=_on_one_line(case.spec))
        if name == REFERENCE:
            fields = reference_fields(case, spec_version)
        elif case.staging and name not in COMMON_PROMPTS:
            fields = action_only_fields(*case.staging)
        else:
            fields = sheet_fields(case)
        try:
            return self._templates.get_template(f"{name}.md.j2").render(fields, spec_version=spec_version)
        except (TemplateError, TypeError, ArithmeticError, RecursionError) as error:
            path = self.template(getattr(error, "name", None) or f"{name}.md.j2").path
            remedy = "Mend it, or copy it from a new workspace."
            raise InputError.at(
                "template", path, f"the template fails: {error}", remedy, getattr(error, "lineno", 1)
            ) from error

    @cached_property
    def _templates(self) -> "Environment":
        from jinja2 import FunctionLoader, StrictUndefined
        from jinja2.sandbox import SandboxedEnvironment

        # Templates arrive in pull requests, so they run in the sandbox.
        return SandboxedEnvironment(
            loader=FunctionLoader(lambda name: self.template(name).text()),
            undefined=StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )


def _on_one_line(value: Any) -> Any:
    """A spec without the line breaks in its texts, which would break a prompt's sections."""
    if isinstance(value, dict):
        return {key: _on_one_line(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_on_one_line, value))
    return " ".join(map(str.strip, filter(None, value.splitlines()))) if isinstance(value, str) else value
