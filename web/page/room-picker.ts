import type { FurnishedRoom, World } from "furnish";
import { type Box3, Plane, Raycaster, Vector2, Vector3 } from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";

import { box } from "./elements.js";
import { areaOf, boxOf, cornersOf, onFloor } from "./geometry.js";
import type { Stage } from "./stage.js";

interface Label {
  room: FurnishedRoom;
  element: HTMLButtonElement;
  bounds: Box3;
  width: number;
}

/** Names the rooms in the picture, and lets one be chosen by its name or its floor. */
export class RoomPicker {
  readonly #stage: Stage;
  readonly #outline = new Line2(
    new LineGeometry(),
    new LineMaterial({ color: 0xf5b452, linewidth: 3, depthTest: false, toneMapped: false, transparent: true }),
  );
  #labels: Label[] = [];
  #rooms: readonly FurnishedRoom[] = [];
  #world: World | undefined;

  constructor(
    stage: Stage,
    readonly picked: (room: FurnishedRoom | undefined) => void,
  ) {
    this.#stage = stage;
    this.#outline.visible = false;
    stage.scene.add(this.#outline);
    const pressed = new Vector2();
    stage.canvas.addEventListener("pointerdown", (event) => pressed.set(event.clientX, event.clientY));
    stage.canvas.addEventListener("click", (event) => {
      const point = new Vector2(event.clientX, event.clientY);
      if (document.body.dataset["mode"] === "orbit" && point.distanceTo(pressed) < 6) picked(this.#roomUnder(point));
    });
  }

  #roomUnder({ x, y }: Vector2): FurnishedRoom | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), this.#stage.camera);
    return this.#rooms.find((room) => {
      const floor = new Plane().setFromCoplanarPoints(
        onFloor(room, [0, 0]),
        onFloor(room, [0, 1]),
        onFloor(room, [1, 0]),
      );
      const met = caster.ray.intersectPlane(floor, new Vector3());
      return met && this.#world?.roomAt([met.x, met.y + 0.1, met.z]) === room;
    });
  }

  /** `nameOf` gives nothing for a room that needs no label. */
  setRooms(world: World, rooms: readonly FurnishedRoom[], nameOf: (room: FurnishedRoom) => string | undefined): void {
    this.#world = world;
    this.#rooms = rooms;
    const named = rooms.filter((room) => nameOf(room) !== undefined).sort((a, b) => areaOf(b) - areaOf(a));
    this.#labels = named.map((room) => {
      const element = document.createElement("button");
      element.textContent = nameOf(room) ?? "";
      element.dataset["room"] = room.id;
      element.addEventListener("click", () => {
        this.picked(room);
      });
      return { room, element, bounds: boxOf(room), width: 18 + 6.5 * element.textContent.length };
    });
    box("labels").replaceChildren(...this.#labels.map(({ element }) => element));
  }

  mark(chosen: FurnishedRoom | undefined): void {
    for (const { room, element } of this.#labels) element.ariaPressed = String(room === chosen);
    this.#outline.visible = chosen !== undefined;
    if (chosen) {
      const corners = cornersOf(chosen);
      this.#outline.geometry.dispose();
      this.#outline.geometry = new LineGeometry().setFromPoints([...corners, ...corners.slice(0, 1)]);
    }
    this.#stage.redraw();
  }

  /** A label lies at the near edge of its room, where it hides least. Where two would overlap, the larger room's shows. */
  follow(): void {
    const shown: { x: number; y: number; width: number }[] = [];
    const back = new Vector3(0, -1, 1).applyQuaternion(this.#stage.camera.quaternion);
    for (const { element, bounds, width } of this.#labels) {
      const size = bounds.getSize(new Vector3());
      const toEdge = Math.min(size.x / Math.abs(back.x), size.z / Math.abs(back.z)) / 2;
      const seen = bounds
        .getCenter(new Vector3())
        .addScaledVector(back.setY(0), 0.7 * toEdge)
        .project(this.#stage.camera);
      const [x, y] = [((1 + seen.x) * innerWidth) / 2, ((1 - seen.y) * innerHeight) / 2];
      const crowded = shown.some(
        (other) => Math.abs(other.y - y) < 26 && Math.abs(other.x - x) < (other.width + width) / 2 + 12,
      );
      element.hidden = crowded || Math.max(Math.abs(seen.x), Math.abs(seen.y), Math.abs(seen.z)) > 1;
      if (element.hidden) continue;
      element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`;
      shown.push({ x, y, width });
    }
  }
}
