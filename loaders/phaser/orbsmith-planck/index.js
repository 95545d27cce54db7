import { Layer } from "./layer.js";
import { childrenOf } from "./thing.js";
import { clamp, pointOf } from "./vectors.js";

/** @import * as Api from "./index.d.ts" */
/** @import { Thing } from "./thing.js" */

/** @implements {Api.Level} */
export class Level {
  /** @type {(thing: Api.Thing) => void} */
  onBreak = () => {};
  /** @type {(layer: Api.Layer) => void} */
  onSubstep = () => {};
  /** While a step is under way, what is to go after it. @type {Api.Thing[] | undefined} */
  #doomed;
  #secondsDue = 0;
  #byId;

  /** @param {Api.FlatNode} data */
  constructor(data) {
    if (data?.tag !== "World" || data.Flat !== "Pixels") {
      throw new Error("This is not a flat export in pixels");
    }
    const [physics] = childrenOf(data, "Physics");
    this.data = data;
    /** @type {number} */
    this.pixelsPerMetre = physics.PixelsPerMetre;
    this.stepSeconds = 1 / physics.StepsPerSecond;
    this.layers = childrenOf(data, "Layer").map((layer) => new Layer(layer, physics));
    this.things = this.layers.flatMap((layer) => layer.things);
    this.#byId = new Map(this.things.filter((thing) => thing.id).map((thing) => [thing.id, thing]));
    this.textures = [...new Set(this.layers.flatMap((layer) => layer.pictures.map((picture) => picture.texture)))].filter(Boolean);
    this.camera = pointOf(data.Camera);
    this.#followTarget(0);
  }

  /** @param {string} name @returns {Thing | undefined} */
  find(name) {
    return this.things.find((thing) => thing.name === name && !thing.isGone);
  }

  /** @param {number} id @returns {Thing | undefined} */
  get(id) {
    return this.#byId.get(id);
  }

  /** @returns {void} */
  step() {
    /** @type {Api.Thing[]} */
    const doomed = (this.#doomed = []);
    const broken = this.layers.flatMap((layer) => layer.step(this.onSubstep));
    this.#doomed = undefined;
    doomed.forEach((thing) => this.break(thing));
    for (const thing of broken) {
      if (!thing.isGone) {
        this.onBreak(thing);
        this.break(thing);
      }
    }
    this.#followTarget(Math.exp(-this.stepSeconds / this.data.CameraLag));
  }

  /** @param {number} seconds @returns {void} */
  advance(seconds) {
    for (this.#secondsDue += Math.min(seconds, 0.25); this.#secondsDue >= this.stepSeconds; this.#secondsDue -= this.stepSeconds) {
      this.step();
    }
  }

  /** @param {Api.Thing} thing @returns {void} */
  break(thing) {
    if (this.#doomed) {
      this.#doomed.push(thing);
    } else {
      const own = /** @type {Thing} */ (thing);
      own.layer.break(own);
    }
  }

  /** @param {Api.Layer} layer @returns {(Api.Point & {zoom: number})[]} */
  viewsOf({ data }) {
    const zoom = data.Fixed ? 1 : this.data.Zoom;
    const [space] = childrenOf(data, "WorldSpace");
    const [xs, ys] = [this.camera.x, this.camera.y].map((camera, axis) => {
      const [screen, period] = [this.data.Resolution[axis], data.Repeat[axis]];
      const scrolled = data.Fixed ? 0 : camera * data.Parallax[axis];
      const centre = space.Position[axis] + (period > 0 ? scrolled % period : scrolled);
      const eachWay = period > 0 ? Math.min(Math.ceil(screen / zoom / period) + 1, 32) : 0;
      return Array.from({ length: 2 * eachWay + 1 }, (_, i) => screen / 2 + ((i - eachWay) * period - centre) * zoom);
    });
    return ys.flatMap((y) => xs.map((x) => ({ x, y, zoom })));
  }

  /** @param {number} lag The share of the way to the Camera Target that is left. @returns {void} */
  #followTarget(lag) {
    const target = this.get(this.data.CameraTarget);
    if (!target || target.isGone || target.layer.data.Fixed) {
      return;
    }
    const { layer } = target;
    const bounds = this.data.CameraBounds ?? [-Infinity, -Infinity, Infinity, Infinity];
    for (const [axis, name] of /** @type {const} */ (["x", "y"]).entries()) {
      const half = this.data.Resolution[axis] / 2 / this.data.Zoom;
      const centre = clamp(target.position()[name], bounds[axis] + half, bounds[axis + 2] - half);
      const speed = layer.data.Parallax[axis];
      this.camera[name] += speed ? (1 - lag) * ((centre - layer.space.Position[axis]) / speed - this.camera[name]) : 0;
    }
  }
}
