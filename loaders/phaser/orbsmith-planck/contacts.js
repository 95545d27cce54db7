import { partOf } from "./part.js";
import { childrenOf } from "./thing.js";
import { add, clamp, dot, length, pointOf, scale, subtract } from "./vectors.js";

/** @import { Contact, ContactImpulse, Manifold } from "planck" */
/** @import { Actor } from "./actor.js" */
/** @import { Point } from "./index.d.ts" */
/** @import { Layer } from "./layer.js" */
/** @import { Part } from "./part.js" */

/** Under gravity, a slower approach than this, in m/s, neither bounces nor breaks. */
export const restingSpeed = 0.25;
/** In metres: how far below a one-way side a Body may reach and still land, and how far one may settle with no hit. */
const [deepestLanding, widestGap, slop] = [0.15, 0.03, 0.005];

/** @type {Record<string, (a: number, b: number) => number>} */
const combinations = { Multiply: (a, b) => a * b, Min: Math.min, Max: Math.max, Average: (a, b) => (a + b) / 2, Geometric: (a, b) => Math.sqrt(a * b) };

/** Orbsmith's rules for what touches: Materials and Pairs, conveyors, one-way Shapes, bounces and hits. */
export class ContactRules {
  /** The contacts at which a Body is going through a one-way Shape. @type {Map<Contact, Actor>} */
  passing = new Map();
  /** @type {Set<Contact>} */
  hitting = new Set();
  /** The impulse that each Body took from each other in this substep. @type {Map<string, number>} */
  hits = new Map();

  /** @param {Layer} layer */
  constructor(layer) {
    this.layer = layer;
    this.pairs = childrenOf(layer.physics, "Pair");
    layer.world.on("pre-solve", (contact, before) => this.preSolve(contact, before));
    layer.world.on("post-solve", (contact, impulse) => this.postSolve(contact, impulse));
    layer.world.on("end-contact", (contact) => this.passing.delete(contact));
  }

  /** @returns {void} */
  afterSubstep() {
    this.hitting.clear();
    this.hits.clear();
  }

  /** @param {Contact} contact @param {Manifold} before @returns {void} */
  preSolve(contact, before) {
    const [a, b] = [partOf.get(contact.getFixtureA()), partOf.get(contact.getFixtureB())];
    const manifold = a && b && contact.getWorldManifold(null);
    if (!manifold) {
      return;
    }
    const { normal, pointCount } = manifold;
    const tangent = { x: normal.y, y: -normal.x };
    if (onlySkinsMeet(a, b, tangent) || this.letsThrough(contact, a, b, normal) || this.letsThrough(contact, b, a, scale(normal, -1))) {
      contact.setEnabled(false);
      return;
    }
    const speeds = manifold.points.slice(0, pointCount).map((point) =>
      dot(subtract(a.actor.body.getLinearVelocityFromWorldPoint(point), b.actor.body.getLinearVelocityFromWorldPoint(point)), normal));
    if (pointCount > before.pointCount && isHit(a.actor, b.actor, Math.max(...speeds))) {
      this.hitting.add(contact);
    }
    const [friction, elasticity] = this.surfaceBetween(a, b);
    const [beltA, beltB] = [a, b].map((part) => part.actor.body.getWorldVector(this.layer.metres(part.shape.SurfaceVelocity)));
    contact.setFriction(friction);
    contact.setRestitution(elasticity * this.bounceFactor(a.actor, b.actor, normal, (speeds[0] + speeds[pointCount - 1]) / 2));
    contact.setTangentSpeed(dot(subtract(beltA, beltB), tangent));
  }

  /** @param {Contact} contact @param {ContactImpulse} impulse @returns {void} */
  postSolve(contact, impulse) {
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()].map((fixture) => partOf.get(fixture)?.actor);
    if (a && b && this.hitting.has(contact)) {
      const key = [a.thing.id, b.thing.id].sort().join();
      const total = impulse.normalImpulses.reduce((sum, each) => sum + each, this.hits.get(key) ?? 0);
      this.hits.set(key, total);
      a.isBroken ||= total > a.toughness;
      b.isBroken ||= total > b.toughness;
    }
  }

  /** @param {Part} a @param {Part} b @returns {[friction: number, elasticity: number]} */
  surfaceBetween({ shape: a, actor: one }, { shape: b, actor: other }) {
    const { CombineFriction, CombineElasticity, FrictionScale } = this.layer.physics;
    const pair = this.pairs.find(({ A, B }) => (A === a.Material && B === b.Material) || (A === b.Material && B === a.Material));
    return one.thing.data.Slick || other.thing.data.Slick ? [0, 0] : [
      FrictionScale * (pair?.Friction ?? combinations[CombineFriction](a.Friction, b.Friction)),
      pair?.Elasticity ?? combinations[CombineElasticity](a.Elasticity, b.Elasticity),
    ];
  }

  /**
   * What does not arrive on a solid side goes on through, until the whole Body is clear.
   * @param {Contact} contact @param {Part} ledge @param {Part} other @param {Point} outward @returns {boolean}
   */
  letsThrough(contact, ledge, other, outward) {
    if (ledge.def.Facing && !this.passing.has(contact)) {
      const { OneWay } = ledge.shape;
      const isPassing = OneWay && [...this.passing.values()].includes(other.actor);
      const parts = isPassing ? other.actor.parts.filter(({ shape }) => !shape.Sensor) : [other];
      const depth = ledge.reach(outward) + Math.max(...parts.map((part) => part.reach(scale(outward, -1))));
      const facing = dot(outward, ledge.actor.body.getWorldVector(pointOf(ledge.def.Facing)));
      if (facing < (OneWay ? 0.5 : 0.2) || depth > deepestLanding || (OneWay && other.actor.thing.data.DropsThrough)) {
        this.passing.set(contact, other.actor);
      }
    }
    return this.passing.has(contact);
  }

  /**
   * Box2D adds a whole step's gravity before a bounce, wherever in the step that falls. This factor takes the excess off.
   * @param {Actor} a @param {Actor} b @param {Point} normal @param {number} speed @returns {number}
   */
  bounceFactor(a, b, normal, speed) {
    const { seconds, part, space } = this.layer;
    const [travelA, travelB] = [a, b].map(({ body, start }) => (body.isDynamic() ? subtract(body.getPosition(), start) : { x: 0, y: 0 }));
    const travel = subtract(travelA, travelB);
    const [isSweeping, isCoasting] = [length(travel) > 0, a.isCoasting || b.isCoasting];
    if (!isSweeping && !(isCoasting && part > 0)) {
      const gained = seconds * dot(add(scale(a.acceleration, a.pullShare), b.acceleration, -b.pullShare), normal);
      return speed + gained > slop ? clamp(speed / (speed + gained), 0, 2) : 1;
    }
    const stretch = seconds * (isCoasting ? space.Split : 1);
    const elapsed = clamp(dot(travel, normal) / speed, 0, seconds) + (isCoasting ? part * seconds : 0);
    const excess = dot(subtract(a.acceleration, b.acceleration), normal) * (stretch - 2 * elapsed + (isSweeping ? (1.9 * slop) / speed : 0));
    return speed > slop ? clamp(1 - excess / speed, 0, 2) : 1;
  }
}

/** Polygons that meet only corner to corner would snag at a seam in the ground. @param {Part} a @param {Part} b @param {Point} tangent @returns {boolean} */
function onlySkinsMeet(a, b, tangent) {
  const back = scale(tangent, -1);
  return a.def.Type === "Polygon" && b.def.Type === "Polygon" && Math.min(a.reach(tangent) + b.reach(back), a.reach(back) + b.reach(tangent)) < 0;
}

/** Closing a gap too small to see, as in a stack that was placed by eye, is no hit. @param {Actor} a @param {Actor} b @param {number} speed @returns {boolean} */
function isHit(a, b, speed) {
  const [fallA, fallB] = [a, b].map(({ body, home }) => subtract(body.getPosition(), home));
  const pull = Math.max(length(a.acceleration), length(b.acceleration));
  const isSettling = length(subtract(fallA, fallB)) < widestGap && speed ** 2 < 2 * pull * (Math.max(length(fallA), length(fallB)) + widestGap);
  return speed > (pull > 0 ? restingSpeed : 0.01) && !isSettling;
}
