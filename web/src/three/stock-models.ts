import { BufferAttribute, BufferGeometry } from "three";

import { unpack } from "../embedded.js";
import packed from "../generated/models.js";

/** As web/build/models.mjs packs them. Each list of numbers holds the differences between neighbours. */
interface PackedModels {
  unit: number;
  /** Linear red, green and blue, and how much it glows. */
  materials: [number, number, number, number][];
  models: Record<string, { axes: number[][]; corners: number[]; runs: [material: number, triangles: number][] }>;
}

function summed(differences: readonly number[]): number[] {
  let sum = 0;
  return differences.map((difference) => (sum += difference));
}

export class StockModels {
  readonly #pack: PackedModels;
  readonly #built = new Map<string, BufferGeometry>();

  constructor(pack: PackedModels) {
    this.#pack = pack;
  }

  /** With flat faces and the attributes `color` and `glow`. It is shared: clone it. */
  geometry(file: string): BufferGeometry | undefined {
    const model = this.#pack.models[file];
    if (model === undefined || this.#built.has(file)) return this.#built.get(file);
    const corners = summed(model.corners);
    const positions = new Float32Array(3 * corners.length);
    model.axes.map(summed).forEach((along, axis) => {
      corners.forEach((vertex, corner) => (positions[3 * corner + axis] = (along[vertex] ?? 0) * this.#pack.unit));
    });
    const colors = new Uint16Array(3 * corners.length);
    const glows = new Float32Array(corners.length);
    let corner = 0;
    for (const [material, triangles] of model.runs) {
      const [red, green, blue, glow] = this.#pack.materials[material] ?? [1, 0, 1, 0];
      const color = [red * 65535, green * 65535, blue * 65535];
      glows.fill(glow, corner, corner + 3 * triangles);
      for (const end = corner + 3 * triangles; corner < end; corner++) colors.set(color, 3 * corner);
    }
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(positions, 3))
      .setAttribute("color", new BufferAttribute(colors, 3, true))
      .setAttribute("glow", new BufferAttribute(glows, 1));
    geometry.computeVertexNormals();
    this.#built.set(file, geometry);
    return geometry;
  }
}

let loaded: Promise<StockModels> | undefined;

export function stockModels(): Promise<StockModels> {
  return (loaded ??= unpack(packed).then(
    (bytes) => new StockModels(JSON.parse(new TextDecoder().decode(bytes)) as PackedModels),
  ));
}
