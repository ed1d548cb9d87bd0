"""Moving what `data/` holds of renamed cases to their present ids. Until that is done, it is read where it lies."""

from dataclasses import replace

from curation.core.files import dump_json, write_file
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import as_stored, composed
from curation.model import paths
from curation.model.items import Item
from curation.model.verdicts import read_verdict, verdict_files
from curation.model.workspace import Workspace


def move_renamed_files(workspace: Workspace) -> None:
    renames = dict(workspace.history.renames())
    if not renames:
        return
    with workspace.lock():
        for case_id in set(renames.values()):
            _move_case_folder(workspace, case_id)
            for setting in workspace.setting_folders(workspace.generations_dir):
                for model in filter(lambda folder: folder.is_dir(), workspace.entries(setting)):
                    _move_sheet(workspace, Item(setting.name, model.name, case_id))
        for path, judge, item in list(verdict_files(workspace)):
            if composed(path.stem) in renames:
                data = {**read_verdict(path, judge, item).data, "case_id": item.case_id}
                write_file(path.with_stem(item.case_id), dump_json(data), durable=True)
                path.unlink()


def has_files(workspace: Workspace, case_id: str) -> bool:
    """Whether a sheet, a verdict or a reference is stored under this id."""
    verdicts = (item.case_id == case_id for _, _, item in verdict_files(workspace))
    sheets = (
        workspace.sheet_path(Item(setting.name, model.name, case_id), suffix).is_file()
        for setting in workspace.setting_folders(workspace.generations_dir)
        for model in workspace.entries(setting)
        for suffix in IMAGE_SUFFIXES
    )
    return any(verdicts) or any(sheets) or workspace.reference_qc_path(case_id).parent.is_dir()


def _move_case_folder(workspace: Workspace, case_id: str) -> None:
    folder = workspace.contained(workspace.case_dir(case_id))
    if composed(folder.name) != case_id:
        # The spec names the old id. An imported one is kept aside, and a compiled one is rendered again.
        if (folder / paths.CASE_RECORD_FILE).is_file():
            for name in (paths.SPEC_FILE, paths.CASE_RECORD_FILE):
                workspace.supersede(folder / name)
        (folder / paths.SPEC_FILE).unlink(missing_ok=True)
        folder.rename(folder.with_name(case_id))


def _move_sheet(workspace: Workspace, item: Item) -> None:
    stored_id = composed(workspace.sheet_record_path(item).stem)
    if stored_id == item.case_id:
        return
    # The image goes first: without its record it still counts as a sheet, and is not paid for again.
    for suffix in (*IMAGE_SUFFIXES, ".json"):
        if (
            path := as_stored(workspace.data_dir, paths.sheet_path(replace(item, case_id=stored_id), suffix))
        ).is_file():
            workspace.contained(path).rename(path.with_stem(item.case_id))
