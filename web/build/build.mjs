// node build.mjs TREE: packs the module that CMake has built in TREE, and makes the page on that package.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync, transformSync } from "esbuild";

import { packModels } from "./models.mjs";
import { typesOf } from "./types.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const checkout = join(web, "..");
const tree = resolve(process.argv[2] ?? "build-web");
const packed = join(tree, "package");

/** @param {string[]} path */
const textOf = (...path) => readFileSync(join(...path), "utf8");

function writeGeneratedSources() {
  /** @param {string | Buffer} content */
  const embedded = (content) => `export default "${gzipSync(content, { level: 9 }).toString("base64")}" as string;\n`;
  const schemas = join(checkout, "docs/schemas");
  const sources = {
    "wasm.ts": embedded(readFileSync(join(tree, "bin/furnish_web.wasm"))),
    "models.ts": embedded(packModels(join(checkout, "meshes"))),
    "layout.ts": typesOf(join(schemas, "layout.schema.json"), "layout"),
    "scene.ts": typesOf(join(schemas, "scene.schema.json"), "scene", {
      scene: ["gameplay_checksum", "unmet"],
      furnished_room: ["kind", "floor", "height", "checksum", "gameplay_checksum", "entities", "vegetation"],
      entity: ["parent", "scale"],
    }),
  };
  mkdirSync(join(web, "src/generated"), { recursive: true });
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(web, "src/generated", name), source);
}

function makePackage() {
  rmSync(packed, { recursive: true, force: true });
  const compiler = join(web, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [compiler, "-p", join(web, "src"), "--outDir", packed], { stdio: "inherit" });
  const glue = transformSync(textOf(tree, "bin/furnish_web.mjs"), { minify: true });
  writeFileSync(join(packed, "emscripten.mjs"), glue.code);
  copyFileSync(join(web, "src/emscripten.d.mts"), join(packed, "emscripten.d.mts"));
  copyFileSync(join(checkout, "LICENSE"), join(packed, "LICENSE"));
  copyFileSync(join(tree, "third-party.txt"), join(packed, "THIRD-PARTY.txt"));
  // The manual's other pages are not in the package.
  writeFileSync(
    join(packed, "README.md"),
    textOf(checkout, "docs/web.md").replace(/!\[.*\n\n|\[([^\]]+)\]\(\S+\.md\S*?\)/g, "$1"),
  );
  const version = /project\(furnish VERSION (\S+)/.exec(textOf(checkout, "CMakeLists.txt"))?.[1] ?? "";
  writeFileSync(join(packed, "package.json"), textOf(web, "build/package.json.in").replace("@VERSION@", version));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", tree], { cwd: packed, stdio: "ignore" });
}

/** One file, so that it also opens from a disk. */
function makePage() {
  const [script, style] = buildSync({
    entryPoints: [join(web, "page/main.ts"), join(web, "page/style.css")],
    alias: { "furnish/three": join(packed, "three/index.js"), furnish: join(packed, "index.js") },
    nodePaths: [join(web, "node_modules")],
    tsconfigRaw: {},
    loader: { ".txt": "text" },
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16.4"],
    outdir: tree,
    write: false,
  }).outputFiles;
  const page = textOf(web, "page/index.html")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style?.text ?? ""}</style>`)
    .replace(/<script type="module".*<\/script>/, () => `<script type="module">${script?.text ?? ""}</script>`);
  writeFileSync(join(tree, "furnish.html"), page);
}

writeGeneratedSources();
makePackage();
makePage();
