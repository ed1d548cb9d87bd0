"""How the tables and the card of formats 1 and 2 differ from today's."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from curation.cases.settings import SETTINGS
from curation.core.documents import json_lines
from curation.store import paths
from curation.store.blob import Blob
from curation.store.manifest import About
from curation.store.verdicts import Verdict

RANKED_OTHERWISE = {"rank"}
"""The columns that were worked out by other rules. So was the order of the rows."""


def ranked_then(files: Mapping[str, Blob], verdicts: Sequence[Verdict], today: Sequence[Verdict]) -> Sequence[Verdict]:
    """Each verdict in the ranking that the release put it in. `today` has them as today's rules would."""
    if not (stated := _stated_rankings(files)):
        # Format 1 had one ranking for each judge.
        return verdicts
    scored = [(x, stated.get(paths.verdict_path(x.judge, x.item), x.judge)) for x in verdicts if x.scores]
    # An unscored verdict has no row that states its ranking, so it goes where the scored ones of its run went.
    runs = {_run(verdict): name for verdict, name in scored if name}
    names = {(verdict.folder, verdict.file_name): verdict.judge for verdict in today}
    unscored = [(x, runs.get(_run(x), names.get((x.folder, x.file_name)))) for x in verdicts if not x.scores]
    return [replace(verdict, judge=name) for verdict, name in (*unscored, *scored) if name]


def same_older_configs(found: Any, expected: Any) -> bool:
    """Whether a card's configs load the same files as today's would, by their names or by format 1's pattern."""
    if not (isinstance(found, list) and expected and len(found) == len(expected)):
        return bool(found == expected)

    def is_same(config: object, right: Mapping[str, Any]) -> bool:
        pattern = [{"split": paths.SPLIT, "path": f"{paths.config_folder(right['config_name'])}/*.parquet"}]
        # A description holds a digest of the rows, which depends on their columns.
        blank = {"description": None}
        return isinstance(config, dict) and config | blank in (
            {**right, **blank},
            {**right, **blank, "data_files": pattern},
        )

    return all(map(is_same, found, expected))


def _run(verdict: Verdict) -> tuple[object, ...]:
    return verdict.folder, verdict.provenance.protocol


def _stated_rankings(files: Mapping[str, Blob]) -> dict[str, str | None]:
    """The `ranking` in each score's row, by its verdict's path. None is a score that counted in no ranking."""
    stated = {}
    for blob in filter(None, (files.get(f"metadata/{setting}_scores.jsonl") for setting in SETTINGS)):
        for line in json_lines(blob.source):
            match line.data:
                case {"verdict_path": str(path), "ranking": str() | None as ranking}:
                    stated[path] = ranking
    return stated


def lists_every_scaffold(about: About) -> bool:
    """Before format 3 the cases' table had each case's scaffold, even one that no setting would send."""
    return about.format_version < 3


def data_globs(card: Blob) -> list[str]:
    """A card of format 1 names each config's shards by a pattern, which other files may match."""
    from huggingface_hub import metadata_load

    configs = (metadata_load(card.source) or {}).get("configs", ())
    named = (entry["path"] for config in configs for entry in config["data_files"])
    return [path for path in named if isinstance(path, str) and "*" in path]
