"""Run the command line with a fault at its Nth change to the disk: `python fault_injection.py FAULT N ARGUMENT...`.

`kill` ends it just before that change. From that change on, `torn` has the system kill it in the middle of a write,
and `full` has the system refuse every write after a few bytes, as a full disk does.

With no arguments it forks a process for each run, which saves importing the libraries again. Each line of its input is
a JSON list of runs to `start` at once, and it answers with a line that has the log and the exit status of each.
"""

import atexit
import gc
import importlib
import itertools
import json
import os
import resource
import signal
import sys

from curation.cli.app import main

CHANGES = {"os.rename", "os.remove", "os.link", "os.rmdir", "os.mkdir"}
LIBRARIES = ("httpcore2", "jinja2.sandbox", "numpy", "openai.resources.chat", "openai.resources.images", "PIL.Image")


def inject(fault):
    if fault == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    if fault == "torn":
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        restore_default_signal()
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


def restore_default_signal():
    # Through libc, since Python sets handlers only on its main thread.
    import ctypes

    ctypes.CDLL(None).signal(int(signal.SIGXFSZ), 0)


def run(fault, nth, arguments):
    counter = itertools.count(1)

    def watch(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in CHANGES) and next(counter) == int(nth):
            inject(fault)

    atexit.register(lambda: print(f"\nchanges: {next(counter) - 1}", file=sys.stderr))
    sys.addaudithook(watch)
    main(arguments)


def start(folder, environment, fault, nth, arguments):
    """Fork a run, and return its process id and its standard error."""
    log, write = os.pipe()
    if pid := os.fork():
        os.close(write)
        return pid, log
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream, target in enumerate((nothing, nothing, write)):
        os.dup2(target, stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.exit(run(fault, nth, arguments))


def finish(pid, log):
    with os.fdopen(log, encoding="utf-8", errors="replace") as stream:
        return stream.read(), os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def serve():
    # Elsewhere it is not safe to fork once these are loaded.
    for name in LIBRARIES if sys.platform == "linux" else ():
        importlib.import_module(name)
    gc.freeze()
    for line in sys.stdin:
        started = [start(**each) for each in json.loads(line)]
        print(json.dumps([finish(*each) for each in started]), flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        run(sys.argv[1], sys.argv[2], sys.argv[3:])
    else:
        serve()
