"""`croissant.json`: the release's Parquet configs in MLCommons' Croissant 1.1, with its responsible-AI fields."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from curation.cases.canary import CANARY
from curation.core.files import dump_json
from curation.release.licences import croissant_licence
from curation.release.statements import DESCRIPTION, Statements
from curation.release.table import ColumnType, Table
from curation.release.tables import Tables
from curation.store.paths import config_folder
from curation.store.sources import UNKNOWN

_PARQUET = "application/x-parquet"
_TYPES = {
    ColumnType.TEXT: "sc:Text",
    ColumnType.TEXTS: "sc:Text",
    ColumnType.INTEGER: "sc:Integer",
    ColumnType.NUMBER: "sc:Float",
    ColumnType.FLAG: "sc:Boolean",
    ColumnType.IMAGE: "sc:ImageObject",
}
_CROISSANT_TERMS = (
    "arrayShape citeAs column extract field fileProperty fileObject fileSet format includes isArray isLiveDataset "
    "jsonPath key md5 parentField path recordSet references regex repeated replace samplingRate separator source "
    "subField transform containedIn equivalentProperty"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "prov": "http://www.w3.org/ns/prov#",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _CROISSANT_TERMS.split()},
}


def croissant_text(tables: Tables, statements: Statements, shards: Mapping[str, str]) -> str:
    """`shards` give the SHA-256 of each Parquet file, by its path. A fact that is not configured is left out."""
    contents = tables.contents
    about = contents.about
    credits = [*(about.credits if about.own_data else ()), *(source.credit for source in contents.sources)]
    data = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.1",
        "name": about.name,
        "version": about.version,
        "description": f"{DESCRIPTION} {CANARY}",
        "license": list(map(croissant_licence, contents.licences)),
        "url": about.repo_id and dataset_url(about.repo_id),
        "creator": [{"@type": "sc:Organization", "name": name} for name in dict.fromkeys(credits) if name != UNKNOWN],
        "datePublished": about.date_published,
        "citeAs": "Xinrui Wu and Lichen Huang, 2026. Can Image Models Imagine Time? arXiv:2606.10620.",
        "rai:dataUseCases": statements.uses,
        "rai:dataLimitations": statements.limits,
        "rai:dataBiases": statements.biases,
        "rai:personalSensitiveInformation": statements.people,
        "rai:dataSocialImpact": statements.impact,
        "rai:hasSyntheticData": statements.is_synthetic,
        "prov:wasDerivedFrom": [source.name for source in contents.sources],
        "prov:wasGeneratedBy": statements.method,
        **croissant_records(tables, shards, about.repo_id),
    }
    return dump_json({key: value for key, value in data.items() if value not in (None, [])})


def croissant_records(
    tables: Tables, shards: Mapping[str, str], repo_id: str | None
) -> dict[str, list[dict[str, Any]]]:
    """The files and the record sets, which `verify` recomputes. With a repo's name, the file loads on its own.

    A config of several files then has a record set for each.
    """
    home = f"{dataset_url(repo_id)}/resolve/main/" if repo_id else ""
    distribution: list[dict[str, Any]] = []
    record_sets: list[dict[str, Any]] = []
    for config, table in tables.configs.items():
        own = sorted(path for path in shards if path.startswith(f"{config_folder(config)}/"))
        distribution += [_file(home, path, shards[path]) for path in own]
        sources: dict[str, dict[str, object]] = {config: {"fileObject": {"@id": own[0]}}}
        if own[1:] and home:
            # mlcroissant reads a set of Parquet files only from a folder or a git clone.
            sources = {f"{config}-{PurePosixPath(path).stem}": {"fileObject": {"@id": path}} for path in own}
        elif own[1:]:
            files = {"@type": "cr:FileSet", "@id": f"{config}-files", "encodingFormat": _PARQUET, "includes": own}
            distribution.append(files)
            sources = {config: {"fileSet": {"@id": files["@id"]}}}
        record_sets += ({"@type": "cr:RecordSet", "@id": x, "field": _fields(x, table, sources[x])} for x in sources)
    return {"distribution": distribution, "recordSet": record_sets}


def dataset_url(repo_id: str) -> str:
    return f"https://huggingface.co/datasets/{repo_id}"


def _file(home: str, path: str, sha256: str) -> dict[str, str]:
    return {
        "@type": "cr:FileObject",
        "@id": path,
        "contentUrl": home + path,
        "encodingFormat": _PARQUET,
        "sha256": sha256,
    }


def _fields(config: str, table: Table, files: Mapping[str, object]) -> list[dict[str, Any]]:
    return [
        {
            "@type": "cr:Field",
            "@id": f"{config}/{name}",
            "dataType": _TYPES[kind],
            **({"isArray": True, "arrayShape": "-1"} if kind is ColumnType.TEXTS else {}),
            "source": {
                **files,
                "extract": {"column": name},
                **({"transform": {"jsonPath": "bytes"}} if kind is ColumnType.IMAGE else {}),
            },
        }
        for name, kind in table.columns.items()
    ]
