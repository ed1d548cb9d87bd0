"""An image file that is being taken in."""

from pathlib import Path

from curation.core.errors import InputError
from curation.core.findings import Finding
from curation.core.hashing import hash_bytes
from curation.core.images import check_image, read_image_bytes


class Picture:
    """Its bytes are not kept, so that memory does not grow with the source."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sha256 = hash_bytes(read_image_bytes(path))

    def damage(self) -> tuple[Finding, ...]:
        try:
            check_image(read_image_bytes(self.path), self.path)
        except InputError as error:
            return error.findings
        return ()
