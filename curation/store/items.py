"""The unit of work: one model, one case and one setting."""

from typing import Annotated

from msgspec import Struct, structs

from curation.core.typed import about


class Item(Struct, frozen=True, order=True, gc=False):
    """One model's attempt at one case in one setting. It has at most one sheet, and one verdict for each judge."""

    setting: Annotated[str, about("The setting.")]
    model: Annotated[str, about("The image model's id.")]
    case_id: Annotated[str, about("The case's id.")]

    def __str__(self) -> str:
        return f"{self.setting}/{self.model}/{self.case_id}"

    def for_case(self, case_id: str) -> "Item":
        return Item(self.setting, self.model, case_id)

    def to_json(self) -> dict[str, str]:
        return structs.asdict(self)
