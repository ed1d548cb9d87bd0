import pytest

from curation.core.errors import ImageTimeError, InputError
from curation.places.workspace import concept_paths
from curation.store.init import init_workspace
from curation.store.workspace import Workspace
from support.samples import edit, put, snapshot


def test_a_workspace_is_found_from_any_folder_inside_it(workspace):
    assert Workspace.find(workspace.catalog_dir / "kitchen").root == workspace.root


def test_init_copies_the_catalog_unless_it_is_to_be_empty(tmp_path, empty_workspace):
    assert concept_paths(init_workspace(tmp_path / "full"))
    assert not concept_paths(empty_workspace)
    assert len(empty_workspace.domains) >= 22 and len(empty_workspace.config.models) == 11


@pytest.mark.parametrize("name", ["imagetime.yaml", "evaluation_prompt/rubric.yaml"])
def test_init_replaces_nothing(tmp_path, name):
    put(tmp_path / name, "mine")
    with pytest.raises(ImageTimeError):
        init_workspace(tmp_path)
    assert snapshot(tmp_path) == {name: b"mine"}


def test_a_version_is_read_as_typed(empty_workspace):
    edit(empty_workspace.config_path, "\nversion: 1.0.0", "\nversion: 1.10")
    assert empty_workspace.config.version == "1.10"


def test_models_are_matched_by_id_or_display_name(empty_workspace):
    names = ("FLUX.2 PRO", "Nano Banana 2", "SDXL", "My Model/v2")
    assert list(map(empty_workspace.config.model_id, names)) == ["flux.2-pro", "nano-banana-2", "sdxl", "my-model-v2"]


def test_two_models_cannot_share_a_name(empty_workspace):
    put(empty_workspace.config_path, "name: x\nversion: 1\nmodels:\n- {id: a, name: B}\n- {id: b}\n")
    with pytest.raises(InputError, match=r":5: .*shares an id, a name or an alias"):
        _ = empty_workspace.config


def test_outside_a_workspace_a_command_says_what_to_do(imagetime, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = imagetime("render")
    assert run.status == 2 and "imagetime init" in run.err


@pytest.mark.posix("control codes in file names")
def test_a_file_name_cannot_send_control_codes_to_the_terminal(workspace, imagetime, tmp_path):
    put(tmp_path / "sheets/\x1b[2J.png", "not an image")
    listed = imagetime("-C", workspace.root, "import", tmp_path / "sheets", "--model", "sdxl")
    refused = imagetime("-C", workspace.root, "import", tmp_path / "absent\x1b[2J")
    assert "\\x1b[2J" in listed.out and "\\x1b[2J" in refused.err
    assert "\x1b" not in listed.out + refused.err
