"""Where the files that only this package reads are kept. None of them enters a leaderboard or a release."""

from pathlib import Path

from curation.model.workspace import Workspace


def unreadable_reply_path(workspace: Workspace, name: str) -> Path:
    return workspace.contained(workspace.data_dir / "unreadable" / f"{name}.bin")


def reference_request_path(workspace: Workspace, case_id: str) -> Path:
    return workspace.contained(workspace.reference_qc_path(case_id).with_name("reference_request.json"))


def probe_sheet_path(workspace: Workspace, name: str) -> Path:
    return workspace.contained(workspace.data_dir / "calibration" / "sheets" / f"{name}.png")


def probe_verdict_path(workspace: Workspace, judge: str, name: str) -> Path:
    return workspace.contained(workspace.data_dir / "calibration" / "verdicts" / judge / f"{name}.json")
