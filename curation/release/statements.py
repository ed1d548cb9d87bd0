"""What a release says of its uses and limits, in the card and in `croissant.json` alike."""

from dataclasses import dataclass

from curation.cases.case import STATE_TABLE
from curation.release.contents import Contents

DESCRIPTION = (
    "A test of whether an image model can show a process over time. For each case a model draws one 2×2 sheet: the "
    "initial state, the onset, the transition and the final state of an action. A vision model then scores the sheet "
    "from 0 to 10 on capabilities (C) and diagnostics (D)."
)


@dataclass(frozen=True)
class Statements:
    """Sentences for a reader, and whether a model made any of the data."""

    uses: str
    limits: str
    biases: str
    people: str
    impact: str
    method: str
    is_synthetic: bool


def statements_of(contents: Contents, *, model_written: bool) -> Statements:
    compiled = sum(STATE_TABLE in case.spec for case in contents.cases.values())
    imported = len(contents.cases) - compiled
    by_model, drafted = bool(compiled and model_written), len(drafted_by(contents))
    method = [
        f"{compiled:,} cases were compiled from {'model-written ' * by_model}state tables." * bool(compiled),
        f"A model drafted {drafted:,} of the concepts." * bool(drafted),
        f"{imported:,} cases were imported as they were published." * bool(imported),
        "Each sheet is one generation of an image model, and each verdict names its judge." * bool(contents.sheets),
        "The release was built and checked with imagetime-curation.",
    ]
    return Statements(
        uses=(
            "Comparing image models on whether a scene stays coherent over four moments of an action, and studying how "
            "they fail. It is a test set: a model that was trained or tuned on it cannot be measured by it."
        ),
        limits=(
            "A score is a judge's reading of one sheet, so it carries that judge's errors. An interval reflects only "
            "the choice of concepts. Scores compare only within one setting and one judge. Four still panels say "
            "nothing of video, and the mapping of dimensions to levels is a reconstruction."
        ),
        biases=(
            "The actions, places and people reflect the choices of whoever wrote the cases, and sample no population. "
            "Image models add their own stereotypes, and a judge may favour polished pictures or its own maker's."
        ),
        people=(
            "Cases describe invented people, and are not meant to name or show a real one. A generated picture may "
            "resemble someone by chance. Nothing screens the sheets or supplied photographs for that."
        ),
        impact=(
            "It can show where image models misrepresent cause and effect. A high score does not show that a model "
            "understands physics, or that its pictures are safe to use as instructions or as evidence."
        ),
        method=" ".join(filter(None, method)),
        is_synthetic=by_model or bool(drafted or contents.sheets),
    )


def drafted_by(contents: Contents) -> dict[str, str]:
    """The model that wrote each concept which `draft` made."""
    concepts = ((case.concept_id, case.compiled_from[0]) for case in contents.cases.values() if case.compiled_from)
    return {name: concept.drafted_by for name, concept in concepts if concept.drafted_by}
