"""`check-staged`: the one check that both the pre-commit hook and CI run."""

import os
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.authoring.validation import Validation, validate
from curation.core.errors import ImageTimeError, display_path
from curation.core.git import git
from curation.store.workspace import CONFIG_FILE, Workspace


def check_staged(workspace: Workspace) -> Validation:
    """Validate strictly a copy of git's index, which is what a clone of the next commit will hold.

    So an untracked or ignored file can neither hide a finding nor cause one. Paths start at the repository's root.
    """
    failure = f"{display_path(workspace.root)} is not in a git repository. Run `git init`, or use `imagetime validate`"
    folder = os.fsdecode(git(workspace.root, "rev-parse", "--show-prefix", failure=failure)).removesuffix("\n")
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        copy = Path(scratch).resolve()
        git(workspace.root, "checkout-index", "--all", f"--prefix={copy.as_posix()}/")
        if not (copy / folder / CONFIG_FILE).is_file():
            raise ImageTimeError(f"{folder}{CONFIG_FILE} is not staged. Run `git add --all` first.")
        result = validate(Workspace(copy / folder), strict=True)
    prefix = f"{display_path(copy)}/"
    findings = (
        replace(x, path=x.path.removeprefix(prefix), message=x.message.replace(prefix, "")) for x in result.findings
    )
    return replace(result, findings=tuple(findings))
