import { jsonOf } from "./engine.js";
import { FurnishError } from "./error.js";

/** A file's content: its text, its bytes, or for JSON the parsed value. */
export type FileContent = string | Uint8Array | ArrayBuffer | Blob | object;

export interface FileOptions {
  /** The file's name, for messages and for the paths in it to start from. */
  name?: string;
  /** Other files that it names, by their paths: tilesets, levels, includes. */
  files?: Readonly<Record<string, FileContent>>;
}

function checkedPath(path: string): string {
  const steps = path.split(/[/\\]/).filter((step) => step !== "." && step !== "");
  if (steps.length === 0 || steps.includes("..")) {
    throw new FurnishError(`"${path}" cannot name a file: give paths from a folder that holds them all`);
  }
  return steps.join("/");
}

async function storable(path: string, content: unknown): Promise<string | Uint8Array> {
  if (typeof content === "string") return content;
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (content instanceof Blob) return new Uint8Array(await content.arrayBuffer());
  if (typeof content === "object" && content !== null) return jsonOf(content);
  throw new FurnishError(`${path} must be text, bytes or an object, not ${String(content)}`);
}

/** The main file's path, and every file by its path. */
export async function gather(
  content: FileContent,
  options: FileOptions,
  usualName: string,
): Promise<{ file: string; files: Map<string, string | Uint8Array> }> {
  const file = checkedPath(options.name ?? usualName);
  const files = new Map<string, string | Uint8Array>();
  for (const [path, other] of Object.entries(options.files ?? {})) {
    files.set(checkedPath(path), await storable(path, other));
  }
  files.set(file, await storable(file, content));
  return { file, files };
}
