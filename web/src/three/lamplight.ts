// A dungeon has hundreds of lamps, and three.js tries each of its lights on every pixel. So lamps lie in a texture,
// room by room, and a surface is lit by those of its own room alone. That also keeps light from passing through walls.

import { type Color, DataTexture, FloatType, type Material, RGBAFormat, type Vector3 } from "three";

import type { Entity, FurnishedRoom } from "../index.js";

/** An entity's `light`, where it is now. */
export interface Lamp {
  entity: Entity;
  room: FurnishedRoom;
  position: Vector3;
  /** Its colour times its intensity in candela. */
  shine: Color;
  /** Metres; 0 has no end. */
  range: number;
}

type Glow = Pick<Lamp, "position" | "shine" | "range">;

const lampsPerRoom = 16;
const texelsPerRoom = 2 * lampsPerRoom;
const roomsPerRow = 32;
const endless = 1000;

const strength = ({ shine }: Glow): number => Math.max(shine.r, shine.g, shine.b);

/** Neighbours shine as one, from ever further apart, until there are few enough. */
function merged(lamps: readonly Glow[]): Glow[] {
  let glows = lamps.map((lamp) => ({ ...lamp, range: lamp.range || endless })).filter((lamp) => strength(lamp) > 0);
  for (let reach = 0.4; glows.length > lampsPerRoom; reach *= 1.3) {
    const kept: Glow[] = [];
    for (const glow of glows.sort((a, b) => strength(b) - strength(a))) {
      const near = kept.find((other) => other.position.distanceTo(glow.position) < reach);
      if (near === undefined) {
        kept.push({ position: glow.position.clone(), shine: glow.shine.clone(), range: glow.range });
        continue;
      }
      near.range = Math.max(near.range, glow.range + near.position.distanceTo(glow.position));
      near.position.lerp(glow.position, strength(glow) / (strength(glow) + strength(near)));
      near.shine.add(glow.shine);
    }
    glows = kept;
  }
  return glows;
}

const varyings = /* glsl */ `
varying vec3 vFurnishPlace, vFurnishNormal;
flat varying int vFurnishRoom;
`;

const vertexCode = /* glsl */ `
vFurnishPlace = transformed;
vFurnishNormal = objectNormal;
#ifdef USE_INSTANCING
  vFurnishPlace = (instanceMatrix * vec4(transformed, 1.0)).xyz;
  mat3 furnishTurn = mat3(instanceMatrix);
  vFurnishNormal = furnishTurn * (objectNormal / (vec3(1.0) * matrixCompMult(furnishTurn, furnishTurn)));
#endif
vFurnishRoom = int(room + 0.5);
`;

// A flame is no point: it wraps a little round what it lights. However many there are, their sum stays short of white.
const fragmentCode = /* glsl */ `
vec3 furnishLight = vec3(0.0), furnishNormal = normalize(vFurnishNormal);
ivec2 furnishRow = ivec2(vFurnishRoom % ${roomsPerRow} * ${texelsPerRoom}, vFurnishRoom / ${roomsPerRow});
for (int i = 0; i < ${texelsPerRoom}; i += 2) {
  vec4 lamp = texelFetch(furnishLamps, furnishRow + ivec2(i, 0), 0);
  if (lamp.w == 0.0) break;
  vec3 toLamp = lamp.xyz - vFurnishPlace;
  float squared = dot(toLamp, toLamp), left = 1.0 - squared * lamp.w;
  if (left <= 0.0) continue;
  float facing = max(0.8 * dot(furnishNormal, toLamp) * inversesqrt(squared + 1e-4) + 0.2, 0.0);
  furnishLight += texelFetch(furnishLamps, furnishRow + ivec2(i + 1, 0), 0).rgb * facing * left * left / (squared + 0.7);
}
irradiance += PI * furnishLight / (1.0 + 0.11 * max3(furnishLight));
`;

export class Lamplight {
  readonly #texels: Float32Array;
  readonly #texture: DataTexture;

  constructor(roomCount: number) {
    const rows = Math.max(1, Math.ceil(roomCount / roomsPerRow));
    this.#texels = new Float32Array(4 * texelsPerRoom * roomsPerRow * rows);
    this.#texture = new DataTexture(this.#texels, texelsPerRoom * roomsPerRow, rows, RGBAFormat, FloatType);
    this.#texture.needsUpdate = true;
  }

  setRoom(room: number, lamps: readonly Lamp[]): void {
    const start = 4 * texelsPerRoom * room;
    this.#texels.fill(0, start, start + 4 * texelsPerRoom);
    merged(lamps).forEach(({ position, shine, range }, index) => {
      this.#texels.set([...position, 1 / range ** 2, ...shine], start + 8 * index);
    });
    this.#texture.needsUpdate = true;
  }

  /** Has a material take the lamps' light. Its geometry needs the attribute `room`, and with `glows` also `glow`. */
  applyTo<Kind extends Material>(material: Kind, glows = false): Kind {
    material.customProgramCacheKey = () => `furnish ${String(glows)}`;
    material.onBeforeCompile = (shader) => {
      const lighting = "#include <lights_fragment_end>";
      if (!shader.fragmentShader.includes(lighting)) return;
      shader.uniforms["furnishLamps"] = { value: this.#texture };
      const declared = varyings + (glows ? "varying float vFurnishGlow;\n" : "");
      shader.vertexShader = `attribute float room${glows ? ", glow" : ""};${declared}${shader.vertexShader}`.replace(
        "#include <project_vertex>",
        `${vertexCode}${glows ? "vFurnishGlow = glow;" : ""}\n$&`,
      );
      const glowing = "totalEmissiveRadiance += 2.0 * vFurnishGlow * diffuseColor.rgb;";
      shader.fragmentShader = `uniform highp sampler2D furnishLamps;${declared}${shader.fragmentShader}`.replace(
        lighting,
        `${fragmentCode}${glows ? glowing : ""}\n$&`,
      );
    };
    return material;
  }

  dispose(): void {
    this.#texture.dispose();
  }
}
