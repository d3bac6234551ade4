// The page in headless Chromium, served on localhost. It is drawn in software, so the windows and the maps are small.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import process from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { type Layout, type Scene, generate, readMap } from "furnish";
import { type BrowserContextOptions, type Page, chromium } from "playwright-core";

import { first, ownDatabase, pathOf, textOf, twoRooms } from "./inputs.js";

const file = pathOf("build-web/furnish.html");
const server = createServer((_, reply) => reply.setHeader("content-type", "text/html").end(readFileSync(file)));
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});

async function settled(page: Page): Promise<void> {
  await page.waitForSelector("body[aria-busy=false]");
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Also fails on an error in the page's console, where a bad shader would show, and on any further request. */
async function withPage(
  url: string,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => !request.isNavigationRequest() && /^http/.test(request.url()) && faults.push(request.url()),
  );
  await page.goto(url);
  await settled(page);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

async function downloaded(page: Page): Promise<Scene> {
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return JSON.parse(readFileSync(await download.path(), "utf8")) as Scene;
}

/** What share of the picture is in the warm colours of wood and fire, and what share is magenta. */
async function colours(page: Page): Promise<{ warm: number; magenta: number }> {
  await settled(page);
  const picture = await page.screenshot({ style: "body > :not(canvas) { visibility: hidden }" });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
    paper?.drawImage(image, 0, 0);
    const bytes = paper?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
    const shares = { warm: 0, magenta: 0 };
    for (let i = 0; i < bytes.length; i += 4) {
      const [red = 0, green = 0, blue = 0] = bytes.subarray(i, i + 3);
      if (red > 100 && red > blue + 50) shares.warm += 4 / bytes.length;
      if (red > green + 80 && blue > green + 80) shares.magenta += 4 / bytes.length;
    }
    return shares;
  }, picture.toString("base64"));
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([dropped.text], dropped.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("#view", "drop", { dataTransfer });
  await settled(page);
}

/** One magenta square, two metres across and a metre up. */
function magentaModel(): Buffer {
  const corners = Buffer.from(new Float32Array([-1, 1, 1, 1, 1, 1, 1, 1, -1, -1, 1, 1, 1, 1, -1, -1, 1, -1]).buffer);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 1, 1], metallicFactor: 0 } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3", min: [-1, 1, -1], max: [1, 1, 1] }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [{ byteLength: corners.length }],
  }).padEnd(1000);
  const words = (...numbers: number[]): Buffer => Buffer.from(new Uint32Array(numbers).buffer);
  const chunks = [words(json.length), Buffer.from(`JSON${json}`), words(corners.length), Buffer.from("BIN\0"), corners];
  return Buffer.concat([Buffer.from("glTF"), words(2, 28 + json.length + corners.length), ...chunks]);
}

const desk = { viewport: { width: 720, height: 520 } };
const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
/** A corridor that leads straight into a kitchen. */
const wayIn = {
  ...twoRooms,
  rooms: [
    {
      id: "porch",
      kind: "start",
      tags: ["corridor"],
      fill: 0,
      outline: [
        [0, 2],
        [3, 2],
        [3, 4],
        [0, 4],
      ],
      doors: [{ at: [0, 3] }, { at: [3, 3] }],
    },
    {
      id: "east",
      tags: ["kitchen"],
      outline: [
        [3, 0],
        [9, 0],
        [9, 6],
        [3, 6],
      ],
      doors: [{ at: [3, 3] }],
    },
  ],
};

await test("a visitor sees the first sample, steps through seeds, and gets the package's scene", () =>
  withPage(address, desk, async (page) => {
    assert.ok((await colours(page)).warm > 0.01);
    const demo = textOf("databases/layouts/demo.json");
    assert.equal((await downloaded(page)).checksum, (await generate({ layout: demo, seed: 1 })).scene.checksum);
    await page.selectOption("#sample", "cave");
    await page.click("#next");
    await page.selectOption("#mood", "abandoned");
    const cave = await generate({ layout: textOf("databases/layouts/cave.json"), seed: 2, context: ["abandoned"] });
    assert.equal((await downloaded(page)).checksum, cave.scene.checksum);
    assert.equal(new URL(page.url()).hash, "#map=cave&seed=2&mood=abandoned");
  }));

await test("a dropped map is furnished, a room takes a type, and a bad file changes nothing", () =>
  withPage(`${pathToFileURL(file).href}#map=cave&seed=9`, desk, async (page) => {
    const map = "#########\n#.......#\n#.......+\n#.......#\n#########\n";
    await drop(page, "部屋.txt", map);
    assert.match(await page.innerText("#notice"), /部屋\.txt: read as a text map/);
    await page.click("#dismiss");
    await page.mouse.click(360, 280);
    await page.selectOption("#room-type", "library");
    const layout: Layout = (await readMap(map)).layout;
    first(layout.rooms.filter(({ kind }) => kind !== "aisle")).tags = ["library"];
    const { checksum } = (await generate({ layout, seed: 9 })).scene;
    assert.equal((await downloaded(page)).checksum, checksum);
    assert.equal(await page.innerText("#room-name"), "Library");

    await drop(page, "cut.json", '{"rooms": [');
    assert.match(await page.innerText("#notice"), /cut\.json: line 1/);
    await page.fill("#seed", "many");
    await page.press("#seed", "Enter");
    await settled(page);
    assert.match(await page.innerText("#notice"), /whole number/);
    assert.deepEqual([(await downloaded(page)).checksum, await page.inputValue("#seed")], [checksum, "9"]);
    await page.click("#reroll");
    assert.notEqual((await downloaded(page)).checksum, checksum);

    await drop(page, "way.json", JSON.stringify(wayIn));
    await page.click("#walk");
    await page.keyboard.down("w");
    await page.waitForSelector("#hint:text-is('Kitchen')");
    await page.keyboard.up("w");

    await page.click("#orbit");
    assert.ok((await colours(page)).magenta < 0.001);
    await page.setInputFiles("#files", [
      { name: "kit.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(ownDatabase)) },
      { name: "table.glb", mimeType: "model/gltf-binary", buffer: magentaModel() },
    ]);
    assert.ok((await colours(page)).magenta > 0.005);
  }));

await test("on a phone every control is on the screen and large enough, and the stick walks", () =>
  withPage(`${address}#map=cave`, phone, async (page) => {
    await drop(page, "way.json", JSON.stringify(wayIn));
    await page.tap("#labels [data-room=porch]");
    const controls = await page.locator(".bar :is(button, select):visible").all();
    assert.ok(controls.length >= 11);
    for (const control of controls) {
      const { x = -1, y = -1, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
      const fits = x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640 && Math.min(width, height) >= 40;
      assert.ok(fits, `#${(await control.getAttribute("id")) ?? ""} is at ${String([x, y, width, height])}`);
    }
    await page.tap("#walk");
    const { x = 0, y = 0, width = 0 } = (await page.locator("#stick").boundingBox()) ?? {};
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + 10 }],
    });
    await page.waitForSelector("#hint:text-is('Kitchen')");
  }));

await browser.close();
server.close();
