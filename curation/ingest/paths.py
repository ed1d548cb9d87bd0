"""What the folders around a file say about it."""

from pathlib import Path

from curation.core.files import is_inside
from curation.core.names import composed
from curation.ingest.offers import Labels
from curation.model.config import Config
from curation.model.items import SETTINGS

_PARTS = ("cases", "generations", "evaluations", "metadata")
_DEPTH = 5


def release_root(source: Path) -> Path:
    """The folder that holds the card: the release around a part of one, else the source itself."""
    if not (source / "README.md").is_file() and not (source / "manifest.json").is_file():
        for folder in (source, *source.parents[:_DEPTH]):
            if folder.name in _PARTS:
                return folder.parent
    return source


def may_follow(source: Path, path: Path) -> bool:
    """A link may stay inside the source, or lead from a snapshot in the Hub's cache to that cache's blobs."""
    cached = next((folder for folder in source.parents if folder.name.startswith("datasets--")), None)
    blobs = (cached / "blobs", cached.parent / "blobs") if cached else ()
    return any(is_inside(folder, path) for folder in (source, *blobs))


def labels_from_path(path: Path, source: Path, config: Config) -> Labels:
    """Reads `<setting>/<model>/<case>` and `<judge>/<model>/<setting>/<case>`, from wherever the source begins."""
    first, second, third, fourth = ([composed(folder.name) for folder in path.parents] + [""] * 4)[:4]
    levels_inside = len(path.relative_to(source).parts) - 1

    def is_model(name: str, above: str, inside: bool) -> bool:
        return name not in _PARTS and (inside or above in _PARTS or config.find_model(name) is not None)

    case_id = composed(path.stem).strip()
    if first in SETTINGS:
        if not is_model(second, third, levels_inside >= 2 or fourth == "evaluations"):
            return Labels(case_id, None, first)
        return Labels(case_id, second, first, _judge(third, fourth, levels_inside >= 3))
    if second in SETTINGS:
        return Labels(case_id, first, second, _judge(third, fourth, levels_inside >= 3))
    if is_model(first, second, third == "evaluations"):
        return Labels(case_id, first, None, _judge(second, third, False))
    return Labels(case_id)


def judge_of_table(path: Path) -> str | None:
    return _judge(composed(path.parent.name), path.parent.parent.name, False)


def _judge(name: str, above: str, inside: bool) -> str | None:
    return name if name not in _PARTS and (inside or above == "evaluations" or name == "vlm_judge") else None
