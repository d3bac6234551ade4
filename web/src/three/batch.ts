import { type BufferGeometry, InstancedBufferAttribute, InstancedMesh, type Material, Matrix4 } from "three";

import type { Entity } from "../index.js";

/** Where one entity, plant or piece of the shell is drawn. */
export interface Instance {
  matrix: Matrix4;
  room: number;
  entity?: Entity;
}

/** One mesh of a model. */
export interface Shape {
  geometry: BufferGeometry;
  material: Material | Material[];
  /** From the mesh's space to the model's. */
  matrix?: Matrix4;
}

const product = new Matrix4();

/** One draw: a shape of a part, wherever that part shows. It owns the shape's geometry. */
export class Batch extends InstancedMesh {
  readonly #inModel: Matrix4;
  #rooms = new InstancedBufferAttribute(new Float32Array(), 1);
  instances: readonly Instance[] = [];

  constructor(shape: Shape, part: string, castsShadow: boolean) {
    super(shape.geometry, shape.material, 0);
    this.#inModel = shape.matrix ?? new Matrix4();
    this.name = part;
    this.visible = false;
    this.receiveShadow = true;
    this.castShadow = castsShadow;
  }

  fill(instances: readonly Instance[]): void {
    if (instances.length > this.#rooms.count) {
      this.dispose();
      this.instanceMatrix = new InstancedBufferAttribute(new Float32Array(16 * instances.length), 16);
      this.#rooms = new InstancedBufferAttribute(new Float32Array(instances.length), 1);
      this.geometry.setAttribute("room", this.#rooms);
    }
    instances.forEach(({ matrix, room }, index) => {
      this.setMatrixAt(index, product.multiplyMatrices(matrix, this.#inModel));
      this.#rooms.setX(index, room);
    });
    this.instances = instances;
    this.count = instances.length;
    this.visible = this.count > 0;
    this.instanceMatrix.needsUpdate = this.#rooms.needsUpdate = true;
    this.boundingBox = this.boundingSphere = null;
  }

  /** Frees what the renderer holds of it. It can still be drawn. */
  override dispose(): void {
    this.geometry.dispose();
    super.dispose();
  }
}
