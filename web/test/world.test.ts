import assert from "node:assert/strict";
import { test } from "node:test";

import { type Furnished, type Vec3, generate, loadDatabase } from "furnish";

import { first, ownDatabase, twoRooms } from "./inputs.js";

const database = await loadDatabase(ownDatabase);
const furnish = (): Promise<Furnished> => generate({ layout: twoRooms, database });

await test("a locked door stops bodies, sight and paths until it is opened", async () => {
  const { world } = await furnish();
  const door = first(world.doorways);
  assert.deepEqual([door.locks, door.room, door.beyond, world.isOpen(door)], [["iron"], "west", "east", false]);
  const [here, there]: [Vec3, Vec3] = [
    [6.2, 0, 3],
    [7.8, 0, 3],
  ];
  assert.equal(world.collide({ position: here }, [1.6, 0])?.id, door.id);
  assert.equal(world.sight([6.2, 1, 3], [7.8, 1, 3])?.blocker, "door");
  assert.deepEqual(world.path({ position: here }, there), []);
  world.setDoor(door.id, true);
  assert.equal(world.collide({ position: here }, [1.6, 0]), null);
  assert.equal(world.sight([6.2, 1, 3], [7.8, 1, 3]), null);
  assert.deepEqual(world.path({ position: here }, there), [here, door.position, there]);
  assert.equal(world.roomAt([7.8, 1, 3])?.id, "east");
  assert.equal(world.roomAt([-1, 1, 3]), undefined);
});

await test("a body stops at a wall, by its radius", async () => {
  const { world } = await furnish();
  const [x, y, z] = world.move({ position: [1, 0, 1], radius: 0.5 }, [-3, 0]);
  assert.ok(Math.abs(x - 0.5) < 0.01 && y === 0 && z === 1, String([x, y, z]));
});

await test("changes are followed, saved and loaded", async () => {
  const { world } = await furnish();
  const [table, lamp] = [first(world.find("part", "table")), first(world.find("component", "light"))];
  assert.equal(lamp.parent, table.id);
  world.place(table, { position: [2, 0, 2] });
  assert.deepEqual(world.transform(lamp)?.position, [2, 0.75, 2]);
  assert.equal(world.collide({ position: [2, 0, 2] }, [0, 0])?.id, table.id);
  world.remove(table);
  world.block("rubble", { min: [0, 0, 0], max: [1, 1, 1] }, { position: [1.5, 0, 1.5] });
  const { world: loaded } = await furnish();
  assert.deepEqual(loaded.load(world.save()), []);
  assert.equal(loaded.transform(lamp), null);
  assert.equal(loaded.collide({ position: [2, 0, 2] }, [0, 0])?.id, "rubble");
  loaded.block("rubble", null);
  assert.equal(loaded.collide({ position: [2, 0, 2] }, [0, 0]), null);
});

await test("spawn points are free and apart, and the grid knows the furniture", async () => {
  const { world } = await furnish();
  const points = world.randomPoints({ seed: 1, count: 4, apart: 1.5, room: "east" });
  assert.equal(points.length, 4);
  for (const position of points) {
    assert.ok(position[0] > 7 && world.collide({ position }, [0, 0]) === null);
    assert.equal(points.filter(([x, , z]) => Math.hypot(x - position[0], z - position[2]) < 1.5).length, 1);
  }
  const { columns, rows, cells } = world.grid(0.5);
  const [x, , z] = first(world.find("part", "table")).position;
  assert.deepEqual(
    [columns, rows, cells[0], (cells[Math.floor(2 * z) * columns + Math.floor(2 * x)] ?? 0) & 1],
    [28, 12, 0, 1],
  );
});

await test("a long answer comes whole", async () => {
  const { scene, world } = await generate({
    layout: {
      ...twoRooms,
      rooms: [0, 1, 2, 3, 4, 5].map((n) => ({
        ...first(twoRooms.rooms),
        id: `r${n}`,
        level: n,
        floor: 4 * n,
        doors: [],
      })),
    },
  });
  const decor = scene.rooms
    .flatMap((room) => room.entities)
    .filter(({ part }) => scene.parts[part]?.stage !== "gameplay");
  assert.ok(decor.length > 256);
  assert.deepEqual(world.find("trait", "decor"), decor);
});

await test("misuse is refused in words", async () => {
  const { world } = await furnish();
  assert.throws(() => world.move({ position: [NaN, 0, 0] }, [0, 0]), /coordinate is NaN/);
  assert.throws(() => world.move({ position: [1, 0, 1], radius: -1 }, [0, 0]), /radius/);
  assert.throws(() => world.roomAt([1, 1] as unknown as Vec3), /point: must be a list of 3 numbers/);
  assert.throws(() => world.transform("ghost"), /no entity "ghost"/);
  assert.throws(() => world.grid(1e-9), { name: "FurnishError" });
  world.dispose();
  assert.throws(() => world.save(), /disposed/);
});
