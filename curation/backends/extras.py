"""Optional packages, and how to install one that is missing."""

from importlib.util import find_spec

from curation.core.errors import ImageTimeError


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        try:
            found = find_spec(module) is not None
        except ModuleNotFoundError:
            found = False
        if not found:
            raise ImageTimeError(f'{module} is not installed. Run: pip install "imagetime-curation[{extra}]"')
