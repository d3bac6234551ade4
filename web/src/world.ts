import { type Attachment, type Engine, handles } from "./engine.js";
import { FurnishError } from "./error.js";
import type { Entity, FurnishedRoom, Scene } from "./generated/scene.js";

/** `[x, z]` */
export type Vec2 = [number, number];
/** `[x, y, z]` */
export type Vec3 = [number, number, number];
/** A whole number below 2^64. Beyond 2^53, give a bigint or its digits. */
export type Seed = number | bigint | string;

export interface Transform {
  position: Vec3;
  /** A quaternion: `[x, y, z, w]`. */
  rotation?: [number, number, number, number];
  scale?: number;
}

/** An upright cylinder that stands on the ground. */
export interface Collider {
  /** The middle of its underside. */
  position: Vec3;
  /** The default is 0.3. */
  radius?: number;
  /** The default is 1.8. */
  height?: number;
  /** It passes over parts that are no higher. The default is 0.15. */
  step?: number;
}

export interface Contact {
  blocker: "wall" | "column" | "pit" | "entity" | "floor" | "ceiling" | "door" | "added";
  /** Of the entity, the door or what was added; else empty. */
  id: string;
  /** 0 to 1: how much of the way was free. */
  fraction: number;
  /** Where the collider, or the line, had got to. */
  position: Vec3;
  /** Away from the blocker. */
  normal: Vec3;
}

/** A door, once for both of its sides. */
export interface Doorway {
  id: string;
  kind: "open" | "door" | "gate" | "secret" | "stairs";
  /** All of them are needed. */
  locks: string[];
  /** The middle of its sill. */
  position: Vec3;
  /** Out of `room`. */
  direction: Vec3;
  width: number;
  height: number;
  room: string;
  /** Null where it leads out of the scene. */
  beyond: string | null;
}

/** Square cells over one storey. Columns run along X, and rows along Z. */
export interface Grid {
  columns: number;
  rows: number;
  /** The first cell's least corner. */
  origin: Vec2;
  /** Row by row. Bit 1: solid. Bit 2: a wall before the next column. Bit 4: a wall before the next row. */
  cells: Uint8Array;
}

export interface SpawnOptions extends Omit<Collider, "position"> {
  seed: Seed;
  /** The default is 1. */
  count?: number;
  /** The least distance between two. */
  apart?: number;
  /** Left out, rooms are drawn by area. */
  room?: FurnishedRoom | string;
}

export function seedText(seed: Seed): string {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new FurnishError(`the seed ${String(seed)} must be a whole number, and a bigint if it is 2^53 or more`);
  }
  return String(seed);
}

/** Finds an item's place in a list, from the item or from its id. */
function indexer<Item extends { id: string }>(items: readonly Item[], noun: string): (item: Item | string) => number {
  let places: Map<Item | string, number> | undefined;
  return (item) => {
    places ??= new Map(items.flatMap((each, index) => [each, each.id].map((key) => [key, index] as const)));
    const id = typeof item === "string" ? item : item.id;
    const index = places.get(item) ?? places.get(id);
    if (index === undefined) throw new FurnishError(`the scene has no ${noun} "${id}"`);
    return index;
  };
}

/** A scene as a game changes it. Every answer is the same on every machine. */
export class World {
  readonly #engine: Engine;
  readonly #handle: number;
  readonly #release: () => void;
  readonly #rooms: readonly FurnishedRoom[];
  readonly #entities: readonly Entity[];
  readonly #roomIndex: (room: FurnishedRoom | string) => number;
  readonly #entityIndex: (entity: Entity | string) => number;
  readonly #doorIndex: (door: Doorway | string) => number;
  readonly doorways: readonly Doorway[];

  /** @internal */
  constructor(engine: Engine, handle: number, scene: Scene, doorways: readonly Doorway[]) {
    this.#engine = engine;
    this.#handle = handle;
    this.#release = engine.keepFor(this, handle);
    this.#rooms = [...scene.rooms];
    this.#entities = scene.rooms.flatMap((room) => room.entities);
    this.doorways = doorways;
    this.#roomIndex = indexer(this.#rooms, "room");
    this.#entityIndex = indexer(this.#entities, "entity");
    this.#doorIndex = indexer(doorways, "door");
    handles.set(this, handle);
  }

  #ask(operation: string, request: object = {}): unknown {
    return this.#engine.call(operation, { world: this.#handle, ...request });
  }

  /**
   * The scene's entities that have a tag, a component, an id, a part (`part` or `part:variant`), a trait (`major`,
   * `group`, `key`, `gameplay` or `decor`), or that open a lock.
   */
  find(key: "tag" | "component" | "id" | "part" | "trait" | "unlocks", value: string): Entity[] {
    return (this.#ask("find", { key, value }) as number[]).flatMap((index) => this.#entities[index] ?? []);
  }

  /** The room that holds `point` between its floor and its ceiling. */
  roomAt(point: Vec3): FurnishedRoom | undefined {
    return this.#rooms[this.#ask("roomAt", { point }) as number];
  }

  /** The first thing on the collider's straight way, or null. With a zero `delta`, what it overlaps. */
  collide(collider: Collider, delta: Vec2): Contact | null {
    return this.#ask("collide", { collider, delta }) as Contact | null;
  }

  /** Where the collider ends up. It slides along what it meets, never tunnels, and follows ramps and terrain. */
  move(collider: Collider, delta: Vec2): Vec3 {
    return this.#ask("move", { collider, delta }) as Vec3;
  }

  /** What hides `to` from `from`, or null. */
  sight(from: Vec3, to: Vec3): Contact | null {
    return this.#ask("sight", { from, to }) as Contact | null;
  }

  /** The corners of a short way to `to`, or to within `reach` of it, with both ends. Empty when there is none. */
  path(collider: Collider, to: Vec3, reach = 0): Vec3[] {
    return this.#ask("path", { collider, to, reach }) as Vec3[];
  }

  /** Places where a collider stands free and can walk to a door. Fewer than `count` when the rooms are full. */
  randomPoints({ seed, count = 1, apart, room, ...size }: SpawnOptions): Vec3[] {
    return this.#ask("randomPoints", {
      collider: { ...size, position: [0, 0, 0] },
      seed: seedText(seed),
      count,
      apart,
      room: room === undefined ? undefined : this.#roomIndex(room),
    }) as Vec3[];
  }

  /** Which cells are free. With a `radius`, where a collider of that size can stand and step. */
  grid(cell: number, { level = 0, radius }: { level?: number; radius?: number } = {}): Grid {
    const grid = this.#ask("grid", { cell, level, radius }) as Omit<Grid, "cells"> & { cells: Attachment };
    return { ...grid, cells: new Uint8Array(this.#engine.bytes(grid.cells)) };
  }

  /** Moves an entity with its children, or brings a removed one back. Nothing tests the new place. */
  place(entity: Entity | string, transform: Transform): void {
    this.#ask("place", { entity: this.#entityIndex(entity), transform });
  }

  /** Removes an entity with its children. */
  remove(entity: Entity | string): void {
    this.#ask("remove", { entity: this.#entityIndex(entity) });
  }

  /** Where an entity is now; null when it is removed. */
  transform(entity: Entity | string): Required<Transform> | null {
    return this.#ask("transform", { entity: this.#entityIndex(entity) }) as Required<Transform> | null;
  }

  /** Adds a solid box of your own, or replaces the one with that id. A null `box` removes it. */
  block(id: string, box: { min: Vec3; max: Vec3 } | null, transform?: Transform): void {
    this.#ask("block", { id, box, transform });
  }

  /** It asks for no key. Locked and secret doors start shut, and all others open. */
  setDoor(door: Doorway | string, open: boolean): void {
    this.#ask("setDoor", { door: this.#doorIndex(door), open });
  }

  isOpen(door: Doorway | string): boolean {
    return this.#ask("isOpen", { door: this.#doorIndex(door) }) as boolean;
  }

  /** All in which it differs from a new world, as JSON text. */
  save(): string {
    return this.#ask("save") as string;
  }

  /** Undoes every change, then makes those that `save` gave. Returns a warning for each id that the scene lacks. */
  load(changes: string): string[] {
    return this.#ask("load", { changes }) as string[];
  }

  /** Frees its memory now, where the garbage collector might take long. It answers nothing afterwards. */
  dispose(): void {
    this.#release();
  }
}
