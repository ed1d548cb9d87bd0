"""The dataset card. Its front matter and its tables of counts and scores are derived, so `verify` can check them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml
from jinja2 import Environment, StrictUndefined

from curation.authoring.stats import Stats, stats_of
from curation.cases.canary import CANARY
from curation.cases.case import STATE_TABLE
from curation.cases.language import UNDETERMINED
from curation.core.hashing import hash_json
from curation.core.text import for_markdown, for_terminal, markdown_table
from curation.release.judges import judge_rows
from curation.release.licences import card_licence
from curation.release.shards import comparable_rows
from curation.release.statements import DESCRIPTION, Statements, drafted_by
from curation.release.tables import CASES, Tables
from curation.scoring.bootstrap import mean_json
from curation.scoring.notes import coverage_notes, maker_notes
from curation.scoring.standings import Leaderboard, Standing
from curation.scoring.tables import interval_text
from curation.store.paths import OWN_CARD, SPLIT, config_folder
from curation.store.snapshot import Kind
from curation.store.workspace import Workspace

_TEMPLATE = Path(__file__).with_name("card.md.j2")


def card_text(tables: Tables, statements: Statements, shards: Collection[str], workspace: Workspace) -> str:
    contents = tables.contents
    # Every value in the template is escaped, unless it is marked as Markdown that was made here.
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True, finalize=_inert)
    body = environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        about=contents.about,
        description=_Markdown(DESCRIPTION),
        statements={name: _Markdown(text) for name, text in vars(statements).items()},
        picture=_picture(tables),
        own_text=_Markdown(own.text().strip()) if (own := contents.snapshot.of(Kind.FILE).get(OWN_CARD)) else None,
        canary=CANARY,
        judges=_judges_table(tables),
        scaffolds=Counter(row["scaffold_setting"] for row in tables.cases.rows),
        has_checklists=any(board.pass_rates.models for board in tables.boards),
        sources=contents.sources,
        citations=[_code_block(text) for text in dict.fromkeys(s.citation for s in contents.sources if s.citation)],
        compiled=sum(STATE_TABLE in case.spec for case in contents.cases.values()),
        cases=len(contents.cases),
        model_written=workspace.config.model_written,
        drafted=Counter(drafted_by(contents).values()),
        history=Counter(row["change"] for row in contents.history),
        counts=counts_table(tables),
        configs=_configs_table(tables) if tables.configs else None,
        examples=_code_block(_examples(tables, contents.about.repo_id), "python"),
        leaderboards=leaderboard_tables(tables),
        submissions=submissions_tables(tables),
        incomplete=any(not row["complete"] for row in tables.leaderboard.rows),
        truncated=any(row["truncated"] for row in tables.leaderboard.rows),
        coverage=_coverage(stats_of(workspace, contents.cases.values()), contents.about.domains),
    )
    front = yaml.safe_dump(front_matter(tables, shards), sort_keys=False, allow_unicode=True, width=float("inf"))
    return f"---\n{front}---\n\n{body}"


def front_matter(tables: Tables, shards: Collection[str]) -> dict[str, Any]:
    """`shards` are the paths of the Parquet files."""
    contents = tables.contents
    configs = [_config(tables, name, shards) for name in tables.configs]
    return {
        "pretty_name": for_terminal(" ".join(contents.about.name.split())),
        **card_licence(contents.licences),
        "language": sorted({case.language for case in contents.cases.values()} - {UNDETERMINED}),
        "size_categories": [_size_category(len(contents.cases))],
        "task_categories": ["text-to-image"],
        "tags": ["benchmark", "image-generation", "imagetime"],
        # With no configs, the Hub would guess a dataset from whatever files it finds.
        **({"configs": configs} if configs else {"viewer": False}),
    }


def _size_category(cases: int) -> str:
    """The Hub's name for the size of the default config."""
    limits = ((1_000, "n<1K"), (10_000, "1K<n<10K"), (100_000, "10K<n<100K"))
    return next((name for limit, name in limits if cases < limit), "100K<n<1M")


def _picture(tables: Tables) -> dict[str, str] | None:
    """The first sheet of the first ranked model, so that nobody picks a flattering one. Else the first scaffold."""
    contents = tables.contents
    leader = next(((row["setting"], row["model"]) for row in tables.leaderboard.rows), None)
    sheet = min(contents.sheets, key=lambda item: ((item.setting, item.model) != leader, item), default=None)
    if sheet:
        case_id, path = sheet.case_id, contents.sheets[sheet]
        what = f"A sheet by {contents.about.models.get(sheet.model, sheet.model)}"
    elif row := next((row for row in tables.cases.rows if row["scaffold_setting"]), None):
        case_id, path = row["case_id"], row["scaffold"]
        what = f"What a model is given in {row['scaffold_setting']}: the first panel, and three left to draw"
    else:
        return None
    return {"address": _Markdown(quote(path)), "what": what, "action": contents.cases[case_id].action}


def _config(tables: Tables, name: str, shards: Collection[str]) -> dict[str, Any]:
    """Each shard is named, so that a stray file is never loaded.

    `datasets` keys its cache of a folder on these fields, so the description holds a digest of the rows.
    """
    head = {"config_name": name, **({"default": True} if name == CASES else {})}
    digest = hash_json([hash_json(row) for row in comparable_rows(tables.configs[name], tables.contents.files)])
    own = sorted(path for path in shards if path.startswith(f"{config_folder(name)}/"))
    return {**head, "description": f"Content {digest[:16]}", "data_files": [{"split": SPLIT, "path": own}]}


def counts_table(tables: Tables) -> str:
    contents = tables.contents
    kinds = Counter(contents.reference_kinds.values())
    outcomes = Counter(record.status for item, record in contents.records.items() if item not in contents.sheets)
    scored = len(tables.scores.rows)
    always = {
        "cases": len(contents.cases),
        "concepts": len({case.concept_id for case in contents.cases.values()}),
        "domains": len(set(contents.domains.values())),
        "models": len({item.model for item in (*contents.records, *(v.item for v in contents.verdicts))}),
        "sheets": len(contents.sheets),
        "scored verdicts": scored,
    }
    where_present = {
        "checklists": len(tables.checklists.rows),
        "unscored verdicts": len(contents.verdicts) - scored,
        **{f"no sheet: {status}": outcomes[status] for status in sorted(outcomes)},
        **{f"references: {kind}": kinds[kind] for kind in sorted(kinds)},
    }
    rows = [*always.items(), *((name, count) for name, count in where_present.items() if count)]
    return _table(("content", "count"), rows)


def leaderboard_tables(tables: Tables) -> list[str]:
    """One headed table for each setting and judge."""
    found: list[str] = []
    for board in (board for board in tables.boards if board.models):
        has_levels = any(own.profile.levels for own in board.models)
        levels = [level.id for level in tables.contents.rubric.levels if has_levels]
        adjusted = ["adjusted"] if board.coverage_differs else []
        rates = board.pass_rates
        passing = ["pass rate", "its interval", "contrast"][
            : bool(rates.models) * (2 + any(x.contrast_n for x in rates.models.values()))
        ]
        headers = ("model", "rank", *adjusted, "scored", "C", "D", "overall", "95% interval", *passing, *levels)
        table = _table(headers, (_standing(board, own, levels, len(passing)) for own in board.models))
        on_judge = tables.contents.rankings.notes(board.setting, board.judge)
        notes = [*coverage_notes(board), *maker_notes(board), *on_judge]
        notes += [f"The checklists were answered by {rates.judge}."] * bool(passing)
        heading = f"### {for_markdown(board.setting)}, judged by {for_markdown(board.judge)}"
        found.append(_Markdown("\n\n".join([heading, table, *map(for_markdown, notes)])))
    return found


def submissions_tables(tables: Tables) -> list[str]:
    """The table of submitted models, if there are any."""
    contents, rows = tables.contents, []
    for model, standing in contents.standings.items():
        source = next((x for x in contents.sources if x.submission and x.submission.model == model), None)
        audit = contents.audits.get(source.id) if source else None
        stated = (source.credit, source.submission.benchmark_version) if source and source.submission else (None, None)
        found = (audit.sheets_judged, audit.gap) if audit else (None, None)
        rows.append((contents.about.models.get(model, model), standing.label, *stated, *found))
    headers = ("model", "standing", "submitted by", "run on version", "sheets audited", "submitted less audited")
    return [_table(headers, rows)] if rows else []


def _standing(board: Leaderboard, own: Standing, levels: Sequence[str], of_checklist: int) -> Sequence[object]:
    contrast = board.pass_rates.of(own.model)["contrast_rate"]
    place, coverage, profile = own.place, own.coverage, own.profile
    marks = " †" * (not coverage.complete) + " ‡" * bool(coverage.truncated)
    return (
        coverage.standing.after(own.name) + " §" * coverage.mixed,
        place.rank,
        *([place.adjusted] if board.coverage_differs else []),
        f"{coverage.scored:,} of {coverage.cases:,}{marks}",
        *map(mean_json, (profile.c_mean, profile.d_mean, place.overall)),
        interval_text(place.overall),
        *(*board.pass_rates.texts(own.model), None if contrast is None else f"{contrast:.0%}")[:of_checklist],
        *map(mean_json, map(profile.levels.get, levels)),
    )


def _judges_table(tables: Tables) -> str | None:
    rows = judge_rows(tables.contents)
    return _table(("judge", "judge prompt", "how it relates to the current judge"), rows) if rows else None


def _configs_table(tables: Tables) -> str:
    return _table(("config", "rows"), ((name, len(table.rows)) for name, table in tables.configs.items()))


def _coverage(stats: Stats, domain_names: Mapping[str, str]) -> dict[str, Any] | None:
    if not stats.cases:
        return None
    groups = {"feature": stats.features, "difficulty": stats.difficulties, "level": stats.levels}
    spread = [
        (f"{kind}: {name.replace('_', ' ')}", found.concepts, found.cases, found.domains)
        for kind, group in groups.items()
        for name, found in group.items()
        if found.cases
    ]
    domains = [(domain_names.get(slug, slug), n.concepts, n.cases) for slug, n in stats.domains.items() if n.cases]
    return {
        "scenes": stats.distinct_scenes,
        "spread": _table(("group", "concepts", "cases", "domains"), spread),
        "domains": _table(("domain", "concepts", "cases"), domains),
    }


def repo_line(repo_id: str | None) -> str:
    return f"repo = {repo_id or 'NAMESPACE/NAME'!r}"


def _examples(tables: Tables, repo_id: str | None) -> str:
    lines = ["from datasets import load_dataset"] if tables.configs else []
    lines += ["from huggingface_hub import snapshot_download", "", repo_line(repo_id)]
    lines += [f"{name} = load_dataset(repo, {name!r}, split={SPLIT!r})" for name in list(tables.configs)[:3]]
    lines += [
        "",
        "# Every image is stored twice, as a plain file and in Parquet, so name the folders that you need.",
        "# A download of thousands of files needs a login: run `hf auth login` first.",
        "snapshot_download(repo, repo_type='dataset', allow_patterns=['metadata/*', 'cases/*'])",
    ]
    return "\n".join(lines)


class _Markdown(str):
    """Text that is Markdown already."""


def _inert(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    if isinstance(value, int | float):
        return f"{value:,}" if isinstance(value, int) else f"{value:.2f}"
    return "–" if value is None else for_markdown(str(value))


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> _Markdown:
    return _Markdown(markdown_table((map(_inert, row) for row in (headers, *rows)), left=1))


def _code_block(text: str, language: str = "bibtex") -> _Markdown:
    """Fenced so that nothing in the text can close the fence."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return _Markdown(f"{fence}{language}\n{for_terminal(text.strip())}\n{fence}")
