"""The command that writes specs, prompts, references and scaffolds."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from curation.cli import run_options as shared
from curation.cli.output import Format, FormatOption, emit, note, open_workspace, say
from curation.core.errors import ImageTimeError
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.evaluate.engine.outcomes import RunResult
    from curation.render.cases import Rendered

commands = typer.Typer()


@dataclass(frozen=True)
class _RenderResult:
    rendered: "Rendered"
    references: "RunResult | None"

    def to_json(self) -> dict[str, Any]:
        return {**self.rendered.to_json(), "references": self.references.to_json() if self.references else None}


@commands.command()
@shared.with_options(shared.judge_options, shared.paid_options)
def render(
    context: typer.Context,
    no_images: Annotated[bool, typer.Option("--no-images", help="Write specs and prompts only.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Redraw every sketch that no sheet was made from.")] = False,
    reference_model: Annotated[
        str | None, typer.Option(metavar="M", help="Have this model draw real references. The options below need it.")
    ] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Replace generated references, keeping the old ones.")] = False,
    redo_failed: Annotated[bool, typer.Option("--redo-failed", help="Replace failed and rejected ones.")] = False,
    redo_unknown: shared.RedoUnknown = False,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Write specs, prompts, references and scaffolds."""
    from curation.render.cases import Rendered, render_cases

    workspace = open_workspace(context)
    if reference_model is None:
        if redo or redo_failed or redo_unknown or set(options) - {"timeout", "retries", "yes"}:
            raise ImageTimeError("Only --no-images, --force and --format work without --reference-model.")
        if options:
            note(f"warning: Ignoring --{', --'.join(options)} without --reference-model.")
        if force and no_images:
            note("warning: Ignoring --force with --no-images, which draws no sketch.")
        emit(_RenderResult(render_cases(workspace, images=not no_images, force=force), None), output, _say_rendered)
        return
    if no_images:
        raise ImageTimeError("--reference-model makes images, so it cannot go with --no-images.")
    from curation.evaluate.generation.references import generate_references

    references = generate_references(
        workspace, reference_model, redo=redo, redo_failed=redo_failed, redo_unknown=redo_unknown, **options
    )
    # Afterwards, so that no sketch is drawn only to be replaced.
    rendered = Rendered(0, 0, 0, 0) if references.dry_run else render_cases(workspace, force=force)
    emit(_RenderResult(rendered, references), output, _say_rendered, ok=references.ok)


def _say_rendered(result: _RenderResult) -> None:
    if result.references:
        shared.say_run(result.references, "reference")
        if result.references.dry_run:
            return
    made = result.rendered
    if made.files or made.sketches or made.scaffolds:
        say(
            f"{plural(made.cases, 'case')}: wrote {plural(made.files, 'text file')}, "
            f"{plural(made.sketches, 'sketch', 'sketches')} and {plural(made.scaffolds, 'scaffold')}."
        )
    else:
        say(f"{plural(made.cases, 'case')}: everything is up to date.")
