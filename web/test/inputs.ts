import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const checkout = process.env["FURNISH_CHECKOUT"] ?? "";

export const pathOf = (file: string): string => join(checkout, file);
export const textOf = (file: string): string => readFileSync(pathOf(file), "utf8");

export const command = process.env["FURNISH_COMMAND"];
export const withoutCommand = command === undefined && "FURNISH_COMMAND names no furnish command";

/** Two rooms, with a locked door between them at x = 7. */
export const twoRooms = {
  format: "furnish-layout",
  version: 1,
  rooms: [
    {
      id: "west",
      kind: "start",
      tags: ["kitchen"],
      outline: [
        [0, 0],
        [7, 0],
        [7, 6],
        [0, 6],
      ],
      doors: [{ at: [7, 3], kind: "door", lock: "iron" }],
    },
    {
      id: "east",
      kind: "goal",
      tags: ["library"],
      outline: [
        [7, 0],
        [14, 0],
        [14, 6],
        [7, 6],
      ],
      doors: [{ at: [7, 3] }],
    },
  ],
};

/** A table with a lamp on it in each room. */
export const ownDatabase = {
  format: "furnish-database",
  version: 1,
  parts: [
    {
      id: "table",
      mesh: "art/table.glb",
      system_tags: ["common", "center"],
      at_least: { room: 1 },
      limit: { room: 1 },
      bounds: { min: [-0.8, 0, -0.4], max: [0.8, 0.75, 0.4] },
      locations: [{ position: [0, 0.75, 0], tags: ["lamp"], count: 1, required: true }],
    },
    {
      id: "lamp",
      tags: ["lamp"],
      bounds: { min: [-0.1, 0, -0.1], max: [0.1, 0.3, 0.1] },
      components: { light: { intensity: 2, position: [0, 0.3, 0] } },
    },
  ],
};

export function first<Item>(items: readonly Item[]): Item {
  if (items[0] === undefined) throw new Error("the list is empty");
  return items[0];
}
