"""Names that become files: which are safe, which collide, and which was meant."""

import difflib
import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.files import is_ignored_name
from curation.core.limits import NAME_BYTES

_FORBIDDEN = re.compile('[<>:"/\\\\|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_HINTS = 10
_MARKS = "".join(x for x in map(chr, range(0x300, 0x2000)) if unicodedata.category(x).startswith("M"))
WORD = rf"[^\W_]+(?:[{_MARKS}][^\W_]*)*"
"""An expression for one word. In Hindi or Thai its vowels are marks, which `\\w` leaves out."""


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """Equal for names that some file system would take for the same."""
    return composed(composed(name).casefold())


def as_stored(folder: Path, relative: str) -> Path:
    """`folder / relative`, with each name's accents as they are on disk. Some copies decompose them."""
    if relative.isascii():
        return folder / relative
    for name in relative.split("/"):
        decomposed = folder / unicodedata.normalize("NFD", name)
        folder = decomposed if decomposed.exists() and not (folder / name).exists() else folder / name
    return folder


def slug(text: str, separator: str = "-") -> str:
    """A lower-case, folder-safe form of any text. Letters of every script are kept."""
    return re.sub(r"[^\w.-]+", separator, folded(text)).strip("._-")


def name_problem(name: str) -> str | None:
    """Why this cannot name a file on every system and on the Hub, or None if it can."""
    if not name:
        return "it is empty"
    if re.search("[\ud800-\udfff]", name):
        return "it was not read as UTF-8; if the file's name is UTF-8, set PYTHONUTF8=1"
    if found := _FORBIDDEN.search(name):
        return f"it contains {found[0]!r}"
    if name != name.strip() or name.endswith("."):
        return "it begins or ends with a space, or ends with a dot"
    if is_ignored_name(name) or name.startswith("__"):
        return "a file of that name would be hidden"
    if _WINDOWS_DEVICE.fullmatch(name):
        return "Windows reserves it"
    if len(name.encode("utf-8")) > NAME_BYTES:
        return f"it is longer than {NAME_BYTES} bytes"
    return None


def safe_name(name: str, what: str) -> str:
    """The name itself, once it is known to be safe as one part of a path."""
    if problem := name_problem(name):
        raise ImageTimeError(f"{name!r} cannot be the name of a {what}: {problem}.")
    return name


def nearest(name: str, choices: Iterable[str]) -> str | None:
    by_fold = {folded(choice): choice for choice in choices}
    close = difflib.get_close_matches(folded(name), by_fold, n=1, cutoff=0.6)
    return by_fold[close[0]] if close else None


def hints(names: Iterable[str], choices: Collection[str]) -> Iterator[str]:
    """`did_you_mean` for each of many names. Only the first few get one, since each is compared with every choice."""
    for count, name in enumerate(names):
        yield did_you_mean(name, (x for x in choices if x != name)) if count < _HINTS else ""


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest choice, or nothing when none is near."""
    match = nearest(name, choices)
    return f'Did you mean "{match}"?' if match else ""


def listed(given: str | os.PathLike[str] | Iterable[str | os.PathLike[str]]) -> list[str]:
    """An argument that takes one name or path, or several, as a list without repeats."""
    several = [given] if isinstance(given, str | os.PathLike) else given
    return list(dict.fromkeys(os.fspath(each) for each in several))
