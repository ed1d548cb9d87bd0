"""A merge base that format 2 stored. It has other keys and digests, and its content is gone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from curation.cases.case import concept_of
from curation.cases.catalog import CONCEPT_SUFFIXES
from curation.cases.history import History
from curation.cases.sets import SetFile
from curation.cases.source_file import SourceFile
from curation.core.hashing import hash_json
from curation.migrate.sources import with_first_templates
from curation.store import paths
from curation.store.benchmark import history_of
from curation.store.config import Config
from curation.store.lineage import KnownReleases
from curation.store.records import PROVENANCE
from curation.store.references import Reference
from curation.store.sheets import Sheet
from curation.store.snapshot import Key, Kind, Snapshot, State, Value
from curation.store.sources import is_submission
from curation.store.verdicts import Verdict
from curation.store.version import Version

_LEFT_OUT = re.compile(r"(^|[_-])(api_?key|key|token|secret|password|authorization|headers|url|endpoint)$", re.I)
_NEITHER = "changed on both sides"


def stored_base(known: KnownReleases, release: str, ours: Version, theirs: Snapshot, defaults: Snapshot) -> State:
    """A release's state in today's terms. A key gets the digest of whichever side would have had its old digest."""
    old = known.state(release)
    if "manifest" in known.stored(release):
        return old
    # A release of format 1 listed no templates and little configuration. They are taken to have been as shipped.
    first_defaults = with_first_templates(defaults)
    if "config/judge/model" in old:
        base = {key: digest for key, digest in first_defaults.state().items() if key.startswith("file/templates/")}
    else:
        base = {
            key: x for key, x in first_defaults.state().items() if not key.startswith(("config/models/", "config/spec"))
        }
    histories = ours.history, history_of(theirs)
    for key in {*ours.snapshot, *theirs}:
        if digest := next(filter(None, map(old.get, _old_keys(key, histories))), None):
            entries = filter(None, (ours.snapshot.get(key), theirs.get(key)))
            base[str(key)] = next((x.digest for x in entries if digest in _old_digests(key, x, ours)), _NEITHER)
    # A parameter that is now left out as a credential was no change of ours.
    for key in (key for key in old if key.startswith("config/") and Key(Kind.CONFIG, key[7:]) not in ours.snapshot):
        if old[key] == _uncleaned(key[7:], ours.config):
            base.pop(key, None)
    return base


def is_unrecorded(release: Path) -> bool:
    """Whether this folder holds a release from before workspaces kept a record of theirs."""
    return (release / paths.MANIFEST).is_file() and not (release / paths.ANCESTORS).exists()


def _old_keys(key: Key, histories: Iterable[History]) -> Iterator[str]:
    if key.kind is Kind.CONCEPT:
        ids = {concept_of(case_id) for history in histories for case_id in history.ids(f"{key.name}_v01")}
        yield from (f"file/catalog/{name.replace('_', '/', 1)}{suffix}" for name in ids for suffix in CONCEPT_SUFFIXES)
    elif key.kind in (Kind.SPEC, Kind.PROMPT):
        first_id, _, name = key.name.partition("/")
        yield f"case/{first_id}/{paths.prompt_file(name) if name else paths.SPEC_FILE}"
    else:
        yield str(key)


def _old_digests(key: Key, entry: Any, ours: Version) -> Iterator[str | None]:
    yield entry.digest
    match entry:
        case SetFile():
            yield SourceFile(entry.path, entry.content).digest
        case Value() if key.kind is Kind.CONFIG and entry is ours.snapshot.get(key):
            yield _uncleaned(key.name, ours.config)
        case Reference():
            yield entry.sha256
        case Sheet():
            for inputs in (None, entry.record.inputs):
                yield hash_json([entry.sha256, inputs, *filter(is_submission, [entry.source])])
        case Verdict():
            said = {name: x for name, x in entry.read().data.items() if name not in (PROVENANCE, "case_id", "setting")}
            sent, case = entry.provenance.inputs or {}, ours.case(entry.item.case_id)
            before = {name: digest for name, digest in sent.items() if name != "features"}
            whole = {name: digest for name, digest in before.items() if name != "demands"} | {
                "case": case and case.digest
            }
            yield from (hash_json([said, x, *filter(is_submission, [entry.source])]) for x in (None, before, whole))


def _uncleaned(name: str, config: Config) -> str | None:
    """The digest that one of the judge's or a model's values had before the present filter."""
    *place, field = name.split("/")
    service = (
        config.judge if place == ["judge"] else next((x for x in config.models if place == ["models", x.id]), None)
    )
    return hash_json(_as_released(getattr(service, field, None))) if service else None


def _as_released(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_released, value))
    if not isinstance(value, Mapping):
        return value
    return {key: _as_released(inner) for key, inner in value.items() if not _LEFT_OUT.search(key)}
