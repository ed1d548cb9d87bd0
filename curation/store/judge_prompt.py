"""What a judge is told before it sees a sheet: a prompt, and the rubric that is sent with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from curation.cases.rubric import Rubric
from curation.cases.source_file import SourceFile
from curation.core.files import write_file
from curation.core.hashing import hash_text
from curation.core.names import slug
from curation.store import paths
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class JudgePrompt:
    """A judge prompt. `label` is None for the benchmark's own, and names any other under `evaluation_prompt/custom/`.

    A label ends in a hash, so that two prompts never share a judge's name. `own_rubric` is sent in place of the
    benchmark's `rubric`, if the prompt came with one.
    """

    text: str
    label: str | None
    own_rubric: str | None
    rubric: Rubric

    @property
    def rubric_text(self) -> str:
        return self.rubric.for_judge if self.own_rubric is None else self.own_rubric

    @property
    def rubric_for_replies(self) -> Rubric:
        """The rubric that a reply is held to. A prompt with its own rubric is not sent our caps, so none holds."""
        return self.rubric if self.own_rubric is None else replace(self.rubric, caps=())

    @cached_property
    def hashes(self) -> dict[str, str]:
        """The prompt's part of a verdict's inputs."""
        return {"judge_prompt": hash_text(self.text), "rubric": hash_text(self.rubric_text)}

    def judge_name(self, name: str) -> str:
        return f"{name}-{self.label}" if self.label else name

    @property
    def files(self) -> dict[str, SourceFile]:
        """The copies that are kept of a labelled prompt, by their paths in a workspace."""
        return prompt_copies(self.label, self.text, self.own_rubric) if self.label else {}

    def store(self, workspace: Workspace) -> None:
        for name, file in self.files.items():
            write_file(workspace.contained(workspace.root / name), file.read())


def label_for(name: str, text: str, own_rubric: str | None, files: Iterable[str]) -> str:
    """The label that a prompt has among these `files` of a benchmark, or else a new one that begins with `name`."""
    digest = hash_text(text if own_rubric is None else f"{text}\0{own_rubric}")[:8]
    stored = min((file for file in files if fnmatchcase(file, f"{paths.PROMPTS}/custom/*-{digest}.md")), default=None)
    return Path(stored).stem if stored else f"{slug(name)[:24].strip('._-') or 'custom'}-{digest}"


def prompt_copies(label: str, text: str, own_rubric: str | None) -> dict[str, SourceFile]:
    name = paths.judge_prompt_path(label)
    texts = {paths.rubric_beside(name): own_rubric, name: text}
    return {key: SourceFile(Path(key), own.encode("utf-8")) for key, own in texts.items() if own is not None}
