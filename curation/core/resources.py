"""Where the schemas, the catalog, the rubric and the templates that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def bundled(*parts: str) -> Path:
    """A shipped file or folder: under `_data` in a wheel, under the repository root in a checkout."""
    return _ROOT.joinpath(*parts)
