"""The instructions for a model that writes or reviews a concept."""

from curation.cases.canary import CANARY_LINE
from curation.core.resources import bundled
from curation.core.text import read_text
from curation.evaluate.judging.parse_reply import LONGEST_REPLY, UnusableReply
from curation.store.workspace import Workspace

_FOLDER = "authoring_prompt"


def instructions(workspace: Workspace, name: str) -> str:
    """The workspace's own file, or the shipped one if it has none."""
    own = workspace.contained(workspace.root / _FOLDER / f"{name}.md")
    return read_text(own if own.is_file() else bundled(_FOLDER, own.name))


def filled(text: str) -> str:
    if not text.strip():
        raise UnusableReply("the reply is empty")
    return text[:LONGEST_REPLY]


def numbered(text: str) -> str:
    """A concept's file with the number of each line, and without the canary."""
    text = text.replace(CANARY_LINE, "\n")
    return "\n".join(f"{number:3}| {line}" for number, line in enumerate(text.rstrip("\n").split("\n"), 1))
