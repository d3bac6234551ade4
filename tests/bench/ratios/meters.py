"""Three ways to measure a command."""

import re
import time
from dataclasses import dataclass
from functools import cache
from typing import Callable

from builds import Build, run

Command = tuple[object, ...]


@dataclass(frozen=True)
class Reading:
    cost: float
    entities: int

    def __sub__(self, other: "Reading") -> "Reading":
        return Reading(self.cost - other.cost, self.entities - other.entities)


@dataclass(frozen=True)
class Meter:
    unit: str
    read: Callable[[Build, Command], Reading]
    repeats: int  # how many times a short work is done in one process, so that it stands clear of the start
    is_exact: bool


def number_in(text: str, pattern: str) -> int:
    found = re.search(pattern, text)
    return int(found[1].replace(",", "")) if found else 0


def reading(cost: float, said: str) -> Reading:
    return Reading(cost, number_in(said, r"([\d,]+) entities"))


def seconds(build: Build, command: Command) -> Reading:
    start = time.perf_counter()
    said = run(*command, folder=build.scratch)
    return reading(time.perf_counter() - start, said)


@cache
def instructions(build: Build, command: Command) -> Reading:
    said = run("valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts", *command,
               folder=build.scratch)
    return reading(number_in(said, r"I\s+refs:\s+([\d,]+)"), said)


@cache
def peak_bytes(build: Build, command: Command) -> Reading:
    """By GNU time: a child of this process would start out counted as large as this process."""
    said = run("/usr/bin/time", "-f", "peak %M", *command, folder=build.scratch)
    return reading(number_in(said, r"peak (\d+)") * 1024, said)


CLOCK = Meter("s", seconds, repeats=20, is_exact=False)
COUNTER = Meter("instr", instructions, repeats=3, is_exact=True)
MEMORY = Meter("B", peak_bytes, repeats=1, is_exact=True)
