"""A sheet's recorded hash is trusted only while the file's times show no later write."""

import os
from pathlib import Path

import pytest

from curation.core.hashing import hash_bytes
from curation.places.workspace import Results
from curation.release.scan import stamp
from curation.store import sheets
from curation.store.items import Item
from support.samples import MILK, add_sheet

SECOND = 10**9


def with_ctime(info, ctime):
    return os.stat_result(tuple(info), {"st_mtime_ns": info.st_mtime_ns, "st_ctime_ns": ctime})


@pytest.mark.parametrize("modified", [60, -3600], ids=["written anew", "copied over from an older file"])
def test_on_windows_a_sheet_overwritten_at_the_same_size_gets_its_new_hash(workspace, monkeypatch, modified):
    sheet = add_sheet(Results(workspace), Item("prompt_only", "sdxl", MILK))
    created, real_stat = sheet.path.stat().st_mtime_ns, Path.stat

    def windows_stat(path, **options):
        info = real_stat(path, **options)
        return with_ctime(info, created) if path == sheet.path else info

    monkeypatch.setattr(Path, "stat", windows_stat)
    monkeypatch.setattr("curation.core.files._CTIME_IS_CREATION", True)
    with monkeypatch.context() as untouched:
        untouched.setattr(sheets, "hash_file", lambda path: pytest.fail("an untouched sheet was hashed"))
        assert sheets.load_sheet(workspace, sheet.item).sha256 == sheet.sha256

    before, other = stamp(sheet.path.stat()), sheet.path.read_bytes()[::-1]
    sheet.path.write_bytes(other)
    os.utime(sheet.path, ns=(created, created + modified * SECOND))
    assert sheets.load_sheet(workspace, sheet.item).sha256 == hash_bytes(other)
    assert stamp(sheet.path.stat()) != before
