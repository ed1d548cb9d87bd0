"""Who judges: a vision model, and the prompt that it is given. The two together make a judge's name."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import write_file
from curation.core.hashing import hash_text
from curation.core.names import safe_name, slug
from curation.core.text import read_text
from curation.model.config import Config, JudgeConfig
from curation.model.workspace import Workspace


def choose_judge(
    config: Config, name: str | None, base_url: str | None, api_key_env: str | None, price: float | None
) -> JudgeConfig:
    """The configured judge, with whatever is given in its place. A configured key never goes to another server."""
    judge = config.judge
    if name and slug(name) != judge.name:
        provider, _, model = name.partition("/")
        if not slug(provider) or not slug(model):
            raise ImageTimeError(f'Name a judge as PROVIDER/MODEL, such as openai/{judge.model}, not "{name}".')
        same_server = (judge.base_url, judge.api_key_env) if provider == judge.provider else (None, None)
        judge = JudgeConfig(provider, model, *same_server)
    if base_url and base_url != judge.base_url:
        judge = replace(judge, base_url=base_url, api_key_env=None)
    if price is not None and not 0 <= price < 1e9:
        raise ImageTimeError(f"--price must be a number of at least 0, not {price}.")
    safe_name(judge.name, "judge")
    return replace(judge, api_key_env=api_key_env or judge.api_key_env, price=judge.price if price is None else price)


@dataclass(frozen=True)
class JudgePrompt:
    """`label` is None for the workspace's prompt. It holds a hash, so that two prompts never share a judge's name."""

    text: str
    label: str | None

    @classmethod
    def load(cls, workspace: Workspace, file: str | os.PathLike[str] | None) -> "JudgePrompt":
        own = workspace.judge_prompt_path()
        path = own if file is None else Path(file)
        if not (text := read_text(path)).strip():
            raise InputError.at("unreadable", path, "the judge prompt is empty", "Name another file.")
        if file is None or path.resolve() == own.resolve():
            return cls(text, None)
        digest = hash_text(text)[:8]
        stored = sorted(workspace.judge_prompt_path("_").parent.glob(f"*-{digest}.md"))
        return cls(text, stored[0].stem if stored else f"{slug(path.stem)[:24].strip('._-') or 'custom'}-{digest}")

    def judge_name(self, name: str) -> str:
        return f"{name}-{self.label}" if self.label else name

    def store(self, workspace: Workspace) -> None:
        if self.label:
            write_file(workspace.contained(workspace.judge_prompt_path(self.label)), self.text)
