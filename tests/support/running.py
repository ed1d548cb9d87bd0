"""A workspace whose every model and judge is a loopback server, and ways to look at what a run left in it."""

import json
import subprocess
import sys
from contextlib import contextmanager

import yaml

from curation.store.items import Item
from curation.store.workspace import Workspace
from support.samples import MILK

KEY = "sk-test/0123456789abcdef"
KEY_ENV = "LOOPBACK_SECRET"
JUDGE = "openai-gpt-5.5-2026-04-23"
GPT, GEMINI, SEEDREAM, FLUX = HOSTED = ("gpt-image-2", "nano-banana-2", "seedream-5.0-lite", "flux.2-pro")


def edit_config(workspace, change):
    """Returns the workspace, opened again."""
    config = yaml.safe_load(workspace.config_path.read_text(encoding="utf-8"))
    change(config)
    workspace.config_path.write_text(yaml.safe_dump(config), encoding="utf-8")
    return Workspace(workspace.root)


def edit_model(workspace, model_id, **fields):
    """A field given as None is removed."""

    def change(config):
        model = next(each for each in config["models"] if each["id"] == model_id)
        model.update(fields)
        for name in (name for name, value in fields.items() if value is None):
            del model[name]

    return edit_config(workspace, change)


def point_at(workspace, server, monkeypatch):
    """Keep the shipped models, but so that none can reach its vendor or the Hub."""
    monkeypatch.setenv(KEY_ENV, KEY)
    for name in ("OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "BFL_BASE_URL"):
        monkeypatch.setenv(name, server.url)

    def change(config):
        for service in (config["judge"], *config["models"]):
            service.update(base_url=server.url, api_key_env=KEY_ENV)
        config["judge"]["price"] = 0.05

    return edit_config(workspace, change)


def record(workspace, model=GPT, case_id=MILK, setting="prompt_only"):
    return json.loads(workspace.sheet_record_path(Item(setting, model, case_id)).read_bytes())


def stored_verdict(workspace, model=GPT, case_id=MILK, setting="prompt_only", judge=JUDGE):
    return json.loads(workspace.verdict_path(judge, Item(setting, model, case_id)).read_bytes())


def statuses(result):
    return {status: count for status, count in result.counts.items() if count}


def reword_milk(workspace, sentence="It is morning."):
    """Change the first stage of both milk cases, and so all their prompts."""
    path = workspace.catalog_dir / "kitchen" / "pour_milk_into_a_glass.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("  t1: ", f"  t1: {sentence} "), encoding="utf-8")


@contextmanager
def started(workspace, *arguments):
    """The command line in a process of its own, which is killed on the way out."""
    command = [sys.executable, "-m", "curation", "-C", str(workspace.root), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()
