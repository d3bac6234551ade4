import assert from "node:assert/strict";
import { test } from "node:test";

import { generate, loadDatabase } from "furnish";
import { Dungeon } from "furnish/three";
import { Box3, BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, Raycaster, Vector3 } from "three";

import { first, ownDatabase, textOf, twoRooms } from "./inputs.js";

const batchesOf = (dungeon: Dungeon): InstancedMesh[] =>
  dungeon.children.filter((child): child is InstancedMesh => child instanceof InstancedMesh);

function placesOf(dungeon: Dungeon, part: string): number[][] {
  return batchesOf(dungeon)
    .filter(({ name }) => name === part)
    .flatMap((batch) =>
      Array.from({ length: batch.count }, (_, index) => {
        const matrix = new Matrix4();
        batch.getMatrixAt(index, matrix);
        return new Vector3().setFromMatrixPosition(matrix).toArray();
      }),
    );
}

const hitsOf = (dungeon: Dungeon, from: Vector3, way: Vector3) => new Raycaster(from, way).intersectObject(dungeon);

await test("each stock part is one instanced mesh of its own size, at the scene's places", async () => {
  const furnished = await generate({ layout: textOf("databases/layouts/demo.json"), seed: 1 });
  const dungeon = await Dungeon.create(furnished);
  const { rooms, parts } = furnished.scene;
  assert.ok(batchesOf(dungeon).length > 100);
  for (const [name, { mesh, bounds }] of Object.entries(parts)) {
    if (mesh === undefined) continue;
    const expected = rooms.flatMap(({ entities, vegetation }) => [
      ...entities.filter(({ part }) => part === name).map(({ position }) => position),
      ...vegetation
        .filter(({ part }) => part === name)
        .flatMap(({ instances }) => instances.map((each) => each.slice(0, 3))),
    ]);
    if (expected.length === 0) continue;
    assert.deepEqual(
      placesOf(dungeon, name)
        .flat()
        .map((x) => x + 0),
      expected.flat().map(Math.fround),
      name,
    );
    const { geometry } = first(batchesOf(dungeon).filter((batch) => batch.name === name));
    assert.ok(geometry.hasAttribute("glow"), `${name} is a box`);
    geometry.computeBoundingBox();
    const { min, max } = geometry.boundingBox ?? new Box3();
    assert.ok(min.distanceTo(new Vector3(...bounds.min)) + max.distanceTo(new Vector3(...bounds.max)) < 0.002, name);
  }
});

await test("a model of one's own is instanced with its nodes' transforms, and follows the world", async () => {
  const furnished = await generate({ layout: twoRooms, database: await loadDatabase(ownDatabase) });
  const model = new Group().add(new Mesh(new BoxGeometry(1.6, 0.1, 0.8)).translateY(0.7));
  const dungeon = await Dungeon.create(furnished, {
    model: (path) => (path === "art/table.glb" ? Promise.resolve(model) : undefined),
  });
  const table = first(furnished.world.find("part", "table"));
  furnished.world.place(table, { position: [2, 0, 2] });
  dungeon.update(table);
  const hit = first(hitsOf(dungeon, new Vector3(2.5, 2, 2), new Vector3(0, -1, 0)));
  assert.ok(Math.abs(hit.point.y - 0.75) < 1e-6);
  assert.equal(dungeon.identify(hit)?.entity, table);
  assert.deepEqual(first(dungeon.lamps).position.toArray(), [2, 1.05, 2]);
  furnished.world.remove(table);
  dungeon.update();
  assert.deepEqual(
    [placesOf(dungeon, "table").length, placesOf(dungeon, "lamp").length, dungeon.lamps.length],
    [1, 1, 1],
  );
});

await test("the wall before the camera is lowered, and rooms can be left out", async () => {
  const dungeon = await Dungeon.create(await generate({ layout: twoRooms, database: await loadDatabase(ownDatabase) }));
  const meets = (way: Vector3): string | undefined => {
    const [hit] = hitsOf(dungeon, new Vector3(1.1, 2.1, 3), way);
    return hit && dungeon.identify(hit)?.room.id;
  };
  const ways = [new Vector3(0, 0, 1), new Vector3(0, 0, -1), new Vector3(0, 1, 0)];
  assert.deepEqual(ways.map(meets), ["west", "west", "west"]);
  assert.ok(dungeon.show({ cutAway: { yaw: 0, pitch: 45 } }));
  assert.deepEqual(ways.map(meets), [undefined, "west", undefined]);
  assert.ok(!dungeon.show({ cutAway: { yaw: 1, pitch: 45 } }));
  dungeon.show({ rooms: ({ id }) => id === "east" });
  assert.deepEqual(ways.map(meets), [undefined, undefined, undefined]);
  assert.equal(placesOf(dungeon, "table").length, 1);
});

await test("a database's shell takes the masonry's place, and a leaf shows while its door is shut", async () => {
  const slab = { min: [0, 0, 0], max: [2, 3, 0.3] };
  const shell = [
    { id: "panel", piece: "wall", bounds: slab },
    { id: "boards", piece: "floor", bounds: { min: [0, 0, 0], max: [1, 0.1, 1] } },
    { id: "oak", piece: "leaf", bounds: slab },
  ];
  const database = await loadDatabase({ ...ownDatabase, shell });
  const furnished = await generate({ layout: twoRooms, database });
  const dungeon = await Dungeon.create(furnished);
  const met = (x: number, y: number, z: number): string | undefined =>
    hitsOf(dungeon, new Vector3(6.1, 2, 3.1), new Vector3(x, y, z))[0]?.object.name;
  assert.deepEqual([met(0, 0, 1), met(0, -1, 0), met(1, 0, 0)], ["panel", "boards", "oak"]);
  const laid = furnished.scene.rooms.flatMap((room) => room.shell ?? []).filter(({ part }) => part === "panel");
  assert.equal(placesOf(dungeon, "panel").length, laid.length);
  furnished.world.setDoor(first(furnished.world.doorways), true);
  dungeon.update();
  assert.equal(met(1, 0, 0), "panel");
  dungeon.show({ cutAway: { yaw: 0, pitch: 45 } });
  assert.deepEqual([met(0, 0, 1), met(0, 0, -1)], [undefined, "panel"]);
  const bare = await generate({ layout: twoRooms, database, shell: false });
  assert.deepEqual([first(bare.scene.rooms).shell ?? [], bare.scene.checksum], [[], furnished.scene.checksum]);
});
