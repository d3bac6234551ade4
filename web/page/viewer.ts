import type { Furnished, FurnishedRoom } from "furnish";
import { Dungeon, type ModelSource, type View } from "furnish/three";
import { Box3 } from "three";

import { box, button, counted, element, inWords, isTouch, select } from "./elements.js";
import { areaOf, boxOf } from "./geometry.js";
import { Orbiter } from "./orbiter.js";
import { RoomPicker } from "./room-picker.js";
import { Stage } from "./stage.js";
import { Walker } from "./walker.js";

type Mode = "orbit" | "walk";

const hints: Record<Mode, string> = {
  orbit: isTouch
    ? "Drag to turn, pinch to zoom, tap a room to change it"
    : "Drag to turn, scroll to zoom, click a room to change it. Drop a map anywhere.",
  walk: isTouch ? "Push the stick to walk, drag to look" : "W A S D or the arrows to walk, drag to look",
};

/** Milliseconds that the camera rests before walls are cut anew, which takes too long to do while it turns. */
const restBeforeCutting = 90;

/** Shows a scene, from above or from within. */
export class Viewer {
  readonly #stage = new Stage(element("view", HTMLCanvasElement));
  readonly #orbiter = new Orbiter(this.#stage);
  readonly #walker = new Walker(this.#stage);
  readonly #picker = new RoomPicker(this.#stage, (room) => {
    this.#choose(room);
    if (room) this.#orbiter.glideTo([room], 1.2);
  });
  #mode: Mode = "orbit";
  #types: readonly string[] = [];
  #cutting: number | undefined;
  #walkedIn: FurnishedRoom | undefined;
  furnished: Furnished | undefined;
  chosen: FurnishedRoom | undefined;
  onChoice: (room: FurnishedRoom) => void = () => undefined;

  constructor() {
    this.#stage.setIndoors(false);
    this.#stage.advance = (seconds) => (this.#mode === "walk" ? this.#walk(seconds) : this.#orbit(seconds));
    for (const mode of ["orbit", "walk"] as const) {
      button(mode).addEventListener("click", () => {
        this.#setMode(mode);
        this.#applyView();
      });
    }
    select("level").addEventListener("change", () => {
      this.#choose(undefined);
      this.#labelRooms();
      this.#setMode(this.#mode);
      this.#applyView();
    });
    button("unselect").addEventListener("click", () => {
      this.#choose(undefined);
      this.#orbiter.glideTo(this.#rooms);
    });
  }

  get #rooms(): FurnishedRoom[] {
    return this.furnished?.scene.rooms.filter((room) => String(room.level ?? 0) === select("level").value) ?? [];
  }

  get #view(): View {
    if (this.#mode === "walk")
      return { rooms: (room) => this.#walker.sees(room), shut: (door) => !this.#walker.isAt(door) };
    const rooms = new Set(this.#rooms);
    return { cutAway: this.#orbiter.cutAway, rooms: (room) => rooms.has(room), shut: () => true };
  }

  typeOf(room: { tags?: string[] }): string | undefined {
    return this.#types.find((type) => room.tags?.includes(type));
  }

  /** The camera and the chosen room stay, unless the map `isNew`. */
  async show(
    furnished: Furnished,
    types: readonly string[],
    model: ModelSource | undefined,
    isNew: boolean,
  ): Promise<void> {
    const dungeon = await Dungeon.create(furnished, { model, rooms: () => false });
    this.furnished?.world.dispose();
    this.furnished = furnished;
    this.#types = types;
    if (isNew) {
      const levels = [...new Set(furnished.scene.rooms.map((room) => room.level ?? 0))];
      select("level").replaceChildren(...levels.map((level) => new Option(`Level ${level}`, String(level))));
      select("level").hidden = levels.length < 2;
    }
    this.#labelRooms();
    this.#choose(isNew ? undefined : this.#rooms.find((room) => room.id === this.chosen?.id));
    if (isNew) this.#setMode("orbit");
    if (this.#mode === "walk") this.#startWalking(true);
    this.#stage.present(
      dungeon,
      furnished.scene.rooms.reduce((all, room) => all.union(boxOf(room)), new Box3()),
    );
    this.#applyView();
  }

  #labelRooms(): void {
    if (!this.furnished) return;
    this.#picker.setRooms(this.furnished.world, this.#rooms, (room) =>
      room.kind === "aisle" || room.kind === "slope" ? undefined : inWords(this.typeOf(room) ?? room.id),
    );
  }

  #choose(room: FurnishedRoom | undefined): void {
    this.chosen = room;
    this.#picker.mark(this.#mode === "orbit" ? room : undefined);
    box("room").hidden = room === undefined;
    if (!room) return;
    box("room-name").textContent = inWords(this.typeOf(room) ?? room.id);
    box("room-facts").textContent = `${Math.round(areaOf(room))} m², ${counted(room.entities.length, "thing")}`;
    this.onChoice(room);
  }

  #startWalking(stay: boolean): void {
    const rooms = this.#rooms;
    const here = rooms.find((room) => stay && room.id === this.#walkedIn?.id);
    const room = here ?? this.chosen ?? rooms.find(({ kind }) => kind === "start") ?? rooms[0];
    if (this.furnished && room) this.#walker.enter(this.furnished.world, room, stay);
  }

  #setMode(mode: Mode): void {
    document.body.dataset["mode"] = this.#mode = mode;
    for (const each of ["orbit", "walk"]) button(each).ariaPressed = String(each === mode);
    box("hint").textContent = hints[mode];
    this.#stage.setIndoors(mode === "walk");
    this.#choose(this.chosen);
    this.#walkedIn = undefined;
    if (mode === "walk") {
      this.#orbiter.leave();
      this.#startWalking(false);
    } else {
      this.#walker.leave();
      this.#orbiter.frame(this.#rooms);
    }
  }

  #applyView(): void {
    if (this.#stage.dungeon?.show(this.#view)) this.#stage.redraw(true);
  }

  #orbit(seconds: number): boolean {
    const moves = this.#orbiter.advance(seconds);
    this.#picker.follow();
    clearTimeout(this.#cutting);
    this.#cutting = window.setTimeout(() => {
      this.#applyView();
    }, restBeforeCutting);
    return moves;
  }

  #walk(seconds: number): boolean {
    const moves = this.#walker.advance(seconds);
    this.#applyView();
    const room = this.#walker.room ?? this.#walkedIn;
    if (room && this.#walkedIn && room.id !== this.#walkedIn.id) {
      box("hint").textContent = inWords(this.typeOf(room) ?? room.id);
    }
    this.#walkedIn = room;
    return moves;
  }
}
