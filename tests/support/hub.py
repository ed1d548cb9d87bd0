"""Starting the stand-in Hub, and pointing the real client at it. Any test can ask for the `hub` fixture."""

import os
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from support.loopback_hub import Hub

TOKEN = "hf_only_for_the_stand_in"


@contextmanager
def running_hub(root, *, token=None):
    """A stand-in that this process and its children use, with no waits between tries in this process.

    With `token`, it refuses every other one. The client always has `TOKEN`.
    """
    from huggingface_hub import constants, hf_api
    from huggingface_hub.utils import _http

    from curation.core import hub as our_client

    server = Hub(root, token=token)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    hurried = SimpleNamespace(**{**vars(time), "sleep": lambda seconds: None})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_ENDPOINT", server.url)
        patch.setenv("HF_TOKEN", TOKEN)
        # The libraries read the address once, when they are imported.
        patch.setattr(constants, "ENDPOINT", server.url)
        patch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", server.url + "/{repo_id}/resolve/{revision}/{filename}")
        patch.setattr(hf_api.api, "endpoint", server.url)
        patch.setattr(_http, "time", hurried)
        patch.setattr(our_client, "time", hurried)
        try:
            yield server
        finally:
            server.shutdown()
            server.server_close()


@pytest.fixture
def hub(tmp_path_factory):
    with running_hub(tmp_path_factory.mktemp("hub")) as server:
        yield server


def upload(repo_id, files, *, private=True):
    """Commit `{path: bytes}` to a dataset repo, as someone else might. Returns the commit's sha."""
    from huggingface_hub import CommitOperationAdd, HfApi

    api = HfApi()
    api.create_repo(repo_id, repo_type="dataset", private=private, exist_ok=True)
    operations = [CommitOperationAdd(path, content) for path, content in files.items()]
    return api.create_commit(repo_id, operations, commit_message="Upload", repo_type="dataset").oid


@contextmanager
def datasets_at(server, cache):
    """The `datasets` module, loading from the stand-in and contacting no other host."""
    import datasets
    from huggingface_hub import HfFileSystem

    assert os.environ["HF_UPDATE_DOWNLOAD_COUNTS"] == "0"
    HfFileSystem.clear_instance_cache()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(datasets.config, "HF_ENDPOINT", server.url)
        patch.setattr(datasets.config, "HUB_DATASETS_URL", server.url + "/datasets/{repo_id}/resolve/{revision}/{path}")
        patch.setattr(datasets.config, "HF_DATASETS_CACHE", cache)
        patch.setattr(datasets.config, "USE_PARQUET_EXPORT", False)
        yield datasets
