"""Rules of form: a concept has the schema's shape, and every name in it names something."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from curation.cases.concept import ANY, SEEN, STAGES
from curation.cases.place import GONE, RELATIONS, SLOTS, parse_place
from curation.core.documents import Document, KeyPath
from curation.core.errors import Finding
from curation.core.names import composed, did_you_mean, folded, name_problem
from curation.core.schemas import schema_findings
from curation.lint.draft import Draft
from curation.lint.rule import Rule

ROW_LENGTH = Rule(
    "row-length",
    "error",
    what="A row of the state table does not have four values.",
    why="Each value belongs to one panel, so a short or long row shifts the rest.",
    remedy='Give one value for each of t1 to t4. Write "any" to ask for nothing, and quote a value with a comma in it.',
)
UNKNOWN_ENTITY = Rule(
    "unknown-entity",
    "error",
    what="A row, place, gaze, `from` or cast names an entity that is not declared.",
    why="It has no role and no look, so neither the prompt nor the sketch can show it.",
    remedy="Correct the name, or declare it under `entities`.",
)
UNKNOWN_ROW = Rule(
    "unknown-row",
    "error",
    what="`result`, `causes`, `conserves` or `rule.keeps` names a row that the table lacks.",
    why="Nothing would be checked or judged.",
    remedy="Correct the name, or add the row under `states`.",
)
BAD_VALUE = Rule(
    "bad-value",
    "error",
    what="A `place`, `seen` or `count` value is outside its vocabulary, or a value is another but for capitals.",
    why="Predicates, flags and the sketch are derived from these values.",
    remedy="Use the attribute's vocabulary, or move the free text to a row of another name.",
)
UNKNOWN_ICON = Rule(
    "unknown-icon",
    "error",
    what="An icon is not a posture, a shape or a pictogram.",
    why="The sketch cannot draw it.",
    remedy="Find one with `imagetime icons WORD`.",
)
MISLEADING_ICON = Rule(
    "misleading-icon",
    "warning",
    what="An icon does not show what its name suggests.",
    why="`apple` is a logo and `table` is a spreadsheet, so the sketch would show the wrong thing.",
    remedy="Find a true one with `imagetime icons WORD`.",
)
UNKNOWN_DOMAIN = Rule(
    "unknown-domain",
    "error",
    what="A concept's folder is not a domain. Outside a catalog, only a near miss such as `kitchn` is reported.",
    why="The folder is the concept's domain, and begins its case ids.",
    remedy="Move the file to a domain's folder, or add the domain to domains.yaml.",
)
BAD_ID = Rule(
    "bad-id",
    "error",
    what="A concept's file name or a spec's `case_id` cannot serve as an id.",
    why="Ids name files and folders on every system and on the Hub.",
    remedy="Use letters, digits, hyphens and underscores only.",
)

_MOST = 1000
_PLACE_HELP = f"A place is {GONE}, {'|'.join(RELATIONS)} ENTITY, or a slot ({', '.join(SLOTS)}), joined with `and`."


@dataclass(frozen=True)
class Icons:
    """The names that the sketch can draw, and what each misleading one really shows."""

    names: Collection[str]
    misleading: Mapping[str, str]


def check_shape(document: Document) -> list[Finding]:
    """The schema's findings, with a row of the wrong length under a code of its own."""
    findings = schema_findings(document, "concept")
    states = document.data.get("states") if findings and isinstance(document.data, dict) else None
    for key, values in states.items() if isinstance(states, dict) else ():
        if isinstance(values, list) and len(values) != len(STAGES):
            general = (f"states.{key} needs at least", f"states.{key} takes at most")
            findings = [finding for finding in findings if not finding.message.startswith(general)]
            findings.append(ROW_LENGTH.at(document, ("states", key), f"{key} needs 4 values, but has {len(values)}"))
    return findings


def check_location(draft: Draft, domains: Collection[str], catalog: Path | None) -> Iterator[Finding]:
    """`catalog` is the one in which the file lies, if any."""
    concept, path = draft.concept, draft.document.path
    spaced = "it contains a space" if re.search(r"\s", concept.id) else None
    if problem := name_problem(concept.id) or spaced or name_problem(concept.case_id(0)):
        yield BAD_ID.in_file(path, f'"{concept.id}" cannot be an id: {problem}', f"Rename the file. {BAD_ID.remedy}")
    folder = composed(path.parent.relative_to(catalog).as_posix()) if catalog else concept.domain
    if folder not in domains and (catalog or difflib.get_close_matches(folded(folder), domains, n=1, cutoff=0.8)):
        remedy = f"{did_you_mean(folder, domains)} {UNKNOWN_DOMAIN.remedy}".strip()
        name = concept.domain if folder == "." else folder
        yield UNKNOWN_DOMAIN.in_file(path, f'the folder "{name}" is not a domain', remedy)


def check_names(draft: Draft) -> Iterator[Finding]:
    concept = draft.concept
    if draft.is_whole("entities"):
        for keys, name, user in _entity_mentions(draft):
            if name not in concept.entities:
                hint = did_you_mean(name, concept.entities) or f"The entities are {', '.join(concept.entities)}."
                yield UNKNOWN_ENTITY.at(draft.document, keys, f'{user} names "{name}", which is not an entity', hint)
    if draft.is_whole("states"):
        for keys, key in _row_mentions(draft):
            if "." in key and not (key in concept.rows or (keys[0] != "result" and draft.defines(key))):
                message = f'{keys[0]} names "{key}", which is not a row'
                yield UNKNOWN_ROW.at(draft.document, keys, message, did_you_mean(key, concept.rows))


def _entity_mentions(draft: Draft) -> Iterator[tuple[KeyPath, str, str]]:
    concept = draft.concept
    for name, entity in concept.entities.items():
        if entity.origin:
            yield ("entities", name, "from"), entity.origin, f"{name}'s `from`"
    for key, row in concept.rows.items():
        if row.attribute:
            yield ("states", key), row.entity, f"the row {key}"
    for keys, name, text in draft.values("place"):
        for relation in parse_place(text).relations:
            yield keys, relation.other, f"{name}.place"
    for keys, name, text in draft.values("gaze"):
        yield keys, text, f"{name}.gaze"
    for index, variant in enumerate(concept.variants):
        for name in variant.cast:
            yield ("variants", index, "cast", name), name, f"the cast of variant {index + 1}"


def _row_mentions(draft: Draft) -> Iterator[tuple[KeyPath, str]]:
    concept = draft.concept
    yield from ((("result", index), key) for index, key in enumerate(concept.result))
    yield from ((("conserves", index), key) for index, key in enumerate(concept.conserves))
    yield from ((("rule", "keeps", index), key) for index, key in enumerate(concept.rule.keeps if concept.rule else ()))
    for index, cause in enumerate(concept.causes):
        yield ("causes", index, "effect"), cause.row
        yield from ((("causes", index, "needs", key), key) for key in cause.needs)


def check_values(draft: Draft) -> Iterator[Finding]:
    document = draft.document
    for keys, name, text in draft.values("place"):
        for part in parse_place(text).unknown:
            if part in SLOTS:
                yield BAD_VALUE.at(document, keys, f'{name}.place has two slots in "{text}"', "Keep one.")
            elif part in (GONE, ANY):
                yield BAD_VALUE.at(document, keys, f'{name}.place cannot use "{part}" here', "Write it alone in a row.")
            else:
                places = [*SLOTS, GONE, *(f"{kind} {other}" for kind in RELATIONS for other in draft.concept.entities)]
                remedy = f"{did_you_mean(part, places)} {_PLACE_HELP}".strip()
                yield BAD_VALUE.at(document, keys, f'{name}.place cannot be "{part}"', remedy)
    for keys, name, text in draft.values("seen"):
        if text not in SEEN:
            yield BAD_VALUE.at(document, keys, f'{name}.seen cannot be "{text}"', f"Use one of: {', '.join(SEEN)}.")
    for keys, name, text in draft.values("count"):
        if not (re.fullmatch("[0-9]{1,4}", text) and int(text) <= _MOST):
            remedy = f"Write a whole number from 0 to {_MOST}, in digits."
            yield BAD_VALUE.at(document, keys, f'{name}.count cannot be "{text}"', remedy)
    for key, row in draft.concept.rows.items():
        # Free text is read as typed, so "Any" would be demanded of the picture, and "Full" after "full" be a change.
        spellings = {ANY: ANY}
        for stage, text in enumerate(row.values) if row.attribute not in ("place", "seen", "count") else ():
            if (first := spellings.setdefault(text.casefold(), text)) != text:
                message = f'{key} has "{text}", which differs from "{first}" only in capitals'
                yield BAD_VALUE.at(document, ("states", key, stage), message, f'Write "{first}".')


def check_icons(draft: Draft, icons: Icons) -> Iterator[Finding]:
    used = [(keys, icon) for keys, _, icon in draft.values("icon")]
    for index, variant in enumerate(draft.concept.variants):
        used += [
            (("variants", index, "cast", name, "icon"), look.icon) for name, look in variant.cast.items() if look.icon
        ]
    for keys, icon in used:
        if icon not in icons.names:
            remedy = f"{did_you_mean(icon, icons.names)} {UNKNOWN_ICON.remedy}".strip()
            yield UNKNOWN_ICON.at(draft.document, keys, f'there is no icon "{icon}"', remedy)
        elif icon in icons.misleading:
            yield MISLEADING_ICON.at(draft.document, keys, f'the icon "{icon}" misleads: {icons.misleading[icon]}')
