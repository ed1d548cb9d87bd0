"""What `export-prompts` left in a folder of sheets: its scaffolds, which are no sheets, and its list of prompts."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from curation.core.documents import json_lines
from curation.core.errors import InputError
from curation.importers.offers import SheetOffer
from curation.store.paths import EXPORTED_SCAFFOLDS, EXPORTED_SKETCHES


class Exports:
    """The lists of prompts among a source's files."""

    def __init__(self, files: Iterable[Path]) -> None:
        lists: set[Path] = set()
        self._prompts: dict[tuple[Path, str], set[tuple[str, str]]] = defaultdict(set)
        for path in (path for path in files if path.suffix.lower() in (".jsonl", ".ndjson") and not path.is_symlink()):
            # Any other file is read as a table, which reports what is wrong with it.
            with suppress(InputError, KeyError, TypeError):
                for line in (document.data for document in json_lines(path)):
                    name = Path(line["save_as"]).stem
                    self._prompts[path.parent, name].add((str(line["setting"]), str(line["prompt"])))
                    lists.add(path)
        self._scaffold_folders = {
            path.with_name(start + folder)
            for path in lists
            for start in ("", f"{path.stem}_")
            for folder in (EXPORTED_SCAFFOLDS, EXPORTED_SKETCHES)
        }

    def is_scaffold(self, path: Path) -> bool:
        return path.parent in self._scaffold_folders

    def described(self, sheet: SheetOffer) -> SheetOffer:
        """The sheet with the prompts that were exported for its case, and their setting if its folder names none."""
        labels, keys = sheet.labels, ((folder, sheet.labels.case_id) for folder in sheet.path.parents)
        if not (prompts := next(filter(None, map(self._prompts.get, keys)), None)):
            return sheet
        first, *others = sorted({setting for setting, _ in prompts})
        if not labels.setting and others:
            labels = replace(labels, doubts={"setting": "the prompts beside it were exported for several settings"})
        elif not labels.setting:
            labels = replace(labels, setting=first)
        return replace(sheet, labels=labels, exported=prompts)
