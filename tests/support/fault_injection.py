"""Run the command line with a fault at its Nth change to the disk: `python fault_injection.py FAULT N ARGUMENT...`.

`kill` ends it just before that change. From that change on, `torn` has the system kill it in the middle of a write,
and `full` has the system refuse every write after a few bytes, as a full disk does.
"""

import atexit
import itertools
import os
import resource
import signal
import sys

from curation.cli.app import main

CHANGES = {"os.rename", "os.remove", "os.link", "os.rmdir", "os.mkdir"}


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


if __name__ == "__main__":
    fault, nth, *arguments = sys.argv[1:]
    counter = itertools.count(1)

    def watch(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in CHANGES) and next(counter) == int(nth):
            inject(fault)

    atexit.register(lambda: print(f"\nchanges: {next(counter) - 1}", file=sys.stderr))
    sys.addaudithook(watch)
    main(arguments)
