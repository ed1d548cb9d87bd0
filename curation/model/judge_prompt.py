"""What a judge is told before it sees a sheet: a prompt, and the rubric that is sent with it."""

import os
from dataclasses import dataclass
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.hashing import hash_text
from curation.core.names import slug
from curation.core.text import read_text
from curation.model.paths import rubric_beside
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class JudgePrompt:
    """A judge prompt. `label` is None for the workspace's own, and names any other under `evaluation_prompt/custom/`.

    A label ends in a hash, so that two prompts never share a judge's name. `own_rubric` is sent in place of the
    workspace's rubric, if the prompt came with one.
    """

    text: str
    label: str | None
    own_rubric: str | None = None

    @classmethod
    def load(cls, workspace: Workspace, file: str | os.PathLike[str] | None) -> "JudgePrompt":
        """The prompt in `file`, else the one that `judge.prompt` names, else the workspace's own."""
        own, configured = workspace.judge_prompt_path(), workspace.config.judge.prompt
        default = workspace.contained(workspace.root / configured) if configured else own
        path = default if file is None else Path(file)
        if not (text := read_text(path)).strip():
            raise InputError.at("unreadable", path, "the judge prompt is empty", "Name another file.")
        if path.resolve() == own.resolve():
            return cls(text, None)
        return cls.labelled(workspace, path.stem, text, read_rubric_beside(path))

    @classmethod
    def stored(cls, workspace: Workspace, label: str | None) -> "JudgePrompt | None":
        """The prompt that verdicts with this label are keyed on, or None if its file is gone."""
        path = workspace.judge_prompt_path(label)
        return cls(read_text(path), label, read_rubric_beside(path) if label else None) if path.is_file() else None

    @classmethod
    def labelled(cls, workspace: Workspace, name: str, text: str, own_rubric: str | None) -> "JudgePrompt":
        """The prompt under the label that it has in this workspace, or else under a new one that begins with `name`."""
        digest = hash_text(text if own_rubric is None else f"{text}\0{own_rubric}")[:8]
        stored = sorted(workspace.judge_prompt_path("_").parent.glob(f"*-{digest}.md"))
        label = stored[0].stem if stored else f"{slug(name)[:24].strip('._-') or 'custom'}-{digest}"
        return cls(text, label, own_rubric)

    def rubric_text(self, workspace: Workspace) -> str:
        return workspace.rubric.for_judge if self.own_rubric is None else self.own_rubric

    def hashes(self, workspace: Workspace) -> dict[str, str]:
        """The prompt's part of a verdict's inputs."""
        return {"judge_prompt": hash_text(self.text), "rubric": hash_text(self.rubric_text(workspace))}

    def judge_name(self, name: str) -> str:
        return f"{name}-{self.label}" if self.label else name

    def store(self, workspace: Workspace) -> None:
        if self.label:
            path = workspace.contained(workspace.judge_prompt_path(self.label))
            if self.own_rubric is not None:
                write_file(rubric_beside(path), self.own_rubric)
            write_file(path, self.text)


def read_rubric_beside(prompt: Path) -> str | None:
    return read_text(path) if (path := rubric_beside(prompt)).is_file() else None
