"""Decoding text as people save it, and escaping users' text for each place where it is shown."""

import json
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import read_bytes, refuse_lfs_pointer
from curation.core.limits import DOCUMENT_BYTES

# A file that was converted twice ends its lines with \r\r\n. The look-behind keeps a long run of \r linear.
_WINDOWS_LINE_END = re.compile(r"\r(?<!\r\r)\r*+\n")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"([\\`*\[\]|#~$]|(?<![^\W_])_|_(?![^\W_]))")


def read_text(path: Path, limit: int = DOCUMENT_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with composed accents and Unix line ends. Other encodings are not guessed."""
    refuse_lfs_pointer(path, data)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError.at(
            "encoding",
            path,
            f"byte 0x{error.object[error.start]:02X} is not valid {error.encoding.upper()}, "
            "and the encoding cannot be guessed",
            "Save the file as UTF-8.",
            line=error.object.count(b"\n", 0, error.start) + 1,
        ) from error
    text = _WINDOWS_LINE_END.sub("\n", text).replace("\r", "\n")
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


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


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:,.2f}" if amount >= 1 or round(amount, 2) == amount else f"${amount:.3f}"


def total_cost(prices: Iterable[float | None]) -> float | None:
    """None if one of them is unknown."""
    listed = list(prices)
    return None if None in listed else round(math.fsum(filter(None, listed)), 6)


def estimate(prices: Sequence[float | None]) -> str:
    """The sum of some prices. If one is unknown, so is the sum, and that of the others follows."""
    known = [price for price in prices if price is not None]
    total = dollars(total_cost(known))
    if len(known) == len(prices):
        return total
    return f"unknown ({total} for the {len(known):,} with a price)" if known else "unknown"


def some(names: Iterable[object], shown: int = 3) -> str:
    """The first few of a list, and how many more it has."""
    texts = list(map(str, names))
    return ", ".join(texts[:shown]) + (f" and {len(texts) - shown:,} more" if texts[shown:] else "")


def markdown_table(rows: Iterable[Iterable[str]], left: int | None = None) -> str:
    """The first row is the header, and the cells are escaped already. Columns after the first `left` are numbers."""
    header, *lines = map(list, rows)
    rule = "".join("|---" if left is None or column < left else "|--:" for column in range(len(header)))
    first, *rest = (f"| {' | '.join(row)} |" for row in (header, *lines))
    return "\n".join([first, f"{rule}|", *rest])
