"""The sheets, verdicts and table rows that a foreign source offers, as entries that are keyed and credited."""

from collections.abc import Mapping, Sequence
from typing import Any

from curation.cases.case import Case
from curation.cases.settings import SETTINGS
from curation.core.documents import Document
from curation.core.errors import Finding, display_path
from curation.core.hashing import hash_text
from curation.importers.foreign_cases import OfferedCases
from curation.importers.imported import gaps
from curation.importers.judges import Filing, JudgeFiling
from curation.importers.offers import ScoreOffer, SheetOffer
from curation.importers.origin import Origin
from curation.importers.plan import ImportOptions, Plan
from curation.migrate.records import upgraded
from curation.store.items import Item
from curation.store.records import InputHashes
from curation.store.scores import scores_agree
from curation.store.sheets import ListedRecord, Sheet, SheetStatus, listed_sheet, sheet_record
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.staleness import OF_A_SCORE
from curation.store.verdicts import FullVerdict, Verdict, VerdictKind, VerdictStatus, verdict_data, verdict_in_memory
from curation.versions.merge import Choice


class OfferedResults:
    """Takes a source's results into a plan's merge. One that does not say what it was sent is keyed on what is here."""

    def __init__(self, plan: Plan, cases: OfferedCases, origin: Origin, options: ImportOptions) -> None:
        self._plan, self._merge, self._cases, self._origin, self._options = plan, plan.merge, cases, origin, options
        self._sheets: dict[str, Sheet] = {}
        self._assumed: set[Key] = set()

    def take(self, sheets: Sequence[SheetOffer], scores: Sequence[ScoreOffer]) -> None:
        for offer in sheets:
            if case := self._cases.require(offer.labels.case_id, offer.path, offer.line, offer.labels.other_ids):
                self._add_sheet(offer, case)
        self._merge.take(Snapshot({Kind.SHEET: self._sheets}, ()), self._assumed)
        filing = JudgeFiling(self._plan, self._origin.root, names_judge=self._options.labels.judge is not None)
        verdicts = {}
        for score, case in self._best_scores([offer for offer in scores if not offer.is_checklist]):
            verdict = self._verdict(score, case, filing)
            verdicts[f"{verdict.judge}/{verdict.item}"] = verdict
        self._merge.take(Snapshot({Kind.FILE: filing.files, Kind.VERDICT: verdicts}, ()), self._assumed)
        found = ((offer, self._case_of(offer)) for offer in scores if offer.is_checklist)
        checklists = (self._checklist(offer, case) for offer, case in found if case)
        self._merge.take(Snapshot({Kind.CHECKLIST: {f"{x.judge}/{x.item}": x for x in checklists}}, ()))
        self._plan.missing += gaps(self._merge.version, Snapshot({Kind.SHEET: self._sheets, Kind.VERDICT: verdicts}))

    def _item(self, offer: SheetOffer | ScoreOffer, case: Case) -> Item:
        assert offer.labels.setting and offer.labels.model, "settle_labels has run"
        return self._merge.version.first(Item(offer.labels.setting, offer.labels.model, case.id))

    def _add_sheet(self, offer: SheetOffer, case: Case) -> None:
        item, picture = self._item(offer, case), offer.picture
        if first := self._sheets.get(str(item)):
            if first.path and picture and first.sha256 != picture.sha256:
                message = f"{display_path(first.path)} is another sheet for {item.for_case(case.id)}"
                self._plan.error(
                    "duplicate", offer.path, message, "Keep one: the protocol allows one sheet for each case."
                )
            return
        details = dict(upgraded(offer.record) if not picture or offer.record.get("sha256") == picture.sha256 else {})
        details["imported"] = {"source": self._origin.source_id(offer.record.get("imported"))}
        if not details.get("inputs"):
            inputs = self._cases.assumed_inputs(case, item.setting, None)
            details["inputs"] = {"prompt": inputs["prompt"]} if "prompt" in inputs else {"case": inputs["case"]}
            details["inputs"] |= self._picture_inputs(case, item.setting)
            old = self._merge.version.sheet(item)
            is_stored = bool(old and picture and old.source and old.sha256 == picture.sha256)
            self._assume(Key(Kind.SHEET, str(item)), case, is_stored=is_stored)
            if not is_stored and (prompt := self._outdated_prompt(offer, case)):
                details["inputs"]["prompt"] = prompt
        record = ListedRecord.parse(sheet_record(item, SheetStatus.DONE if picture else details["status"], details))
        self._sheets[str(item)] = listed_sheet(item, picture, offer.path.parent, record)

    def _outdated_prompt(self, offer: SheetOffer, case: Case) -> str | None:
        """The hash of the prompt that was exported for the sheet, if the case has another now."""
        item, version = self._item(offer, case), self._merge.version
        exported = sorted(hash_text(text) for setting, text in offer.exported if setting == item.setting)
        if not exported or not all(version.why_changed(item, {"prompt": digest}) for digest in exported):
            return None
        message = "its prompt has changed since it was exported, so it arrives stale"
        remedy = "Export and draw it again. If it still holds, import it again with --overwrite."
        self._plan.findings.append(Finding.warning("stale", offer.path, message, remedy))
        return exported[0]

    def _picture_inputs(self, case: Case, setting: str) -> InputHashes:
        """A sheet holds the picture that its model was given, and so must not outlast that picture's rejection."""
        version, name = self._merge.version, SETTINGS[setting].picture
        reference, sketch = version.real_reference(case.id), version.sketch(case)
        if name == "reference" and reference:
            return {name: reference.digest}
        return {name: sketch.digest} if name == "sketch" and sketch and not version.why_stale(sketch) else {}

    def _assume(self, key: Key, case: Case, *, is_stored: bool) -> None:
        """Offering a stored result again with --overwrite, and without its spec, declares that it still holds."""
        if not (self._options.overwrite and is_stored and not self._cases.is_offered(case)):
            self._assumed.add(key)

    def _best_scores(self, offers: Sequence[ScoreOffer]) -> list[tuple[ScoreOffer, Case]]:
        """One offer for each judge and item. A verdict goes before a row, and dimensions before bare means."""
        chosen: dict[tuple[str | None, Item], tuple[ScoreOffer, Case]] = {}
        for offer in sorted(
            offers, key=lambda x: (x.is_table_row, not x.scores, not (x.scores and x.scores.dimensions))
        ):
            if not (case := self._case_of(offer)):
                continue
            first, _ = chosen.setdefault((offer.labels.judge, item := self._item(offer, case)), (offer, case))
            if first.is_table_row != offer.is_table_row:
                key, row = Key(Kind.VERDICT, f"{offer.labels.judge}/{item}"), _in_memory(offer, "", item, {})
                self._merge.decide([(Choice.OUTRANKED, Change(key, None, row))])
            elif not (scores_agree(first.scores, offer.scores) if offer.is_table_row else first.body == offer.body):
                message = f"{display_path(first.path)}:{first.line} gives other scores for {item.for_case(case.id)}"
                self._plan.error(
                    "duplicate", offer.path, message, "Import one, or each under its own --judge.", offer.line
                )
        return list(chosen.values())

    def _case_of(self, offer: ScoreOffer) -> Case | None:
        """A verdict names its case twice, inside and by its file's name. Either may be wrong."""
        inside = self._cases.case(offer.labels.case_id)
        outside = None if offer.is_table_row else self._cases.case(offer.path.stem)
        if outside and inside is not outside:
            message = f'the file is named for "{outside.id}", but its case_id is "{offer.labels.case_id}"'
            self._plan.error("mismatch", offer.path, message, "Correct whichever is wrong.")
            return None
        return self._cases.require(offer.labels.case_id, offer.path, offer.line)

    def _checklist(self, offer: ScoreOffer, case: Case) -> Verdict:
        judge, item = offer.labels.judge or "", self._item(offer, case)
        imported = {"source": self._origin.source_id(offer.provenance.get("imported"))}
        data = verdict_data(judge, item, offer.body, {**offer.provenance, "imported": imported})
        return verdict_in_memory(Document(offer.path, "", data, dict), judge, item)

    def _verdict(self, offer: ScoreOffer, case: Case, judges: JudgeFiling) -> Verdict:
        version, item, provenance = self._merge.version, self._item(offer, case), dict(upgraded(offer.provenance))
        plain = _in_memory(offer, offer.labels.judge or "", item, provenance)
        # One that is here under this judge's name stays under it, even if the name has since changed its meaning.
        old = version.verdict(plain.judge, item)
        is_known = bool(
            old and provenance and old.said == plain.said and old.provenance.protocol == plain.provenance.protocol
        )
        filing = Filing.of(old) if old and is_known else judges.of(offer.path, plain, has_provenance=bool(provenance))
        key, sent = Key(Kind.VERDICT, f"{filing.judge}/{item}"), provenance.get("inputs")
        sheet = self._sheets.get(str(item)) or version.sheet(item)
        assumed = self._cases.assumed_inputs(case, item.setting, sheet.sha256 if sheet else None)
        if not sent:
            old = version.verdict(filing.judge, item)
            is_alone = str(item) not in self._sheets
            self._assume(key, case, is_stored=bool(old and is_alone and old.source and not old.provenance.time))
        elif any(assumed.get(name, sent[name]) != sent[name] for name in ("case", "demands") if name in sent):
            message = f"this was judged on another version of {case.id}, so it arrives stale"
            remedy = "To leave such results out, import a whole release, with --results-only if its specs differ."
            self._plan.findings.append(Finding.warning("mismatch", offer.path, message, remedy))
        inputs = {**sent, "sheet": sent.get("sheet") or assumed["sheet"]} if sent else assumed
        if filing.protocol:
            inputs = {name: digest for name, digest in inputs.items() if name in OF_A_SCORE}
        origin = self._origin
        source = origin.source_id(provenance.get("imported")) if provenance else origin.source_id_of_row(item.model)
        imported = {"source": source, **filing.protocol}
        label = {"judge_prompt": filing.label} if filing.label != provenance.get("judge_prompt") else {}
        self._plan.lines[key] = offer.line
        return _in_memory(offer, filing.judge, item, {**provenance, **label, "inputs": inputs, "imported": imported})


def _in_memory(offer: ScoreOffer, judge: str, item: Item, provenance: Mapping[str, Any]) -> FullVerdict:
    kind = VerdictKind.TABLE_ROW if offer.is_table_row else VerdictKind.VERDICT
    status = VerdictStatus.SCORED if offer.scores else VerdictStatus.UNSCORED
    head = {"kind": VerdictKind.RATINGS if offer.holds_ratings else kind, "status": status}
    data = verdict_data(judge, item, offer.body, {**provenance, **head})
    return verdict_in_memory(Document(offer.path, "", data, dict), judge, item)
