"""The keywords of the paid commands, each defined once. A command takes a subclass of these, with any of its own."""

import inspect
import logging
import os
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import wraps
from typing import ParamSpec, TypeVar

from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_text
from curation.core.names import safe_name, slug
from curation.store.config import JudgeConfig
from curation.store.workspace import Workspace

Names = str | Iterable[str]
"""One name or several. None at all means no filter."""

ATTEMPTS = 3
_LOWEST = {"limit": 0, "max_cost": 0, "concurrency": 1, "timeout": 0.001, "retries": 0, "price": 0, "attempts": 1}
_LOWEST |= {"rounds": 1}
_SELECTING = ["cases", "domains", "case_set", "model", "models", "settings", "paths", "since", "ideas"]
_SELECTING += ["judge", "judge_prompt", "checklist"]
_FLAGS = {"models": "model", "settings": "setting", "cases": "case", "domains": "domain", "case_set": "set"}

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")


def takes_options(options: Callable[P, T]) -> Callable[[Callable[[T], R]], Callable[P, R]]:
    """Make a function of one options object into a function that takes that dataclass's fields as its arguments."""

    def decorate(command: Callable[[T], R]) -> Callable[P, R]:
        @wraps(command)
        def call(*arguments: P.args, **keywords: P.kwargs) -> R:
            return command(options(*arguments, **keywords))

        returns = inspect.signature(command).return_annotation
        vars(call)["__signature__"] = inspect.signature(options).replace(return_annotation=returns)
        return call

    return decorate


@dataclass(frozen=True)
class RunOptions:
    """What every paid command takes. `generate` describes them."""

    workspace: Workspace
    _: KW_ONLY
    cases: Names = ()
    domains: Names = ()
    case_set: str | None = None
    limit: int | None = None
    dry_run: bool = False
    max_cost: float | None = None
    yes: bool = False
    concurrency: int | None = None
    timeout: float = 600.0
    retries: int = 5
    scheduler: str | None = None

    def __post_init__(self) -> None:
        for name, least in _LOWEST.items():
            if (value := getattr(self, name, None)) is not None and not least <= value < 1e9:
                raise ImageTimeError(f"--{name.replace('_', '-')} must be a number of at least {least}, not {value}.")

    @property
    def selection(self) -> str:
        """A hash of the command and of what it was asked to work on."""
        return hash_text(repr([type(self).__name__, *(getattr(self, name, None) for name in _SELECTING)]))

    def warn_unused(self, names: Iterable[str], when: str) -> None:
        """Name those of these options that were given, and so will be ignored."""
        defaults = {each.name: each.default for each in fields(self)}
        given = [_FLAGS.get(name, name.replace("_", "-")) for name in names if getattr(self, name) != defaults[name]]
        if given:
            _log.warning("Ignoring %s %s.", ", ".join(f"--{flag}" for flag in given), when)


@dataclass(frozen=True, kw_only=True)
class JudgeOptions(RunOptions):
    """What every command that calls a judge takes."""

    judge: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    price: float | None = None

    def chosen_judge(self) -> JudgeConfig:
        """The configured judge, with whatever is given in its place. A configured key never goes to another server."""
        empty = [name for name in ("judge", "base_url", "api_key_env") if getattr(self, name) == ""]
        self.warn_unused(empty, "for being empty")
        judge, name = self.workspace.config.judge, self.judge
        if name and slug(name) not in (judge.name, slug(f"{judge.provider}/{judge.model}")):
            provider, _, model = name.partition("/")
            if not slug(provider) or not slug(model):
                raise ImageTimeError(f'Name a judge as PROVIDER/MODEL, such as openai/{judge.model}, not "{name}".')
            same_server = (judge.base_url, judge.api_key_env) if provider == judge.provider else (None, None)
            judge = JudgeConfig(provider, model, *same_server)
        if self.base_url and self.base_url != judge.base_url:
            judge = replace(judge, base_url=self.base_url, api_key_env=None)
        safe_name(judge.name, "judge")
        self.workspace.config.require_meant_parameters(judge)
        price = judge.price if self.price is None else self.price
        return replace(judge, api_key_env=self.api_key_env or judge.api_key_env, price=price)


@dataclass(frozen=True, kw_only=True)
class ScoringOptions(JudgeOptions):
    """What every command that has a judge score sheets takes."""

    judge_prompt: str | os.PathLike[str] | None = None
    attempts: int = ATTEMPTS
    models: Names = ()
    settings: Names = ()
    redo_unscored: bool = False
