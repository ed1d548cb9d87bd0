"""Taking credentials, local paths and servers' addresses out of text and JSON values."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

KEY, PATH, ADDRESS = "[key]", "[path]", "[address]"
_SHORTEST_SECRET = 6  # anything shorter is a placeholder, and would match ordinary words

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_ALWAYS_A_CREDENTIAL = re.compile(
    r"(api|access|auth|secret|private|refresh|session)(key|token)|clientsecret|pass(word|wd|phrase)|credential"
    r"|authori[sz]ation|authentication|bearer"
)
_CREDENTIAL_WORD = re.compile(
    r"(?!(mon|don|tur|hoc|joc|whis)key)\w*keys?|\w*(token|secrets?|auth|headers?|cookies?)|creds?|signature|sig|jwt|pwd"
)
_SERVER_WORD = re.compile(r"\w*url|uri|endpoint")
# The tokens that a text is made of, as in `max_tokens` and `eos_token_id`.
_COUNTS_TOKENS = re.compile(r"tokens\b|token (ids?|budget|limit|count)\b")

_REST_OF_PATH = r"""[^\s"'<>|,;)\]]*(?:(?:[ ][^\s"'<>|,;/\\]+){1,2}[/\\][^\s"'<>|,;)\]]*)*"""
_PRIVATE_TEXT = re.compile(
    rf"""
    (?P<key>(?i:\bbearer)\ [\w.~+/=-]{{8,}}
        |\b(?:sk-[\w*-]{{8,}}|hf_[A-Za-z0-9]{{16,}}|AIza[\w-]{{16,}})
        |(?i:\b\w{{0,20}}(?:api[_-]?key|token|secret|password))=[^\s&"']+)
    |(?P<address>(?i:(?<![a-z])[a-z][a-z0-9+]{{1,15}})://[^\s"'<>]*[^\s"'<>.,;)]
        |(?<![\w.-])(?:[\w+-]{{1,64}}(?:\.[\w+-]{{1,64}}){{0,4}}@)(?:[a-z0-9-]{{1,63}}\.){{1,8}}[a-z]{{2,12}}\b
        |(?<![\w.-])(?:
            \d{{1,3}}(?:\.\d{{1,3}}){{3}}|\[[0-9a-f]{{0,4}}:[0-9a-f:]{{0,34}}:[0-9a-f]{{1,4}}\]|localhost
            |(?:[A-Za-z0-9-]{{1,63}}\.){{1,8}}(?:internal|local|localdomain|lan|corp|com|org|io|edu|[a-z]+(?=:\d\d))
            |(?:[A-Za-z0-9-]{{1,63}}\.){{2,8}}(?:net|ai|dev|cloud|app|cn)
        )(?![\w-])(?::\d+)?(?:/[^\s"'<>]*[^\s"'<>.,;)])?
        |(?<=host=')[^']+)
    |(?P<path>(?:(?<![\w/\\<.)\]])(?:~[\w-]*/|\.\.?/|/[A-Za-z_.][\w.@+-]*/|[A-Za-z]:[\\/]|\\\\[\w.-]+\\)
        |(?<![A-Za-z0-9/])/(?:home|Users|root|mnt|tmp)/){_REST_OF_PATH})
    """,
    re.VERBOSE,
)
# What every match of that has. Few sentences do, and this is many times quicker to look for.
_MAYBE_PRIVATE = re.compile(r"[/\\=@]|[.:][A-Za-z0-9]|sk-|hf_|AIza|earer |EARER |localhost")
_LOCAL_PATH = re.compile(r"(~[\w-]*|\.\.?)[/\\]|/[^/\s]+/|[A-Za-z]:[/\\]|\\\\")


def clean_text(text: str) -> str:
    """The text with a placeholder for each path, each address, and each credential that can be told by its form."""
    return _PRIVATE_TEXT.sub(lambda match: f"[{match.lastgroup}]", text) if _MAYBE_PRIVATE.search(text) else text


def clean_own_text(text: str) -> str:
    """The same for what a maintainer has written for readers, whose links stay, less any password or token."""

    def public(match: re.Match[str]) -> str:
        link = re.sub(r"(?<=://)[^/@]+@", "", match["address"] or f"[{match.lastgroup}]")
        return re.sub(r"(?<=[?&#])([^=&#]+)=[^&#]+", lambda x: f"{x[1]}={KEY}" if is_private(x[1], "") else x[0], link)

    return _PRIVATE_TEXT.sub(public, text)


def is_local_model(name: str) -> bool:
    """Whether a provider's id for a model is a file or folder on someone's machine."""
    return name.startswith((".", "~", "/")) or bool(_LOCAL_PATH.match(name))


def clean_model_id(name: str) -> str:
    return PATH if is_local_model(name) else clean_text(name)


def is_private(name: str, value: object) -> bool:
    """Whether an entry of some parameters holds headers, a credential or a server, however its name is spelt."""
    words = _words(name)
    if _COUNTS_TOKENS.search(" ".join(words)):
        if any(not text.isdigit() for text in _texts(value)):
            return True
        words = tuple(word for word in words if word != "token")
    is_server = bool(words and _SERVER_WORD.fullmatch(words[-1]))
    return is_server or is_always_private(name) or any(map(_CREDENTIAL_WORD.fullmatch, words))


@lru_cache(maxsize=4096)
def is_always_private(name: str) -> bool:
    """Whether a name can only be a credential's. In what a judge wrote, a "key" may be one that opens a door."""
    return bool(_ALWAYS_A_CREDENTIAL.search("".join(_words(name))))


def without_credentials(value: Any) -> Any:
    """Parameters in order, less their private entries and any mapping that is then empty."""
    if isinstance(value, list | tuple):
        return list(map(without_credentials, value))
    if not isinstance(value, Mapping):
        return value
    kept = ((name, without_credentials(inner)) for name, inner in sorted(value.items()) if not is_private(name, inner))
    return {name: inner for name, inner in kept if inner != {}}


def clean_parameters(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Parameters as others may see them. Two sets that are equal in this form are the same protocol."""
    cleaned = map_texts(without_credentials(parameters), lambda x: PATH if _LOCAL_PATH.match(x) else clean_text(x))
    return dict(cleaned)


def with_private_values(cleaned: Any, own: Any) -> Any:
    """Someone's cleaned parameters, with whatever cleaning takes out of one's `own` put back."""
    if not (isinstance(cleaned, Mapping) and isinstance(own, Mapping)):
        return own if clean_parameters({"": own}) == {"": cleaned} else cleaned
    merged = {name: with_private_values(inner, own[name]) if name in own else inner for name, inner in cleaned.items()}
    for name, inner in own.items():
        if is_private(name, inner):
            merged[name] = inner
        elif name not in merged and isinstance(inner, Mapping) and (private := with_private_values({}, inner)):
            merged[name] = private
    return merged


def credentials_in(value: Any, *, within_private: bool = False) -> Iterator[str]:
    """The credentials among some parameters. Of a header's values, only one that looks like a credential counts."""
    for name, inner in value.items() if isinstance(value, Mapping) else ():
        private = is_private(name, inner)
        if isinstance(inner, Mapping):
            yield from credentials_in(inner, within_private=within_private or private)
        elif private or within_private:
            last_words = (word for text in _texts(inner) for word in text.split()[-1:])
            yield from (word for word in last_words if private or re.fullmatch(r"(?=.*\d)[\w-]{16,}", word))


def map_texts(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with each text changed, its keys included."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {change(name): map_texts(inner, change) for name, inner in value.items()}
    return [map_texts(inner, change) for inner in value] if isinstance(value, list | tuple) else value


class Redactor:
    """Blanks known keys: the values of variables that end in `_API_KEY` or are named, and any `secrets`.

    Servers do echo keys.
    """

    def __init__(self, *variables: str | None, secrets: Iterable[str] = ()) -> None:
        names = [name for name in os.environ if name.endswith("_API_KEY") or name in (*variables, "HF_TOKEN")]
        given = (key.strip() for key in (*secrets, *map(os.environ.__getitem__, names)))
        keys = {key for key in given if len(key) >= _SHORTEST_SECRET and key.isascii()}
        spellings = {form for key in keys for form in (key, quote(key, safe=""), key.replace("/", "\\/"))}
        self.secrets = sorted(spellings, key=lambda secret: (-len(secret), secret))

    def data(self, data: bytes) -> bytes:
        for secret in self.secrets:
            data = data.replace(secret.encode("ascii"), KEY.encode("ascii"))
        return data

    def text(self, text: str) -> str:
        """Half a surrogate pair, which JSON allows and no file can hold, is replaced too."""
        return self.data(text.encode("utf-8", "replace")).decode("utf-8")

    def optional(self, text: str | None) -> str | None:
        return None if text is None else self.text(str(text))


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", name)))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(inner)
