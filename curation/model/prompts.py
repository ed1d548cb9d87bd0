"""A case's prompts: as imported, or else from the workspace's templates."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from curation.core.errors import InputError
from curation.core.resources import bundled
from curation.core.text import read_text
from curation.model.case import Case
from curation.model.imported_cases import load_case_record
from curation.model.paths import COMMON_PROMPTS, PROMPT_NAMES, REFERENCE, prompt_file
from curation.model.prompt_fields import action_only_fields, reference_fields, sheet_fields
from curation.model.settings import ACTION_ONLY, SETTINGS
from curation.model.workspace import Workspace

if TYPE_CHECKING:
    from jinja2 import Environment


class Prompts:
    """The prompts as they would be sent now. Nothing here needs an earlier `render`."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._texts: dict[tuple[Case, str], str] = {}
        self._supplied: dict[str, tuple[str, ...]] = {}

    def names(self, case: Case) -> tuple[str, ...]:
        """The prompts that a case has. An imported one has no other than the common ones, unless it came with it."""
        supplied = self.supplied(case) if case.staging else ()
        return tuple(name for name in PROMPT_NAMES if not case.imported or name in (*COMMON_PROMPTS, *supplied))

    def has_setting(self, case: Case, setting: str) -> bool:
        return (name := SETTINGS[setting].prompt) in COMMON_PROMPTS or name in self.names(case)

    def template_path(self, file: str) -> Path:
        """The workspace's template, or the bundled one if it has none of that name."""
        own = self._workspace.contained(self._workspace.templates_dir / file)
        return own if own.exists() or not (fallback := bundled("templates", Path(file).name)).is_file() else fallback

    def for_setting(self, case: Case, setting: str) -> str:
        return self.text(case, SETTINGS[setting].prompt)

    def text(self, case: Case, name: str) -> str:
        if (case, name) not in self._texts:
            if name in self.supplied(case):
                text = read_text(self._workspace.contained(self.path(case, name)))
            else:
                text = self.from_template(case, name)
            self._texts[case, name] = text
        return self._texts[case, name]

    def supplied(self, case: Case) -> tuple[str, ...]:
        """The prompts that came with an imported case, which are never rendered again."""
        if not case.imported:
            return ()
        if case.id not in self._supplied:
            self._supplied[case.id] = load_case_record(self._workspace.imported_case_dir(case.id)).prompts
        return self._supplied[case.id]

    def path(self, case: Case, name: str) -> Path:
        """Where a prompt is kept: with its imported case, or else where `render` writes it."""
        if name in self.supplied(case):
            return self._workspace.imported_case_dir(case.id) / prompt_file(name)
        return self._workspace.prompt_path(case.id, name)

    def from_template(self, case: Case, name: str) -> str:
        from jinja2 import TemplateError

        spec_version = self._workspace.config.spec_version
        if case.imported and spec_version > 1:
            case = replace(case, spec=_on_one_line(case.spec))
        if name == REFERENCE:
            fields = reference_fields(case, spec_version)
        elif case.staging and name == SETTINGS[ACTION_ONLY].prompt:
            fields = action_only_fields(*case.staging)
        else:
            fields = sheet_fields(case)
        try:
            return self._templates.get_template(f"{name}.md.j2").render(fields, spec_version=spec_version)
        except (TemplateError, TypeError, ArithmeticError, RecursionError) as error:
            path = self._workspace.templates_dir / (getattr(error, "name", None) or f"{name}.md.j2")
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
            loader=FunctionLoader(lambda name: read_text(self.template_path(name))),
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
