"""The settings: what an image model is given. Stored files and public arguments refer to one by its name."""

from dataclasses import dataclass
from typing import Literal

from curation.core.errors import ImageTimeError
from curation.core.names import did_you_mean


@dataclass(frozen=True)
class Setting:
    """One way of asking for a sheet. `prompt` names its template in `templates/`, and its file in a case's folder.

    Without `tells_panels`, t2 to t4 are left to the model. Only a case with a state table has such a setting.
    `picture` says what the scaffold that the model is given holds in t1: a real `reference`, or the `sketch`.
    """

    name: str
    prompt: str
    picture: Literal["reference", "sketch"] | None = None
    tells_panels: bool = True


PROMPT_ONLY = "prompt_only"
ACTION_ONLY = "action_only"
SCAFFOLD_STANDARD = "scaffold_standard"
SCAFFOLD_SKETCH = "scaffold_sketch"

SETTINGS = {
    setting.name: setting
    for setting in (
        Setting(PROMPT_ONLY, "standard_process_prompt"),
        Setting(SCAFFOLD_STANDARD, "standard_process_prompt", "reference"),
        Setting("scaffold_enhanced", "consistency_enhanced_prompt", "reference"),
        Setting(ACTION_ONLY, "action_only_prompt", tells_panels=False),
        Setting(SCAFFOLD_SKETCH, "scaffold_sketch_prompt", "sketch", tells_panels=False),
    )
}

FIRST_SETTINGS = (PROMPT_ONLY, SCAFFOLD_STANDARD, "scaffold_enhanced")
"""The settings of format 1. Specs list these and are hashed, so this never changes, whatever is added above."""


STANDARD = "standard_process_prompt"
ENHANCED = "consistency_enhanced_prompt"
REFERENCE = "reference_prompt"
SKETCH_PROMPT = SETTINGS[SCAFFOLD_SKETCH].prompt
COMMON_PROMPTS = (STANDARD, ENHANCED, REFERENCE)
"""The prompts that every case has."""
PROMPT_NAMES = tuple(dict.fromkeys([*COMMON_PROMPTS, *(setting.prompt for setting in SETTINGS.values())]))
SCAFFOLD_MARK = "imagetime-reference"
"""The PNG text key under which a rendered scaffold names the hash of its reference."""


def uses_scaffold(setting: str) -> bool:
    return SETTINGS[setting].picture is not None


def uses_reference(setting: str) -> bool:
    return SETTINGS[setting].picture == "reference"


def require_setting(setting: str) -> str:
    if setting not in SETTINGS:
        hint = did_you_mean(setting, SETTINGS)
        raise ImageTimeError(f'"{setting}" is not a setting. The settings are {", ".join(SETTINGS)}. {hint}'.strip())
    return setting
