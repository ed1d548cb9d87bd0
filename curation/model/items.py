"""The unit of work: one model, one case and one setting."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Item:
    """One model's attempt at one case in one setting. It has at most one sheet, and one verdict for each judge."""

    setting: str
    model: str
    case_id: str

    def __str__(self) -> str:
        return f"{self.setting}/{self.model}/{self.case_id}"
