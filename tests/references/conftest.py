import pytest

from support.hub import hub  # noqa: F401
from support.rating_pages import open_page  # noqa: F401
from support.served import server, workspace  # noqa: F401


@pytest.fixture
def run(workspace, imagetime):  # noqa: F811
    """Runs a command that must succeed."""

    def run(*arguments):
        done = imagetime("-C", workspace.root, *arguments)
        assert done.status == 0, done.out + done.err
        return done

    return run
