"""Every rule that needs only one concept."""

from collections.abc import Iterator
from functools import partial

from curation.core.errors import Finding
from curation.lint import (
    action_only,
    casts,
    causes,
    contrast,
    form,
    idle,
    near_misses,
    places,
    slips,
    staging,
    table,
    text,
)
from curation.lint.draft import Draft

_CHECKS = (
    form.check_names,
    form.check_values,
    table.check_entities,
    table.check_rows,
    table.check_counts,
    table.check_conserves,
    causes.check_results,
    causes.check_causes,
    places.check_places,
    places.check_presence,
    places.check_holders,
    staging.check_casts,
    staging.check_cast_states,
    staging.check_stages,
    text.check_wording,
)
_WARNING_ONLY = (
    near_misses.check_attributes,
    near_misses.check_values,
    idle.check_results,
    idle.check_causes,
    idle.check_rule,
    idle.check_conserves,
    casts.check_against_table,
    casts.check_sentences,
    action_only.check_action_only,
    slips.check_wording,
    slips.check_comments,
)


def check_concept(draft: Draft, icons: form.Icons, *, thorough: bool) -> Iterator[Finding]:
    """Unless it is `thorough`, the checks that can only warn are left out."""
    yield from draft.duplicates
    yield from form.check_shape(draft.document)
    if isinstance(draft.document.data, dict):
        yield from (contrast.check_contrast if draft.concept.deciding_fact else staging.check_variants)(draft)
        variants = {id(own): own for own in map(draft.of_variant, range(len(draft.concept.variants)))}
        checks = [*_CHECKS, *(_WARNING_ONLY if thorough else ())]
        found = (
            finding
            for own in variants.values() or [draft]
            for check in (partial(form.check_icons, icons=icons), *checks)
            for finding in check(own)
        )
        yield from dict.fromkeys(found)
