export { type Database, loadDatabase, stockDatabase } from "./database.js";
export { FurnishError } from "./error.js";
export type { FileContent, FileOptions } from "./files.js";
export {
  type Furnished,
  type GenerateOptions,
  type MapOptions,
  type MapReading,
  generate,
  readMap,
} from "./generate.js";
export type { Layout, Room } from "./generated/layout.js";
export type { Entity, FurnishedRoom, LaidPiece, Planting, Scene, ScenePart } from "./generated/scene.js";
export type { Collider, Contact, Doorway, Grid, Seed, SpawnOptions, Transform, Vec2, Vec3, World } from "./world.js";
