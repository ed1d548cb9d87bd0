"""The sources of a benchmark, from the files of a workspace, a git commit or a release."""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path

from curation.cases.history import History
from curation.cases.imported_cases import ImportedSpec
from curation.cases.sets import SetFile
from curation.cases.settings import PROMPT_NAMES
from curation.cases.source_file import SourceFile
from curation.store import paths
from curation.store.benchmark import history_parts
from curation.store.judge_prompt import label_for, prompt_copies
from curation.store.shared_config import SharedConfig
from curation.store.snapshot import Kind, Part, Value
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE

Tree = Callable[[str], Mapping[str, SourceFile]]
"""Gives the files at or under a path, by their paths as in a workspace."""

_FILE = re.compile(rf"card\.md|catalog/.*\.(?i:ya?ml|md)|(sets|shapes)/[^/]*\.txt|(templates|{paths.PROMPTS})/.*")
_CONCEPT = re.compile(r"catalog/([^/]+)/([^/]+)\.(?i:ya?ml)")
_OF_CASE = re.compile(rf"{paths.IMPORTED}/([^/]+)/(?:{paths.SPEC_FILE}|prompts/({'|'.join(PROMPT_NAMES)})\.md)")
_PROMPT_KEY = "judge/prompt"


def tree_of(files: Mapping[str, SourceFile]) -> Tree:
    return lambda place: {name: file for name, file in files.items() if f"{name}/".startswith(f"{place}/")}


def is_source_file(name: str) -> bool:
    return bool(_FILE.fullmatch(name)) and name != paths.RUBRIC_PAGE


class SourceReader:
    """Reads each kind of source on first use. `config` gives what of the configuration travels."""

    def __init__(self, tree: Tree, config: Callable[[], SharedConfig], history: Callable[[], History]) -> None:
        self._tree, self._config, self._history = cache(tree), cache(config), cache(history)

    def parts(self, root: Path) -> dict[Kind, Part]:
        """`root` is where messages say that the configuration and the history are."""
        history = cache(lambda: history_parts(self._history(), root / HISTORY_FILE))
        return {
            Kind.RENAMED: lambda: history()[Kind.RENAMED],
            Kind.RETIRED: lambda: history()[Kind.RETIRED],
            Kind.WITHDRAWN: lambda: history()[Kind.WITHDRAWN],
            Kind.FILE: lambda: self._files | self._outside_prompt,
            Kind.CONCEPT: self._concepts,
            Kind.PROMPT: self._prompts,
            Kind.SPEC: self._specs,
            Kind.CONFIG: lambda: {key: Value(value, root / CONFIG_FILE) for key, value in self._shared().items()},
        }

    @cached_property
    def _files(self) -> dict[str, SourceFile]:
        found = (
            pair
            for folder in ("catalog", "shapes", "templates", paths.PROMPTS, paths.OWN_CARD)
            for pair in self._tree(folder).items()
        )
        files = {name: file for name, file in found if is_source_file(name) and not _CONCEPT.fullmatch(name)}
        sets = (pair for pair in self._tree("sets").items() if is_source_file(pair[0]))
        return files | {name: SetFile(file.path, file.content, self._history()) for name, file in sets}

    @cached_property
    def _outside_prompt(self) -> dict[str, SourceFile]:
        """A judge prompt that lies outside `evaluation_prompt/` is known by the copy that is kept there."""
        if not (name := self._config().get(_PROMPT_KEY)) or is_source_file(name):
            return {}
        if not (file := self._tree(name).get(name)):
            return {}
        beside = self._tree(paths.rubric_beside(name)).get(paths.rubric_beside(name))
        text, rubric = file.text(), beside.text() if beside else None
        return prompt_copies(label_for(file.path.stem, text, rubric, self._files), text, rubric)

    def _shared(self) -> SharedConfig:
        copy = next((name for name in self._outside_prompt if name.endswith(".md")), None)
        return self._config() | ({_PROMPT_KEY: copy} if copy else {})

    def _concepts(self) -> dict[str, SourceFile]:
        matches = filter(None, map(_CONCEPT.fullmatch, self._tree("catalog")))
        ids = {match[0]: f"{match[1]}_{match[2]}" for match in matches}
        history = self._history()
        keys = _keys(ids, history.first_concept, history.present_concept)
        return {keys[name]: self._tree("catalog")[name] for name in ids}

    @cached_property
    def _case_keys(self) -> dict[str, str]:
        """The key of the case in each folder."""
        matches = filter(None, map(_OF_CASE.fullmatch, self._tree(paths.IMPORTED)))
        ids = {f"{paths.IMPORTED}/{match[1]}": match[1] for match in matches if not match[2]}
        return _keys(ids, self._history().first_id, self._history().present_id)

    def _specs(self) -> dict[str, ImportedSpec]:
        files = self._tree(paths.IMPORTED)
        return {
            key: ImportedSpec(files[f"{folder}/{paths.SPEC_FILE}"], files.get(f"{folder}/{paths.CASE_RECORD_FILE}", ()))
            for folder, key in self._case_keys.items()
        }

    def _prompts(self) -> dict[str, SourceFile]:
        files = self._tree(paths.IMPORTED)
        found = ((x, self._case_keys.get(f"{paths.IMPORTED}/{x[1]}")) for x in map(_OF_CASE.fullmatch, files) if x)
        return {f"{key}/{match[2]}": files[match[0]] for match, key in found if key and match[2]}


def _keys(ids: Mapping[str, str], first: Callable[[str], str], present: Callable[[str], str]) -> dict[str, str]:
    """Each path's key, which is the first form of its id. Of two paths for one thing, one is its own key."""
    owners: dict[str, str] = {}
    for path in sorted(ids, key=lambda path: present(ids[path]) != ids[path]):
        owners.setdefault(first(ids[path]), path)
    return {path: key if owners[key := first(name)] == path else path for path, name in ids.items()}
