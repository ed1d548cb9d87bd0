"""The schemas that are generated, from types and columns. To rewrite them: `make schemas`."""

import json
from pathlib import Path

import msgspec

from curation.cases.imported_cases import CaseRecord
from curation.core.schemas import FORMAT_VERSION
from curation.evaluate.drafting.draft import DraftRecord
from curation.evaluate.judging.batches.records import BatchRecord, BatchSubmission
from curation.release import columns
from curation.release.table import ColumnType
from curation.store.approvals import Approval
from curation.store.audits import AuditRecord
from curation.store.kept import Kept
from curation.store.lineage import Ancestors
from curation.store.manifest import Manifest
from curation.store.raters import RaterIds
from curation.store.rating_keys import RatingKey
from curation.store.references import ReferenceFile
from curation.store.reviews import StoredReview
from curation.store.same_as import SameAs
from curation.store.sheets import SheetFile
from curation.store.sources import SourceList
from curation.submissions.bundle import BundleManifest

FOLDER = Path(__file__).resolve().parents[2] / "schemas"
CSV = " In CSV an empty cell is null, and text that a spreadsheet would run as a formula begins with an apostrophe."
RECORDS = {
    "ancestors": (Ancestors, ".ancestors.json, beside a release's manifest: the releases that it descends from."),
    "approval": (Approval, "One person's approval or rejection of one reference: a file in approvals/."),
    "audit": (AuditRecord, "The audit of one submission: a file in data/audits/, or in a release's audits/."),
    "batch": (BatchRecord, "What one file of requests asked of a judge: data/batches/<id>/requests.json."),
    "batch_submission": (BatchSubmission, "An uploaded file of requests: data/batches/<id>/submission.json."),
    "case_import": (CaseRecord, "Where an imported case came from: imported/cases/<case_id>/import.json."),
    "draft": (DraftRecord, "What a model was paid to write for one idea: a file in data/drafts/."),
    "generation": (SheetFile, "How a sheet was made, or why there is none: the JSON file beside it."),
    "kept_results": (Kept, "A declaration that results outlast an edit: a file in kept_results/."),
    "manifest": (Manifest, "manifest.json: what a release is, and the size and hash of every other file in it."),
    "raters": (RaterIds, "Whose each rater's id is: data/raters.json. It never leaves the workspace."),
    "rating_key": (RatingKey, "Which sheet each number on a rating page stands for: a file in data/rating_keys/."),
    "reference_qc": (ReferenceFile, "What a reference is and how it was checked: references/reference_qc.json."),
    "review": (StoredReview, "A model's review of one concept: a file in data/reviews/."),
    "same_as": (SameAs, "The judge that judge.same_as holds for: data/same_as.json."),
    "sources": (SourceList, "Where imported data came from: sources.json in data/, imported/ or metadata/."),
    "submission": (BundleManifest, "The manifest.json of a bundle that `imagetime submit` packs."),
}
OPEN = ("generation", "manifest", "raters", "reference_qc", "same_as")
"""Records that may hold further keys."""
TABLES = {
    "cases": (
        (*columns.CASE, *columns.CASE_PATHS),
        "A line of metadata/cases.jsonl. The config `cases` has the spec and the images in place of the paths.",
    ),
    "case_history": (columns.HISTORY, "A line of metadata/case_history.jsonl: an id that is no longer in use."),
    "generations": (columns.SHEET, "A line of metadata/<setting>_generations.jsonl. Its config adds `image`."),
    "scores": (columns.SCORE, "A line of metadata/<setting>_scores.jsonl, or a row of its config: a scored verdict."),
    "checklists": (columns.CHECKLIST, "A line of metadata/<setting>_checklists.jsonl, or a row of its config."),
    "all_scores_wide": (columns.WIDE, f"A row of metadata/all_scores_wide.csv: one scored verdict.{CSV}"),
    "all_scores_long": (columns.LONG, f"A row of metadata/all_scores_long.csv: one score that is not null.{CSV}"),
    "leaderboard": (columns.LEADERBOARD, f"A row of metadata/leaderboard.csv, or of the config `leaderboard`.{CSV}"),
    "leaderboard_by_dimension": (columns.BY_DIMENSION, f"A row of metadata/leaderboard_by_dimension.csv.{CSV}"),
    "leaderboard_by_level": (columns.BY_LEVEL, f"A row of metadata/leaderboard_by_level.csv.{CSV}"),
    "leaderboard_by_domain": (
        columns.BY_DOMAIN,
        f"A row of metadata/leaderboard_by_domain.csv, with its figures taken within one domain.{CSV}",
    ),
}
TYPES = {
    ColumnType.TEXT: {"type": "string"},
    ColumnType.TEXTS: {"type": "array", "items": {"type": "string"}},
    ColumnType.INTEGER: {"type": "integer"},
    ColumnType.NUMBER: {"type": "number"},
    ColumnType.FLAG: {"type": "boolean"},
}


def or_null(schema):
    if "enum" in schema:
        return {key: value for key, value in schema.items() if key != "type"} | {"enum": [*schema["enum"], None]}
    return schema | {"type": [schema["type"], "null"]}


def type_schema(kind, *, closed):
    """msgspec's schema, with its references and unions written out, so that a message can name what is wrong."""
    (root,), known = msgspec.json.schema_components([kind], ref_template="{name}")

    def tidy(node):
        keywords = dict(node.get("keywords", {}))
        own = {key: x for key, x in node.items() if key not in ("title", "default", "$ref", "anyOf", "keywords")}
        may_be_null = keywords.pop("null", True)
        if "$ref" in node:
            own = tidy({key: value for key, value in known[node["$ref"]].items() if key != "description"}) | own
        elif "anyOf" in node:
            (inner,) = (tidy(option) for option in node["anyOf"] if option != {"type": "null"})
            own = (or_null(inner) if may_be_null else inner) | own
        elif "properties" in own:
            own["properties"] = {name: tidy(inner) for name, inner in own["properties"].items()}
            own |= {"additionalProperties": False} if closed else {}
        else:
            own |= {key: tidy(own[key]) for key in ("items", "additionalProperties") if own.get(key)}
        return (
            {key: node[key] for key in node.keys() & {"description"}} | ({} if "type" in keywords else own) | keywords
        )

    return tidy(root)


def record_schema(name, kind):
    schema = type_schema(kind, closed=name not in OPEN)
    # A manifest's file has the keys of its `about` beside its own.
    about = schema["properties"].pop("about", {"properties": {}, "required": []})
    version = {"format_version": {"description": "The version of this file's format.", "const": FORMAT_VERSION}}
    required = [key for key in ("format_version", *about["required"], *schema["required"]) if key != "about"]
    return schema | {"required": required, "properties": version | about["properties"] | schema["properties"]}


def row_schema(own):
    schemas = {x.name: {"description": x.description, **TYPES[x.type], **x.keywords} for x in own}
    schemas |= {x.name: or_null(schemas[x.name]) for x in own if x.null}
    patterns = {name: schemas.pop(name) for name in (columns.DIMENSIONS, columns.LEVELS) if name in schemas}
    schema = {"type": "object", "required": [*schemas], "additionalProperties": False, "properties": schemas}
    return schema | ({"patternProperties": patterns} if patterns else {})


def generated():
    """The text of each file, by its path."""
    schemas = {name: (record_schema(name, kind), about) for name, (kind, about) in RECORDS.items()}
    schemas |= {f"{name}_row": (row_schema(own), about) for name, (own, about) in TABLES.items()}
    texts = {}
    for name, (schema, about) in schemas.items():
        head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "$comment": "Generated by `make schemas`."}
        head |= {"title": name.replace("_", " ").capitalize(), "description": about}
        texts[FOLDER / f"{name}.schema.json"] = json.dumps(head | schema, indent=2) + "\n"
    return texts


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
