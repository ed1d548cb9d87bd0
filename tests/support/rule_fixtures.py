"""The rules' fixtures, which are found by folder: `tests/lint/fixtures/<code>/good/` and `bad/`.

Each is a folder of files to validate. Some rules need more than plain files can say, so:

- a `workspace/` folder within it is laid over a new, empty workspace, and that is what is validated;
- `NAME.link` becomes a link called NAME, to the path that it holds;
- `NAME.edit` holds two lines, and replaces the first with the second in the workspace's own NAME.
"""

import shutil
from contextlib import chdir
from pathlib import Path

from curation.authoring.validation import validate
from curation.store.init import init_workspace

FIXTURES = Path(__file__).resolve().parents[1] / "lint" / "fixtures"


def findings_of(code, kind, scratch):
    """What `validate` finds in a fixture, with paths relative to it."""
    source, copy = FIXTURES / code / kind, scratch / "drafts"
    root = init_workspace(copy / "workspace", empty=True).root if (source / "workspace").is_dir() else copy
    shutil.copytree(source, copy, dirs_exist_ok=True)
    for path in [*copy.rglob("*.link"), *copy.rglob("*.edit")]:
        lines, target = path.read_text("utf-8").splitlines(), path.with_suffix("")
        if path.suffix == ".link":
            target.symlink_to(lines[0])
        else:
            target.write_text(target.read_text("utf-8").replace(*lines), "utf-8")
        path.unlink()
    with chdir(root):
        return validate(None, ["."]).findings
