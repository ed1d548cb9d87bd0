"""Commands that run models and judges."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli import run_options as shared
from curation.cli.output import Format, FormatOption, emit, open_workspace, say, say_some, say_table
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.evaluate.calibration.agreement import Agreement
    from curation.evaluate.calibration.calibrate import Calibration, Detection
    from curation.evaluate.generation.export_prompts import ExportedPrompts

commands = typer.Typer()


@commands.command("generate")
def generate_command(
    context: typer.Context,
    model: shared.Models = None,
    setting: shared.SettingsToRun = None,
    case: shared.Cases = None,
    domain: shared.Domains = None,
    redo: Annotated[bool, typer.Option("--redo", help="Replace sheets and refusals, keeping the old ones.")] = False,
    redo_unknown: shared.RedoUnknown = False,
    keep_stale: Annotated[bool, typer.Option("--keep-stale", help="Do not pay to redo stale sheets.")] = False,
    limit: shared.Limit = None,
    dry_run: shared.DryRun = False,
    max_cost: shared.MaxCost = None,
    concurrency: shared.Concurrency = None,
    timeout: shared.Timeout = shared.TIMEOUT,
    retries: shared.Retries = shared.RETRIES,
    scheduler: shared.Scheduler = None,
    output: FormatOption = Format.text,
) -> None:
    """Have image models draw the sheets that are missing or stale."""
    from curation.evaluate.generation.generate import generate

    result = generate(
        open_workspace(context),
        models=model or (),
        settings=setting or (),
        cases=case or (),
        domains=domain or (),
        redo=redo,
        redo_unknown=redo_unknown,
        keep_stale=keep_stale,
        limit=limit,
        dry_run=dry_run,
        max_cost=max_cost,
        concurrency=concurrency,
        timeout=timeout,
        retries=retries,
        scheduler=scheduler,
    )
    emit(result, output, partial(shared.say_run, noun="sheet"), ok=result.ok)


@commands.command("judge")
def judge_command(
    context: typer.Context,
    judge: shared.Judge = None,
    base_url: shared.BaseUrl = None,
    api_key_env: shared.ApiKeyEnv = None,
    price: shared.Price = None,
    judge_prompt: shared.JudgePrompt = None,
    attempts: shared.Attempts = shared.ATTEMPTS,
    model: shared.Models = None,
    setting: shared.Settings = None,
    case: shared.Cases = None,
    domain: shared.Domains = None,
    redo: Annotated[bool, typer.Option("--redo", help="Replace verdicts, keeping the old ones.")] = False,
    redo_unscored: shared.RedoUnscored = False,
    limit: shared.Limit = None,
    dry_run: shared.DryRun = False,
    max_cost: shared.MaxCost = None,
    concurrency: shared.Concurrency = None,
    timeout: shared.Timeout = shared.TIMEOUT,
    retries: shared.Retries = shared.RETRIES,
    scheduler: shared.Scheduler = None,
    output: FormatOption = Format.text,
) -> None:
    """Have a vision model score the sheets."""
    from curation.evaluate.judging.judge import judge as judge_sheets

    result = judge_sheets(
        open_workspace(context),
        judge=judge,
        base_url=base_url,
        api_key_env=api_key_env,
        price=price,
        judge_prompt=judge_prompt,
        attempts=attempts,
        models=model or (),
        settings=setting or (),
        cases=case or (),
        domains=domain or (),
        redo=redo,
        redo_unscored=redo_unscored,
        limit=limit,
        dry_run=dry_run,
        max_cost=max_cost,
        concurrency=concurrency,
        timeout=timeout,
        retries=retries,
        scheduler=scheduler,
    )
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
    limit: Annotated[int | None, typer.Option(min=0, metavar="N", help="Export at most this many.")] = None,
    output: FormatOption = Format.text,
) -> None:
    """Write the prompts for a model that runs elsewhere."""
    from curation.evaluate.generation.export_prompts import export_prompts

    result = export_prompts(
        open_workspace(context), out, settings=setting or (), cases=case or (), domains=domain or (), limit=limit
    )
    emit(result, output, _say_export, ok=not result.skipped)


@commands.command("calibrate")
def calibrate_command(
    context: typer.Context,
    against: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Only compare with this judge's stored verdicts.")
    ] = None,
    sheets: Annotated[int, typer.Option(metavar="N", help="How many sheets to probe, at up to 8 calls each.")] = 20,
    sketches: Annotated[bool, typer.Option("--sketches", help="Probe storyboards, even if there are sheets.")] = False,
    threshold: Annotated[float, typer.Option(metavar="RATE", help="Exit 1 if a probe is noticed less often.")] = 0.8,
    judge: shared.Judge = None,
    base_url: shared.BaseUrl = None,
    api_key_env: shared.ApiKeyEnv = None,
    price: shared.Price = None,
    judge_prompt: shared.JudgePrompt = None,
    attempts: shared.Attempts = shared.ATTEMPTS,
    model: shared.Models = None,
    setting: shared.Settings = None,
    case: shared.Cases = None,
    domain: shared.Domains = None,
    redo_unscored: shared.RedoUnscored = False,
    limit: shared.Limit = None,
    dry_run: shared.DryRun = False,
    max_cost: shared.MaxCost = None,
    concurrency: shared.Concurrency = None,
    timeout: shared.Timeout = shared.TIMEOUT,
    retries: shared.Retries = shared.RETRIES,
    scheduler: shared.Scheduler = None,
    output: FormatOption = Format.text,
) -> None:
    """Test the judge with damaged sheets, or against another judge."""
    from curation.evaluate.calibration.calibrate import calibrate

    result = calibrate(
        open_workspace(context),
        against=against,
        sheets=sheets,
        sketches=sketches,
        threshold=threshold,
        judge=judge,
        base_url=base_url,
        api_key_env=api_key_env,
        price=price,
        judge_prompt=judge_prompt,
        attempts=attempts,
        models=model or (),
        settings=setting or (),
        cases=case or (),
        domains=domain or (),
        redo_unscored=redo_unscored,
        limit=limit,
        dry_run=dry_run,
        max_cost=max_cost,
        concurrency=concurrency,
        timeout=timeout,
        retries=retries,
        scheduler=scheduler,
    )
    emit(result, output, _say_calibration, ok=result.ok)


def _say_export(result: "ExportedPrompts") -> None:
    say_some("Skipped", [f"{each.item}: {each.reason}" for each in result.skipped])
    say(f"Wrote {plural(result.prompts, 'prompt')} to {result.path}.")
    say("Save each sheet as <setting>/<case_id>.png, then run `imagetime import FOLDER --model NAME`.")


def _say_calibration(result: "Calibration") -> None:
    if result.run is None:
        _say_agreement(
            f"{result.judge} against {result.against}, on {plural(result.sheets, 'sheet')}", result.agreement
        )
        return
    shared.say_run(result.run, "question")
    if probes := [each for each in result.probes if each.n]:
        say(f"\n{result.judge}, on probes made from {result.source} ({result.sheets:,}):")
        headers = ("probe", "score", "noticed", "rate", "95% interval", "mean drop", "by chance")
        say_table(headers, map(_probe_row, probes), left=2)
        say(f"Missed too often: {', '.join(result.missed)}." if result.missed else "No probe was missed too often.")
    if result.repeat:
        _say_agreement("\nThe same sheets, judged twice", result.repeat)


def _probe_row(found: "Detection") -> Sequence[object]:
    noticed, interval = f"{found.detected}/{found.n}", found.ci and "{:.2f} to {:.2f}".format(*found.ci)
    return found.probe, found.dimension, noticed, found.rate, interval, found.drop, found.by_chance


def _say_agreement(title: str, rows: Sequence["Agreement"]) -> None:
    say(f"{title}:")
    cells = [(row.dimension, row.n, row.bias, row.gap, row.spearman, row.kappa) for row in rows]
    say_table(("score", "n", "bias", "mean gap", "Spearman", "kappa"), cells)
