import ast
import json
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import curation
from curation.core.resources import bundled
from support.schema_files import generated

PACKAGE = Path(curation.__file__).parent
LAYERS = [
    "core",
    "cases",
    "sketch",
    "store",
    "layout migrate",
    "places",
    "lint render backends scoring versions",
    "submissions",
    "importers",
    "authoring",
    "evaluate report",
    "changes",
    "release",
    "cli",
]
LAYER = {name: rank for rank, names in enumerate(LAYERS) for name in names.split()}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name for name in names if name.startswith("curation."))


def test_sub_packages_import_only_leftwards():
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {other}"
        for path in PACKAGE.glob("*/**/*.py")
        for own in [path.relative_to(PACKAGE).parts[0]]
        for other in {name.split(".")[1] for name in imported_names(path)}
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


def test_the_generated_schemas_are_up_to_date():
    assert [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text] == []


def test_no_module_imports_itself_by_way_of_others():
    modules = {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    graph = {name: set(imported_names(path)) & modules.keys() for name, path in modules.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)
