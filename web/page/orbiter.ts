import type { FurnishedRoom } from "furnish";
import type { View } from "furnish/three";
import { Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { cornersOf } from "./geometry.js";
import type { Stage } from "./stage.js";

const fieldOfView = 30;
const firstPitch = 52;
/** Walls are cut anew when the camera has turned by this many degrees. */
const cutStep = 15;
/** Pixels at the top and at the bottom that the controls cover. */
const covered = 84;

interface Aim {
  target: Vector3;
  distance: number;
}

/** Looks at the dungeon from above. */
export class Orbiter {
  readonly #stage: Stage;
  readonly #controls: OrbitControls;
  #goal: Aim | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#controls = Object.assign(new OrbitControls(stage.camera, stage.canvas), {
      enableDamping: !matchMedia("(prefers-reduced-motion)").matches,
      dampingFactor: 0.2,
      zoomToCursor: true,
      screenSpacePanning: false,
      minDistance: 3,
      maxPolarAngle: MathUtils.degToRad(75),
    });
    this.#controls.addEventListener("start", () => (this.#goal = undefined));
    this.#controls.addEventListener("change", () => {
      stage.redraw();
    });
  }

  get cutAway(): View["cutAway"] {
    const stepped = (radians: number): number => Math.round(MathUtils.radToDeg(radians) / cutStep) * cutStep;
    return { yaw: stepped(this.#controls.getAzimuthalAngle()), pitch: 95 - stepped(this.#controls.getPolarAngle()) };
  }

  /** Where the camera shows all of `rooms` as large as they can be, looking along `-back`. */
  #fit(rooms: readonly FurnishedRoom[], back: Vector3): Aim {
    const points = rooms.flatMap((room) => cornersOf(room).flatMap((p) => [p, p.clone().setY(p.y + room.height)]));
    const bounds = new Box3().setFromPoints(points);
    const target = bounds.getCenter(new Vector3());
    const tall = Math.max(0.5, 1 - (2 * covered) / innerHeight);
    let distance = 3 * bounds.getSize(new Vector3()).length() + 5;
    const camera = new PerspectiveCamera(fieldOfView, this.#stage.camera.aspect, 0.5, 10 * distance);
    // Perspective shifts the picture as the camera nears, so the fit is refined a few times.
    for (let round = 0; round < 8; round++) {
      camera.position.copy(target).addScaledVector(back, distance);
      camera.lookAt(target);
      camera.updateMatrixWorld();
      const seen = new Box3().setFromPoints(points.map((point) => point.clone().project(camera)));
      const middle = seen.getCenter(new Vector3()).setZ(0.5).unproject(camera).sub(camera.position);
      target.copy(middle.multiplyScalar((target.y - camera.position.y) / middle.y).add(camera.position));
      distance *= Math.max((seen.max.x - seen.min.x) / 1.88, (seen.max.y - seen.min.y) / (2 * tall)) ** 0.7;
    }
    return { target, distance };
  }

  get #back(): Vector3 {
    return this.#stage.camera.position.clone().sub(this.#controls.target).normalize();
  }

  #aim({ target, distance }: Aim, back: Vector3): void {
    this.#controls.target.copy(target);
    this.#stage.camera.position.copy(target).addScaledVector(back, distance);
  }

  /** Takes the camera, and shows `rooms` with their longer side along the screen's. */
  frame(rooms: readonly FurnishedRoom[]): void {
    const size = new Box3().setFromPoints(rooms.flatMap(cornersOf)).getSize(new Vector3());
    const isUpright = this.#stage.camera.aspect < 0.8;
    const yaw = isUpright === size.x > size.z ? 75 : 15;
    const back = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - firstPitch), MathUtils.degToRad(yaw));
    const whole = this.#fit(rooms, back);
    this.#goal = undefined;
    this.#aim(whole, back);
    Object.assign(this.#controls, { enabled: true, maxDistance: 2 * whole.distance }).update();
  }

  /** Moves until `rooms` fill the picture, or `1 / margin` of it. */
  glideTo(rooms: readonly FurnishedRoom[], margin = 1): void {
    const { target, distance } = this.#fit(rooms, this.#back);
    this.#goal = { target, distance: MathUtils.clamp(margin * distance, 3, this.#controls.maxDistance) };
    this.#stage.redraw();
  }

  leave(): void {
    this.#controls.enabled = false;
  }

  /** Returns whether the camera still moves. */
  advance(seconds: number): boolean {
    if (this.#goal) {
      const share = this.#controls.enableDamping ? 1 - Math.exp(-8 * seconds) : 1;
      const target = this.#controls.target.clone().lerp(this.#goal.target, share);
      const distance = MathUtils.lerp(this.#controls.getDistance(), this.#goal.distance, share);
      this.#aim({ target, distance }, this.#back);
      if (target.distanceTo(this.#goal.target) + Math.abs(distance - this.#goal.distance) < 0.05)
        this.#goal = undefined;
    }
    const moved = this.#controls.update() || this.#goal !== undefined;
    const lens = { fov: fieldOfView, near: this.#controls.getDistance() / 10, far: 2 * this.#controls.maxDistance };
    Object.assign(this.#stage.camera, lens).updateProjectionMatrix();
    this.#stage.camera.updateMatrixWorld();
    return moved;
  }
}
