import { Box2, Group, type Intersection, Vector2 } from "three";

import { type Engine, engine, handleOf } from "../engine.js";
import type { Doorway, Entity, Furnished, FurnishedRoom } from "../index.js";
import { Batch, type Instance } from "./batch.js";
import { Furnishings, type Lights, matrixOf } from "./furnishings.js";
import { type Lamp, Lamplight } from "./lamplight.js";
import { RoomMasonry, type ViewAngles } from "./masonry.js";
import { type ModelSource, Wardrobe } from "./wardrobe.js";

export interface View {
  /** Lowers the walls that would hide floors from a camera at these angles. Left out, rooms are whole and roofed. */
  cutAway?: ViewAngles;
  /** Which rooms to draw. Left out, all are. */
  rooms?: (room: FurnishedRoom) => boolean;
  /** Which doors to draw shut, where the shell has leaves for them. Left out, those that the world has shut. */
  shut?: (door: Doorway) => boolean;
}

export interface DungeonOptions extends View {
  model?: ModelSource;
  /** With false, the floors and walls that the scene's shell lacks are not generated. */
  masonry?: boolean;
  /** With false, only your own lights shine on it. `lamps` says where they could go. */
  lamplight?: boolean;
}

/** A way through a thick wall. The ends of its own walls show in the rooms that it joins, so it shares their light. */
function isThreshold({ outline }: FurnishedRoom): boolean {
  const { x, y } = new Box2().setFromPoints(outline.map((point) => new Vector2(...point))).getSize(new Vector2());
  return x * y < 4;
}

/** A scene as three.js objects: an InstancedMesh for each mesh of each part, and each room's masonry. */
export class Dungeon extends Group {
  readonly #engine: Engine;
  readonly #furnished: Furnished;
  readonly #isLamplit: boolean;
  readonly #stage: { handle: number; lights: Lights };
  readonly #release: () => void;
  readonly #lamplight: Lamplight;
  readonly #wardrobe: Wardrobe;
  readonly #rooms: Furnishings[];
  readonly #batches: Batch[] = [];
  /** By room. It is built when the room is first drawn. */
  readonly #masonry = new Map<number, RoomMasonry>();
  #view: View = {};
  #shut = new Set<string>();
  #lamps: readonly Lamp[] = [];

  private constructor(
    module: Engine,
    furnished: Furnished,
    { model, masonry = true, lamplight = true }: DungeonOptions,
  ) {
    super();
    this.name = "furnish";
    this.#engine = module;
    this.#furnished = furnished;
    this.#isLamplit = lamplight;
    const world = handleOf(furnished.world, "the world", "generate");
    this.#stage = module.call("stage", { world, masonry }) as { handle: number; lights: Lights };
    this.#release = module.keepFor(this, this.#stage.handle);
    this.#rooms = furnished.scene.rooms.map((room, index) => new Furnishings(room, index));
    this.#lamplight = new Lamplight(this.#rooms.length);
    this.#wardrobe = new Wardrobe(this.#lamplight, model);
  }

  /** Builds the scene as it was generated. `update` follows its world. */
  static async create(furnished: Furnished, options: DungeonOptions = {}): Promise<Dungeon> {
    const dungeon = new Dungeon(await engine(), furnished, options);
    await dungeon.#makeBatches();
    dungeon.#light();
    dungeon.show(options);
    return dungeon;
  }

  async #makeBatches(): Promise<void> {
    const { scene } = this.#furnished;
    const shadowless = new Set(
      scene.rooms
        .flatMap(({ vegetation, shell = [] }) => [
          ...vegetation,
          ...shell.filter(({ piece }) => piece === "floor" || piece === "ceiling"),
        ])
        .map(({ part }) => part),
    );
    const batches = Object.entries(scene.parts).map(async ([name, part]) => {
      const shapes = await this.#wardrobe.shapesOf(part, scene);
      return shapes.map((shape) => new Batch(shape, name, !shadowless.has(name)));
    });
    for (const batch of (await Promise.all(batches)).flat()) {
      this.#batches.push(batch);
      this.add(batch);
    }
  }

  #light(): void {
    const byRoom = new Map(this.#rooms.map((each) => [each.room.id, each.lamps(this.#stage.lights)]));
    this.#lamps = [...byRoom.values()].flat();
    for (const { room, index } of this.#isLamplit ? this.#rooms : []) {
      const beyond = isThreshold(room) ? (room.doors ?? []).map(({ to }) => to ?? "") : [];
      this.#lamplight.setRoom(
        index,
        [...new Set([room.id, ...beyond])].flatMap((id) => byRoom.get(id) ?? []),
      );
    }
  }

  #fill(): void {
    const byPart = new Map(this.#batches.map(({ name }): [string, Instance[]] => [name, []]));
    for (const [room, { visible, standing, pieces }] of this.#masonry) {
      if (!visible) continue;
      this.#rooms[room]?.eachStanding(standing, (part, instance) => byPart.get(part)?.push(instance));
      for (const piece of pieces) {
        if (!piece.door || this.#shut.has(piece.door)) byPart.get(piece.part)?.push({ matrix: matrixOf(piece), room });
      }
    }
    for (const batch of this.#batches) batch.fill(byPart.get(batch.name) ?? []);
  }

  #masonryOf({ room, index }: Furnishings): RoomMasonry {
    let masonry = this.#masonry.get(index);
    if (masonry === undefined) {
      const stone = isThreshold(room) ? this.#wardrobe.yieldingStone : this.#wardrobe.stone;
      masonry = new RoomMasonry(this.#engine, this.#stage.handle, index, stone);
      this.#masonry.set(index, masonry);
      this.add(masonry);
    }
    return masonry;
  }

  get lamps(): readonly Lamp[] {
    return this.#lamps;
  }

  /** Chooses what is drawn, and returns whether that changed. Only walls that change are built again. */
  show(view: View = {}): boolean {
    const { world } = this.#furnished;
    const { cutAway, rooms = () => true, shut = (door: Doorway) => !world.isOpen(door) } = (this.#view = view);
    const before = [...this.#shut].join("\n");
    this.#shut = new Set(world.doorways.filter(shut).map(({ id }) => id));
    let changed = before !== [...this.#shut].join("\n");
    for (const each of this.#rooms) {
      const shows = rooms(each.room);
      const masonry = shows ? this.#masonryOf(each) : this.#masonry.get(each.index);
      if (masonry === undefined) continue;
      if ((shows && masonry.build(cutAway)) || masonry.visible !== shows) changed = true;
      masonry.visible = shows;
    }
    if (changed) this.#fill();
    return changed;
  }

  /** Follows the world's doors, and what it has moved or removed: of the room that `entity` is from, or of all. */
  update(entity?: Entity | string): void {
    const id = typeof entity === "object" ? entity.id : entity;
    for (const each of this.#rooms) {
      if (id === undefined || each.room.entities.some((one) => one.id === id)) each.follow(this.#furnished.world);
    }
    this.#light();
    if (!this.show(this.#view)) this.#fill();
  }

  /** What a Raycaster has met, when that is a part of this dungeon and is drawn. */
  identify({ object, instanceId = -1 }: Intersection): { room: FurnishedRoom; entity?: Entity } | undefined {
    const instance = object instanceof Batch && object.parent === this ? object.instances[instanceId] : undefined;
    const index = instance?.room ?? [...this.#masonry].find(([, masonry]) => masonry === object.parent)?.[0] ?? -1;
    const room = this.#masonry.get(index)?.visible ? this.#rooms[index]?.room : undefined;
    return room && { room, entity: instance?.entity };
  }

  /** Frees its geometries, its materials and its memory in the module. Your own models are left as they were. */
  override dispose(): void {
    this.removeFromParent();
    for (const part of [...this.#batches, ...this.#masonry.values(), this.#wardrobe, this.#lamplight]) part.dispose();
    this.#release();
  }
}
