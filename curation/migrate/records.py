"""Sheets' records and verdicts as formats 1 and 2 keyed them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from msgspec import structs

from curation.core.hashing import hash_text
from curation.store.raters import name_key
from curation.store.references import Reference, ReferenceKind
from curation.store.sheets import Sheet
from curation.store.staleness import OF_A_SCORE
from curation.store.verdicts import Verdict, VerdictKind
from curation.store.version import Version

_OF_THE_PROTOCOL = ("judge_prompt", "rubric")


def upgraded(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """A sheet's record or a verdict's provenance, with all that it is keyed on in its `inputs`.

    An imported result was keyed on `imported.spec` and `imported.sheet`, and on only some of any inputs that it had.
    """
    if not isinstance(imported := record.get("imported"), dict) or "spec" not in imported:
        return record
    sent, is_verdict = record.get("inputs") or {}, "kind" in record
    kept = {name: value for name, value in imported.items() if name in ("source", *_OF_THE_PROTOCOL)}
    if not (imported.get("keyed_on_inputs") and sent):
        kept |= {name: sent[name] for name in _OF_THE_PROTOCOL if name in sent}
        sheet = {"sheet": imported.get("sheet")} if is_verdict else {}
        case = {"case": imported["spec"]} if is_verdict or not sent else {}
        sent = {**sheet, **case, **({"prompt": sent["prompt"]} if "prompt" in sent else {})}
    return {**record, "inputs": sent, "imported": kept}


def keyed_anew(result: Any, version: Version) -> Any:
    """A current result that was keyed on its whole spec, keyed on what was sent. Any other is returned as it is.

    A stale one keeps its old key, so that undoing the edit still brings it back.
    """
    if isinstance(result, Reference):
        case, is_old = version.case(result.case_id), result.kind is ReferenceKind.SUPPLIED and not result.record.inputs
        if not (case and is_old and result.qc) or version.why_stale(result):
            return result
        return replace(result, qc={**result.qc, "inputs": version.reference_inputs(case)})
    if not isinstance(result, Sheet | Verdict) or not (case := version.case(result.item.case_id)):
        return result
    if isinstance(result, Sheet):
        if "case" not in (result.record.inputs or {}) or version.why_stale(result):
            return result
        inputs = {"prompt": version.sheet_inputs(case, result.item.setting)["prompt"]}
        return structs.replace(result, record=structs.replace(result.record, inputs=inputs))
    sent = result.provenance.inputs
    if (
        not sent
        or result.provenance.kind is VerdictKind.CHECKLIST
        or version.why_verdict_changed(result, version.sheet(result.item))
    ):
        return result
    others = {name: digest for name, digest in sent.items() if name not in OF_A_SCORE}
    # A text that was declared equal to the present one keeps its own hash, which shows that it was kept.
    now = version.score_inputs(case, result.item.setting, sent.get("sheet"))
    inputs = {name: sent.get(name, digest) for name, digest in now.items()} | others
    return (
        result
        if inputs == sent
        else structs.replace(result, provenance=structs.replace(result.provenance, inputs=inputs))
    )


def hashed_id(name: str) -> str:
    """The id under which format 2 stored a rater's scores."""
    return f"rater-{hash_text(name_key(name))[:10]}"
