"""What the headers and cells of a table mean."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

CASE, DIMENSION, SCORE, RATER = "case_id", "dimension", "score", "rater"

_SPELLINGS = {
    CASE: "caseid case casename",
    "model": "model modelid imagemodel",
    "model_name": "modelname displayname modeldisplayname",
    "setting": "setting settings settingname settingid",
    "judge": "judge judgename",
    RATER: "rater raterid ratername annotator annotatorid annotatorname labeler labeller reviewer participant workerid",
    DIMENSION: "dimension dimensionid dim metric",
    SCORE: "score value",
    "c_mean": "cmean meanc cavg caverage c capabilitymean c0c9mean",
    "d_mean": "dmean meand davg daverage d diagnosticmean d0d14mean",
    "overall": "overall overallscore overallmean",
}
_MEANING = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_RATER_OR_JUDGE = re.compile(r"(evaluator|grader|scorer|(rated|scored|judged|graded) ?by)( ?(id|name))?")
_DIMENSION = re.compile(r"(?:(?:diagnostic )?(?:sub)?scores? )?([cd]) ?(\d{1,2})(?: (.*))?")
_NOT_THE_SCORE = re.compile(r"\b(conf|confidence|reason|evidence|notes?|comments?|ci|low|high|std|mean|name)$")
_NULLS = {"", "null", "none", "na", "n/a", "#n/a", "nan", "\\n", "-", "--", "–", "—"}
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?")


@dataclass(frozen=True)
class TableKind:
    """`meaning` gives a header's meaning, or None. Every such table has the column `key`, and another."""

    meaning: Callable[[str], str | None]
    key: str
    needed: str
    example: str

    @classmethod
    def spelt(cls, spellings: Mapping[str, str], needed: str) -> "TableKind":
        """From the ways in which each header is written, in small letters and without spaces. The first is the key."""
        meanings = {word: meaning for meaning, words in spellings.items() for word in words.split()}
        return cls(
            lambda x: meanings.get(_words(x).replace(" ", "")), next(iter(spellings)), needed, ",".join(spellings)
        )


class NotWhole(ValueError):
    """A score that is right but for being fractional."""


@lru_cache(maxsize=1024)
def column_meaning(header: str) -> str | None:
    """`case_id`, `model`, `c_mean`, `C0` and so on, however it is spelled; None for a column that is not read."""
    words = _words(header)
    if meaning := _MEANING.get(words.replace(" ", "")):
        return meaning
    match = _DIMENSION.fullmatch(words)
    return f"{match[1].upper()}{int(match[2])}" if match and not _NOT_THE_SCORE.search(match[3] or "") else None


SCORE_COLUMNS = TableKind(
    column_meaning, CASE, "a case_id column and a score column", "case_id,model,c_mean,d_mean,overall"
)


def _words(header: str) -> str:
    """In small letters, and without a remark in brackets at its end."""
    header = re.sub(r"\s*[(\[].*[)\]]\s*$", "", unicodedata.normalize("NFKC", header))
    return " ".join(re.findall(r"[^\W_]+", header.lower()))


@lru_cache(maxsize=1024)
def misspelt_meaning(header: str) -> str | None:
    """What a header that means nothing was probably meant to be, such as `setting` for `settng` or `C0` for `CO`."""
    if re.fullmatch(r"[CD]\d?[Ol]", header := header.strip()):
        return header.replace("O", "0").replace("l", "1")
    letters = re.sub(r"[\W_]+", "", header.lower())
    near = get_close_matches(letters, ("setting", "settingname", "judge", "cmean", "dmean", "overall"), n=1, cutoff=0.8)
    return _MEANING[near[0]] if near and letters != "mean" else None


@lru_cache(maxsize=1024)
def may_name_a_rater(header: str) -> bool:
    """Whether a column that is not read says who gave the scores, who may be a person or a model."""
    return bool(_RATER_OR_JUDGE.fullmatch(_words(header)))


def is_dimension(meaning: str) -> bool:
    return meaning[0] in "CD"


def parse_score(cell: object, *, whole: bool) -> float | None:
    """A score from 0 to 10, or None for an empty cell. Raises ValueError with the reason."""
    text = "" if cell is None else unicodedata.normalize("NFKC", str(cell)).strip().lower()
    if text in _NULLS:
        return None
    # No score reaches a thousand, so a comma can only be a decimal mark.
    if not _NUMBER.fullmatch(text) or not math.isfinite(number := float(text.replace(",", "."))):
        raise ValueError("which is not a number")
    if not 0 <= number <= 10:
        raise ValueError("which is outside 0 to 10")
    if whole and not number.is_integer():
        raise NotWhole("but the score of a dimension is a whole number")
    return int(number) if whole else number
