"""What the folders around a file say about it."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from curation.cases.settings import PROMPT_ONLY, SETTINGS
from curation.core.files import children
from curation.core.names import composed
from curation.importers.offers import Labels
from curation.store.config import Config
from curation.store.paths import VERDICT_FOLDERS

_PARTS = ("cases", "generations", "evaluations", "checklists", "metadata", "parquet", "scores")
_DEPTH = 5
_SHEETS = "model_outputs_"
_CASE_ID = re.compile(r".+_v\d\d($|[\W_])")


def release_root(source: Path) -> Path:
    """The folder that holds the card: the release around a part of one, else the source itself."""
    if not (source / "README.md").is_file() and not (source / "manifest.json").is_file():
        for folder in (source, *source.parents[:_DEPTH]):
            if folder.name in _PARTS or folder.name.startswith("model_outputs_"):
                return folder.parent
    return source


def setting_key(text: str) -> str:
    """`prompt_only` for `Prompt Only`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def setting_named(text: str, *, loosely: bool) -> str | None:
    """The setting that this spells. `loosely` also keeps a name such as `scaffold`, to be refused as unclear."""
    key = setting_key(text)
    return key if key in SETTINGS else text if loosely and is_unclear_setting(key) else None


@lru_cache(maxsize=1024)
def is_unclear_setting(text: str) -> bool:
    """Whether this is no setting, nor a list of them, but has `scaffold` or `action_only`, perhaps misspelt."""
    key = setting_key(text)
    if key in SETTINGS or PROMPT_ONLY in key:
        return False
    words = re.split(r"[\W_]+", key)
    joined = [*words, *map("".join, pairwise(words))]
    is_near = get_close_matches("scaffold", words, cutoff=0.8) or get_close_matches("actiononly", joined, cutoff=0.9)
    return "scaffold" in key or bool(is_near)


def labels_from_path(path: Path, source: Path, is_model_folder: Callable[[Path], bool]) -> Labels:
    """Reads `<setting>/<model>/<case>` and `<judge>/<model>/<setting>/<case>`, from wherever the source begins."""
    first, second, third, fourth, fifth = ([composed(folder.name) for folder in path.parents] + [""] * 5)[:5]
    levels_inside = len(path.relative_to(source).parts) - 1

    def is_model(folder: Path, inside: bool) -> bool:
        return folder.name not in _PARTS and (inside or folder.parent.name in _PARTS or is_model_folder(folder))

    def owned(folder: Path, setting: str, judge: str | None) -> Labels:
        """A model whose name holds a slash lies in two folders. A known model keeps its id under any owner."""
        if is_model_folder(folder.parent):
            return Labels(case_id, composed(folder.parent.name), setting, judge)
        name = composed(f"{folder.parent.name}/{folder.name}")
        if is_model_folder(folder):
            return Labels(case_id, composed(folder.name), setting, judge, model_path=name)
        return Labels(case_id, name, setting, judge)

    case_id = composed(path.stem).strip()
    if first in SETTINGS and fifth in VERDICT_FOLDERS:
        return owned(path.parents[1], first, fourth)
    if third in SETTINGS and levels_inside >= 2 and not (setting_named(first, loosely=False) or second in SETTINGS):
        return owned(path.parent, third, None)
    if second not in SETTINGS and (setting := setting_named(first, loosely=levels_inside >= 1)):
        if not is_model(path.parent.parent, levels_inside >= 2 or fourth in VERDICT_FOLDERS):
            return Labels(case_id, None, setting)
        return Labels(case_id, second, setting, _judge(third, fourth, levels_inside >= 3))
    if setting := setting_named(second, loosely=levels_inside >= 2):
        return Labels(case_id, first, setting, _judge(third, fourth, levels_inside >= 3))
    # The source's own name counts too, and so does whatever stands where a setting's folder would.
    unclear = (
        second if third == "generations" else source.name if source.is_dir() and is_unclear_setting(source.name) else ""
    )
    doubts = {"setting": f'the folder "{unclear}" is not a setting'} if unclear else {}
    if is_model(path.parent, third == "evaluations"):
        return Labels(case_id, first, None, _judge(second, third, False), doubts=doubts)
    return Labels(case_id, doubts=doubts)


def model_folders(source: Path, config: Config, model: str | None) -> Callable[[Path], bool]:
    """A test for a model's folder: it is named for a listed model, or lies in the source beside one or `model`."""
    known = {*(listed.id for listed in config.models), *([config.model_id(model)] if model else [])}

    @cache
    def is_model_folder(folder: Path) -> bool:
        if source not in folder.parents:
            return config.find_model(folder.name) is not None
        return any(path.is_dir() and config.model_id(path.name) in known for path in children(folder.parent))

    return is_model_folder


def judge_of_table(path: Path) -> str | None:
    return _judge(composed(path.parent.name), path.parent.parent.name, False)


def _judge(name: str, above: str, inside: bool) -> str | None:
    return name if name not in _PARTS and (inside or above in VERDICT_FOLDERS or name == "vlm_judge") else None


def results_folder(path: Path) -> tuple[Path, str] | None:
    """The authors' `model_outputs_<setting>/` or `scores/<setting>/` that this is or lies in, and its setting."""
    for folder in (path, *path.parents[:_DEPTH]):
        if folder.name.startswith(_SHEETS) and (setting := folder.name.removeprefix(_SHEETS)) in SETTINGS:
            return folder, setting
        if folder.name in SETTINGS and folder.parent.name == "scores":
            return folder, folder.name
    return None


def published_labels(path: Path, config: Config) -> Labels | None:
    """The model and setting of a file in a result folder, and the names that its case may have.

    The paths there are not documented, so every plausible arrangement of a model and a case is read.
    """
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
