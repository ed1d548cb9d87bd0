"""Opening a site in real Chromium, from disk or from a loopback server."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


@pytest.fixture
def visit(browser, tmp_path):
    """`visit(address of index.html, view)` gives a page, whose `requested` lists what it has loaded.

    The test fails on a script error, on a request that leaves the site and, unless `failing`, on one that fails.
    It asks for `tmp_path` so that its pages are closed before their files are removed.
    """
    pages, problems = [], []

    def open_page(index, view="", *, failing=False, **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.requested = []

        def on_request(request):
            page.requested.append(request.url)
            if not request.url.startswith(index.removesuffix("index.html")):
                problems.append(request.url)

        page.on("request", on_request)
        page.on("pageerror", problems.append)
        if not failing:
            page.on("requestfailed", lambda request: "ABORTED" in request.failure or problems.append(request.url))
            page.on("console", lambda message: message.type != "error" or problems.append(message.text))
        page.goto(f"{index}#/{view}")
        page.wait_for_selector("h1")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []


@pytest.fixture
def serve():
    """`serve(folder)` gives the address of that folder on a plain file server."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def contrast_workspace(workspace):
    """The six usual concepts, and the contrast concept `kitchen_mug`."""
    mug = Path(__file__).parents[1] / "lint" / "fixtures" / "no-contrast" / "good" / "mug.yaml"
    shutil.copy(mug, workspace.catalog_dir / "kitchen")
    return workspace
