import type { Dungeon } from "furnish/three";
import {
  type Box3,
  Color,
  CustomToneMapping,
  DirectionalLight,
  Fog,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  ShaderChunk,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";

// The curve of `furnish render`, which keeps the colours of what is brightly lit.
ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  "CustomToneMapping( vec3 color ) { return color; }",
  `CustomToneMapping(vec3 x) {
    return pow(min(x * (2.2 * x + 0.33) / (x * (1.85 * x + 1.05) + 0.42), 1.0), vec3(1.1));
  }`,
);

/** Metres at which a walker's view ends. */
export const sightRange = 30;

/** The picture. It is drawn only when something has asked for that. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera();
  readonly #renderer: WebGLRenderer;
  readonly #moon = new DirectionalLight(undefined, 3);
  readonly #toMoon = new Vector3();
  readonly #reach = new Sphere(undefined, 1);
  readonly #sky = new HemisphereLight(new Color(0.21, 0.28, 0.41), new Color(0.27, 0.26, 0.3));
  readonly #fog = new Fog(0x0b0c10);
  #asked = false;
  #lastFrame: number | undefined;
  #slowFrames = 0;
  dungeon: Dungeon | undefined;
  /** Called before each frame with the seconds since the last; it returns whether it wants another. */
  advance: (seconds: number) => boolean = () => false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.toneMapping = CustomToneMapping;
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    this.#moon.castShadow = true;
    this.#moon.shadow.mapSize.setScalar(2048);
    this.scene.add(this.#moon, this.#moon.target, this.#sky);
    this.scene.fog = this.#fog;
    this.#resize();
    addEventListener("resize", () => {
      this.#resize();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.redraw(true);
    });
  }

  #resize(): void {
    this.#renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
    this.redraw();
  }

  /** The old dungeon lasts until the new one is drawn, so that they share their shaders. */
  present(dungeon: Dungeon, bounds: Box3): void {
    const old = this.dungeon?.removeFromParent();
    this.scene.add((this.dungeon = dungeon));
    bounds.clone().expandByScalar(2).getBoundingSphere(this.#reach);
    this.#aimShadows();
    requestAnimationFrame(() => old?.dispose());
  }

  #aimShadows(): void {
    const { center, radius } = this.#reach;
    this.#moon.target.position.copy(center);
    this.#moon.position.copy(center).addScaledVector(this.#toMoon, 2 * radius);
    const { shadow } = this.#moon;
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius, far: 4 * radius });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (shadow.radius * 3 * radius) / shadow.mapSize.x;
    this.redraw(true);
  }

  /** Indoors the moon stands overhead and is blurred: its shadows only set the furniture on the floor. */
  setIndoors(indoors: boolean): void {
    this.#toMoon.fromArray(indoors ? [0.01, 1, 0.01] : [-0.34, 0.89, 0.3]);
    this.#moon.color.fromArray(indoors ? [0.55, 0.48, 0.42] : [0.5, 0.53, 0.6]);
    this.#moon.shadow.radius = indoors ? 4 : 1.5;
    this.#sky.intensity = indoors ? 2 : 3;
    Object.assign(this.#fog, indoors ? { near: 8, far: sightRange } : { near: 1e6, far: 2e6 });
    this.#renderer.setClearColor(this.#fog.color, indoors ? 1 : 0);
    this.#aimShadows();
  }

  redraw(shadows = false): void {
    if (shadows) this.#renderer.shadowMap.needsUpdate = true;
    if (this.#asked) return;
    this.#asked = true;
    requestAnimationFrame((now) => {
      this.#draw(now);
    });
  }

  #draw(now: number): void {
    const seconds = this.#lastFrame === undefined ? 1 / 60 : (now - this.#lastFrame) / 1000;
    const goesOn = this.advance(seconds);
    this.#keepUp(seconds);
    this.#asked = false;
    this.#lastFrame = goesOn ? now : undefined;
    this.#renderer.render(this.scene, this.camera);
    if (goesOn) this.redraw();
  }

  /** A device that stays under 25 frames a second gets fewer pixels. */
  #keepUp(seconds: number): void {
    this.#slowFrames = seconds > 0.04 ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames < 12 || this.#renderer.getPixelRatio() <= 1) return;
    this.#slowFrames = 0;
    this.#renderer.setPixelRatio(Math.max(1, this.#renderer.getPixelRatio() - 0.5));
  }
}
