"""Rules that `curation.core` applies as it reads any file."""

from curation.core import limits
from curation.lint.rule import Rule

UNREADABLE = Rule(
    "unreadable",
    "error",
    what="A file is missing, cannot be opened, or is not a regular file.",
    why="Nothing in it could be checked.",
    remedy="Check its path and permissions.",
)
LFS_POINTER = Rule(
    "lfs-pointer",
    "error",
    what="A file is a Git LFS pointer, and not the file that it stands for.",
    why="A clone that was made without Git LFS holds these in place of its large files.",
    remedy="Install Git LFS, and run `git lfs pull` in the clone.",
)
ENCODING = Rule(
    "encoding",
    "error",
    what="A file is not UTF-8, UTF-16 or UTF-32.",
    why="A guess at another encoding would change its text unnoticed.",
    remedy="Save the file as UTF-8.",
)
SYNTAX = Rule(
    "syntax",
    "error",
    what="A file is not valid YAML or JSON.",
    why="Nothing in it could be checked.",
    remedy="Check the indentation, commas and brackets. In YAML, put text that holds a colon in quotes.",
)
DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    what="A key appears twice in one mapping.",
    why="Most parsers keep the last and drop the first without a word.",
    remedy="Remove or rename one.",
)
TOO_LARGE = Rule(
    "too-large",
    "error",
    what=f"A file has over {limits.DOCUMENT_BYTES // limits.MEGABYTE} MB, or over {limits.YAML_VALUES:,} values.",
    why="Real files are far smaller, and one this large could exhaust memory.",
    remedy="Check that it is the right file, and use fewer YAML aliases.",
)
TOO_DEEP = Rule(
    "too-deep",
    "error",
    what=f"Values are nested more than {limits.NESTING} deep.",
    why="No real file is, and one that is could exhaust the stack.",
    remedy="Flatten the file.",
)
NEWER_FORMAT = Rule(
    "newer-format",
    "error",
    what="A file's `format_version` is later than this release reads.",
    why="Its keys may mean something that this release would misread.",
    remedy="Upgrade imagetime-curation.",
)
SCHEMA = Rule(
    "schema",
    "error",
    what="A file breaks its JSON Schema: a key is missing or unknown, or a value has the wrong type or range.",
    why="The schemas in `schemas/` are the contract that every command and outside script relies on.",
    remedy="Follow the message, which names the key and the nearest allowed one.",
)
LINK = Rule(
    "link",
    "error",
    what="A link leads out of the workspace, or out of the folder being checked.",
    why="A contribution could use it to read a file that is not its own.",
    remedy="Replace the link with a copy.",
)
