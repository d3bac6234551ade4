import { BoxGeometry, FrontSide, type Material, Mesh, MeshLambertMaterial, type Object3D } from "three";

import type { Scene, ScenePart } from "../index.js";
import type { Shape } from "./batch.js";
import type { Lamplight } from "./lamplight.js";
import { stockModels } from "./stock-models.js";

/**
 * Gives a part's model, such as the `scene` of a loaded glTF. `path` is the part's `mesh`, joined to the scene's
 * `mesh_root`. Without an answer, a part gets its stock model, or else a box.
 */
export type ModelSource = (path: string, part: ScenePart) => Object3D | undefined | Promise<Object3D | undefined>;

/** Finds what each part looks like, and keeps the materials that it makes for that. */
export class Wardrobe {
  readonly #lamplight: Lamplight;
  readonly #source: ModelSource | undefined;
  readonly #copies = new Map<Material, Material>();
  readonly #stock: Material;
  readonly #plain: Material;
  readonly stone: Material;
  /** Where it lies in one plane with other stone, that shows. */
  readonly yieldingStone: Material;

  constructor(lamplight: Lamplight, source: ModelSource | undefined) {
    this.#lamplight = lamplight;
    this.#source = source;
    this.#stock = lamplight.applyTo(new MeshLambertMaterial({ vertexColors: true }), true);
    this.#plain = lamplight.applyTo(new MeshLambertMaterial({ color: 0xb0a590 }));
    // With that shadow side, a ceiling keeps out no light from above.
    const stone = { vertexColors: true, shadowSide: FrontSide };
    const behind = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };
    this.stone = lamplight.applyTo(new MeshLambertMaterial(stone));
    this.yieldingStone = lamplight.applyTo(new MeshLambertMaterial({ ...stone, ...behind }));
  }

  async shapesOf(part: ScenePart, scene: Scene): Promise<Shape[]> {
    const root = scene.mesh_root ?? ".";
    const path = part.mesh === undefined || root === "." ? (part.mesh ?? "") : `${root}/${part.mesh}`;
    const own = await this.#source?.(path, part);
    if (own !== undefined) return this.#shapesIn(own);
    if (part.mesh === undefined && (part.group === true || part.layer === "marker")) return [];
    // A database that includes the stock's names its models by way of the folder that the module has them in.
    const stockFile = /(?:^stock:|\/stock\/)(?:.*\/)?meshes\/([^/]+)$/.exec(path)?.[1];
    const stock = stockFile === undefined ? undefined : (await stockModels()).geometry(stockFile);
    if (stock !== undefined) return [{ geometry: stock.clone(), material: this.#stock }];
    const { min, max } = part.bounds;
    const box = new BoxGeometry(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
    box.translate((min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2);
    return [{ geometry: box, material: this.#plain }];
  }

  #shapesIn(model: Object3D): Shape[] {
    const shapes: Shape[] = [];
    model.updateWorldMatrix(true, true);
    model.traverseVisible((node) => {
      if (!(node instanceof Mesh)) return;
      const { geometry, material, matrixWorld } = node as Mesh;
      const lit = Array.isArray(material) ? material.map((one) => this.#copyOf(one)) : this.#copyOf(material);
      shapes.push({ geometry: geometry.clone(), material: lit, matrix: matrixWorld.clone() });
    });
    return shapes;
  }

  #copyOf(material: Material): Material {
    const copy = this.#copies.get(material) ?? this.#lamplight.applyTo(material.clone());
    this.#copies.set(material, copy);
    return copy;
  }

  dispose(): void {
    for (const material of [this.#stock, this.#plain, this.stone, this.yieldingStone, ...this.#copies.values()])
      material.dispose();
  }
}
