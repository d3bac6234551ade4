"""Layouts and databases, written into a build's scratch folder once. Each function returns a file's path."""

import json
import math
from functools import cache
from pathlib import Path

from builds import CHECKOUT, Build, run

Record = dict[str, object]
MAPS = CHECKOUT.parent / "shared/layouts"


class Absent(Exception):
    """The sample maps are no part of the project."""


def saved(build: Build, name: str, kind: str, content: Record) -> Path:
    file = build.scratch / f"{name}.json"
    file.write_text(json.dumps({"format": f"furnish-{kind}", "version": 1, **content}))
    return file


def sample(name: str) -> Path:
    if not (MAPS / name).is_file():
        raise Absent("the sample maps in ../shared are absent")
    return MAPS / name


def sixty_rooms(_build: Build) -> Path:
    return sample("sixty-rooms.json")


@cache
def converted(build: Build, name: str, *options: str) -> Path:
    file = build.scratch / Path(name).name
    run(build.furnish, "convert", sample(name), *options, "-o", file)
    return file


def donjon(build: Build) -> Path:
    return converted(build, "donjon/level_01.json", "--cell", "3.05")


@cache
def overgrown_watabou(build: Build) -> Path:
    layout = json.loads(converted(build, "watabou/observatory_of_the_serpent_savant.json").read_text())
    for room in layout["rooms"]:
        room["context"] = [*room.get("context", []), "overgrown"]
    return saved(build, "overgrown", "layout", layout)


@cache
def scene_of_rooms(build: Build, copies: int) -> Path:
    """Sixty-rooms, one copy a storey."""
    rooms = [{**room, "id": f"{room['id']}-{level}", "level": level, "floor": 10 * level}
             for level in range(copies) for room in json.loads(sixty_rooms(build).read_text())["rooms"]]
    scene = build.scratch / f"storeys-{copies}.scene.json"
    run(build.furnish, "generate", saved(build, "storeys", "layout", {"rooms": rooms}), "-o", scene)
    return scene


@cache
def square_room(build: Build, area: int, tag: str) -> Path:
    side = math.sqrt(area)
    room = {"id": "room", "tags": [tag], "outline": [[0, 0], [side, 0], [side, side], [0, side]],
            "doors": [{"at": [side / 2, 0], "width": 1}, {"at": [side, side / 2], "width": 1}]}
    return saved(build, f"{tag}-{area}", "layout", {"rooms": [room]})


def zoned_hall(build: Build) -> Path:
    return square_room(build, 5000, "storeroom")


def box(width: float, height: float) -> Record:
    return {"min": [-width / 2, 0, -width / 2], "max": [width / 2, height, width / 2]}


def tables_and_cups(count: int, tags: list[str]) -> list[Record]:
    """Every table answers a kitchen, and every cup a table. A table asks by all of `tags`."""
    top = {"position": [0, 0.8, 0], "size": [0.9, 0.5, 0.9], "tags": ["cup", *tags], "count": [1, 3]}
    table: Record = {"tags": ["kitchen", *tags], "system_tags": ["wall", "floor"], "bounds": box(1, 0.8),
                     "locations": [top]}
    cup: Record = {"tags": ["cup", *tags], "bounds": box(0.1, 0.1)}
    return [{"id": f"{name}{i}", **part} for name, part in (("table", table), ("cup", cup)) for i in range(count)]


@cache
def many_parts(build: Build, scale: int) -> tuple[Path, Path]:
    """A layout and a database, like the next three. `scale` is 1 or 10."""
    database = saved(build, f"parts-{scale}", "database", {"parts": tables_and_cups(500 * scale, [])})
    return square_room(build, 60, "kitchen"), database


@cache
def many_limits(build: Build, scale: int) -> tuple[Path, Path]:
    limit: Record = {"limit": {"dungeon": 2}}
    parts = [{**part, **limit} for part in tables_and_cups(500 * scale, [])]
    return square_room(build, 60, "kitchen"), saved(build, f"limits-{scale}", "database", {"parts": parts})


@cache
def many_tags(build: Build, scale: int) -> tuple[Path, Path]:
    parts = tables_and_cups(50, [f"tag{i}" for i in range(99 * scale)])
    return square_room(build, 60, "kitchen"), saved(build, f"tags-{scale}", "database", {"parts": parts})


@cache
def many_points(build: Build, scale: int) -> tuple[Path, Path]:
    points, radius = 999 * scale, 6
    turns = [2 * math.pi * i / points for i in range(points)]
    room = {"id": "room", "tags": ["kitchen"],
            "outline": [[radius * math.cos(turn), radius * math.sin(turn)] for turn in turns],
            "doors": [{"at": [radius, 0], "width": 1}, {"at": [-radius, 0], "width": 1}]}
    return saved(build, f"points-{scale}", "layout", {"rooms": [room]}), build.stock
