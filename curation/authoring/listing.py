"""A workspace's cases with their prompts, for programs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.authoring.stats import FEATURES
from curation.cases.settings import SETTINGS
from curation.core.names import listed
from curation.places.workspace import Results
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class BenchmarkCase:
    """One case. `prompts` are by setting, for those that it has. `reference` is a picture of t1, never a sketch."""

    case_id: str
    concept_id: str
    domain: str
    action: str
    features: tuple[str, ...]
    prompts: Mapping[str, str]
    reference: Path | None
    spec: Mapping[str, Any]


def iter_cases(
    workspace: Workspace,
    *,
    cases: str | Iterable[str] = (),
    domains: str | Iterable[str] = (),
    case_set: str | None = None,
) -> Iterator[BenchmarkCase]:
    """The benchmark's cases in order, with the prompts that `generate` would send. Nothing needs to be rendered first.

    `cases` are the ids of cases or concepts. A name that matches nothing raises `ImageTimeError` at once.
    """
    results = Results(workspace)
    ids, slugs = listed(cases), listed(domains)
    wanted = results.cases if case_set is None else results.benchmark.cases_of_set(case_set)
    chosen = [case for case in results.benchmark.select(results.cases, ids=ids, domains=slugs) if case.id in wanted]
    prompts = results.prompts
    return (
        BenchmarkCase(
            case.id,
            case.concept_id,
            workspace.domain_of(case),
            case.action,
            features=tuple(name for name, flag in FEATURES.items() if case.has_flag(flag)),
            prompts={name: prompts.for_setting(case, name) for name in SETTINGS if prompts.has_setting(case, name)},
            reference=x.path if (x := results.real_reference(case.id)) and not results.is_rejected(x) else None,
            spec=case.spec,
        )
        for case in chosen
    )
