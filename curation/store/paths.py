"""Where everything lies in a release. Cases and results have the same paths under a workspace's `data/`.

A path here is text with forward slashes, as in the manifest and on the Hub.
"""

import posixpath
import re
from collections.abc import Container, Iterable
from functools import lru_cache

from curation.cases.settings import SETTINGS
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import name_problem, safe_name
from curation.store.items import Item

DEFAULT_FOLDER = "release"
CARD = "README.md"
OWN_CARD = "card.md"
"""The maintainers' own text for the card, in a workspace."""
MANIFEST = "manifest.json"
PROMPTS = "evaluation_prompt"
RUBRIC = f"{PROMPTS}/rubric.yaml"
RUBRIC_PAGE = f"{PROMPTS}/c0_c9_ability_rubric.md"
JUDGE_PROMPT = f"{PROMPTS}/vlm_as_judge_scoring_prompt.md"
CHECKLIST = f"{PROMPTS}/checklist.yaml"
DOMAINS = "catalog/domains.yaml"
IMPORTED = "imported/cases"
SOURCES = "metadata/sources.json"
RECORDS = "metadata/generation_records.jsonl"
CASE_HISTORY = "metadata/case_history.jsonl"
NOTES = "RELEASE_NOTES.md"
ANCESTORS = ".ancestors.json"
CROISSANT = "croissant.json"
LICENCE = "LICENSE"
EVAL_RESULTS = "eval_results"
"""A folder that only format 2 has."""
EVALUATIONS, CHECKLISTS = VERDICT_FOLDERS = "evaluations", "checklists"
AUDITS = "audits"
APPROVALS = "approvals"
KEPT = "kept_results"
SUBMISSIONS = "submissions"
"""Where bundles lie in a repo on the Hub, once their pull requests are merged. They are no part of a release."""
SOURCE = "source"
"""The folder for the workspace's own files: its configuration, catalog, templates and history."""
SPLIT = "test"

SPEC_FILE = "process_spec.json"
CASE_RECORD_FILE = "import.json"
SCAFFOLD_FILE = "scaffold_templates/scaffold_2x2.png"
SKETCH_FILE = "scaffold_templates/sketch_2x2.png"
EXPORTED_SCAFFOLDS, EXPORTED_SKETCHES = "scaffolds", "sketches"
"""The folders in which `export-prompts` puts them."""


def judge_prompt_path(label: str | None) -> str:
    """The workspace's own judge prompt, or another that is kept under `label`."""
    return JUDGE_PROMPT if label is None else f"{PROMPTS}/custom/{safe_name(label, 'judge prompt')}.md"


def rubric_beside(prompt: str) -> str:
    """Where a custom judge prompt keeps a rubric of its own."""
    return f"{posixpath.splitext(prompt)[0]}.rubric.md"


def release_path(name: str) -> str:
    """Where a release keeps the workspace's file of this name."""
    return name if name.startswith(f"{PROMPTS}/") else f"{SOURCE}/{name}"


def case_ids_in(files: Iterable[str]) -> list[str]:
    return sorted({path.split("/")[1] for path in files if path.startswith("cases/")})


def image_in(files: Container[str], stem: str) -> str | None:
    """The path of the image that begins so, whatever its format."""
    return next((stem + suffix for suffix in IMAGE_SUFFIXES if stem + suffix in files), None)


def case_folder(case_id: str) -> str:
    return f"cases/{case_id}"


def prompt_file(name: str) -> str:
    """Where a prompt lies within its case's folder."""
    return f"prompts/{name}.md"


def spec_path(case_id: str) -> str:
    return f"cases/{case_id}/{SPEC_FILE}"


def case_record_path(case_id: str) -> str:
    return f"cases/{case_id}/{CASE_RECORD_FILE}"


def prompt_path(case_id: str, name: str) -> str:
    return f"cases/{case_id}/{prompt_file(name)}"


def reference_path(case_id: str, suffix: str) -> str:
    return f"cases/{case_id}/references/reference{suffix}"


def reference_qc_path(case_id: str) -> str:
    return f"cases/{case_id}/references/reference_qc.json"


def scaffold_path(case_id: str) -> str:
    return f"cases/{case_id}/{SCAFFOLD_FILE}"


def sketch_path(case_id: str) -> str:
    return f"cases/{case_id}/{SKETCH_FILE}"


def sheet_path(item: Item, suffix: str) -> str:
    return f"generations/{item}{suffix}"


def verdict_path(judge: str, item: Item, top: str = EVALUATIONS) -> str:
    return f"{top}/{judge}/{item.model}/{item.setting}/{item.case_id}.json"


def verdict_at(path: str, top: str = EVALUATIONS) -> tuple[str, Item] | None:
    """The judge and the item of the verdict that belongs at this path, if one does."""
    match path.split("/"):
        case [folder, judge, model, setting, name] if folder == top and setting in SETTINGS and name.endswith(".json"):
            return judge, Item(setting, model, name.removesuffix(".json"))
    return None


def config_folder(config: str) -> str:
    return f"parquet/{config}"


def is_result(path: str) -> bool:
    """Whether this is a sheet, a verdict or a checklist, which cost money to make."""
    return path.startswith("generations/") or is_verdict(path)


def is_verdict(path: str) -> bool:
    return path.startswith((f"{EVALUATIONS}/", f"{CHECKLISTS}/"))


def is_bundle_path(path: str) -> bool:
    return path.startswith(f"{SUBMISSIONS}/") and path.endswith(".zip")


def model_of_bundle(path: str) -> str | None:
    """Of a bundle that `submit` named, in a pull request."""
    return match[1] if (match := re.fullmatch(rf"{SUBMISSIONS}/(.+)-[0-9a-f]{{12}}\.zip", path)) else None


def path_problem(path: str) -> str | None:
    """Why this cannot be the path of a file in a release, or None if it can. No such path can lead outside."""
    *folders, name = path.split("/")
    stem, suffix = posixpath.splitext(name)
    return next(filter(None, map(_name_problem, (*folders, stem, f"file{suffix}"))), None)


_name_problem = lru_cache(maxsize=4096)(name_problem)
