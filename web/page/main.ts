import { type Layout, type Room, generate, readMap, stockDatabase } from "furnish";

import { box, button, counted, element, inWords, notify, select } from "./elements.js";
import { type Kit, openFiles, samples } from "./sources.js";
import { Viewer } from "./viewer.js";

/** All that decides the scene. */
interface Choices {
  name: string;
  layout: Layout;
  seed: bigint;
  mood: string;
  kit?: Kit;
}

const seedBox = element("seed", HTMLInputElement);
const fileBox = element("files", HTMLInputElement);

function seedFrom(text: string): bigint {
  if (/^\d{1,20}$/.test(text.trim()) && BigInt(text) < 2n ** 64n) return BigInt(text);
  throw new Error(`A seed is a whole number from 0 to 2⁶⁴ − 1, and "${text}" is none.`);
}

async function sampleNamed(name: string): Promise<Pick<Choices, "name" | "layout">> {
  return { name, layout: (await readMap(samples[name] ?? "")).layout };
}

class Page {
  readonly #viewer = new Viewer();
  #choices: Choices | undefined;
  #work = Promise.resolve();
  #waiting = 0;
  #warned = "";

  constructor() {
    select("sample").append(...Object.keys(samples).map((name) => new Option(inWords(name), name)));
    this.#listenToControls();
    this.#listenToRoomControls();
    this.#listenForFiles();
    const link = new URLSearchParams(location.hash.slice(1));
    const name = Object.keys(samples).find((each) => each === link.get("map")) ?? select("sample").value;
    const mood = [...select("mood").options].find(({ value }) => value === link.get("mood"))?.value ?? "";
    const seed = BigInt.asUintN(64, BigInt(/^\d+$/.exec(link.get("seed") ?? "")?.[0] ?? 1));
    this.#queue(async () => this.#furnish({ ...(await sampleNamed(name)), seed, mood }, true));
  }

  /** One task at a time, each after the page has shown that it is busy. One that fails leaves the scene as it was. */
  #queue(task: () => Promise<void>): void {
    this.#waiting++;
    document.body.ariaBusy = "true";
    this.#work = this.#work
      .then(() => new Promise((resume) => setTimeout(resume, 20)))
      .then(task)
      .catch((error: unknown) => {
        notify([error instanceof Error ? error.message : String(error)], true);
        this.#warned = "a failure";
      })
      .finally(() => {
        this.#showChoices();
        document.body.ariaBusy = String(--this.#waiting > 0);
      });
  }

  #change(changes: (now: Choices) => Partial<Choices> | Promise<Partial<Choices>>): void {
    this.#queue(async () => {
      if (!this.#choices) return;
      const changed = await changes(this.#choices);
      await this.#furnish({ ...this.#choices, ...changed }, "name" in changed);
    });
  }

  async #furnish(choices: Choices, isNewMap: boolean, remarks: readonly string[] = []): Promise<void> {
    const { layout, seed, mood, kit } = choices;
    if (layout.rooms.length === 0) throw new Error(`${choices.name} has no rooms.`);
    const database = kit?.database ?? (await stockDatabase());
    const context = mood === "" ? undefined : [...(layout.context ?? []), mood];
    const started = performance.now();
    const furnished = await generate({ layout, seed, database, context });
    const time = Math.round(performance.now() - started);
    this.#choices = choices;
    const types = [...database.roomTypes].sort().map((type) => new Option(inWords(type), type));
    select("room-type").replaceChildren(new Option("Any type", ""), ...types);
    try {
      await this.#viewer.show(furnished, database.roomTypes, kit?.model, isNewMap);
    } catch (error) {
      furnished.world.dispose();
      throw error;
    }
    const { rooms } = furnished.scene;
    const things = rooms.reduce((sum, room) => sum + room.entities.length, 0);
    box("status").textContent =
      `${counted(rooms.filter(({ kind }) => kind !== "aisle").length, "room")}, ${counted(things, "thing")} in\u00a0${time}\u00a0ms`;
    // The same warnings are not shown again for every seed.
    const warnings = furnished.warnings.join("\n");
    if (isNewMap || warnings !== this.#warned) notify([...remarks, ...furnished.warnings]);
    this.#warned = warnings;
  }

  #showChoices(): void {
    if (!this.#choices) return;
    const { name, seed, mood } = this.#choices;
    const isSample = Object.hasOwn(samples, name);
    select("sample").querySelector("[disabled]")?.remove();
    if (!isSample) select("sample").append(Object.assign(new Option(name), { disabled: true }));
    select("sample").value = name;
    select("mood").value = mood;
    seedBox.value = String(seed);
    button("previous").disabled = seed === 0n;
    const link = new URLSearchParams({ map: name, seed: String(seed), ...(mood && { mood }) });
    history.replaceState(null, "", isSample ? `#${link.toString()}` : "#");
  }

  #listenToControls(): void {
    const on = (
      control: HTMLElement,
      event: string,
      changes: (now: Choices, value: string) => Partial<Choices> | Promise<Partial<Choices>>,
    ): void => {
      control.addEventListener(event, () => {
        const value = "value" in control ? String(control.value) : "";
        this.#change((now) => changes(now, value));
      });
    };
    on(button("next"), "click", ({ seed }) => ({ seed: BigInt.asUintN(64, seed + 1n) }));
    on(button("previous"), "click", ({ seed }) => ({ seed: seed > 0n ? seed - 1n : seed }));
    on(seedBox, "change", (_, text) => ({ seed: seedFrom(text) }));
    on(select("mood"), "change", (_, mood) => ({ mood }));
    on(select("sample"), "change", (_, name) => sampleNamed(name));
    button("dismiss").addEventListener("click", () => {
      notify([]);
    });
    button("download").addEventListener("click", () => {
      const { furnished } = this.#viewer;
      if (!furnished || !this.#choices) return;
      const href = URL.createObjectURL(new Blob([furnished.json], { type: "application/json" }));
      const download = `${this.#choices.name.replace(/\.\w+$/, "")}-${furnished.scene.seed}.scene.json`;
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => {
        URL.revokeObjectURL(href);
      }, 60_000);
    });
  }

  #listenToRoomControls(): void {
    const changeRoom = (changes: (room: Room) => Partial<Room>): void => {
      const id = this.#viewer.chosen?.id;
      this.#change(({ layout }) => ({
        layout: {
          ...layout,
          rooms: layout.rooms.map((room) => (room.id === id ? { ...room, ...changes(room) } : room)),
        },
      }));
    };
    select("room-type").addEventListener("change", () => {
      const type = select("room-type").value;
      changeRoom(() => ({ tags: type === "" ? [] : [type] }));
    });
    button("reroll").addEventListener("click", () => {
      changeRoom(({ seed = 0 }) => ({ seed: String(BigInt.asUintN(64, BigInt(seed) + 1n)) }));
    });
    this.#viewer.onChoice = ({ id }) => {
      const given = this.#choices?.layout.rooms.find((room) => room.id === id);
      select("room-type").value = this.#viewer.typeOf(given ?? {}) ?? "";
    };
  }

  #open(files: readonly File[]): void {
    if (files.length === 0) return;
    this.#queue(async () => {
      const { map, kit } = await openFiles(files);
      if (!this.#choices) return;
      const choices = { ...this.#choices, ...(map && { name: map.name, layout: map.layout }), ...(kit && { kit }) };
      const account = map?.account ? [`${map.name}: ${map.account}.`] : [];
      await this.#furnish(choices, true, [...account, ...(map?.warnings ?? []), ...(kit?.database.warnings ?? [])]);
    });
  }

  #listenForFiles(): void {
    button("open").addEventListener("click", () => {
      fileBox.click();
    });
    fileBox.addEventListener("change", () => {
      this.#open([...(fileBox.files ?? [])]);
      fileBox.value = "";
    });
    addEventListener("dragover", (event) => {
      event.preventDefault();
      box("drop").hidden = !event.dataTransfer?.types.includes("Files");
    });
    box("drop").addEventListener("dragleave", () => (box("drop").hidden = true));
    addEventListener("drop", (event) => {
      event.preventDefault();
      box("drop").hidden = true;
      this.#open([...(event.dataTransfer?.files ?? [])]);
    });
    document.addEventListener("paste", ({ clipboardData, target }) => {
      if (!clipboardData || target instanceof HTMLInputElement) return;
      const text = clipboardData.getData("text");
      this.#open(clipboardData.files.length > 0 || !text ? [...clipboardData.files] : [new File([text], "pasted map")]);
    });
  }
}

try {
  new Page();
} catch (error) {
  notify(["This page needs WebGL 2, which this browser does not offer.", String(error)], true);
}
