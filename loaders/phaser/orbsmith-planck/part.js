import { CircleShape, EdgeShape, Fixture, PolygonShape } from "planck";
import { dot } from "./vectors.js";

/** @import { Actor } from "./actor.js" */
/** @import { FlatNode, Point } from "./index.d.ts" */
/** @import { Thing } from "./thing.js" */

/** A fixture that the game adds has no Part, and keeps planck's own rules. @type {WeakMap<Fixture, Part>} */
export const partOf = new WeakMap();

/** One fixture of a Shape. */
export class Part {
  /** @param {Actor} actor @param {Thing} thing @param {FlatNode} shape @param {FlatNode} def */
  constructor(actor, thing, shape, def) {
    /** @param {number[][]} points @returns {Point[]} */
    const inMetres = (points = []) => points.map((point) => actor.layer.metres(point));
    this.actor = actor;
    this.thing = thing;
    this.shape = shape;
    this.def = def;
    this.points = inMetres(def.Points);
    this.outline = inMetres(def.Outline);
    this.radius = (def.Radius ?? 0) / actor.layer.pixelsPerMetre;
    // With no restitution here, a fixture that the game adds bounces by its own.
    this.fixture = actor.body.createFixture(this.geometry(inMetres(def.Neighbours)), {
      friction: shape.Friction,
      isSensor: shape.Sensor,
      userData: thing,
    });
    this.fixture.shouldCollide = (other) => {
      const part = partOf.get(other);
      return part ? this.meets(part) : Fixture.prototype.shouldCollide.call(this.fixture, other);
    };
    partOf.set(this.fixture, this);
    thing.fixtures.push(this.fixture);
  }

  /** @param {Point[]} neighbours @returns {import("planck").Shape} */
  geometry([before, after]) {
    if (this.def.Type === "Edge") {
      const edge = new EdgeShape(this.points[0], this.points[1]);
      edge.setPrevVertex(before);
      edge.setNextVertex(after);
      return edge;
    }
    return this.def.Type === "Circle" ? new CircleShape(this.points[0], this.radius) : new PolygonShape(this.points);
  }

  /** @param {Part} other @returns {boolean} */
  meets(other) {
    /** @param {Part} a @param {Part} b @returns {boolean} */
    const accepts = (a, b) =>
      a.shape.CollisionMask.some((/** @type {number} */ layer) => b.shape.CollisionLayers.includes(layer)) &&
      !(a.actor.isPinwheel && b.actor.body.isStatic() && !a.shape.Sensor && !b.shape.Sensor);
    const group = this.shape.CollisionGroup;
    return (group === 0 || group !== other.shape.CollisionGroup) && accepts(this, other) && accepts(other, this);
  }

  /** How far it reaches along a direction, from the Layer's origin. @param {Point} direction @returns {number} */
  reach(direction) {
    const { body } = this.actor;
    const local = body.getLocalVector(direction);
    return dot(body.getPosition(), direction) + Math.max(...this.points.map((point) => dot(point, local))) + this.radius;
  }
}
