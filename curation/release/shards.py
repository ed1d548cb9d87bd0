"""Parquet shards: typed, bounded in size, one model to a shard, with images embedded as they are."""

import itertools
import json
import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.json
import pyarrow.parquet as pq

from curation import __version__
from curation.core.hashing import hash_bytes, hash_json, hash_text
from curation.core.limits import MEGABYTE
from curation.release.table import ColumnType, Row, Table
from curation.store.blob import Blob
from curation.store.paths import SPLIT, config_folder

SHARD_BYTES = 256 * MEGABYTE
# The Hub's viewer reads whole row groups, and a build holds one for each thread.
ROW_GROUP_BYTES = 16 * MEGABYTE
_GROUP_ROWS_WITH_IMAGES = 100

_TYPES = {
    ColumnType.TEXT: pa.string(),
    ColumnType.TEXTS: pa.list_(pa.string()),
    ColumnType.INTEGER: pa.int64(),
    ColumnType.NUMBER: pa.float64(),
    ColumnType.FLAG: pa.bool_(),
    ColumnType.IMAGE: pa.struct([("bytes", pa.binary()), ("path", pa.string())]),
}
# The default pool keeps what each thread has freed, which adds about 50 MB to a build.
_POOL = pa.system_memory_pool()
_Files = Mapping[str, Blob]
_ImageReader = Callable[[str, memoryview], None]


@dataclass(frozen=True)
class Shard:
    path: str
    table: Table
    files: _Files

    @property
    def images(self) -> list[str]:
        return [row[name] for row in self.table.rows for name in _image_columns(self.table) if row[name]]

    @property
    def recipe(self) -> str:
        """A hash of everything that decides the shard's bytes."""
        made_by = [__version__, pa.__version__, ROW_GROUP_BYTES, _GROUP_ROWS_WITH_IMAGES, list(self.table.columns)]
        return hash_json([made_by, *map(hash_json, comparable_rows(self.table, self.files))])

    def write(self, sink: object, read_image: _ImageReader) -> None:
        """Stream to anything that has `write`, asking for each image once."""
        table, schema = self.table, arrow_schema(self.table)
        images = _image_columns(table)
        leaves = {
            name: f"{name}.list.element" if kind is ColumnType.TEXTS else name for name, kind in table.columns.items()
        }
        # Images are compressed already, and Xet stores them only once if their bytes stay as they are.
        small = [leaf for name, leaf in leaves.items() if name not in images]
        with pq.ParquetWriter(
            pa.PythonFile(sink, mode="w"),
            schema,
            compression=dict.fromkeys(small, "snappy"),
            use_dictionary=small,
            write_statistics=small,
            write_page_index=True,
            memory_pool=_POOL,
            write_batch_size=1 if images else 1024,
        ) as writer:
            for rows in _runs(table, self.files, ROW_GROUP_BYTES, _GROUP_ROWS_WITH_IMAGES if images else None):
                writer.write_table(self._row_group(rows, schema, read_image))

    def _row_group(self, rows: Sequence[Row], schema: pa.Schema, read_image: _ImageReader) -> pa.Table:
        plain = _without_images(Table(self.table.columns, rows))
        arrays = [
            _image_array(column, self.files, read_image) if kind is ColumnType.IMAGE else column
            for kind, column in zip(self.table.columns.values(), plain.columns, strict=True)
        ]
        return pa.Table.from_arrays(arrays, schema=schema)


def plan_shards(configs: Mapping[str, Table], files: _Files) -> Iterator[Shard]:
    """A model's shards depend on its own rows alone, so adding a model touches no other's."""
    for config, table in configs.items():
        by_model = {"model", "case_id"} <= table.columns.keys()
        groups: dict[str, list[Row]] = defaultdict(list)
        for row in table.rows:
            groups[row["model"] if by_model else SPLIT].append(row)
        for name, group in groups.items():
            for number, rows in enumerate(_runs(Table(table.columns, group), files, SHARD_BYTES)):
                path = f"{config_folder(config)}/{_file_name(name)}-{number:05}.parquet"
                yield Shard(path, Table(table.columns, rows), files)


def release_memory() -> None:
    """Give back to the system what the threads that wrote shards have freed."""
    _POOL.release_unused()


def arrow_schema(table: Table) -> pa.Schema:
    features = {name: {"_type": "Image"} for name in _image_columns(table)}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})} if features else None
    return pa.schema([(name, _TYPES[kind]) for name, kind in table.columns.items()], metadata)


def comparable_rows(table: Table, files: _Files) -> Iterator[dict[str, Any]]:
    """The rows that the shards should hold, each image given by its path and hash."""
    images = _image_columns(table)
    for row in table.rows:
        found = {name: row[name] for name in table.columns}
        yield found | {name: [row[name], files[row[name]].sha256] for name in images if row[name]}


def stored_rows(path: Path, table: Table) -> Iterator[dict[str, Any]]:
    """The rows that a shard does hold, in the same form. Raises `ValueError` unless it has the table's types."""
    images, schema = _image_columns(table), arrow_schema(table)
    with path.open("rb") as stream, pq.ParquetFile(stream) as file:
        found = file.schema_arrow
        if not found.equals(schema) or (found.metadata or None) != schema.metadata:
            raise ValueError("its columns or their types are not the expected ones")
        for group in range(file.num_row_groups):
            for row in file.read_row_group(group, use_threads=False).to_pylist():
                hashed = {
                    name: [row[name]["path"], hash_bytes(row[name]["bytes"] or b"")] for name in images if row[name]
                }
                yield row | hashed


def _without_images(table: Table) -> pa.Table:
    """Each image is its path. This goes through JSON because `pa.array` imports pandas, which takes 50 MB."""
    types = [
        (name, _TYPES[ColumnType.TEXT if kind is ColumnType.IMAGE else kind]) for name, kind in table.columns.items()
    ]
    lines = b"".join(table.to_jsonl())
    whole = pyarrow.json.ReadOptions(use_threads=False, block_size=len(lines))
    typed = pyarrow.json.ParseOptions(explicit_schema=pa.schema(types))
    return pyarrow.json.read_json(pa.BufferReader(lines), whole, typed, _POOL)


def _image_array(column: pa.ChunkedArray, files: _Files, read_image: _ImageReader) -> pa.Array:
    """Filled in place, which needs a third of the memory that converting a list of bytes does."""
    (names,), paths = column.chunks, column.to_pylist()
    offsets = array("i", [0, *itertools.accumulate(files[path].size if path else 0 for path in paths)])
    data = pa.allocate_buffer(offsets[-1], _POOL)
    space = memoryview(data).cast("B")
    for path, (start, end) in zip(paths, itertools.pairwise(offsets), strict=True):
        if path:
            read_image(path, space[start:end])
    images = pa.Array.from_buffers(pa.binary(), len(paths), [None, pa.py_buffer(offsets), data])
    present = names.buffers()[0]
    return pa.Array.from_buffers(_TYPES[ColumnType.IMAGE], len(paths), [present], children=[images, names])


def _image_columns(table: Table) -> list[str]:
    return [name for name, kind in table.columns.items() if kind is ColumnType.IMAGE]


def _runs(table: Table, files: _Files, limit: int, most_rows: int | None = None) -> Iterator[Sequence[Row]]:
    """The rows in runs of at most about `limit` bytes. A larger row stands alone."""
    images = _image_columns(table)
    texts = [name for name, kind in table.columns.items() if kind is ColumnType.TEXT]
    starts, total = [0], 0
    for index, row in enumerate(table.rows):
        size = sum(files[row[name]].size for name in images if row[name]) + sum(len(row[n] or "") for n in texts)
        if (total and total + size > limit) or index - starts[-1] == most_rows:
            starts.append(index)
            total = 0
        total += size
    return (table.rows[start:end] for start, end in itertools.pairwise([*starts, len(table.rows)]))


def _file_name(model: str) -> str:
    """`datasets` takes a shard's name for a glob, so only plain characters are kept."""
    plain = re.sub(r"[^a-z0-9.-]+", "-", model.lower()).strip(".-")[:80]
    return plain if plain == model else f"{plain or 'model'}_{hash_text(model)[:8]}"
