"""Commands that run models and judges."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from curation.cli import run_options as shared
from curation.cli.output import Format, FormatOption, emit, open_workspace, say, say_some, say_table
from curation.core.text import dollars, plural

if TYPE_CHECKING:
    from curation.evaluate.calibration.agreement import Agreement
    from curation.evaluate.calibration.calibrate import Calibration, Detection
    from curation.evaluate.generation.export_prompts import ExportedPrompts
    from curation.evaluate.judging.batches.result import BatchResult

commands = typer.Typer()


@commands.command("generate")
@shared.with_options(shared.paid_options)
def generate_command(
    context: typer.Context,
    models: shared.Models = None,
    settings: shared.SettingsToRun = None,
    redo: Annotated[bool, typer.Option("--redo", help="Replace sheets and refusals, keeping the old ones.")] = False,
    redo_unknown: shared.RedoUnknown = False,
    keep_stale: Annotated[bool, typer.Option("--keep-stale", help="Do not pay to redo stale sheets.")] = False,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Have image models draw the sheets that are missing or stale."""
    from curation.evaluate.generation.generate import generate

    result = generate(
        open_workspace(context),
        models=models or (),
        settings=settings or (),
        redo=redo,
        redo_unknown=redo_unknown,
        keep_stale=keep_stale,
        **options,
    )
    emit(result, output, partial(shared.say_run, noun="sheet"), ok=result.ok)


@commands.command("judge")
@shared.with_options(shared.judge_options, shared.scoring_options, shared.paid_options)
def judge_command(
    context: typer.Context,
    checklist: shared.ChecklistFlag = False,
    redo: Annotated[bool, typer.Option("--redo", help="Replace verdicts, keeping the old ones.")] = False,
    export_batch: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the requests as batch files, and send nothing.")
    ] = None,
    import_batch: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Store the replies in a batch's output. Repeat for more.")
    ] = None,
    batch: Annotated[
        bool, typer.Option("--batch", help="Submit to OpenAI's Batch API at half price. Run it again to collect.")
    ] = False,
    batch_tokens: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Queue at most this many tokens. Default: learn the account's cap."),
    ] = None,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Have a vision model score the sheets, or pass and fail them."""
    from curation.evaluate.judging.batches.result import BatchResult
    from curation.evaluate.judging.judge import judge

    result = judge(
        open_workspace(context),
        checklist=checklist,
        redo=redo,
        export_batch=export_batch,
        import_batch=import_batch or None,
        batch=batch,
        batch_tokens=batch_tokens,
        **options,
    )
    if isinstance(result, BatchResult):
        emit(result, output, _say_batch, ok=result.ok)
    else:
        emit(result, output, partial(shared.say_run, noun="sheet"), ok=result.ok)


@commands.command("export-prompts")
def export_prompts_command(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="PATH", help="A folder, or a file that ends in .jsonl.")] = Path(
        "prompts"
    ),
    setting: shared.SettingsToRun = None,
    case: shared.Cases = None,
    domain: shared.Domains = None,
    case_set: shared.CaseSet = None,
    model: Annotated[str | None, typer.Option(metavar="M", help="Leave out what this model has drawn.")] = None,
    limit: Annotated[int | None, typer.Option(min=0, metavar="N", help="Export at most this many.")] = None,
    output: FormatOption = Format.text,
) -> None:
    """Write the prompts for a model that runs elsewhere."""
    from curation.evaluate.generation.export_prompts import export_prompts

    result = export_prompts(
        open_workspace(context),
        out,
        settings=setting or (),
        cases=case or (),
        domains=domain or (),
        case_set=case_set,
        model=model,
        limit=limit,
    )
    emit(result, output, _say_export, ok=not result.skipped)


@commands.command("calibrate")
@shared.with_options(shared.judge_options, shared.scoring_options, shared.paid_options)
def calibrate_command(
    context: typer.Context,
    checklist: shared.ChecklistFlag = False,
    against: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Only compare with this judge's stored verdicts.")
    ] = None,
    sheets: Annotated[int, typer.Option(metavar="N", help="How many sheets to probe, at up to 8 calls each.")] = 20,
    sketches: Annotated[bool, typer.Option("--sketches", help="Probe storyboards, even if there are sheets.")] = False,
    threshold: Annotated[float, typer.Option(metavar="RATE", help="Exit 1 if a probe is noticed less often.")] = 0.8,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Test the judge with damaged sheets, or against another judge."""
    from curation.evaluate.calibration.calibrate import calibrate

    workspace = open_workspace(context)
    result = calibrate(
        workspace,
        checklist=checklist,
        against=against,
        sheets=sheets,
        sketches=sketches,
        threshold=threshold,
        **options,
    )
    emit(result, output, _say_calibration, ok=result.ok)


def _say_batch(result: "BatchResult") -> None:
    from curation.backends.batch_files import DAYS_KEPT

    for status, title in (("unscored", "Unscored"), ("failed", "Failed, and still to be asked")):
        say_some(title, [f"{each.item}: {each.message}" for each in result.outcomes if each.status == status])
    say_some("Lines that were left out", result.unmatched)
    say_some(
        "Waiting",
        [
            f"{x.id or '?'}: {x.status}, {plural(x.requests, 'request')}; collect by {x.collect_by}"
            for x in result.waiting
        ],
    )
    if result.dry_run and not result.outcomes:
        shared.say_run(result, "sheet")
        return
    say_some("Skipped", [f"{each.item}: {each.reason}" for each in result.skipped])
    if result.stopped:
        say(f"Stopped: {result.stopped}.")
    counts = {
        **result.counts,
        "exported" if result.files else "submitted": result.requests,
        "held back": result.held_back,
        "up to date": result.up_to_date,
        "beyond --limit": result.beyond_limit,
    }
    say(f"Sheets: {', '.join(f'{n:,} {name}' for name, n in counts.items() if n) or 'no change'}.")
    if result.dry_run:
        say("Nothing was stored.")
    elif result.files:
        say(f"Wrote {plural(len(result.files), 'file')} to {result.files[0].parent}.")
        say("Have them answered, then run `imagetime judge --import-batch FILE`.")
    elif result.waiting:
        say(f"Cost of this run: {dollars(result.cost)}. Run the same command again to collect.")
        say(f"OpenAI deletes a batch's replies {DAYS_KEPT} days after it ends.")
    if result.held_back and not result.stopped:
        cap = f"a cap of {result.token_cap:,} queued tokens" if result.token_cap else "the cap on queued tokens"
        say(f"The rest would pass {cap}. The same command submits more as batches end.")


def _say_export(result: "ExportedPrompts") -> None:
    say_some("Skipped", [f"{each.item}: {each.reason}" for each in result.skipped])
    drawn = f", and left out {result.drawn:,} that the model has drawn" if result.drawn else ""
    say(f"Wrote {plural(result.prompts, 'prompt')} to {result.path}{drawn}.")
    say("Save each sheet as <setting>/<case_id>.png, then run `imagetime import FOLDER --model NAME`.")


def _say_calibration(result: "Calibration") -> None:
    if result.run is None:
        _say_agreement(
            f"{result.judge} against {result.against}, on {plural(result.sheets, 'sheet')}", result.agreement
        )
        if result.overall:
            _say_overall(result)
        if result.raters:
            say("\nThe raters among themselves, on the sheets that two or more rated:")
            rows = [(x.dimension, x.n, x.raters, x.alpha, _interval(x.alpha_ci)) for x in result.raters]
            say_table(("score", "n", "raters", "alpha", "95% interval"), rows)
        return
    shared.say_run(result.run, "question")
    if probes := [each for each in result.probes if each.n]:
        say(f"\n{result.judge}, on probes made from {result.source} ({result.sheets:,}):")
        headers = ("probe", "score", "noticed", "rate", "95% interval", "mean drop", "by chance")
        say_table(headers, map(_probe_row, probes), left=2)
        say(f"Missed too often: {', '.join(result.missed)}." if result.missed else "No probe was missed too often.")
    if tried := [(x.probe, f"{x.passed}/{x.n}", x.rate, _interval(x.ci)) for x in result.checklist if x.n]:
        say(f"\n{result.judge}, on {result.source} ({result.sheets:,}) and on damaged copies of those that passed:")
        say_table(("sheet", "passed", "rate", "95% interval"), tried)
        say(f"Wrong too often: {', '.join(result.missed)}." if result.missed else "It was right often enough on each.")
    if result.repeat:
        _say_agreement("\nThe same sheets, judged twice", result.repeat)


def _say_overall(result: "Calibration") -> None:
    is_full = result.score == "overall"
    say("\nThe overall score:" if is_full else f"\nThe mean of {result.score}, which is not the overall score:")
    say_table(
        ("by", "n", "bias", "95% interval", "Spearman", "95% interval"),
        [(x.unit, x.n, x.bias, _interval(x.bias_ci), x.spearman, _interval(x.spearman_ci)) for x in result.overall],
    )
    say()
    say_table(
        ("model", "setting", "n", result.judge, str(result.against), "bias", "95% interval"),
        [(x.model, x.setting, x.n, x.first, x.second, x.bias, _interval(x.bias_ci)) for x in result.by_model],
        left=2,
    )


def _interval(bounds: tuple[float, float] | None) -> str | None:
    return bounds and "{:.2f} to {:.2f}".format(*bounds)


def _probe_row(found: "Detection") -> Sequence[object]:
    noticed, interval = f"{found.detected}/{found.n}", _interval(found.ci)
    return found.probe, found.dimension, noticed, found.rate, interval, found.drop, found.by_chance


def _say_agreement(title: str, rows: Sequence["Agreement"]) -> None:
    say(f"{title}:")
    cells = [
        (x.dimension, x.n, x.bias, _interval(x.bias_ci), x.gap, x.spearman, x.kappa, _interval(x.kappa_ci))
        for x in rows
    ]
    say_table(("score", "n", "bias", "95% interval", "mean gap", "Spearman", "kappa", "95% interval"), cells)
