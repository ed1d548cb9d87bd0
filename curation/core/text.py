"""Decoding text as people save it, and keeping users' text inert wherever it is shown."""

import codecs
import re
import unicodedata
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import read_bytes
from curation.core.limits import DOCUMENT_BYTES

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"([\\`*\[\]|#~$]|(?<![^\W_])_|_(?![^\W_]))")


def read_text(path: Path, limit: int = DOCUMENT_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with composed accents and Unix line ends. Other encodings are not guessed."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError.at(
            "encoding",
            path,
            f"byte 0x{data[error.start]:02X} is not valid {encoding.upper()}, and the encoding cannot be guessed",
            "Save the file as UTF-8.",
            line=data.count(b"\n", 0, error.start) + 1,
        ) from error
    text = re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 2 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def for_terminal(text: str) -> str:
    """Control characters spelled out, so that text cannot move the cursor or reorder a line."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def for_markdown(text: str) -> str:
    """One line that Markdown shows as typed, in a paragraph or a table cell."""
    line = for_terminal(" ".join(text.split()))
    return _MARKDOWN.sub(r"\\\1", line).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def for_csv(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {nouns or noun + 's'}"
