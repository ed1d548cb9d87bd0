import ast
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import curation
from curation.core.resources import bundled

PACKAGE = Path(curation.__file__).parent
LAYERS = [
    "core",
    "model",
    "layout migrate",
    "lint render ingest backends scoring",
    "authoring",
    "evaluate report release",
    "cli",
]
LAYER = {name: rank for rank, names in enumerate(LAYERS) for name in names.split()}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("curation."))


def test_sub_packages_import_only_leftwards():
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {other}"
        for path in PACKAGE.glob("*/**/*.py")
        for own in [path.relative_to(PACKAGE).parts[0]]
        for other in imported_packages(path)
        if other not in (own, "__version__") and LAYER[other] >= LAYER[own]
    ]
    assert wrong == []


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(path.relative_to(PACKAGE).as_posix())
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


@pytest.mark.parametrize(
    ("arguments", "heavy"),
    [
        (["--help"], {"datasets", "pyarrow", "numpy", "PIL", "rich", "yaml", "jinja2", "huggingface_hub"}),
        (["validate"], {"datasets", "pyarrow", "huggingface_hub", "openai"}),
    ],
)
def test_quick_commands_load_no_heavy_library(workspace, arguments, heavy):
    command = [sys.executable, "-X", "importtime", "-m", "curation", *arguments]
    log = subprocess.run(command, cwd=workspace.root, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in loaded and not loaded & heavy


def undescribed(schema, where=""):
    for key, value in schema.items() if isinstance(schema, dict) else enumerate(schema):
        if key == "properties":
            yield from (f"{where}/{name}" for name, field in value.items() if not field.get("description"))
            yield from undescribed(list(value.values()), where)
        elif isinstance(value, dict | list):
            yield from undescribed(value, f"{where}/{key}")


@pytest.mark.parametrize("path", sorted(bundled("schemas").glob("*.json")), ids=lambda path: path.name)
def test_every_schema_is_valid_and_describes_every_field(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    assert list(undescribed(schema)) == []
