"""Choosing the vision model that judges."""

from dataclasses import replace

from curation.core.errors import ImageTimeError
from curation.core.names import safe_name, slug
from curation.model.config import Config, JudgeConfig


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
