"""The score tables in a dataset's `metadata/`, which mostly repeat its verdicts and must not stand in their way."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from curation.core.errors import Finding
from curation.importers.offers import Offers, ScoreOffer
from curation.store.config import Config


def add_metadata_tables(
    offers: Offers, tables: Mapping[Path, tuple[list[ScoreOffer], list[Finding]]], config: Config
) -> None:
    """Offer each table's rows. One that cannot be understood is listed as extra, if the scores are there without it."""
    verdicts = [offer for offer in offers.scores if not offer.is_table_row]
    judged = {(config.model_id(x.labels.model), x.labels.case_id) for x in verdicts if x.labels.model}
    problems = {path: _problem(*table, judged, config) for path, table in tables.items()}
    can_do_without = bool(verdicts) or None in problems.values()
    for path, (rows, findings) in tables.items():
        if problems[path] and can_do_without:
            offers.extra.append(path)
            offers.findings.append(Finding.warning("table", path, f"this table was left out: {problems[path]}"))
            continue
        # A table may name the judge where the verdicts that it repeats do not.
        if verdicts and not any(offer.labels.judge for offer in verdicts) and len({x.labels.judge for x in rows}) == 1:
            rows = [replace(row, labels=replace(row.labels, judge=None)) for row in rows]
        offers.scores += rows
        offers.findings += findings


def _problem(
    rows: list[ScoreOffer], findings: list[Finding], judged: set[tuple[str, str]], config: Config
) -> str | None:
    if error := next((finding for finding in findings if finding.severity == "error"), None):
        return f"at line {error.line}, {error.message}"
    models = {row.labels.model for row in rows}
    if None in models:
        return "no column is known to name the model"
    ids = {name: config.model_id(name) for name in models if name}
    if judged and not any((ids[row.labels.model or ""], row.labels.case_id) in judged for row in rows):
        return "none of its rows names the model and case of a verdict beside it"
    return None
