"""What `build` is timed against: `python build_peers.py copy|datasets SHEETS OUT`."""

import hashlib
import shutil
import sys
from pathlib import Path

# The library's default batch of 1,000 such images needs several gigabytes.
_BATCH = 45


def copy(sheets: Path, out: Path) -> list[Path]:
    """The floor: copy each sheet and hash it once."""
    copies = []
    for source in sorted(sheets.rglob("*.png")):
        target = out / source.relative_to(sheets)
        target.parent.mkdir(parents=True, exist_ok=True)
        copies.append(shutil.copyfile(source, target))
        _hash(target)
    return copies


def with_datasets(sheets: Path, out: Path) -> None:
    """The images of a release by the usual route: hashed copies, and hashed Parquet with the images embedded."""
    import datasets
    from datasets.table import embed_table_storage

    datasets.disable_progress_bars()
    copies = copy(sheets, out)
    for model in sorted({path.parent for path in copies}):
        paths = [path for path in copies if path.parent == model]
        data = datasets.Dataset.from_dict({"case_id": [path.stem for path in paths], "image": list(map(str, paths))})
        data = data.cast_column("image", datasets.Image()).with_format("arrow")
        data = data.map(embed_table_storage, batched=True, batch_size=_BATCH, keep_in_memory=True)
        data.to_parquet(shard := out / f"{model.name}.parquet", batch_size=_BATCH)
        _hash(shard)


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    {"copy": copy, "datasets": with_datasets}[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[3]))
