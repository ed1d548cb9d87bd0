"""The command that publishes a release."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, optional_workspace, say, say_some
from curation.cli.releasing import RELEASE_HELP, default_release, size_text
from curation.core.errors import ImageTimeError
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.release.push.publisher import Pushed

commands = typer.Typer()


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
