export { Dungeon, type DungeonOptions, type View } from "./dungeon.js";
export type { Lamp } from "./lamplight.js";
export type { ViewAngles } from "./masonry.js";
export type { ModelSource } from "./wardrobe.js";
