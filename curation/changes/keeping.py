"""`keep-results`: declare that the results which an edit made stale still hold."""

import json
import os
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from typing import Any, NamedTuple

from curation.authoring.history import published_reason
from curation.cases.case import Case
from curation.cases.settings import REFERENCE
from curation.changes.earlier import earlier_version
from curation.core.asking import is_agreed_beforehand, require_agreement
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_json, hash_text
from curation.core.names import listed
from curation.core.text import plural, read_text
from curation.core.typed import plain
from curation.evaluate.judging.batches.records import stored_records
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.kept import TEXT_INPUTS, Kept, KeptText
from curation.store.kinds import KINDS
from curation.store.paths import DEFAULT_FOLDER
from curation.store.references import Reference
from curation.store.sheets import Sheet
from curation.store.snapshot import VERDICT_KINDS, Kind
from curation.store.staleness import Inputs
from curation.store.verdicts import Verdict
from curation.store.version import Version
from curation.store.workspace import Workspace

_CONTEXT_WORDS = 3
_LONGEST_CHANGE = 2000
_SHOWN = 10
_UNKNOWN = "the earlier text was not at hand"


@dataclass(frozen=True)
class KeptResults:
    """The results that are current again or, in a dry run, would be. `counts` are by kind.

    `changes` say how the texts differ. `left` counts the stale results that no declaration can cover.
    """

    reason: str
    changes: tuple[str, ...]
    counts: Mapping[str, int]
    left: int
    dry_run: bool

    def to_json(self) -> dict[str, Any]:
        return plain(self)

    @property
    def listing(self) -> str:
        more = [f"... and {len(self.changes) - _SHOWN:,} more"] if self.changes[_SHOWN:] else []
        amounts = ", ".join(plural(count, kind) for kind, count in self.counts.items())
        return "\n  ".join([f"Made stale by edits of text alone: {amounts}. The edits:", *self.changes[:_SHOWN], *more])


def keep_results(
    workspace: Workspace,
    *,
    reason: str,
    cases: str | Iterable[str] = (),
    since: str | os.PathLike[str] | None = None,
    dry_run: bool = False,
    yes: bool = False,
) -> KeptResults:
    """Declare each text that a stale result was sent equal to the text that has taken its place.

    The results are then current, and later ones join their ranking. The declaration is published with its `reason` and
    the changed words. It covers no other picture, judge or parameters. `cases` limits it to their texts, though the
    rubric and the judge prompt are every case's. `since` names a release or git ref in which to find earlier texts.

    Raises `ImageTimeError` unless it has `yes` or the user agrees.
    """
    reason, results = published_reason(workspace, reason), Results.for_writing(workspace, dry_run=dry_run)
    wanted = {case.id for case in results.benchmark.select(results.cases, ids=listed(cases))}
    stale = {kind: [x for x in results.snapshot.of(kind).values() if _is_stale(results, kind, x)] for kind in _KINDS}
    waiting = [request for request in _waiting(results) if request.why_changed(results)]
    with ExitStack() as stack:
        earlier = cache(lambda: list(_earlier_versions(stack, results, since)))
        pairs = dict(pair for own in stale.values() for x in own for pair in _edited_texts(results, x, wanted))
        pairs |= (pair for x in waiting for pair in _edited_texts(results, x, wanted))
        texts = [KeptText(*key, _change(results, earlier, key[0], key[1], *pairs[key])) for key in sorted(pairs)]
    kept = Kept(reason, tuple(texts))
    declared = {**results.snapshot.of(Kind.KEPT), kept.key: kept}
    after = Version(results.snapshot.with_parts({Kind.KEPT: declared}), results.benchmark)
    counts = Counter(str(kind) for kind, own in stale.items() for result in own if not after.why_stale(result))
    left = sum(map(len, stale.values())) - counts.total()
    counts.update("batch request" for request in waiting if not request.why_changed(after))
    result = KeptResults(reason, tuple(kept.changes), counts, left, dry_run)
    if counts and not dry_run:
        if not (yes or is_agreed_beforehand()):
            require_agreement(result.listing, "Keep them?", "Nothing was changed", "give --yes")
        kept.store(workspace)
    return result


_KINDS = (Kind.REFERENCE, Kind.SHEET, *VERDICT_KINDS)
_Place = tuple[Case, str, str | None]
"""A case, a setting and a judge prompt's label: what says which text of a kind is meant."""


class _Request(NamedTuple):
    """A batch's request for a score, which has been paid for but has no verdict yet."""

    item: Item
    inputs: Mapping[str, str | None]
    sheet: str | None
    label: str | None

    def why_changed(self, version: Version) -> str | None:
        return version.why_changed(self.item, self.inputs, self.sheet, self.label)


def _waiting(results: Results) -> Iterator[_Request]:
    for record in (record for record in stored_records(results.workspace) if not record.checklist):
        for request in record.requests.values():
            stored, sheet = results.verdict(record.judge, request.item), results.sheet(request.item)
            is_answered = stored and stored.provenance.time >= record.time
            if sheet and not is_answered and request.item.model not in results.history.withdrawn:
                yield _Request(request.item, request.inputs, sheet.sha256, record.judge_prompt)


def _is_stale(results: Results, kind: Kind, result: Any) -> bool:
    rules = KINDS[kind]
    is_shown = results.case(rules.case_id(result) or "") and rules.model(result) not in results.history.withdrawn
    return bool(is_shown and rules.is_paid(result) and results.why_stale(result))


def _edited_texts(
    results: Results, result: Reference | Sheet | Verdict | _Request, wanted: Container[str]
) -> Iterator[tuple[tuple[str, str, str], _Place]]:
    """The name, old hash and new hash of each text that has changed. There are none if anything else has too."""
    case, label = results.case(result.case_id if isinstance(result, Reference) else result.item.case_id), None
    if not case or case.id not in wanted:
        return
    if isinstance(result, Reference):
        setting, sent, changed = REFERENCE, result.record.inputs or {}, results.reference_inputs(case)
    elif not results.prompts.has_setting(case, setting := result.item.setting):
        return
    elif isinstance(result, Sheet):
        changed = results.changed_inputs(case, setting, sent := result.record.inputs or {}, None, None)
    elif isinstance(result, _Request):
        changed = results.changed_inputs(
            case, setting, sent := dict(result.inputs), result.sheet, label := result.label
        )
    else:
        provenance, stored = result.provenance, results.sheet(result.item)
        sheet, label = (stored and stored.sha256) or provenance.sheet, provenance.judge_prompt
        changed = results.changed_inputs(case, setting, sent := provenance.inputs or {}, sheet, label)
    if all(name in TEXT_INPUTS and new and sent.get(name) for name, new in changed.items()):
        yield from (((name, str(sent[name]), str(new)), (case, setting, label)) for name, new in changed.items())


def _earlier_versions(stack: ExitStack, now: Results, since: str | os.PathLike[str] | None) -> Iterator[Inputs]:
    """Where the texts of imported results may be found, since the workspace did not send them."""
    if since is not None:
        benchmark = stack.enter_context(earlier_version(now, since)).benchmark
        yield Inputs(benchmark.snapshot, benchmark)
    for ref in ("HEAD", now.workspace.root / DEFAULT_FOLDER):
        with suppress(ImageTimeError):
            benchmark = stack.enter_context(earlier_version(now, ref)).benchmark
            yield Inputs(benchmark.snapshot, benchmark)


def _change(
    now: Results, earlier: Callable[[], list[Inputs]], name: str, old: str, case: Case, setting: str, label: str | None
) -> str:
    def in_earlier_versions() -> Iterator[str]:
        for version in earlier():
            with suppress(ImageTimeError):
                if then := version.case(case.first_id):
                    text = version.text(name, then, setting, label)
                    if old == (hash_json(json.loads(text)) if name in ("case", "demands") else hash_text(text)):
                        yield text

    path = now.workspace.sent_text_path(old)
    if (text := read_text(path) if path.is_file() else next(in_earlier_versions(), None)) is None:
        return _UNKNOWN
    before, after, edits = text.split(), now.text(name, case, setting, label).split(), []
    for group in SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT_WORDS):
        was, becomes = before[group[0][1] : group[-1][2]], after[group[0][3] : group[-1][4]]
        edits += [f"“{' '.join(was)}” became “{' '.join(becomes)}”"] * (was != becomes)
    return now.outgoing.text(", ".join(dict.fromkeys(edits)) or "only its spacing differs")[:_LONGEST_CHANGE]
