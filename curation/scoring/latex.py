"""Tables for a paper. They need only the `booktabs` package, and compile with pdfLaTeX whatever a name holds."""

import unicodedata
from collections.abc import Iterator, Sequence

from curation.scoring.display_table import DisplayTable

_SIGNS = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"{}`{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': "''",
    "-": "-{}",
    "‡": r"\ddag{}",
    "†": r"\dag{}",
    "§": r"\S{}",
    "–": "--",
    "—": "---",
    "×": r"$\times$",
    "’": "'",
    "‘": "`",
    "ß": r"\ss{}",
    "ø": r"\o{}",
    "Ø": r"\O{}",
    "ł": r"\l{}",
    "Ł": r"\L{}",
    "æ": r"\ae{}",
    "Æ": r"\AE{}",
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc", strict=True)
)


def latex_table(table: DisplayTable, notes: Sequence[str], *, best: Sequence[str] = ()) -> str:
    """A `table` environment. In the columns named in `best`, the highest value is bold."""
    columns = {index for index, header in enumerate(table.headers) if header in best}
    shown = [[f"{cell:.2f}" if isinstance(cell, float) else cell for cell in row] for row in table.rows]
    highest = {n: max((float(str(row[n])) for row in shown if row[n] is not None), default=None) for n in columns}

    def cells(row: Sequence[object]) -> Iterator[str]:
        for index, cell in enumerate(row):
            if cell is None:
                yield "--"
            elif index in columns and float(str(cell)) == highest[index]:
                yield rf"\textbf{{{cell}}}"
            else:
                yield escaped(str(cell)) if index < table.left else escaped(str(cell)).replace("-{}", "$-$")

    lines = [
        r"% Needs \usepackage{booktabs}. With \usepackage{graphicx}, a wide table shrinks to fit.",
        r"\begin{table*}",
        r"\centering\footnotesize\setlength{\tabcolsep}{4pt}",
        rf"\caption{{{escaped(' '.join([f'{table.title}.', *notes]))}}}",
        r"\providecommand{\resizebox}[3]{#3}",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{'l' * table.left}{'r' * (len(table.headers) - table.left)}}}",
        r"\toprule",
        _row([escaped(header) for header in table.headers]),
        r"\midrule",
        *(_row(list(cells(row))) for row in shown),
        r"\bottomrule",
        r"\end{tabular}}",
        r"\end{table*}",
    ]
    return "\n".join(lines)


def escaped(text: str) -> str:
    """Text that LaTeX prints as it is. A character that pdfLaTeX has no glyph for is written as its code point."""
    return "".join(map(_character, unicodedata.normalize("NFC", " ".join(text.split()))))


def _character(character: str) -> str:
    if character in _SIGNS or (character.isascii() and character.isprintable()):
        return _SIGNS.get(character, character)
    parts = unicodedata.normalize("NFD", character)
    if parts[0].isascii() and parts[0].isalpha() and parts[1:] in _ACCENTS:
        return f"\\{_ACCENTS[parts[1:]]}{{{parts[0]}}}"
    return f"[U+{ord(character):04X}]"


def _row(cells: Sequence[str]) -> str:
    # After the `\\` that ends the row before, a `[` or a `*` would be read as its argument.
    return "{}" * cells[0].startswith(("[", "*")) + " & ".join(cells) + r" \\"
