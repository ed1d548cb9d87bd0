"""Every rule, by group and by code."""

from collections.abc import Mapping
from types import ModuleType

from curation.lint import (
    action_only,
    casts,
    catalog,
    causes,
    config,
    contrast,
    domains,
    form,
    idle,
    judge,
    near_misses,
    places,
    prompts,
    reading,
    records,
    sketch,
    slips,
    staging,
    table,
    text,
)
from curation.lint.rule import Rule


def _declared(*modules: ModuleType) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(rule for module in modules for rule in vars(module).values() if isinstance(rule, Rule)))


GROUPS: Mapping[str, tuple[Rule, ...]] = {
    "Any file": _declared(reading),
    "Form": _declared(form, near_misses),
    "Logic": _declared(causes, idle, places, table),
    "Stages and variants": _declared(staging, casts, contrast),
    "The action_only setting": _declared(action_only),
    "Text": _declared(text, slips),
    "Sketches": _declared(sketch),
    "Across the catalog": _declared(catalog),
    "Prompts and the rubric": _declared(prompts, judge),
    "The workspace": _declared(records, domains, config),
}
RULES: Mapping[str, Rule] = {rule.code: rule for rules in GROUPS.values() for rule in rules}
