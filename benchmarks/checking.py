"""`validate` beside a schema-only checker, and how quickly the command starts."""

import sys
from collections.abc import Iterator

from benchmarks.harness import IMAGETIME, Job, Options, Row, faster, race, under
from benchmarks.workspaces import workspace_with_cases
from curation.core.resources import bundled
from curation.places.workspace import concept_paths, imported_spec_paths
from curation.store.init import init_workspace

SPECS = 750


def rows(options: Options) -> Iterator[Row]:
    count = options.scaled(SPECS)
    specs = imported_spec_paths(workspace_with_cases(options.scratch / "specs", count))
    catalog = init_workspace(options.scratch / "catalog")
    schema = bundled("schemas", "process_spec.schema.json")
    in_catalog = (*IMAGETIME, "-C", catalog.root)
    jobs = {
        "validate": Job((*IMAGETIME, "validate", *specs)),
        "check-jsonschema": Job((sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *specs)),
        "help": Job((*IMAGETIME, "--help")),
        "one concept": Job((*in_catalog, "validate", concept_paths(catalog)[0])),
    }
    timed = race(jobs, options.repeats)
    title = f"`validate` on {count:,} specs with all rules, against `check-jsonschema` with the schema alone"
    yield faster(title, timed["validate"], timed["check-jsonschema"], times=2)
    yield under("`--help`", timed["help"], seconds=0.3)
    yield under("`validate` on one concept, compared with the whole catalog", timed["one concept"], seconds=1)
