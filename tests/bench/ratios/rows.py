"""What is compared. A row's figure is a cost, or a quotient of two costs of one build."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Callable

import inputs
from builds import Build, run
from meters import CLOCK, COUNTER, MEMORY, Command, Meter, Reading

Layout = Callable[[Build], Path]
Scaled = Callable[[Build, int], tuple[Path, Path]]


@dataclass(frozen=True)
class Row:
    work: str
    target: str
    figure: Callable[[Build, Meter], float]
    meters: tuple[Meter, ...] = (CLOCK, COUNTER)
    is_quotient: bool = False


def scenes(layout: Layout, build: Build, meter: Meter) -> Reading:
    """Of `meter.repeats` seeds, without the start and the loading."""
    probe = (build.probe, build.stock, 1, layout(build))
    return meter.read(build, (*probe, meter.repeats)) - meter.read(build, (*probe, 0))


def a_scene(layout: Layout, build: Build, meter: Meter) -> float:
    return scenes(layout, build, meter).cost / meter.repeats


def an_entity(layout: Layout, build: Build, meter: Meter) -> float:
    made = scenes(layout, build, meter)
    return made.cost / made.entities


def against_sixty(layout: Layout, build: Build, meter: Meter) -> float:
    return an_entity(layout, build, meter) / an_entity(inputs.sixty_rooms, build, meter)


def batch(build: Build, meter: Meter, seeds: int, threads: int) -> Reading:
    run("rm", "-rf", build.scratch / "batch")
    return meter.read(build, (build.furnish, "generate", inputs.sixty_rooms(build), "--seeds", f"1..{seeds}",
                              "--threads", threads, "-o", "batch"))


def an_entity_to_json(build: Build, meter: Meter) -> float:
    more = batch(build, meter, 1 + meter.repeats, 1) - batch(build, meter, 1, 1)
    return more.cost / more.entities


def gain_of_two_threads(build: Build, meter: Meter) -> float:
    return batch(build, meter, 60, 1).cost / batch(build, meter, 60, 2).cost


def loading(build: Build, meter: Meter) -> float:
    probe = (build.probe, build.stock)
    return (meter.read(build, (*probe, meter.repeats)) - meter.read(build, (*probe, 0))).cost / meter.repeats


def one_room(build: Build, meter: Meter) -> float:
    command = (build.furnish, "generate", inputs.square_room(build, 20, "kitchen"))
    return min(meter.read(build, command).cost for _ in range(meter.repeats))


def gltf_peak(copies: int, build: Build, meter: Meter) -> float:
    scene = inputs.scene_of_rooms(build, copies)
    return meter.read(build, (build.furnish, "export", scene, "-o", f"{copies}.glb")).cost


def gltf_growth(build: Build, meter: Meter) -> float:
    peak = gltf_peak(5, build, meter) / gltf_peak(1, build, meter)
    return peak / ((build.scratch / "5.glb").stat().st_size / (build.scratch / "1.glb").stat().st_size)


@cache
def commands_on(build: Build, layout: Path, database: Path) -> dict[str, Command]:
    scene = f"{layout.stem}.{database.stem}.scene.json"
    run(build.furnish, "generate", layout, "-d", database, "-o", scene, folder=build.scratch)
    return {"generate": ("generate", layout, "-d", database, "-o", "again.json"),
            "check": ("check", scene),
            "explain": ("explain", layout, "-d", database, "--room", "room", "--seeds", "0..2"),
            "export": ("export", scene, "-o", "scaled.glb")}


def tenfold(scaled: Scaled, command: str, build: Build, meter: Meter) -> float:
    small, large = (meter.read(build, (build.furnish, *commands_on(build, *scaled(build, scale))[command]))
                    for scale in (1, 10))
    return large.cost / small.cost


SCALED: dict[str, Scaled] = {"1,000 to 10,000 parts": inputs.many_parts,
                             "1,000 to 10,000 limits": inputs.many_limits,
                             "100 to 1,000 tags": inputs.many_tags,
                             "999 to 9,990 points": inputs.many_points}

ROWS = [
    Row("sixty-rooms in memory, an entity", "gain 2.5", partial(an_entity, inputs.sixty_rooms)),
    Row("sixty-rooms to JSON, an entity", "14 k instr", an_entity_to_json),
    Row("60 seeds, one thread / two", "1.8 or more", gain_of_two_threads, (CLOCK,), is_quotient=True),
    Row("largest Watabou overgrown, a scene", "gain 1", partial(a_scene, inputs.overgrown_watabou)),
    Row("an entity, donjon at 3.05 / sixty", "1.5 or less", partial(against_sixty, inputs.donjon), is_quotient=True),
    Row("an entity, 5,000 m2 hall / sixty", "1.5 or less", partial(against_sixty, inputs.zoned_hall), is_quotient=True),
    Row("loading the stock database", "gain 2", loading),
    Row("one room, start to exit", "gain 2", one_room),
    Row("glTF of 300 rooms, peak", "250 MB", partial(gltf_peak, 5), (MEMORY,)),
    Row("glTF from 60 rooms, peak's growth / file's", "1 or less", gltf_growth, (MEMORY,), is_quotient=True),
    *(Row(f"{what}, {command}", "12 or less", partial(tenfold, scaled, command), is_quotient=True)
      for what, scaled in SCALED.items() for command in ("generate", "check", "explain", "export")),
]
