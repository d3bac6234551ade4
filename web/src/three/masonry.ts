import { BufferAttribute, BufferGeometry, Group, type Material, Mesh } from "three";

import type { Attachment, Engine } from "../engine.js";
import type { LaidPiece } from "../index.js";

/** Where the camera is, in degrees: `yaw` round +Y from +Z toward +X, and `pitch` above the horizon. */
export interface ViewAngles {
  yaw: number;
  pitch: number;
}

type MeshReply = Record<"positions" | "normals" | "colors" | "indices", Attachment>;

/** For each of a room's things, 0 when the wall that holds it is cut away. */
export type Standing = Record<"entities" | "plants", Uint8Array>;

/** One room's floor and walls, which the module builds as it does for `furnish render`. */
export class RoomMasonry extends Group {
  readonly #engine: Engine;
  readonly #request: { stage: number; room: number };
  readonly #ground: Mesh;
  readonly #walls: Mesh;
  standing: Standing | undefined;
  /** The room's shell, as far as it is not cut away. */
  pieces: readonly LaidPiece[] = [];

  constructor(engine: Engine, stage: number, room: number, material: Material) {
    super();
    this.#engine = engine;
    this.#request = { stage, room };
    this.#ground = new Mesh(this.#geometryOf(engine.call("ground", this.#request) as MeshReply), material);
    this.#walls = new Mesh(undefined, material);
    this.#ground.receiveShadow = this.#walls.receiveShadow = this.#walls.castShadow = true;
    this.add(this.#ground, this.#walls);
  }

  #geometryOf(mesh: MeshReply): BufferGeometry {
    const bytes = (name: keyof MeshReply): ArrayBuffer => this.#engine.bytes(mesh[name]);
    const positions = new BufferAttribute(new Float32Array(bytes("positions")), 3);
    return new BufferGeometry()
      .setIndex(new BufferAttribute(new Uint32Array(bytes("indices")), 1))
      .setAttribute("position", positions)
      .setAttribute("normal", new BufferAttribute(new Int8Array(bytes("normals")), 3, true))
      .setAttribute("color", new BufferAttribute(new Uint16Array(bytes("colors")), 3, true))
      .setAttribute("room", new BufferAttribute(new Float32Array(positions.count).fill(this.#request.room), 1));
  }

  /** Returns whether the walls changed. */
  build(cutAway: ViewAngles | undefined): boolean {
    const walls = this.#engine.call("walls", { ...this.#request, cutAway }) as
      ({ mesh: MeshReply; pieces: LaidPiece[] } & Record<keyof Standing, Attachment>) | null;
    if (walls === null) return false;
    this.#walls.geometry.dispose();
    this.#walls.geometry = this.#geometryOf(walls.mesh);
    const flags = (name: keyof Standing): Uint8Array => new Uint8Array(this.#engine.bytes(walls[name]));
    this.standing = { entities: flags("entities"), plants: flags("plants") };
    this.pieces = walls.pieces;
    return true;
  }

  override dispose(): void {
    this.#ground.geometry.dispose();
    this.#walls.geometry.dispose();
  }
}
