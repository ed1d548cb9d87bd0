"""Reading the file that a rating page saves, with the page's key from the workspace."""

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
    offers = []
    for number, scores in data["sheets"].items():
        if not (shown := by_number.get(number)) or scores.keys() - shown.dimensions:
            message = f"the page did not ask for {' and '.join(scores)} of a sheet {number}"
            raise InputError([document.error("mismatch", ("sheets", number), message, "Save the file again.")])
        labels = Labels(shown.case_id, shown.model, shown.setting, DEFAULT_PANEL)
        values, line = {name: int(score) for name, score in scores.items()}, document.line("sheets", number)
        offers.append(
            RatingOffer(document.path, line, labels, rater=rater or data["rater"], values=values, shown=shown)
        )
    return offers
