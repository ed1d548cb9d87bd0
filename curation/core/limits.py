"""Limits on input, each far above real use. Anything past one is refused before it is processed."""

MEGABYTE = 1024 * 1024

DOCUMENT_BYTES = 4 * MEGABYTE
TABLE_BYTES = 512 * MEGABYTE
TABLE_ROWS = 10_000_000  # of a workbook or a Parquet file, which can hold any number in a few bytes
ARCHIVE_FILES = 500_000
ARCHIVE_RATIO = 100  # of unpacked to packed size, for an archive that unpacks to more than TABLE_BYTES
IMAGE_BYTES = 128 * MEGABYTE
IMAGE_PIXELS = 8192 * 8192
NESTING = 40
YAML_VALUES = 100_000  # with aliases expanded
NAME_BYTES = 200  # leaves room for an extension and a temporary suffix within the usual 255
