// What web/native/CMakeLists.txt has Emscripten's module export.

export interface EmscriptenModule {
  readonly HEAPU8: Uint8Array;
  readonly FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
    unlink(path: string): void;
    rmdir(path: string): void;
  };
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _furnish_web_call(operation: number, request: number): number;
}

export default function createModule(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<EmscriptenModule>;
