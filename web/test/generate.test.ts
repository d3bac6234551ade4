import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import {
  FurnishError,
  type GenerateOptions,
  type Scene,
  generate,
  loadDatabase,
  readMap,
  stockDatabase,
} from "furnish";

import { command, first, ownDatabase, pathOf, textOf, twoRooms, withoutCommand } from "./inputs.js";

const checksumOf = async (options: GenerateOptions): Promise<string> => (await generate(options)).scene.checksum;

await test("the corpus gives the golden checksums", async () => {
  const database = await loadDatabase(textOf("tests/determinism/database.json"));
  const golden = [...textOf("tests/determinism/golden.txt").matchAll(/seed (\d+) .* checksum (\w+) gameplay (\w+)/g)];
  assert.ok(golden.length >= 8);
  for (const [, seed = "", checksum, gameplay] of golden) {
    const { scene } = await generate({ layout: textOf("tests/determinism/layout.json"), database, seed: BigInt(seed) });
    assert.deepEqual([scene.seed, scene.checksum, scene.gameplay_checksum], [seed, checksum, gameplay]);
  }
});

await test(
  "every kind of map gives the command's scene, with the stock database",
  { skip: withoutCommand },
  async () => {
    const folders = ["databases/layouts/", "tests/fuzz/corpus/layout/"];
    let compared = 0;
    for (const file of folders.flatMap((folder) => readdirSync(pathOf(folder)).map((name) => pathOf(folder + name)))) {
      const words = ["generate", file, "--seed", String(compared)];
      const made = generate({ layout: readFileSync(file), seed: compared });
      let text: string;
      try {
        text = execFileSync(command ?? "", words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 });
      } catch {
        await assert.rejects(made, FurnishError, file);
        continue;
      }
      const [{ scene }, expected] = [await made, JSON.parse(text) as Scene];
      assert.deepEqual(
        [scene.checksum, scene.rooms, scene.parts],
        [expected.checksum, expected.rooms, expected.parts],
        file,
      );
      compared++;
    }
    assert.ok(compared >= 20, `only ${compared} maps`);
  },
);

await test("the command audits and replays a scene with its options", { skip: withoutCommand }, async () => {
  const map = textOf("tests/fuzz/corpus/layout/keep.txt");
  const { json, scene } = await generate({
    layout: map,
    name: "keep.txt",
    seed: 3,
    cell: 2,
    walkWidth: 1.1,
    context: ["abandoned"],
    stage: "gameplay",
  });
  assert.deepEqual([scene.inputs?.cell, scene.inputs?.walk_width, scene.inputs?.stage], [2, 1.1, "gameplay"]);
  const cwd = mkdtempSync(`${process.cwd()}/replay-`);
  writeFileSync(`${cwd}/keep.txt`, map);
  writeFileSync(`${cwd}/scene.json`, json);
  execFileSync(command ?? "", ["check", "scene.json", "--replay"], { cwd, stdio: "pipe" });
});

await test("a layout is the same as an object, text, bytes or a blob, however it was saved", async () => {
  const text = JSON.stringify(twoRooms, null, 1);
  const bytes = new TextEncoder().encode(text);
  const expected = await checksumOf({ layout: twoRooms, seed: 5 });
  const windows = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  for (const layout of [text, bytes, bytes.buffer, new Blob([text]), windows]) {
    assert.equal(await checksumOf({ layout, seed: "5" }), expected);
  }
  assert.equal(await checksumOf({ layout: { ...twoRooms, seed: 5n } }), expected);
  assert.notEqual(await checksumOf({ layout: twoRooms, seed: 6 }), expected);
});

await test("a map gets the files that it names, in every compression, and only for that call", async () => {
  const files = Object.fromEntries(
    ["stone.tsx", "door.tx"].map((name) => [`地図/${name}`, textOf(`tests/maps/tiled/${name}`)]),
  );
  const furnish = (name: string): Promise<string> =>
    checksumOf({ layout: textOf(`tests/maps/tiled/${name}`), name: `地図/${name}`, files });
  const expected = await furnish("csv.tmx");
  for (const name of ["zlib.tmx", "gzip.tmx", "zstd.tmx"]) assert.equal(await furnish(name), expected);
  const alone = await readMap(textOf("tests/maps/tiled/csv.tmx"), { name: "地図/csv.tmx" }).then(
    ({ warnings }) => warnings,
    String,
  );
  assert.match(String(alone), /stone\.tsx/);
});

await test("a map that was read can be given a room type", async () => {
  const map = textOf("tests/fuzz/corpus/layout/watabou.json");
  const { layout, account } = await readMap(map);
  assert.match(account, /Watabou/);
  assert.equal(await checksumOf({ layout }), await checksumOf({ layout: map }));
  assert.ok((await stockDatabase()).roomTypes.includes("kitchen"));
  const room = first(layout.rooms.filter(({ kind }) => kind !== "aisle"));
  room.tags = ["kitchen"];
  const { scene } = await generate({ layout });
  assert.deepEqual(scene.rooms.find(({ id }) => id === room.id)?.tags, ["kitchen"]);
});

await test("a database may include other files, and the stock's", async () => {
  const root = { format: "furnish-database", version: 1, include: ["stock:databases/stock.json", "more/own.json"] };
  const database = await loadDatabase(root, {
    files: { "more/own.json": { ...ownDatabase, parts: [{ ...ownDatabase.parts[0], id: "own", locations: [] }] } },
  });
  const { world } = await generate({ layout: twoRooms, database });
  assert.equal(world.find("part", "own").length, 2);
  assert.deepEqual(database.roomTypes, (await stockDatabase()).roomTypes);
});

await test("bad input is refused in words, and the module works on", async () => {
  const expected = await checksumOf({ layout: twoRooms });
  const room = first(twoRooms.rooms);
  const refusals: [object, RegExp][] = [
    [{ layout: undefined }, /must be text, bytes or an object/],
    [{ layout: "" }, /layout\.json: is empty/],
    [{ layout: '{"rooms": [', name: "cut.json" }, /cut\.json.*line 1/],
    [{ layout: "[".repeat(1e5).replace("[", '{"a":') }, /nest/],
    [{ layout: { ...twoRooms, rooms: [{ ...room, height: -1 }] } }, /room "west".*height/],
    [{ layout: { ...twoRooms, rooms: [{ ...room, height: NaN }] } }, /height is NaN/],
    [{ seed: -1 }, /seed/],
    [{ seed: 0.5 }, /whole number/],
    [{ seed: 2 ** 60 }, /bigint/],
    [{ seed: 2n ** 64n }, /seed/],
    [{ sead: 1 }, /no option "sead"/],
    [{ cell: 0 }, /cell: must be above 0/],
    [{ walkWidth: -1 }, /walk_width/],
    [{ stage: "all" }, /stage/],
    [{ database: ownDatabase }, /loadDatabase/],
    [{ files: { "../stock/databases/stock.json": "" } }, /cannot name a file/],
  ];
  for (const [options, message] of refusals) {
    await assert.rejects(generate({ layout: twoRooms, ...options }), { name: "FurnishError", kind: "input", message });
  }
  await assert.rejects(loadDatabase({ ...ownDatabase, parts: [{ id: "urn", mesh: "urn.glb" }] }), /urn.*bounds/);
  assert.equal(await checksumOf({ layout: twoRooms }), expected);
});

await test("what deserves a look is warned of", async () => {
  const { warnings } = await generate({
    layout: { ...twoRooms, rooms: [{ ...first(twoRooms.rooms), tags: ["kitchn"] }] },
  });
  assert.match(warnings.join(), /kitchn/);
});

await test("the manual's first example runs", () => {
  const example = /```js\n([^]*?)```/.exec(textOf("docs/web.md"))?.[1] ?? "";
  const said = execFileSync(process.execPath, ["--input-type=module", "-e", example], { encoding: "utf8" });
  assert.ok(said.split("\n").length > 10, said);
});
