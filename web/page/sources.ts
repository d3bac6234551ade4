// Where rooms and art come from: the samples, and the visitor's own files.

import { type Database, type FileContent, type MapReading, loadDatabase, readMap } from "furnish";
import type { ModelSource } from "furnish/three";
import type { Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

import cave from "../../databases/layouts/cave.json";
import demo from "../../databases/layouts/demo.json";
import keep from "../../databases/layouts/keep.json";
import warren from "./warren.txt";

export const samples: Readonly<Record<string, FileContent>> = { castle: demo, keep, warren, cave };

export interface Kit {
  database: Database;
  model: ModelSource;
}

export interface Opened {
  map?: MapReading & { name: string };
  kit?: Kit;
}

const isModel = (file: File): boolean => /\.glb$/i.test(file.name);
/** What a map may name, but is none itself. */
const isAccessory = (file: File): boolean => /\.(tsx|tsj|tx|tj|ldtkl|png|jpe?g|webp)$/i.test(file.name);

/** Chosen files have no folders, so a model is known by its name. */
function modelsAmong(files: readonly File[]): ModelSource {
  const loaded = new Map<File, Promise<Object3D>>();
  const load = async (file: File): Promise<Object3D> => {
    try {
      return (await new GLTFLoader().parseAsync(await file.arrayBuffer(), "")).scene;
    } catch (cause) {
      throw new Error(`${file.name}: is no model that can be read`, { cause });
    }
  };
  return (path) => {
    const file = files.find(({ name }) => `/${path}`.endsWith(`/${name}`));
    if (file && !loaded.has(file)) loaded.set(file, load(file));
    return file && loaded.get(file);
  };
}

/** A map with the files that it names, a database with its `.glb` models, or both. */
export async function openFiles(chosen: readonly File[]): Promise<Opened> {
  const files = Object.fromEntries(chosen.filter((file) => !isModel(file)).map((file) => [file.name, file]));
  const read = await Promise.all(Object.values(files).map(async (file) => ({ file, text: await file.text() })));
  const databases = read.filter(({ text }) => text.includes('"furnish-database"'));
  const root =
    databases.find(({ file }) => !databases.some(({ text }) => text.includes(`"${file.name}"`))) ?? databases[0];
  const others = read.filter((each) => !databases.includes(each)).map(({ file }) => file);
  const map = others.find((file) => !isAccessory(file)) ?? (root ? undefined : others[0]);
  if (!map && !root) throw new Error("Models need their database: choose it along with them.");
  return {
    map: map && { ...(await readMap(map, { name: map.name, files })), name: map.name },
    kit: root && {
      database: await loadDatabase(root.file, { name: root.file.name, files }),
      model: modelsAmong(chosen.filter(isModel)),
    },
  };
}
