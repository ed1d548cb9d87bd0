"""Sets: named lists of cases, each in `sets/NAME.txt` with one case id a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from curation.cases.catalog import Catalog
from curation.cases.history import History
from curation.cases.source_file import SourceFile
from curation.core.errors import Finding
from curation.core.hashing import hash_json
from curation.core.names import composed, hints, safe_name

OF_RELEASE = "release-"
"""What the name of a set begins with that lists the cases which `init --from` took."""


@dataclass(frozen=True)
class SetFile(SourceFile):
    """A set, and the `history` by which its ids are read."""

    history: History = field(default_factory=History)

    def lines(self) -> dict[int, str]:
        """The present id on each line that is not blank."""
        lines = enumerate(map(str.strip, self.text().split("\n")), 1)
        return {number: self.history.present_id(line) for number, line in lines if line}

    def holds_all(self, case_ids: Iterable[str]) -> bool:
        return set(self.lines().values()).issuperset(case_ids)

    def unknown_cases(self, catalog: Catalog) -> Iterator[Finding]:
        unknown = {line: x for line, x in self.lines().items() if x not in catalog.cases and x not in catalog.retired}
        for (line, case_id), hint in zip(unknown.items(), hints(unknown.values(), catalog.cases), strict=True):
            yield Finding.error(
                "unknown-case", self.path, f'there is no case "{case_id}"', hint or "Remove the line.", line
            )

    @cached_property
    def digest(self) -> str:
        """The same before and after a rename."""
        return hash_json(sorted(map(self.history.first_id, self.lines().values())))


def set_file_name(name: str) -> str:
    return f"sets/{safe_name(composed(name), 'set')}.txt"


def set_text(case_ids: Iterable[str]) -> str:
    return "".join(f"{case_id}\n" for case_id in sorted(case_ids))
