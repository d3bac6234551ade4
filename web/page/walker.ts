import type { Doorway, FurnishedRoom, Vec3, World } from "furnish";
import { Euler, MathUtils, Vector2, Vector3 } from "three";

import { box, isTouch } from "./elements.js";
import { boxOf } from "./geometry.js";
import { type Stage, sightRange } from "./stage.js";

const eyeHeight = 1.62;
const metresPerSecond = 3;
const radius = 0.25;

/** To the right, forward, and turning left. */
const keyMoves: Readonly<Record<string, Vec3>> = {
  KeyW: [0, 1, 0],
  KeyS: [0, -1, 0],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  ArrowUp: [0, 1, 0],
  ArrowDown: [0, -1, 0],
  ArrowLeft: [0, 0, 1],
  ArrowRight: [0, 0, -1],
};

/** Walks through the dungeon, stopped by what its world says is in the way. */
export class Walker {
  readonly #stage: Stage;
  readonly #keys = new Set<string>();
  readonly #stick = new Vector2();
  readonly #look = new Euler(0, 0, 0, "YXZ");
  #world: World | undefined;
  #feet: Vec3 = [0, 0, 0];

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#listenToKeys();
    this.#onDrag(stage.canvas, (now, before) => {
      const turn = (isTouch ? 2.2 : 3.2) / innerWidth;
      this.#look.y -= (now.clientX - before.clientX) * turn;
      this.#look.x = MathUtils.clamp(this.#look.x - (now.clientY - before.clientY) * turn, -1.4, 1.4);
    });
    const pad = box("stick");
    const push = (x: number, y: number): void => {
      this.#stick.set(x, -y).clampLength(0, 1);
      pad.firstElementChild?.setAttribute("style", `translate: ${34 * this.#stick.x}px ${-34 * this.#stick.y}px`);
    };
    this.#onDrag(pad, ({ offsetX, offsetY }) => {
      push((offsetX - pad.clientWidth / 2) / 40, (offsetY - pad.clientHeight / 2) / 40);
    });
    pad.addEventListener("lostpointercapture", () => {
      push(0, 0);
    });
  }

  #listenToKeys(): void {
    addEventListener("keydown", (event) => {
      if (!this.#world || !(event.code in keyMoves) || event.target instanceof HTMLInputElement) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#keys.add(event.code);
      this.#stage.redraw();
    });
    addEventListener("keyup", (event) => this.#keys.delete(event.code));
    addEventListener("blur", () => {
      this.#keys.clear();
    });
  }

  #onDrag(surface: HTMLElement, dragged: (now: PointerEvent, before: PointerEvent) => void): void {
    let last: PointerEvent | undefined;
    const follow = (event: PointerEvent): void => {
      if (last?.pointerId !== event.pointerId) return;
      dragged(event, last);
      last = event;
      this.#stage.redraw();
    };
    surface.addEventListener("pointerdown", (event) => {
      if (!this.#world) return;
      surface.setPointerCapture(event.pointerId);
      follow((last = event));
    });
    surface.addEventListener("pointermove", follow);
    surface.addEventListener("lostpointercapture", () => (last = undefined));
  }

  get room(): FurnishedRoom | undefined {
    return this.#world?.roomAt([this.#feet[0], this.#feet[1] + 1, this.#feet[2]]);
  }

  /** Starts in a door of `room`, or without one stays where it is if that is still free. Every door opens for it. */
  enter(world: World, room: FurnishedRoom, stay: boolean): void {
    this.#world = world;
    for (const door of world.doorways) world.setDoor(door, true);
    box("stick").hidden = !isTouch;
    if (stay && this.room && !world.collide({ position: this.#feet, radius }, [0, 0])) return;
    const middle = boxOf(room).getCenter(new Vector3());
    const atDoors = world.doorways
      .filter((door) => door.room === room.id || door.beyond === room.id)
      .map(({ position: [x, y, z], direction, room: side }): Vec3 => {
        const inward = side === room.id ? -0.5 : 0.5;
        return [x + inward * direction[0], y, z + inward * direction[2]];
      });
    const free = atDoors.find((position) => !world.collide({ position, radius }, [0, 0]));
    this.#feet = free ?? world.randomPoints({ seed: 0, room, radius })[0] ?? middle.toArray();
    this.#look.set(-0.1, Math.atan2(this.#feet[0] - middle.x, this.#feet[2] - middle.z), 0);
  }

  leave(): void {
    this.#world = undefined;
    this.#keys.clear();
    box("stick").hidden = true;
  }

  /** Whether a room is near enough to be seen. */
  sees(room: FurnishedRoom): boolean {
    return boxOf(room).distanceToPoint(new Vector3(...this.#feet)) < sightRange;
  }

  /** Whether a door is near enough to stand open. */
  isAt({ position }: Doorway): boolean {
    return new Vector3(...position).distanceTo(new Vector3(...this.#feet)) < 2.2;
  }

  /** Returns whether it still moves. */
  advance(seconds: number): boolean {
    const wish = new Vector3(this.#stick.x, this.#stick.y, 0);
    for (const key of this.#keys) wish.add(new Vector3(...(keyMoves[key] ?? [0, 0, 0])));
    const time = Math.min(seconds, 0.25);
    this.#look.y += 2 * wish.z * time;
    const step = new Vector2(wish.x, -wish.y).clampLength(0, 1).rotateAround(new Vector2(), -this.#look.y);
    step.multiplyScalar(metresPerSecond * time);
    this.#feet = this.#world?.move({ position: this.#feet, radius }, [step.x, step.y]) ?? this.#feet;
    const { camera } = this.#stage;
    camera.position.set(this.#feet[0], this.#feet[1] + eyeHeight, this.#feet[2]);
    camera.quaternion.setFromEuler(this.#look);
    Object.assign(camera, {
      fov: camera.aspect < 1 ? 88 : 62,
      near: 0.05,
      far: 2 * sightRange,
    }).updateProjectionMatrix();
    return wish.lengthSq() > 0;
  }
}
