"""The result folders of the authors' dataset: `model_outputs_<setting>/` and `scores/<setting>/`.

The paths within them are not documented, so every plausible arrangement of a model and a case is read.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from curation.cases.settings import SETTINGS
from curation.core.names import composed
from curation.importers.offers import Labels
from curation.store.config import Config

_SHEETS = "model_outputs_"
_CASE_ID = re.compile(r".+_v\d\d($|[\W_])")
_DEPTH = 5


def results_folder(path: Path) -> tuple[Path, str] | None:
    """The result folder that this is or lies in, and its setting."""
    for folder in (path, *path.parents[:_DEPTH]):
        if folder.name.startswith(_SHEETS) and (setting := folder.name.removeprefix(_SHEETS)) in SETTINGS:
            return folder, setting
        if folder.name in SETTINGS and folder.parent.name == "scores":
            return folder, folder.name
    return None


def published_labels(path: Path, config: Config) -> Labels | None:
    """The model and setting of a file in a result folder, and the names that its case may have."""
    if not (found := results_folder(path.parent)):
        return None
    folder, setting = found
    *folders, stem = (composed(name) for name in path.with_suffix("").relative_to(folder).parts)
    pieces = stem.split("__")
    listed = next((name for name in (*folders, *pieces) if config.find_model(name)), None)
    # With no listed model, the first name that is not a case's is the model's. A lone name is always the case's.
    unlisted = (name for name in (*folders, *pieces) if not _CASE_ID.match(name) and (folders or pieces[1:]))
    model = listed or next(unlisted, None) or next(iter(folders), None)
    names = list(_case_names([name for name in (stem, *pieces, *reversed(folders)) if name != model]))
    return Labels(next(filter(_CASE_ID.match, names), stem), model, setting, other_ids=tuple(names))


def _case_names(names: Sequence[str]) -> Iterator[str]:
    """Each name, and then each less a suffix such as `_seed0`, the longest first."""
    yield from names
    for name in names:
        yield from reversed([name[: match.start()] for match in re.finditer(r"[\W_]", name) if match.start()])
