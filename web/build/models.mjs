// Packs the stock models for src/three/stock-models.ts. It reads only the OBJ that meshes/maker writes.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const unit = 0.0001;

/** @param {string} file */
function statements(file) {
  return readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.trim().split(" "));
}

/** @param {number[]} numbers */
function differences(numbers) {
  return numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
}

/**
 * Red, green, blue and glow, by name. What glows takes its glow's colour.
 * @param {string} file
 */
function readPalette(file) {
  /** @type {Map<string, number[]>} */
  const palette = new Map();
  let name = "";
  for (const [word, ...rest] of statements(file)) {
    const color = rest.map(Number);
    const glow = Math.max(...color);
    if (word === "newmtl") name = rest.join(" ");
    if (word === "Kd") palette.set(name, [...color, 0]);
    if (word === "Ke" && glow > 0) palette.set(name, [...color.map((channel) => channel / glow), Math.min(glow, 1)]);
  }
  return palette;
}

/**
 * @param {string} file
 * @param {string[]} materials
 */
function readModel(file, materials) {
  /** @type {number[][]} */
  const axes = [[], [], []];
  /** @type {number[]} */
  const corners = [];
  /** @type {[number, number][]} */
  const runs = [];
  for (const [word = "", ...rest] of statements(file)) {
    const run = runs.at(-1);
    if (word === "v") {
      axes.forEach((along, axis) => along.push(Math.round(Number(rest[axis]) / unit)));
    } else if (word === "usemtl" && materials.includes(rest.join(" "))) {
      runs.push([materials.indexOf(rest.join(" ")), 0]);
    } else if (word === "f" && run && /^\d+ \d+ \d+$/.test(rest.join(" "))) {
      corners.push(...rest.map((corner) => Number(corner) - 1));
      run[1]++;
    } else if (!["", "#", "mtllib", "o", "s"].includes(word)) {
      throw new Error(`${file}: cannot pack "${[word, ...rest].join(" ")}"`);
    }
  }
  return { axes: axes.map(differences), corners: differences(corners), runs };
}

/** @param {string} folder */
export function packModels(folder) {
  const palette = readPalette(join(folder, "palette.mtl"));
  const files = readdirSync(folder).filter((file) => file.endsWith(".obj"));
  const models = files
    .sort()
    .map((file) => /** @type {const} */ ([file, readModel(join(folder, file), [...palette.keys()])]));
  return JSON.stringify({ unit, materials: [...palette.values()], models: Object.fromEntries(models) });
}
