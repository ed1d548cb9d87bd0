"""The cap on the prompt tokens that an account may have queued for one model.

No call tells it. A batch that would pass it fails whole, at no cost, and the cap is learnt from that.
"""

from curation.backends.batch_client import stated_cap
from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.text import read_text
from curation.store.workspace import Workspace


class TokenCap:
    """The lower of what the user has `given` and what was learnt, which is kept at `path`."""

    def __init__(self, workspace: Workspace, server: str, model: str, given: int | None) -> None:
        self.path = workspace.contained(workspace.batches_dir / f"cap-{hash_json([server, model])[:12]}.txt")
        self._given, self.learnt = given, None
        if self.path.is_file():
            if not (text := read_text(self.path).strip()).isdecimal():
                raise InputError.at("syntax", self.path, "this is not a number of tokens", "Write one, or delete it.")
            self.learnt = int(text)

    @property
    def tokens(self) -> int | None:
        return min((cap for cap in (self._given, self.learnt) if cap is not None), default=None)

    def lower(self, refused: int, error: str) -> None:
        """After the server would not have `refused` tokens in its queue. The new cap is always below that.

        If they seem to fit the cap that it states, they were counted too low, or others use the account's queue too.
        """
        stated = stated_cap(error)
        cap = stated if stated is not None and stated < refused else refused // 2
        self.learnt = cap if self.learnt is None else min(cap, self.learnt)
        write_file(self.path, f"{self.learnt}\n")
