"""Datasets laid out and named as the authors' is. Only what is copied from `upstream` is real."""

import csv
import json
import shutil

from support.samples import image_bytes, put, spec, verdict

NAMES = {
    "gpt-image-2": "GPT-image-2",
    "nano-banana-2": "nano-banana-2-text-to-image-fast",
    "seedream-5.0-lite": "seedream-v5.0-lite",
    "flux.2-pro": "flux-2-pro",
    "z-image-turbo": "z-image-turbo",
    "qwen-image-2512": "qwen-image-2512",
    "hunyuanimage-2.1": "hunyuan-image-2.1",
    "sdxl": "sdxl",
}
CARD = "---\nlicense: cc-by-nc-4.0\n---\n# A dataset\n\n```\n@misc{a,\n  author = {The Authors},\n}\n```\n"
CASES = ("kitchen_cup_v01", "kitchen_cup_v02", "repair_tap_v01", "sports_jump_v01")
PROMPT = "Score the sheet strictly, under scores and diagnostic_subscores.\n"
RUBRIC_PAGE = "# Their rubric\n\nC0 is layout.\n"


def _frame(root):
    put(root / "README.md", CARD)
    put(root / "Intro.png", image_bytes("intro"))
    put(root / ".gitattributes", "*.png filter=lfs\n")
    put(root / "metadata/leaderboard_by_dimension.csv", "model,C0\nsdxl,1.5\n")


def made_up_dataset(root, case_ids=CASES, models=("gpt-image-2", "flux.2-pro"), sheet="{model}/{case}.png"):
    """The first model scores C 8 and D 6 on every case, and each later one 2 less."""
    _frame(root)
    put(root / "evaluation_prompt/vlm_as_judge_scoring_prompt.md", PROMPT)
    put(root / "evaluation_prompt/c0_c9_ability_rubric.md", RUBRIC_PAGE)
    for case_id in case_ids:
        if not (root / f"cases/{case_id}").exists():
            put(root / f"cases/{case_id}/process_spec.json", spec(case_id))
            put(root / f"cases/{case_id}/prompts/standard_process_prompt.md", f"Draw {case_id} as a 2x2 sheet.\n")
            put(root / f"cases/{case_id}/references/reference.png", image_bytes(f"reference {case_id}"))
        for index, model in enumerate(models):
            name = sheet.format(model=NAMES[model], case=case_id)
            put(root / "model_outputs_prompt_only" / name, image_bytes(model + case_id, size=(16, 16)))
            body = verdict(case_id, c=8 - 2 * index, d=6 - 2 * index)
            put((root / "scores/prompt_only" / name).with_suffix(".json"), body)
    return root


def real_sample(upstream, root):
    """The authors' 22 sample cases, 176 sheets and printed means, with their judge prompt and rubric."""
    _frame(root)
    shutil.copytree(upstream / "sample/cases", root / "cases")
    shutil.copytree(upstream / "evaluation_prompt", root / "evaluation_prompt")
    for model, name in NAMES.items():
        shutil.copytree(upstream / "sample/generations/prompt_only" / model, root / "model_outputs_prompt_only" / name)
    with (upstream / "sample/evaluations/prompt_only_scores.csv").open(encoding="utf-8") as file:
        rows = [{**row, "model": NAMES[row["model"]]} for row in csv.DictReader(file)]
    put(root / "metadata/prompt_only_scores.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    return root


def all_specs(upstream, root):
    """The authors' 750 specs, with made-up sheets and scores of one model."""
    shutil.copytree(upstream / "specs/cases", root / "cases")
    return made_up_dataset(root, sorted(path.name for path in (root / "cases").iterdir()), ["sdxl"])
