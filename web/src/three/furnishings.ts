import { Color, Matrix4, Quaternion, Vector3 } from "three";

import type { Entity, FurnishedRoom, LaidPiece, Transform, Vec3, World } from "../index.js";
import type { Instance } from "./batch.js";
import type { Lamp } from "./lamplight.js";
import type { Standing } from "./masonry.js";

/** By part. */
export type Lights = Record<string, { shine: Vec3; position: Vec3; range: number }>;

export function matrixOf({ position, rotation = [0, 0, 0, 1], scale = 1 }: Transform | LaidPiece): Matrix4 {
  const stretch = typeof scale === "number" ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...position), new Quaternion(...rotation), stretch);
}

/** Where one room's entities and plants are. */
export class Furnishings {
  /** Null for one that the world has removed. */
  #entities: ((Instance & { entity: Entity }) | null)[];
  readonly #plants: [part: string, Instance][];

  constructor(
    readonly room: FurnishedRoom,
    readonly index: number,
  ) {
    this.#entities = room.entities.map((entity) => ({ matrix: matrixOf(entity), room: index, entity }));
    this.#plants = room.vegetation.flatMap(({ part, instances }) =>
      instances.map(([x, y, z, i, j, k, w, scale]): [string, Instance] => [
        part,
        { matrix: matrixOf({ position: [x, y, z], rotation: [i, j, k, w], scale }), room: index },
      ]),
    );
  }

  follow(world: World): void {
    this.#entities = this.room.entities.map((entity) => {
      const now = world.transform(entity);
      return now && { matrix: matrixOf(now), room: this.index, entity };
    });
  }

  lamps(lights: Lights): Lamp[] {
    return this.#entities.flatMap((instance) => {
      const light = instance && lights[instance.entity.part];
      if (!light) return [];
      const position = new Vector3(...light.position).applyMatrix4(instance.matrix);
      return {
        entity: instance.entity,
        room: this.room,
        position,
        shine: new Color(...light.shine),
        range: light.range,
      };
    });
  }

  eachStanding(standing: Standing | undefined, visit: (part: string, instance: Instance) => void): void {
    this.#entities.forEach((instance, index) => {
      if (instance && standing?.entities[index] !== 0) visit(instance.entity.part, instance);
    });
    this.#plants.forEach(([part, instance], index) => {
      if (standing?.plants[index] !== 0) visit(part, instance);
    });
  }
}
