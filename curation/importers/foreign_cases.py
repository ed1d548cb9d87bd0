"""The cases that a foreign source offers, with their prompts and pictures, and which case each of its names means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from curation.cases.case import Case
from curation.cases.imported_cases import ImportedSpec
from curation.cases.prompts import Prompts
from curation.cases.settings import SETTINGS
from curation.cases.source_file import SourceFile
from curation.core.errors import Finding, display_path
from curation.core.files import dump_json, read_bytes
from curation.core.hashing import hash_text
from curation.core.images import Picture
from curation.core.names import folded, nearest
from curation.core.text import read_text
from curation.importers.offers import CaseOffer
from curation.importers.origin import Origin
from curation.importers.own_release import refuse_other_specs
from curation.importers.plan import ImportOptions, Misnamed, Plan
from curation.store.records import InputHashes
from curation.store.references import Reference, ReferenceKind, Scaffold, qc_of, reference_qc
from curation.store.sketches import NOTE_SUFFIX, Sketch, drawn_from
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.version import Version


class OfferedCases:
    """Takes a source's cases into a plan's merge. Afterwards `require` finds the case that a result names."""

    def __init__(self, plan: Plan, origin: Origin, options: ImportOptions) -> None:
        self._plan, self._merge, self._origin, self._options = plan, plan.merge, origin, options
        # The source may know a case by an id that it has never had here.
        self._aliases: dict[str, str] = {}
        self._offers: dict[str, CaseOffer] = {}
        self._nearest: dict[str, str | None] = {}
        self._cases = {folded(key): case for key, case in self._merge.version.cases.items()}

    def take(self, offers: Sequence[CaseOffer]) -> None:
        version, specs, prompts, foreign = self._merge.version, {}, dict[str, SourceFile](), []
        by_first_id, seen = {case.first_id: case for case in version.cases.values()}, dict[str, Case]()
        replaced = {case.id for case in version.catalog.set_aside if case.imported}
        placed: list[tuple[CaseOffer, str]] = []
        # Specs come first, since loose prompts and references may belong to them.
        for offer in sorted(offers, key=lambda offer: offer.case is None):
            if (offered := offer.case) and not self.is_retired(offered.id):
                known, content = by_first_id.get(offered.first_id) or self.case(offered.id), offer.spec_bytes
                if known and folded(known.id) != folded(offered.id):
                    self._aliases[folded(offered.id)] = known.id
                    content = dump_json((offered := offered.renamed(known.id)).spec).encode("utf-8")
                if not self._is_distinct(offered, seen):
                    continue
                self._offers[offered.id] = offer = replace(offer, case=offered)
                if not self._options.results_only and (not known or known.imported):
                    file = SourceFile(offer.path, content)
                    specs[version.history.first_id(offered.id)] = ImportedSpec(
                        file, self._sources(offer), is_filed=False
                    )
                    self._cases.setdefault(folded(offered.id), offered)
                elif known and known.digest != offered.digest and not self._options.results_only:
                    foreign += [] if offered.id in replaced else [offered]
                    continue
            if case := (self.case(offered.id) if offered else self.require(offer.name, offer.path)):
                placed.append((offer, case.id))
                if case.imported and not self._options.results_only:
                    prompts |= self._prompts(offer, offered or case, version)
                elif not self._options.results_only:
                    self._note_unused_prompts(offer, case, version.prompts)
        refuse_other_specs(self._plan, foreign)
        self._merge.take(Snapshot({Kind.PROMPT: prompts, Kind.SPEC: specs}, ()))
        self._credit_changed_cases({version.history.first_id(case_id): offer for offer, case_id in placed})
        self._cases = {folded(key): case for key, case in self._merge.version.cases.items()}
        self._take_pictures(placed)

    def case(self, name: str) -> Case | None:
        """The case that has or once had this id."""
        return self._cases.get(folded(self._present_id(name)))

    def is_retired(self, name: str) -> bool:
        return self._present_id(name) in self._merge.version.catalog.retired

    def require(self, name: str, path: Path, line: int = 1, other_ids: Sequence[str] = ()) -> Case | None:
        """The case that a file names, or None after noting that it is retired or misnamed."""
        name = next((known for known in (name, *other_ids) if self.case(known) or self.is_retired(known)), name)
        if case := self.case(name):
            return case
        is_new = name not in self._nearest
        if self.is_retired(name) or name in self._offers:
            self._nearest[name] = None
            retired = "retired", f"{name} is retired, so its files were left out"
            absent = "no-case", f"the case {name} is not in this workspace, so its results were left out"
            code, message = retired if self.is_retired(name) else absent
            self._plan.findings += [Finding.warning(code, path, message)] if is_new else []
            return None
        if is_new:
            self._nearest[name] = nearest(name, (case.id for case in self._cases.values()))
        self._plan.misnamed.append(Misnamed(display_path(path), line, name, self._nearest[name]))
        return None

    def is_offered(self, case: Case) -> bool:
        return case.id in self._offers

    def assumed_inputs(self, case: Case, setting: str, sheet: str | None) -> InputHashes:
        """What a score that does not say was sent: the spec and the prompt that came with it, else ours."""
        inputs, offer = self._merge.version.score_inputs(case, setting, sheet), self._offers.get(case.id)
        if offer and offer.case and offer.case.digest != case.digest:
            return {"sheet": sheet, "case": offer.case.digest}
        path = offer.prompts.get(SETTINGS[setting].prompt) if offer else None
        return inputs | ({"prompt": hash_text(read_text(path))} if path else {})

    def _present_id(self, name: str) -> str:
        return self._aliases.get(folded(name)) or self._merge.benchmark.history.present_id(name)

    def _sources(self, offer: CaseOffer) -> tuple[str, ...]:
        recorded = offer.record.sources if offer.record else ()
        return tuple(key for key in recorded if key in self._origin.carried) or self._origin.case_sources

    def _is_distinct(self, case: Case, seen: dict[str, Case]) -> bool:
        """False for a spec that is offered twice, or whose id a file system would confuse with another."""
        first, stored = seen.setdefault(folded(case.id), case), self.case(case.id)
        rival = first if first is not case else stored if stored and stored.id != case.id else None
        if rival and (rival.id, rival.drawing_digest) != (case.id, case.drawing_digest):
            message = f'the id "{case.id}" collides with "{rival.id}" in {display_path(rival.path)}'
            remedy = "Ids must differ by more than case or accent encoding."
            self._plan.error("id-collision", case.path, message, remedy)
        return rival is None

    def _prompts(self, offer: CaseOffer, case: Case, version: Version) -> dict[str, SourceFile]:
        """One that the source's templates rendered, and ours render the same, is not kept as the case's own."""

        def is_rendered(name: str, path: Path) -> bool:
            is_own = not offer.record or name in offer.record.prompts or version.prompts.imported(case, name)
            return not is_own and read_bytes(path) == version.prompts.from_template(case, name).encode("utf-8")

        first_id = version.history.first_id(case.id)
        return {f"{first_id}/{x}": SourceFile(path) for x, path in offer.prompts.items() if not is_rendered(x, path)}

    def _note_unused_prompts(self, offer: CaseOffer, case: Case, prompts: Prompts) -> None:
        if not any(finding.code == "own-prompts" for finding in self._plan.findings):
            differing = (path for name, path in offer.prompts.items() if read_text(path) != prompts.text(case, name))
            message = "prompts that differ, such as this one, were left out: a catalog renders its own"
            self._plan.findings += (Finding.warning("own-prompts", path, message) for path in islice(differing, 1))

    def _credit_changed_cases(self, offers: Mapping[str, CaseOffer]) -> None:
        """A case that gets a new spec or prompt is credited to both its sources."""
        earlier = {x.key.name: x.old for x in self._merge.changes if x.key.kind is Kind.SPEC and x.old}
        changed = {x.key.name.partition("/")[0] for x in self._merge.changes if x.key.kind in (Kind.SPEC, Kind.PROMPT)}
        updates = []
        for first_id in sorted(changed):
            spec = self._merge.snapshot[key := Key(Kind.SPEC, first_id)]
            sources = tuple(sorted({*earlier.get(first_id, spec).sources, *self._sources(offers[first_id])}))
            updates += [] if sources == spec.sources else [Change(key, spec, replace(spec, credited=sources))]
        self._merge.amend(updates)

    def _take_pictures(self, placed: Iterable[tuple[CaseOffer, str]]) -> None:
        version, references, scaffolds, assumed = self._merge.version, {}, {}, set()
        sketches = {}
        for offer, case_id in placed:
            first_id, reference = version.history.first_id(case_id), None
            if (case := version.cases.get(case_id)) and offer.reference:
                reference = references[first_id] = self._reference(offer, offer.reference, case)
                # Offering a stored picture alone with --overwrite declares it right for the case as it is now.
                stored = version.reference(case_id)
                if not (self._options.overwrite and offer.case is None and stored and stored.kind is reference.kind):
                    assumed.add(Key(Kind.REFERENCE, first_id))
            if case and offer.scaffold:
                path, sha256 = offer.scaffold.path, offer.scaffold.sha256
                scaffolds[first_id] = Scaffold(first_id, path, reference.digest if reference else None, sha256)
            if sketch := offer.sketch:
                note = sketch.path.with_suffix(NOTE_SUFFIX)
                sketches[first_id] = Sketch(
                    first_id, sketch.path, sketch.sha256, () if note.is_symlink() else drawn_from(note)
                )
        pictures = Snapshot({Kind.REFERENCE: references, Kind.SCAFFOLD: scaffolds, Kind.SKETCH: sketches}, ())
        self._merge.take(pictures, assumed)

    def _reference(self, offer: CaseOffer, picture: Picture, case: Case) -> Reference:
        """One that we did not make counts as supplied."""
        version = self._merge.version
        if qc := qc_of(offer.qc, picture.sha256):
            qc = {**qc, "source": self._origin.source_id(qc)}
        else:
            is_for_ours = (offer.case or case).digest == case.digest
            qc = reference_qc(offer.case or case, ReferenceKind.SUPPLIED, picture.sha256, source=self._origin.source.id)
            qc |= {"inputs": version.reference_inputs(case)} if is_for_ours else {}
            qc |= {} if offer.qc is None else {"published_qc": offer.qc}
        return Reference(version.history.first_id(case.id), picture.path, picture.sha256, qc)
