"""Running commands in turn, and setting the ratios of their times against goals."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

IMAGETIME = (sys.executable, "-m", "curation")

_SECONDS_BETWEEN_SAMPLES = 0.02
_MET = {True: "yes", False: "no", None: ""}


@dataclass(frozen=True)
class Options:
    """`scratch` is an empty folder for one group of jobs. `scale` multiplies the size of their input."""

    scratch: Path
    scale: float
    repeats: int

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))


@dataclass(frozen=True)
class Job:
    """A command, with what must be done before and after each run. Those are not timed."""

    command: Sequence[str | Path]
    before: Callable[[], object] = lambda: None
    after: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Timing:
    """`turns` are each run's seconds by the clock, and `cpu_seconds` are the processor's, over all threads."""

    turns: tuple[float, ...]
    cpu_seconds: float
    megabytes: float

    @property
    def seconds(self) -> float:
        return median(self.turns)


@dataclass(frozen=True)
class Row:
    """A line of the printed table."""

    job: str
    measured: str
    goal: str
    met: bool | None


def measure(job: Job) -> Timing:
    """Wall time, start-up included, and the highest of the samples of resident memory."""
    job.before()
    peak, finished = 0, threading.Event()

    def watch(pid: int) -> None:
        nonlocal peak
        with suppress(psutil.Error):
            watched = psutil.Process(pid)
            while not finished.wait(_SECONDS_BETWEEN_SAMPLES):
                peak = max(peak, watched.memory_info().rss)

    start, cpu_start = time.perf_counter(), _cpu_of_children()
    with subprocess.Popen(job.command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        threading.Thread(target=watch, args=(process.pid,), daemon=True).start()
        output = process.communicate()[0]
    seconds, cpu_seconds = time.perf_counter() - start, _cpu_of_children() - cpu_start
    finished.set()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, job.command))} failed:\n{output.decode('utf-8', 'replace')}")
    job.after()
    return Timing((seconds,), cpu_seconds, peak / 1e6)


def race(jobs: Mapping[str, Job], repeats: int) -> dict[str, Timing]:
    """Each job's times and worst memory. The jobs take turns, so that a busy spell falls on all alike."""
    runs: dict[str, list[Timing]] = {name: [] for name in jobs}
    for _ in range(repeats):
        for name, job in jobs.items():
            runs[name].append(timing := measure(job))
            print(
                f"{name}: {timing.seconds:.2f} s, {timing.cpu_seconds:.2f} s of CPU, {timing.megabytes:.0f} MB",
                file=sys.stderr,
            )
    return {
        name: Timing(tuple(t.seconds for t in own), median(t.cpu_seconds for t in own), max(t.megabytes for t in own))
        for name, own in runs.items()
    }


def within(job: str, ours: Timing, peer: Timing, *, times: float | None) -> Row:
    """The goal of taking at most so many times as long as a peer. None gives the ratio with no goal."""
    ratio, text = _ratio(ours, peer)
    measured = f"{_against(ours, peer)}: {text} as long"
    return Row(job, measured, f"within {times:g}×", ratio <= times) if times else Row(job, measured, "none", None)


def faster(job: str, ours: Timing, peer: Timing, *, times: float) -> Row:
    """The goal of being at least so many times as fast as a peer."""
    ratio, text = _ratio(peer, ours)
    return Row(job, f"{_against(ours, peer)}: {text} as fast", f"{times:g}× as fast", ratio >= times)


def under(job: str, ours: Timing, *, seconds: float) -> Row:
    return Row(job, f"{ours.seconds:.2f} s", f"under {seconds:g} s", ours.seconds < seconds)


def as_markdown(rows: Sequence[Row]) -> str:
    lines = [f"| {row.job} | {row.measured} | {row.goal} | {_MET[row.met]} |" for row in rows]
    return "\n".join(["| job | measured | goal | met |", "|---|---|---|---|", *lines])


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _ratio(first: Timing, second: Timing) -> tuple[float, str]:
    """The median of the turns' ratios, and its text. A machine's speed drifts, so only one turn's times compare."""
    ratios = [a / b for a, b in zip(first.turns, second.turns, strict=False)]
    spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" if len(ratios) > 1 else ""
    return median(ratios), f"{median(ratios):.2f}×{spread}"


def _against(ours: Timing, peer: Timing) -> str:
    cpu = f"CPU {ours.cpu_seconds:.2f} s against {peer.cpu_seconds:.2f} s"
    return f"{ours.seconds:.2f} s against {peer.seconds:.2f} s ({cpu})"
