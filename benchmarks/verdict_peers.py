"""What `leaderboard` is timed against: `python verdict_peers.py parse|duckdb EVALUATIONS`."""

import json
import sys
from pathlib import Path


def parse(folder: Path) -> None:
    """Parse each verdict once, and do nothing with it."""
    for path in folder.glob("*/*/*/*.json"):
        json.loads(path.read_bytes())


def with_duckdb(folder: Path) -> None:
    """Two means for each model, straight from the files, with no intervals and no test for staleness."""
    import duckdb

    means = "avg(scores.C0.score), avg(scores.C5.score)"
    query = f"select provenance.model, {means} from read_json(?) group by all"
    print(duckdb.execute(query, [str(folder / "*/*/*/*.json")]).fetchall())


if __name__ == "__main__":
    {"parse": parse, "duckdb": with_duckdb}[sys.argv[1]](Path(sys.argv[2]))
