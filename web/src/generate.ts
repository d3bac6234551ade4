import { type Database, stockDatabase } from "./database.js";
import { type Attachment, engine, handleOf } from "./engine.js";
import { FurnishError } from "./error.js";
import { type FileContent, type FileOptions, gather } from "./files.js";
import type { Layout } from "./generated/layout.js";
import type { Scene } from "./generated/scene.js";
import { type Doorway, type Seed, World, seedText } from "./world.js";

export interface MapOptions extends FileOptions {
  /** Metres across one cell of a map's grid. The default is 1.5. */
  cell?: number;
  /** Metres up to which floor is corridor. Left out, its shape decides. */
  corridorWidth?: number;
  /** What a map's characters or names mean, in lines such as `x = wall`. */
  legend?: string | readonly string[];
}

export interface GenerateOptions extends MapOptions {
  /** A layout, or a Watabou, donjon, Tiled, LDtk, Universal VTT, Moving AI, CSV or text map. */
  layout: Layout | FileContent;
  /** The default is the layout's, or 0. */
  seed?: Seed;
  /** The default is the stock database. */
  database?: Database;
  /** `gameplay` leaves out decor and plants. */
  stage?: "gameplay" | "decor";
  /** Metres, in place of the database's setting. */
  walkWidth?: number;
  /** Tags added to every room's context, in place of the layout's: `["abandoned"]`. */
  context?: readonly string[];
  /** With false, rooms get none of the database's walls, floors and doors. */
  shell?: boolean;
}

export interface Furnished {
  /** What stands where, in metres with +Y up. */
  readonly scene: Scene;
  /** The scene's file, as `furnish generate` writes it. */
  readonly json: string;
  /** The scene's queries, and the changes that a game makes to it. */
  readonly world: World;
  /** What was accepted but deserves a look. */
  readonly warnings: readonly string[];
}

export interface MapReading {
  layout: Layout;
  /** A line that says what was understood of another tool's map; empty for a layout. */
  account: string;
  warnings: string[];
}

const mapOptions = ["name", "files", "cell", "corridorWidth", "legend"] satisfies (keyof MapOptions)[];
const generateOptions = ["layout", "seed", "database", "stage", "walkWidth", "context", "shell", ...mapOptions];

function refuseUnknown(options: object, known: string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new FurnishError(`there is no option "${unknown}"; there are ${known.join(", ")}`);
}

/** Another tool's map as a layout, which can be changed before it is furnished. */
export async function readMap(map: FileContent, options: MapOptions = {}): Promise<MapReading> {
  refuseUnknown(options, mapOptions);
  const { file, files } = await gather(map, options, "layout.json");
  const module = await engine();
  const { cell, corridorWidth, legend } = options;
  const { text, ...rest } = module.callWithFiles("readMap", { file, cell, corridorWidth, legend }, files) as {
    text: Attachment;
  } & Omit<MapReading, "layout">;
  return { layout: JSON.parse(module.text(text)) as Layout, ...rest };
}

/** Furnishes every room. The same inputs and seed give the scene that the `furnish` command does, bit for bit. */
export async function generate(options: GenerateOptions): Promise<Furnished> {
  refuseUnknown(options, generateOptions);
  const { file, files } = await gather(options.layout, options, "layout.json");
  const database = handleOf(options.database ?? (await stockDatabase()), "the database", "loadDatabase");
  const module = await engine();
  const { cell, corridorWidth, legend, stage, walkWidth, context, shell } = options;
  const seed = options.seed === undefined ? undefined : seedText(options.seed);
  const request = { file, database, seed, cell, corridorWidth, legend, stage, walkWidth, context, shell };
  const made = module.callWithFiles("generate", request, files) as {
    handle: number;
    text: Attachment;
    doorways: Doorway[];
    warnings: string[];
  };
  const json = module.text(made.text);
  const scene = JSON.parse(json) as Scene;
  return { scene, json, world: new World(module, made.handle, scene, made.doorways), warnings: made.warnings };
}
