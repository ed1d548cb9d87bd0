"""The sources of a new workspace. One that still has its bundled value is nobody's work, so a merge may replace it."""

from tempfile import TemporaryDirectory

from curation.ingest.whole_release import WholeRelease
from curation.model.init import init_workspace
from curation.model.release_state import State
from curation.model.source_entries import CASE, CONFIG, Entries, concept_keys, workspace_entries

SPEC_VERSION = f"{CONFIG}spec_version"
_MODELS = f"{CONFIG}models/"


def with_defaults(base: State) -> State:
    """A release of format 1 lists no templates and little configuration. They are taken to have been as bundled."""
    if f"{CONFIG}judge/model" in base:
        return base
    return {
        key: digest
        for key, digest in _bundled().items()
        if key != SPEC_VERSION and (not key.startswith(_MODELS) or _id_key(key) in base)
    } | base


def adopted_keys(ours: Entries, release: WholeRelease) -> set[str]:
    """The sources that a workspace with no cases takes from a release with no concept files, to carry on from it.

    They are those that it has left as bundled, but for its licence, its credits and what its back ends would run.
    """
    if concept_keys(ours) or concept_keys(release.entries) or any(key.startswith(CASE) for key in ours):
        return set()
    bundled = _bundled()
    return {
        key
        for key in (*release.entries, SPEC_VERSION)
        if (ours[key].digest if key in ours else None) == bundled.get(key)
        and key not in (f"{CONFIG}licence", f"{CONFIG}credits")
        and not key.startswith(CASE)
        and not (key.startswith(_MODELS) and key.endswith(("/model", "/parameters")) and _id_key(key) in ours)
    }


def _bundled() -> State:
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        return {key: entry.digest for key, entry in workspace_entries(init_workspace(scratch, empty=True)).items()}


def _id_key(key: str) -> str:
    return f"{key.rpartition('/')[0]}/id"
