"""Bringing a workspace's files to the present format. Each step can be cut short, and is finished by the next run."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from curation.cases.imported_cases import ImportedSpec
from curation.core.errors import InputError
from curation.core.files import dump_json, walk_files, write_file
from curation.core.images import read_image_bytes
from curation.core.names import composed
from curation.core.progress import track
from curation.migrate.local_judges import judge_of_folder
from curation.migrate.records import keyed_anew
from curation.store import paths
from curation.store.references import best_reference, load_reference, reference_images, references_in, remove_reference
from curation.store.sheets import Sheet, sheet_record, supersede_sheet
from curation.store.snapshot import Kind
from curation.store.sources import store_sources
from curation.store.verdicts import Verdict
from curation.store.version import Version
from curation.store.workspace import Workspace

_DONE = "migrated-3"


def migrate_workspace(workspace: Workspace, version: Version, reread: Callable[[], Version]) -> bool:
    """Write what `version`, which was read through the adapters, holds in memory. Returns whether it did anything.

    The results are looked at once. A case or a picture that is put in an old place by hand is moved at any time.
    """
    marker = workspace.cache_dir / _DONE
    if marker.is_file() and not any(_moves(workspace, version)):
        return False
    with workspace.lock("render"), workspace.lock():
        steps = list(_moves(workspace, version := reread()))
        for step in steps:
            step()
        # A result that cannot be read is reported by the commands that need it.
        with suppress(InputError):
            rewrites = [] if marker.is_file() else list(_rewrites(workspace, reread() if steps else version))
            for path, content in track(rewrites, "Upgrading"):
                write_file(workspace.contained(path), content())
            write_file(workspace.contained(marker), "")
            return bool(steps or rewrites)
    return True


def _moves(workspace: Workspace, version: Version) -> Iterator[Callable[[], object]]:
    snapshot, history = version.snapshot, version.history
    for name, file in snapshot.of(Kind.FILE).items():
        if (name.startswith("templates/") or name == paths.CHECKLIST) and not (path := workspace.root / name).exists():
            yield partial(write_file, workspace.contained(path), file.read())
    for spec in snapshot.of(Kind.SPEC).values():
        if workspace.cases_dir in spec.path.parents:
            yield partial(_track_case, workspace, version, spec)
    for folder in workspace.entries(workspace.cases_dir) if history.earlier_ids else ():
        if (first_id := history.first_id(composed(folder.name))) != composed(folder.name):
            yield partial(_move_case_folder, workspace, folder, first_id)
    if history.earlier_ids:
        for sheet in snapshot.of(Kind.SHEET).values():
            if composed(Path(sheet.image_name or sheet.record_name).stem) != sheet.item.case_id:
                yield partial(_move_sheet, workspace, sheet)
    model = workspace.config.judge.model
    for folder in workspace.entries(workspace.calibration_dir / "verdicts"):
        if not (target := folder.with_name(judge_of_folder(folder, model))).exists():
            yield partial(folder.rename, target)
    judges = {folder: judge_of_folder(folder, model) for folder in workspace.entries(workspace.evaluations_dir)}
    if history.earlier_ids or any(composed(folder.name) != judge for folder, judge in judges.items()):
        for verdict in snapshot.of(Kind.VERDICT).values():
            if (composed(verdict.path.stem), composed(verdict.path.parts[-4])) != (verdict.item.case_id, verdict.judge):
                yield partial(_move_verdict, workspace, verdict)


def _rewrites(workspace: Workspace, version: Version) -> Iterator[tuple[Path, Callable[[], bytes | str]]]:
    """Verdicts go before sheets, since an image must be older than its record only, and that stays so."""
    for reference in version.snapshot.of(Kind.REFERENCE).values():
        if (keyed := keyed_anew(reference, version)) is not reference:
            yield workspace.reference_qc_path(reference.case_id), partial(dump_json, keyed.qc)
    for verdict in version.snapshot.of(Kind.VERDICT).values():
        if (keyed := keyed_anew(verdict, version)) is not verdict or verdict.source:
            yield verdict.path, keyed.content
    for sheet in version.snapshot.of(Kind.SHEET).values():
        if sheet.source and sheet.record_name and sheet.record.sha256 == sheet.sha256:
            yield sheet.folder / sheet.record_name, partial(_record_text, keyed_anew(sheet, version))


def _record_text(sheet: Sheet) -> str:
    return dump_json(sheet.read_record())


def _track_case(workspace: Workspace, version: Version, spec: ImportedSpec) -> None:
    """Move an imported case to `imported/cases/`. Its spec is written last, so that it is always whole somewhere."""
    old, files = spec.path.parent, version.benchmark.case_files(spec.case)
    credits = (version.sources[key] for key in spec.sources if key in version.sources)
    store_sources(workspace, credits, tracked=spec.sources)
    for name, content in files.items():
        write_file(workspace.contained(workspace.imported_cases_dir / old.name / name), content, durable=True)
    for name in reversed(files):
        (old / name).unlink(missing_ok=True)


def _move_case_folder(workspace: Workspace, folder: Path, first_id: str) -> None:
    """A rename used to move a case's pictures to its new id."""
    target = workspace.contained(workspace.case_dir(first_id))
    if reference_images(workspace, folder) and (old := load_reference(workspace, first_id)):
        new = best_reference([*references_in(workspace, folder, first_id), old])
        remove_reference(workspace, old) if new is not old else workspace.supersede(folder)
    for path in list(walk_files(folder)):
        (place := target / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        path.replace(place)
    shutil.rmtree(folder, ignore_errors=True)


def _move_sheet(workspace: Workspace, sheet: Sheet) -> None:
    """The files are copied, and the old image is removed first, since without its record it would still count."""
    record = sheet_record(sheet.item, sheet.status, sheet.read_record())
    supersede_sheet(workspace, sheet.item)
    if sheet.path:
        write_file(workspace.sheet_path(sheet.item, sheet.path.suffix), read_image_bytes(sheet.path), durable=True)
    write_file(workspace.sheet_record_path(sheet.item), dump_json(record), durable=True)
    for name in filter(None, (sheet.image_name, sheet.record_name)):
        (sheet.folder / name).unlink()


def _move_verdict(workspace: Workspace, verdict: Verdict) -> None:
    workspace.replace_file(workspace.verdict_path(verdict.judge, verdict.item), verdict.content(), durable=True)
    verdict.path.unlink()
    with suppress(OSError):
        os.removedirs(verdict.folder)
