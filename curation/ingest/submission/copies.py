"""Finding sheets that a bundle uses twice, or has from another model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from curation.core.errors import InputError
from curation.core.findings import Finding
from curation.core.parallel import map_threaded
from curation.ingest.offers import Picture
from curation.ingest.submission.likeness import Thumbnail, Thumbnails, thumbnail
from curation.model.items import Item
from curation.model.results import Results
from curation.model.settings import uses_scaffold
from curation.model.sheets import Sheet

_REMEDY = "Submit the sheet that the model itself drew for this case."


@dataclass(frozen=True)
class _SheetMatch:
    """A bundle's sheet for `item` that is also the sheet of `other`. It is `identical` if their bytes are."""

    item: Item
    other: Item
    identical: bool


def copy_findings(pictures: Mapping[Item, Picture], results: Results, model: str) -> Iterator[Finding]:
    """`pictures` are the bundle's readable sheets. Each is held against the others, and against every other model's."""
    items = list(pictures)
    thumbnails = dict(
        zip(items, map_threaded(thumbnail, [x.path for x in pictures.values()], "Comparing"), strict=True)
    )
    searched, by_hash = Thumbnails(list(thumbnails.values())), defaultdict(list)
    for item, picture in pictures.items():
        by_hash[picture.sha256].append(item)

    def matches(other: Item, sha256: str | None, small: Thumbnail | None) -> list[_SheetMatch]:
        identical = by_hash.get(sha256 or "", [])
        alike = () if small is None else (items[row] for row in searched.like(small))
        return [_SheetMatch(item, other, item in identical) for item in dict.fromkeys([*identical, *alike])]

    def matches_of(sheet: Sheet) -> list[_SheetMatch]:
        small = None
        # A stored sheet that is damaged is no fault of the bundle's.
        with suppress(InputError):
            small = thumbnail(sheet.path) if sheet.path else None
        return matches(sheet.item, sheet.sha256, small)

    own = (match for item in items for match in matches(item, pictures[item].sha256, thumbnails[item]))
    # Given one seed and similar prompts, a model may draw much the same for a case in two settings.
    repeated = (x for x in own if x.other < x.item and (x.identical or x.other.case_id != x.item.case_id))
    published = [sheet for sheet in results.iter_sheets() if sheet.item.model != model and sheet.path and items]
    copied = (match for found in map_threaded(matches_of, published, "Comparing with other models") for match in found)
    sizes = Counter(item.setting for item in items)
    for code, found in (("repeated-sheet", repeated), ("copied-sheet", copied)):
        firsts: dict[Item, _SheetMatch] = {}
        for match in found:
            if match.item not in firsts or match.identical > firsts[match.item].identical:
                firsts[match.item] = match
        counts = Counter(item.setting for item in firsts)
        for item, match in sorted(firsts.items()):
            is_common = 2 * counts[item.setting] >= sizes[item.setting]
            # A filter gives any model the same blank image, and two models may both return a scaffold unchanged.
            if not is_common and not thumbnails[item].any():
                continue
            is_doubtful = not is_common and not match.identical and _share_a_scaffold(item, match.other)
            how = "the same file as" if match.identical else "the same picture as"
            report = Finding.warning if is_doubtful else Finding.error
            yield report(code, pictures[item].path, f"this is {how} the sheet {match.other}", _REMEDY)


def _share_a_scaffold(one: Item, other: Item) -> bool:
    return one.case_id == other.case_id and uses_scaffold(one.setting) and uses_scaffold(other.setting)
