"""Measures this checkout's build/ against the release, and prints each target's figure for both."""

import argparse
import math
import re
import statistics
import sys
import tempfile
from pathlib import Path

from builds import CHECKOUT, RELEASE, Build, Failed, release_sources
from inputs import Absent
from meters import Meter
from rows import ROWS, Row

LINE = "{:<44}{:<7}{:>14}{:>14}{:>7}  {}"


def medians(row: Row, meter: Meter, release: Build, today: Build, rounds: int) -> tuple[float, float]:
    """The builds take turns, so that a busy moment slows both. Where the release fails, its figure is NaN."""
    figures: dict[Build, list[float]] = {release: [], today: []}
    for turn in range(1 if meter.is_exact else rounds):
        for build in (release, today) if turn % 2 == 0 else (today, release):
            try:
                figures[build].append(row.figure(build, meter))
            except Failed:
                if build is today:
                    raise
    return statistics.median(figures[release] or [math.nan]), statistics.median(figures[today])


def shown(figure: float, unit: str) -> str:
    if math.isnan(figure):
        return "fails"
    if not unit:
        return f"{figure:.2f}"
    power = math.floor(math.log10(abs(figure)) / 3)
    return f"{figure / 1000**power:.3g} {['n', 'u', 'm', '', 'k', 'M', 'G'][power + 3]}{unit}"


def report(row: Row, meter: Meter, old: float, new: float) -> str:
    unit = "" if row.is_quotient else meter.unit
    gain = "" if row.is_quotient else shown(old / new, "")
    return LINE.format(row.work, meter.unit, shown(old, unit), shown(new, unit), gain, row.target)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev ratios", description=__doc__)
    parser.add_argument("rows", nargs="?", default="", help="a regular expression: only the rows that it finds")
    parser.add_argument("--rounds", type=int, default=7, help="a time is the median of this many; 0 takes no times")
    parser.add_argument("--no-counts", action="store_true", help="count no instructions, which takes minutes")
    options = parser.parse_args()
    left_out = {"s": options.rounds < 1, "instr": options.no_counts}
    sources = release_sources()
    if sources is None:
        print(f"Skipped the ratios: git's history here does not hold the release, {RELEASE}.")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        release, today = Build(sources, Path(scratch, "release")), Build(CHECKOUT, Path(scratch, "today"))
        release.prepare()
        today.prepare()
        print(LINE.format("work", "by", RELEASE, "today", "gain", "target"))
        for row in (row for row in ROWS if re.search(options.rows, row.work)):
            try:
                for meter in (meter for meter in row.meters if not left_out.get(meter.unit)):
                    print(report(row, meter, *medians(row, meter, release, today, options.rounds)), flush=True)
            except Absent as absence:
                print(f"{row.work}: skipped, since {absence}")
    return 0


try:
    sys.exit(main())
except Failed as failure:
    sys.exit(f"This failed: {failure}")
