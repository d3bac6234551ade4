import { engine, handles } from "./engine.js";
import { type FileContent, type FileOptions, gather } from "./files.js";

/** What may be placed, made ready for any number of scenes. */
export interface Database {
  /** Their ids. A room takes one by having it among its `tags`. */
  readonly roomTypes: readonly string[];
  readonly warnings: readonly string[];
}

async function load(request: object, files: ReadonlyMap<string, string | Uint8Array>): Promise<Database> {
  const module = await engine();
  const { handle, ...database } = module.callWithFiles("loadDatabase", request, files) as Database & { handle: number };
  handles.set(database, handle);
  module.keepFor(database, handle);
  return database;
}

let stock: Promise<Database> | undefined;

/** The database that is built in. */
export function stockDatabase(): Promise<Database> {
  return (stock ??= load({}, new Map()));
}

/** A database of your own. No model is opened, so each part needs the `bounds` that `furnish build` stores. */
export async function loadDatabase(content: FileContent, options: FileOptions = {}): Promise<Database> {
  const { file, files } = await gather(content, options, "database.json");
  return load({ file }, files);
}
