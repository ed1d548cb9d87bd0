"""Reading the file that a rating page saves, with the page's key from the workspace."""

from functools import partial

from curation.core.documents import Document
from curation.core.errors import InputError
from curation.core.schemas import require_valid
from curation.importers.offers import Labels, RatingOffer
from curation.store.rating_keys import RATING_PAGE, key_path, read_key
from curation.store.ratings import DEFAULT_PANEL
from curation.store.workspace import Workspace


def read_rating_file(document: Document, workspace: Workspace, rater: str | None) -> list[RatingOffer]:
    """`rater` takes the place of the name in the file."""
    data = require_valid(document, "rating_file")
    key = key_path(workspace, data[RATING_PAGE])
    if not key.is_file():
        message = f"this workspace has no key to the page {data[RATING_PAGE]}, so it cannot tell which sheets these are"
        remedy = f"Import the file where `imagetime rate` ran, or copy data/rating_keys/{key.name} from there."
        raise InputError([document.error("unknown-page", (RATING_PAGE,), message, remedy)])
    by_number = {str(number): shown for number, shown in enumerate(read_key(key), 1)}
    offers, all_cleared = [], data.get("cleared", {})
    for number in {**data["sheets"], **all_cleared}:
        given = {name: int(answer) for name, answer in data["sheets"].get(number, {}).items()}
        cleared, place = all_cleared.get(number, []), ("sheets" if given else "cleared", number)
        if not (shown := by_number.get(number)) or {*given, *cleared}.difference(shown.dimensions):
            message = f"the page did not ask for {' and '.join([*given, *cleared])} of a sheet {number}"
            raise InputError([document.error("mismatch", place, message, "Save the file again.")])
        answers = None
        if checklist := shown.checklist:
            if wrong := next((name for name, n in given.items() if not 1 <= n <= len(checklist.answers[name])), None):
                message = f"the page offered no answer {given[wrong]} for {wrong}"
                raise InputError([document.error("mismatch", place, message, "Save the file again.")])
            answers, given = (
                {name: ids[given[name] - 1] for name, ids in checklist.answers.items() if name in given},
                {},
            )
        labels = Labels(shown.case_id, shown.model, shown.setting, DEFAULT_PANEL)
        offer = partial(RatingOffer, document.path, document.line(*place), labels, shown=shown)
        offers.append(offer(rater=rater or data["rater"], values=given, cleared=cleared, answers=answers))
    if not offers:
        raise InputError([document.error("schema", ("sheets",), "the file holds no answer", "Save the file again.")])
    return offers
