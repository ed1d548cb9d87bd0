"""`eval_results/<model>/`: the file that a model's owner can put under `.eval_results/` in the model's Hub repo."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from curation.release.table import Row
from curation.release.tables import Tables
from curation.store.paths import EVAL_RESULTS


def eval_results(tables: Tables) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """The path and entries of each ranked model's file: its adjusted score in each ranking, by which the Hub orders.

    There is none without a `repo_id`, since an entry must name the dataset's repo.
    """
    about = tables.contents.about
    by_model: dict[str, list[Row]] = defaultdict(list)
    for row in tables.leaderboard.rows if about.repo_id else ():
        if row["rank"] is not None:
            by_model[row["model"]].append(row)
    for model, rows in by_model.items():
        entries = [
            {
                "dataset": {"id": about.repo_id, "task_id": row["setting"]},
                "value": round(row["adjusted"], 4),
                **({"date": about.date_published} if about.date_published else {}),
                "source": {"url": f"https://huggingface.co/datasets/{about.repo_id}", "name": about.name},
                "notes": (
                    f"Overall score from 0 to 10 in version {about.version}, judged by {row['judge']}, "
                    f"on {row['n']} of {row['cases']} cases. Standing: {row['standing']}.{_remarks(row)}"
                ),
            }
            for row in rows
        ]
        yield f"{EVAL_RESULTS}/{model}/imagetime.yaml", entries


def _remarks(row: Row) -> str:
    text = ""
    if row["adjusted"] != row["overall"]:
        text += f" It is adjusted for the missing cases; the plain mean is {row['overall']:.4f}."
    if row["mixed"]:
        text += " The sheets come from more than one provider id or set of parameters."
    if row["answered_by"]:
        text += f" The server answered as {row['answered_by']}."
    return text
