"""Costs that most tests share and none is about. Nothing here replaces any part of the package."""

import compileall
import functools
import gc
import os
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

import certifi
import jinja2
import typer.main

# Chromium would start three spare renderers for each page, two of them for its address bar. This list of features
# replaces Playwright's own, so it ends with those of Playwright's that bear on these pages.
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
]

_MEMORY = Path("/dev/shm")
_ROOM = 4 * 2**30
_END_OF_CERTIFICATE = b"-----END CERTIFICATE-----\n"


def keep_temporary_files_in_memory():
    """Where there is room, programs may be run from there, and TMPDIR names no other place."""
    if "TMPDIR" in os.environ or not os.access(_MEMORY, os.W_OK) or shutil.disk_usage(_MEMORY).free < _ROOM:
        return
    if not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = str(_MEMORY)


def trust_one_certificate(folder):
    """Each HTTP client loads every certificate that it trusts, though the loopback servers use none."""
    first = Path(certifi.where()).read_bytes().partition(_END_OF_CERTIFICATE)[0]
    (path := Path(folder, "one.pem")).write_bytes(first + _END_OF_CERTIFICATE)
    os.environ.setdefault("IMAGETIME_TESTS_SSL_CERT_FILE", os.environ.get("SSL_CERT_FILE", ""))
    os.environ["SSL_CERT_FILE"] = str(path)


def trust_the_usual_certificates(monkeypatch):
    """For a test that downloads. The user's setting is kept in the environment, since workers inherit ours."""
    if usual := os.environ["IMAGETIME_TESTS_SSL_CERT_FILE"]:
        monkeypatch.setenv("SSL_CERT_FILE", usual)
    else:
        monkeypatch.delenv("SSL_CERT_FILE")


def start_programs_quickly():
    """Under PYTHONDONTWRITEBYTECODE each would compile the package again, and NumPy's idle threads spin."""
    compileall.compile_dir(Path(find_spec("curation").origin).parent, quiet=2)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def build_the_parser_once():
    """Typer builds every command's parser from its signature on each call."""
    typer.main.get_command = functools.cache(typer.main.get_command)


def compile_each_template_once():
    """The code is keyed on the template's text and the environment's settings. It is still rendered each time."""
    compile_anew, compiled = jinja2.Environment.compile, {}

    def compile_once(environment, source, *arguments, **options):
        settings = {name: value for name, value in vars(environment).items() if name not in ("loader", "cache")}
        key = (type(environment), repr(settings), source, arguments, *options.items())
        if key not in compiled:
            compiled[key] = compile_anew(environment, source, *arguments, **options)
        return compiled[key]

    jinja2.Environment.compile = compile_once


def collect_garbage_seldom():
    """Each full collection would walk all that the tests have imported."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
