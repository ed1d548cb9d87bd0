"""What the records of sheets, references and verdicts share: their seeds and parameters."""

from curation.core.cleaning import Redactor, map_texts, without_credentials
from curation.core.hashing import hash_text
from curation.store.config import JudgeConfig, ModelConfig


def seed_for(name: str) -> int:
    """The same for every model and every run, and small enough for every API."""
    return int(hash_text(name)[:8], 16) >> 1


def recorded_parameters(service: ModelConfig | JudgeConfig) -> dict[str, object]:
    """The configured parameters, less any header or key that someone has put among them."""
    return dict(map_texts(without_credentials(service.parameters), Redactor(service.api_key_env).text))
