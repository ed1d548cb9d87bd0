"""Try two judge prompts on published sheets, and hold their scores against the published ones.

    python benchmarks/judge_trial.py prepare SAMPLE OUT --old-ref REF
    python benchmarks/judge_trial.py score SAMPLE OUT

SAMPLE holds `cases/<id>/process_spec.json`, `generations/prompt_only/<model>/<id>.jpg` and
`evaluations/prompt_only_scores.csv`.

`prepare` makes the workspaces OUT/old, with the rubric and judge prompt of a git REF, and OUT/new, with the present
ones. It unpacks each request to OUT/requests/<old|new>/<custom_id>/, and never opens the scores. Have a vision model
answer each, and save the text of its reply as OUT/replies/<old|new>/<custom_id>.json. `score` imports the replies that
are there, and writes its figures to OUT/agreement-<old|new>.json too.
"""

import argparse
import base64
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from curation.core.files import dump_json, write_file
from curation.store.paths import PROMPTS

REPOSITORY = Path(__file__).parents[1]
VERSIONS = ("old", "new")
JUDGE, PUBLISHED = "trial/reader", "published"
FLAGS = ("constraint_sensitive", "quantity", "occlusion")
STAGES = ("Before the action.", "The action begins.", "The action is under way.", "After the action.")
PROMPT = """\
Draw one square image of four panels, two above two, that shows this action: {action}.
Top left: before the action. Top right: it begins. Bottom left: it is under way. Bottom right: after it.
Use no lettering, arrows or watermarks.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    steps = parser.add_subparsers(dest="step", required=True)
    preparing, scoring = steps.add_parser("prepare"), steps.add_parser("score")
    for step in (preparing, scoring):
        step.add_argument("sample", type=Path)
        step.add_argument("out", type=Path)
    preparing.add_argument("--old-ref", required=True, help="the commit that has the old rubric and judge prompt")
    preparing.add_argument("--cases", type=int, default=8)
    preparing.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.step == "prepare":
        prepare(given.sample, given.out, given.old_ref, choose_specs(given.sample, given.cases, given.seed))
    else:
        score(given.sample, given.out)


def choose_specs(sample: Path, count: int, seed: int) -> list[dict]:
    """One case with a rule, and the others from all the rest."""
    specs = [json.loads(path.read_bytes()) for path in sorted(sample.glob("cases/*/process_spec.json"))]
    if not (ruled := [spec for spec in specs if spec["special_flags"][FLAGS[0]]]) or not 0 < count <= len(specs):
        sys.exit(f"{sample}/cases must hold at least {count} specs, one of them with a rule.")
    chance = random.Random(seed)
    first = chance.choice(ruled)
    return [first, *chance.sample([spec for spec in specs if spec is not first], count - 1)]


def prepare(sample: Path, out: Path, old_ref: str, specs: list[dict]) -> None:
    if any((out / name).exists() for name in (*VERSIONS, "requests")):
        sys.exit(f"{out} holds a trial already. Name another folder.")
    with tempfile.TemporaryDirectory() as source:
        for spec in specs:
            print(spec["case_id"], *(flag for flag in FLAGS if spec["special_flags"][flag]))
            write_case(sample, spec, Path(source))
        for version in VERSIONS:
            imagetime("init", "--empty", out / version)
            if version == "old":
                for path in (out / version / PROMPTS).iterdir():
                    show = ["git", "show", f"{old_ref}:{PROMPTS}/{path.name}"]
                    write_file(path, subprocess.check_output(show, cwd=REPOSITORY))
            imagetime("-C", out / version, "import", source)
            imagetime("-C", out / version, "judge", "--judge", JUDGE, "--export-batch", out / "batches" / version)
            # By id, since the order of the lines, and so of the files' times, would group the sheets by model.
            for line in sorted(exported(out, version), key=lambda line: line["custom_id"]):
                unpack(line["body"], out / "requests" / version / line["custom_id"])
            (out / "replies" / version).mkdir(parents=True)


def write_case(sample: Path, spec: dict, source: Path) -> None:
    """The case with its action alone, since its spec may name another scene than its sheets show."""
    case_id, action = spec["case_id"], spec["action"]
    flags = {flag: spec["special_flags"][flag] for flag in FLAGS}
    minimal = {"case_id": case_id, "action": action, "stages": STAGES, "special_flags": flags}
    write_file(source / "cases" / case_id / "process_spec.json", dump_json(minimal))
    write_file(source / "cases" / case_id / "prompts" / "standard_process_prompt.md", PROMPT.format(action=action))
    for sheet in sample.glob(f"generations/prompt_only/*/{case_id}.*"):
        write_file(source / sheet.relative_to(sample), sheet.read_bytes())


def exported(out: Path, version: str) -> list[dict]:
    paths = sorted((out / "batches" / version).glob("requests-*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def unpack(body: dict, folder: Path) -> None:
    system, user = body["messages"]
    *texts, image = user["content"]
    header, _, data = image["image_url"]["url"].partition(";base64,")
    write_file(folder / "system.md", system["content"])
    write_file(folder / "user.md", "\n\n".join(part["text"] for part in texts))
    write_file(folder / "schema.json", dump_json(body["response_format"]["json_schema"]["schema"]))
    write_file(folder / f"image.{header.rpartition('/')[2].replace('jpeg', 'jpg')}", base64.b64decode(data))


def score(sample: Path, out: Path) -> None:
    for version in VERSIONS:
        replies = sorted((out / "replies" / version).glob("*.json"))
        print(f"\n== {version}: {len(replies)} replies to {len(exported(out, version))} requests", flush=True)
        if not replies:
            continue
        output = out / "batches" / version / "replies.jsonl"
        write_file(output, "".join(f"{json.dumps(reply_line(path))}\n" for path in replies))
        # In a copy, so that a corrected reply counts, and the workspace never holds a published score.
        with tempfile.TemporaryDirectory() as folder:
            workspace = shutil.copytree(out / version, Path(folder, version))
            print(imagetime("-C", workspace, "judge", "--import-batch", output, findings=True))
            # The table has rows for the cases that were not chosen, which are findings.
            table = sample / "evaluations" / "prompt_only_scores.csv"
            imagetime("-C", workspace, "import", table, "--judge", PUBLISHED, findings=True)
            compare = ("-C", workspace, "calibrate", "--judge", JUDGE, "--against", PUBLISHED)
            print(imagetime(*compare))
            write_file(out / f"agreement-{version}.json", imagetime(*compare, "--format", "json"))


def reply_line(path: Path) -> dict:
    choice = {"finish_reason": "stop", "message": {"content": path.read_text(encoding="utf-8")}}
    return {"custom_id": path.stem, "response": {"status_code": 200, "body": {"choices": [choice]}}, "error": None}


def imagetime(*arguments: object, findings: bool = False) -> str:
    """What the command prints. With `findings`, it may exit with 1."""
    command = [sys.executable, "-m", "curation", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode > findings or done.returncode < 0:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


if __name__ == "__main__":
    main()
