"""Telling a text's language, as far as its script and its commonest words do."""

import re

ENGLISH, UNDETERMINED = "en", "und"
# Japanese comes first, since it also uses Chinese signs.
_SCRIPTS = {"ja": "[\u3040-\u30ff]", "ko": "[\uac00-\ud7af]", "zh": "[\u4e00-\u9fff]"}
_COMMON_WORDS = {
    ENGLISH: "the a an of is are and in on with its to",
    "es": "el la los las una un del está con y en",
    "fr": "le la les une un des du est et dans sur",
    "de": "der die das ein eine und ist mit auf dem den",
    "pt": "o os uma um do da está com em no na",
    "it": "il la una un del della è con e nel sul",
}


def language_of(text: str) -> str:
    """An ISO 639 code, which is `und` if none of the few that are known here fits."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    counts = {code: sum(map(set(common.split()).__contains__, words)) for code, common in _COMMON_WORDS.items()}
    best = max(counts, key=counts.__getitem__)
    signs = {code: len(re.findall(script, text)) for code, script in _SCRIPTS.items()} if not text.isascii() else {}
    if sum(signs.values()) > 2 * counts[best]:
        return next(code for code, count in signs.items() if count)
    return best if counts[best] else ENGLISH if text.isascii() else UNDETERMINED
