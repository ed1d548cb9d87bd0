"""Reading a bundle: `manifest.json`, and one model's sheets, records and verdicts at their paths under `data/`.

A bundle is untrusted. Only files that its manifest lists, and that have their listed hashes, are parsed.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from msgspec import Meta

from curation.cases.settings import SETTINGS
from curation.core.documents import load_json, parse_json
from curation.core.errors import Finding, ImageTimeError, InputError
from curation.core.files import walk_files
from curation.core.hashing import hash_file, hash_json
from curation.core.images import IMAGE_SUFFIXES, Picture
from curation.core.limits import IMAGE_BYTES, MEGABYTE
from curation.core.names import composed, name_problem
from curation.core.schemas import require_valid
from curation.core.text import read_text, some
from curation.core.typed import about, parse_record, read_record
from curation.migrate.records import upgraded
from curation.places.fetch import fetched
from curation.places.workspace import Results
from curation.store import paths
from curation.store.items import Item
from curation.store.manifest import Listed
from curation.store.sheets import SheetRecord, SheetStatus
from curation.store.sources import SUBMISSION
from curation.store.verdicts import FullVerdict, read_verdict
from curation.store.version import Version

KIND = "submission"
PACK_AGAIN = "Pack it again with `imagetime submit`."

_MANIFEST_BYTES = 64 * MEGABYTE
_RECORD_BYTES = MEGABYTE
_PARAMETER_CHARACTERS = 10_000
_CONTROL = {"type": "string", "pattern": "[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069]"}


def _line(what: str, longest: int = 300) -> Meta:
    return about(
        f"{what}: one line of at most {longest} characters.", minLength=1, maxLength=longest, **{"not": _CONTROL}
    )


@dataclass(frozen=True)
class BundleAbout:
    """What a bundle says of itself. It has no place for a standing, a server, a key's name or a back end."""

    benchmark: Annotated[str, _line("The name of the benchmark that was run")]
    benchmark_version: Annotated[str, _line("Its version")]
    model: Annotated[str, _line("The model's id, which names its folders")]
    name: Annotated[str, _line("The model's display name", 80)]
    provider_model: Annotated[str | None, _line("The provider's id for the model, if it is known and is no local path")]
    parameters: Annotated[Mapping[str, Any], about("Its parameters, less any key or address.", maxProperties=100)]
    licence: Annotated[str, _line('The licence of the sheets and verdicts, or "unknown"')]
    credit: Annotated[str, _line('Who submits them, or "unknown"')]


@dataclass(frozen=True)
class BundleManifest(BundleAbout):
    kind: Annotated[str, about("What tells a bundle from a release.", const=KIND)]
    files: Annotated[Mapping[str, Listed], about("Every other file of the bundle, by its path.")]


@dataclass
class Submitted:
    """What a bundle has for one item."""

    picture: Picture | None = None
    record: Mapping[str, Any] = field(default_factory=dict)
    record_path: Path | None = None
    verdict: FullVerdict | None = None
    checklist: FullVerdict | None = None

    @property
    def is_refusal(self) -> bool:
        return self.picture is None and self.record.get("status") == SheetStatus.REFUSED


@dataclass
class Bundle:
    """`items` are by their cases' present ids. `findings` say what could not be read, or was left out."""

    manifest: Path
    about: BundleAbout
    files: int
    items: dict[Item, Submitted] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def pictures(self) -> dict[Item, Picture]:
        return {item: found.picture for item, found in sorted(self.items.items()) if found.picture}

    def submission_id(self, results: Version) -> str:
        """A hash of the sheets and scores alone, so that a new licence, time or reason gives no new audit."""
        content = {
            str(item.for_case(results.cases[item.case_id].first_id)): [
                found.picture and found.picture.sha256,
                found.verdict and found.verdict.scores and _given(found.verdict.scores.dimensions),
                *([sorted(found.checklist.failed_checks)] if found.checklist else []),
            ]
            for item, found in self.items.items()
        }
        return SUBMISSION + hash_json(content)[:32]


def is_bundle(folder: Path) -> bool:
    """Whether this folder has a bundle's manifest, valid or not."""
    path = folder / paths.MANIFEST
    try:
        data = json.loads(read_text(path, _MANIFEST_BYTES)) if path.is_file() else None
    except (InputError, ValueError, RecursionError):
        return False
    return isinstance(data, dict) and data.get("kind") == KIND


def is_zipped_bundle(path: Path) -> bool:
    with suppress(InputError), fetched(str(path)) as found:
        return is_bundle(found.path)
    return False


def read_bundle(folder: Path, results: Results) -> Bundle:
    """Raises `InputError` if the manifest cannot be used. Anything else that is wrong is among the findings."""
    manifest = folder / paths.MANIFEST
    if manifest.is_symlink() or not manifest.is_file():
        raise InputError.at("changed-file", manifest, "a bundle has this file, and this one lacks it", PACK_AGAIN)
    document = parse_json(read_text(manifest, _MANIFEST_BYTES), manifest)
    data, about = document.data, read_record(document, "submission", BundleManifest)
    if problem := name_problem(about.model):
        message = f"{about.model!r} cannot be a model's id: {problem}"
        raise InputError([document.error("unsafe-path", ("model",), message, "Give the model another id.")])
    if len(json.dumps(about.parameters)) > _PARAMETER_CHARACTERS:
        message = f"the parameters have over {_PARAMETER_CHARACTERS:,} characters"
        raise InputError([document.error("too-large", ("parameters",), message, "Shorten them.")])
    bundle = Bundle(manifest, about, len(data["files"]) + 1)
    present = {composed(path.relative_to(folder).as_posix()): path for path in walk_files(folder) if path != manifest}
    for name in sorted(data["files"].keys() - present.keys()):
        code, problem = ("unsafe-path", "is no path") if paths.path_problem(name) else ("changed-file", "is missing")
        bundle.findings.append(
            document.error(code, ("files", name), f"the listed {name[:300]!r} {problem}", PACK_AGAIN)
        )
    left_out: set[str] = set()
    for name, path in present.items():
        try:
            _require_listed(path, data["files"].get(name))
            judge, item = _place(name, path, about.model)
            item = item.for_case(results.history.present_id(item.case_id))
            if (case := results.cases.get(item.case_id)) and results.prompts.has_setting(case, item.setting):
                _read_file(bundle.items.setdefault(item, Submitted()), path, judge, item)
            else:
                left_out.add(item.case_id)
        except InputError as error:
            bundle.findings += error.findings
        except ImageTimeError as error:
            bundle.findings.append(Finding.error("schema", path, str(error)))
    bundle.findings += _left_out(manifest, left_out, results)
    return bundle


def _given(dimensions: Mapping[str, int | None]) -> dict[str, int]:
    return {name: score for name, score in dimensions.items() if score is not None}


def _require_listed(path: Path, entry: Mapping[str, Any] | None) -> None:
    if path.is_symlink() or not path.is_file():
        raise InputError.at("link", path, "this is a link or a device, and was not opened", PACK_AGAIN)
    if entry is None:
        raise InputError.at("changed-file", path, "the manifest does not list this file", PACK_AGAIN)
    size, limit = path.stat().st_size, IMAGE_BYTES if path.suffix.lower() in IMAGE_SUFFIXES else _RECORD_BYTES
    if size > limit:
        message = f"the file has {size:,} bytes, and the limit is {limit // MEGABYTE} MB"
        raise InputError.at("too-large", path, message, "Check that it is the right file.")
    if size != entry["size"] or hash_file(path) != entry["sha256"]:
        raise InputError.at("changed-file", path, "the file has changed since it was packed", PACK_AGAIN)


def _place(name: str, path: Path, model: str) -> tuple[str | None, Item]:
    """The judge, if the file is a verdict, and the item."""
    pure, place = PurePosixPath(name), paths.verdict_at(name) or paths.verdict_at(name, paths.CHECKLISTS)
    judge, item = place or (None, None)
    match pure.parts:
        case ["generations", setting, owner, _] if setting in SETTINGS and pure.suffix in (*IMAGE_SUFFIXES, ".json"):
            item = Item(setting, owner, pure.stem)
    if item is None or paths.path_problem(name):
        raise InputError.at(
            "unsafe-path", path, "a bundle holds only sheets, records, verdicts and checklists", PACK_AGAIN
        )
    if item.model != model:
        raise InputError.at("other-model", path, f"this is a result of {item.model}, not of {model}", PACK_AGAIN)
    return judge, item


def _read_file(found: Submitted, path: Path, judge: str | None, item: Item) -> None:
    if judge is not None:
        verdict = read_verdict(path, judge, item, upgraded)
        field_name = "checklist" if verdict.top == paths.CHECKLISTS else "verdict"
        if getattr(found, field_name) or path.parts[-5] != verdict.top:
            raise InputError.at("other-protocol", path, f"this is a second {field_name} for {item}", PACK_AGAIN)
        setattr(found, field_name, verdict)
    elif found.record if path.suffix == ".json" else found.picture:
        raise InputError.at("two-sheets", path, f"this is a second sheet or record for {item}", PACK_AGAIN)
    elif path.suffix == ".json":
        found.record, found.record_path = upgraded(require_valid(load_json(path), "generation")), path
        parse_record(found.record, SheetRecord)
    else:
        found.picture = Picture(path)


def _left_out(manifest: Path, case_ids: set[str], results: Results) -> Iterator[Finding]:
    retired = case_ids & results.catalog.retired.keys()
    for code, why, names in (("retired", "retired", retired), ("no-case", "not in the benchmark", case_ids - retired)):
        if names:
            yield Finding.warning(
                code, manifest, f"results are left out, as their cases are {why}: {some(sorted(names))}"
            )
