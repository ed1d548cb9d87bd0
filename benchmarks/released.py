"""Version 1.1.0 as a peer. It is taken from the git history."""

import compileall
import shutil
import subprocess
import sys
from pathlib import Path

COMMIT = "60c9274"


def released_python(folder: Path, program: str = "from curation.cli.app import main; main()") -> tuple[str, ...]:
    """The start of a command that runs this program with that version, which is unpacked into `folder` once."""
    if not folder.is_dir():
        archive = folder.with_suffix(".zip")
        subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=Path(__file__).parents[1], check=True)
        shutil.unpack_archive(archive, folder)
        compileall.compile_dir(folder / "curation", quiet=1)
    return sys.executable, "-c", f"import sys; sys.path.insert(0, sys.argv.pop(1)); {program}", str(folder)
