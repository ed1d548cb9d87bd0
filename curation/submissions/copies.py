"""Finding sheets that a bundle uses twice, or has from another model."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from curation.cases.settings import uses_scaffold
from curation.core.errors import Finding, InputError
from curation.core.images import Picture
from curation.core.parallel import map_threaded
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.sheets import Sheet
from curation.submissions.likeness import Thumbnail, Thumbnails, thumbnail

_REMEDY = "Submit the sheet that the model itself drew for this case."


@dataclass(frozen=True)
class _SheetMatch:
    """A bundle's sheet for `item` that is also the sheet of `other`. It is `identical` if their bytes are."""

    item: Item
    other: Item
    identical: bool

    @property
    def may_be_the_scaffold(self) -> bool:
        """Two models may both return a scaffold with little changed."""
        are_scaffolded = uses_scaffold(self.item.setting) and uses_scaffold(self.other.setting)
        return not self.identical and self.item.case_id == self.other.case_id and are_scaffolded


def copy_findings(pictures: Mapping[Item, Picture], results: Results, model: str) -> Iterator[Finding]:
    """`pictures` are the bundle's readable sheets. Each is held against the others, and against every other model's."""
    if not (items := sorted(pictures)):
        return
    thumbnails = dict(zip(items, map_threaded(thumbnail, [pictures[x].path for x in items], "Reading"), strict=True))
    published = [sheet for sheet in results.iter_sheets() if sheet.item.model != model and sheet.path]
    sizes = Counter(item.setting for item in items)
    for code, matches in (
        ("repeated-sheet", _repeats(pictures, thumbnails)),
        ("copied-sheet", _copies(pictures, thumbnails, published)),
    ):
        counts = Counter(match.item.setting for match in matches)
        for match in matches:
            is_common = 2 * counts[match.item.setting] >= sizes[match.item.setting]
            # A filter gives any model the same blank image.
            if not is_common and thumbnails[match.item].is_blank:
                continue
            how = "the same file as" if match.identical else "the same picture as"
            report = Finding.warning if match.may_be_the_scaffold and not is_common else Finding.error
            yield report(code, pictures[match.item].path, f"this is {how} the sheet {match.other}", _REMEDY)


def _repeats(pictures: Mapping[Item, Picture], thumbnails: Mapping[Item, Thumbnail]) -> list[_SheetMatch]:
    """The sheets that are the same as an earlier one in the bundle."""
    items, searched = list(thumbnails), Thumbnails(list(thumbnails.values()))
    first_with = {pictures[item].sha256: item for item in reversed(items)}

    def match(position: int) -> _SheetMatch | None:
        item = items[position]
        if (first := first_with[pictures[item].sha256]) != item:
            return _SheetMatch(item, first, identical=True)
        # Given one seed and similar prompts, a model may draw much the same for a case in two settings.
        earlier = [place for place in range(position) if items[place].case_id != item.case_id]
        alike = searched.like(thumbnails[item], among=earlier)
        return _SheetMatch(item, items[alike[0]], identical=False) if alike else None

    return list(filter(None, map_threaded(match, range(len(items)), "Comparing")))


def _copies(
    pictures: Mapping[Item, Picture], thumbnails: Mapping[Item, Thumbnail], published: list[Sheet]
) -> list[_SheetMatch]:
    """The sheets that are the same as a published one."""
    first_with = {sheet.sha256: sheet.item for sheet in reversed(published)}
    read = zip(published, map_threaded(_stored_thumbnail, published, "Reading other models' sheets"), strict=True)
    readable = {sheet.item: small for sheet, small in read if small}
    others, searched = list(readable), Thumbnails(list(readable.values()))

    def match(item: Item) -> _SheetMatch | None:
        if first := first_with.get(pictures[item].sha256):
            return _SheetMatch(item, first, identical=True)
        alike = (_SheetMatch(item, others[place], identical=False) for place in searched.like(thumbnails[item]))
        return min(alike, key=lambda each: each.may_be_the_scaffold, default=None)

    return list(filter(None, map_threaded(match, list(thumbnails), "Comparing with other models")))


def _stored_thumbnail(sheet: Sheet) -> Thumbnail | None:
    """None for a sheet that is damaged, which is no fault of the bundle's."""
    try:
        return thumbnail(sheet.path) if sheet.path else None
    except InputError:
        return None
