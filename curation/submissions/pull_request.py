"""Opening a pull request on the Hub that holds only a bundle."""

from pathlib import Path

from huggingface_hub import CommitOperationAdd

from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_file
from curation.core.hub import DATASET, hub_client, retrying
from curation.store import paths


def propose(bundle: Path, repo_id: str, model: str) -> tuple[str, str]:
    """The pull request's URL, and the bundle's `hf://` address in it. The same bundle never opens a second one."""
    digest = hash_file(bundle)[:12]
    path, title = f"{paths.SUBMISSIONS}/{model}-{digest}.zip", f"Submit {model} ({digest})"
    with hub_client() as api:

        def find_or_open() -> tuple[int, str]:
            # A commit whose reply was lost may have landed.
            for found in api.get_repo_discussions(repo_id, repo_type=DATASET, discussion_type="pull_request"):
                if found.title == title and found.status != "closed":
                    return found.num, found.url
            operations = [CommitOperationAdd(path, bundle)]
            commit = api.create_commit(repo_id, operations, commit_message=title, repo_type=DATASET, create_pr=True)
            if not (commit.pr_num and commit.pr_url):
                raise ImageTimeError(f"{repo_id} has this bundle already, as {path}.")
            return commit.pr_num, commit.pr_url

        number, url = retrying(f"open a pull request on {repo_id}", find_or_open)
    return url, f"hf://datasets/{repo_id}@refs/pr/{number}/{path}"
