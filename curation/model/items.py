"""The three settings, and the unit of work within one."""

from dataclasses import dataclass

from curation.core.errors import ImageTimeError
from curation.core.names import did_you_mean

PROMPT_ONLY = "prompt_only"
SETTINGS = (PROMPT_ONLY, "scaffold_standard", "scaffold_enhanced")


@dataclass(frozen=True, order=True)
class Item:
    """One model's attempt at one case in one setting. It has at most one sheet, and one verdict for each judge."""

    setting: str
    model: str
    case_id: str

    def __str__(self) -> str:
        return f"{self.setting}/{self.model}/{self.case_id}"


def uses_scaffold(setting: str) -> bool:
    return setting != PROMPT_ONLY


def require_setting(setting: str) -> str:
    if setting not in SETTINGS:
        hint = did_you_mean(setting, SETTINGS)
        raise ImageTimeError(f'"{setting}" is not a setting. The settings are {", ".join(SETTINGS)}. {hint}'.strip())
    return setting
