"""Commands that build, verify and publish a release."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, optional_workspace, say, say_some
from curation.core.errors import ImageTimeError, display_path
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.release.build.builder import Built
    from curation.release.push.publisher import Pushed
    from curation.release.verify.verifier import Verified


commands = typer.Typer()

RELEASE_HELP = "The release. Default: release/ in the workspace."


@commands.command()
def build(
    context: typer.Context,
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help=RELEASE_HELP)] = None,
    previous: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Write release notes against this release folder, hf:// address or git ref."),
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Validate, render and package a release."""
    from curation.release.build.builder import build_release

    emit(build_release(open_workspace(context), out=out, previous=previous), output, _say_built)


@commands.command()
def verify(
    context: typer.Context,
    directory: Annotated[Path | None, typer.Argument(metavar="[DIR]", help=RELEASE_HELP)] = None,
    output: FormatOption = Format.text,
) -> None:
    """Rehash a release, recompute its tables and load its configs."""
    from curation.release.verify.verifier import verify_release

    result = verify_release(directory or default_release(context))
    emit(result, output, _say_verified, ok=result.ok)


def default_release(context: typer.Context) -> Path:
    from curation.store.paths import DEFAULT_FOLDER, MANIFEST

    if context.obj is None and Path(MANIFEST).is_file():
        return Path()
    workspace = optional_workspace(context)
    return (workspace.root if workspace else Path()) / DEFAULT_FOLDER


def _say_built(built: "Built") -> None:
    say_some("Left out as stale", [f"{path}: {reason}" for path, reason in built.stale.items()])
    counts = f"{plural(built.cases, 'case')}, {plural(built.sheets, 'sheet')} and {plural(built.verdicts, 'verdict')}"
    say(f"Built {display_path(built.directory)}: {counts}.")
    say(f"{plural(built.files, 'file')}, {size_text(built.size)}; {built.written:,} written.")


def _say_verified(result: "Verified") -> None:
    say_some(f"Problems in {display_path(result.directory)}", result.findings, shown=20)
    if result.ok:
        configs = "".join(f"\n  {name}: {plural(rows, 'row')}" for name, rows in result.configs.items())
        say(f"Verified {display_path(result.directory)}: {plural(result.files, 'file')} and its tables.{configs}")


def size_text(count: int) -> str:
    unit, name = (1e9, "GB") if count >= 1e9 else (1e6, "MB") if count >= 1e6 else (1e3, "kB")
    return f"{count / unit:,.1f} {name}"


@commands.command("push-release")
def push_release(
    context: typer.Context,
    release: Annotated[Path | None, typer.Option("--release", metavar="DIR", help=RELEASE_HELP)] = None,
    repo_id: Annotated[
        str | None,
        typer.Option("--repo-id", metavar="NS/NAME", help="The dataset repo. Default: hub.repo_id in imagetime.yaml."),
    ] = None,
    tag: Annotated[str | None, typer.Option("--tag", metavar="TAG", help="Tag the release. No tag is moved.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the plan, and send nothing.")] = False,
    create_pr: Annotated[bool, typer.Option("--create-pr", help="Open a pull request, and leave main alone.")] = False,
    allow_delete: Annotated[
        bool,
        typer.Option(
            "--allow-delete",
            help="Remove published cases, real references, sheets and verdicts that this release lacks.",
        ),
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace published work that this release has never seen.")
    ] = False,
    public: Annotated[bool, typer.Option("--public", help="Make a new repo public, not private.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Publish a release on the Hugging Face Hub."""
    from curation.release.push import publisher

    if repo_id is None and (workspace := optional_workspace(context)):
        repo_id = workspace.config.repo_id
    if repo_id is None:
        raise ImageTimeError("Name the dataset repo with --repo-id NS/NAME, or as hub.repo_id in imagetime.yaml.")
    result = publisher.push_release(
        release or default_release(context),
        repo_id=repo_id,
        tag=tag,
        dry_run=dry_run,
        create_pr=create_pr,
        allow_delete=allow_delete,
        public=public,
        overwrite=overwrite,
    )
    emit(result, output, _say_plan if dry_run else _say_pushed, ok=not result.blockers)


def _say_plan(plan: "Pushed") -> None:
    say(f"Plan for {plan.url}; nothing was sent.")
    if plan.new_repo:
        say(f"Create it as a {'private' if plan.private else 'public'} repo, unless it is one that you cannot see.")
    for title, paths in (("Add", plan.added), ("Change", plan.changed), ("Delete", plan.deleted)):
        say_some(title, paths)
    say(f"{size_text(plan.size)} to send; {plural(plan.unchanged, 'file')} unchanged.")
    if plan.tag:
        say(f"Tag: {plan.tag}")
    say_some("Refused", plan.blockers, shown=len(plan.blockers))


def _say_pushed(push: "Pushed") -> None:
    changes = f"{len(push.added):,} added, {len(push.changed):,} changed, {len(push.deleted):,} deleted"
    if push.pull_request:
        say(f"Opened {push.pull_request}: {changes}, {size_text(push.size)}.")
    elif push.added or push.changed or push.deleted:
        say(f"Pushed to {push.url} ({'private' if push.private else 'public'}): {changes}, {size_text(push.size)}.")
    else:
        say(f"{push.url} is up to date.")
    if push.tag:
        later = f"Once it is merged, run this again to place the tag {push.tag}."
        say(f"The tag {push.tag} is in place." if push.tagged else later)
