// The WebAssembly module. web/native/bridge.hpp is the other side.

import { unpack } from "./embedded.js";
import createModule, { type EmscriptenModule } from "./emscripten.mjs";
import { FurnishError } from "./error.js";
import wasm from "./generated/wasm.js";

/** Bytes in the module's memory, which last until the next call. */
export interface Attachment {
  address: number;
  size: number;
}

type Reply = { value: unknown } | { failure: "input" | "system"; message: string };

const workFolder = "/work";

function inJson(name: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new FurnishError(`${/^\d+$/.test(name) ? "a coordinate" : name} is ${String(value)}`);
  }
  return typeof value === "bigint" ? String(value) : value;
}

/** JSON in which a bigint is its digits. NaN is refused, where JSON.stringify would make it null. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, inJson);
}

export class Engine {
  readonly #module: EmscriptenModule;
  readonly #forgotten = new FinalizationRegistry<number>((handle) => this.call("release", { handle }));

  constructor(module: EmscriptenModule) {
    this.#module = module;
    module.FS.mkdirTree(workFolder);
    module.FS.chdir(workFolder);
  }

  call(operation: string, request: object): unknown {
    const module = this.#module;
    const text = module.stringToNewUTF8(jsonOf(request));
    const name = module.stringToNewUTF8(operation);
    const reply = JSON.parse(module.UTF8ToString(module._furnish_web_call(name, text))) as Reply;
    module._free(name);
    module._free(text);
    if ("failure" in reply) throw new FurnishError(reply.message, reply.failure);
    return reply.value;
  }

  /** Calls with `files` in the module's file system, by their paths below its working folder. */
  callWithFiles(operation: string, request: object, files: ReadonlyMap<string, string | Uint8Array>): unknown {
    const { FS } = this.#module;
    const folders = new Set<string>();
    for (const path of files.keys()) {
      for (const slash of path.matchAll(/\//g)) folders.add(path.slice(0, slash.index));
    }
    for (const folder of folders) {
      if (files.has(folder)) throw new FurnishError(`"${folder}" is given as a file and as a folder`);
    }
    const written: string[] = [];
    try {
      for (const folder of folders) FS.mkdirTree(`${workFolder}/${folder}`);
      for (const [path, content] of files) {
        FS.writeFile(path, content);
        written.push(path);
      }
      return this.call(operation, request);
    } finally {
      for (const path of written) FS.unlink(path);
      for (const folder of [...folders].reverse()) FS.rmdir(folder);
    }
  }

  bytes({ address, size }: Attachment): ArrayBuffer {
    return this.#module.HEAPU8.slice(address, address + size).buffer;
  }

  text(attachment: Attachment): string {
    return new TextDecoder().decode(this.bytes(attachment));
  }

  /** Frees what `handle` names once `owner` is collected, or at once by the function that this returns. */
  keepFor(owner: object, handle: number): () => void {
    this.#forgotten.register(owner, handle);
    return () => this.call("release", { handle });
  }
}

async function start(): Promise<Engine> {
  const compiled = await WebAssembly.compile(await unpack(wasm));
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
        return {};
      },
    }).then((module) => {
      resolve(new Engine(module));
    }, reject);
  });
}

let started: Promise<Engine> | undefined;

export function engine(): Promise<Engine> {
  return (started ??= start());
}

/** What the module holds for each Database and World. It is no part of their public faces. */
export const handles = new WeakMap<object, number>();

export function handleOf(owner: object, name: string, maker: string): number {
  const handle = handles.get(owner);
  if (handle === undefined) throw new FurnishError(`${name} must come from ${maker}`);
  return handle;
}
