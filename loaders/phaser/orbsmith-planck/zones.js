import { add, cross, length, scale, subtract } from "./vectors.js";

/** @import { Actor } from "./actor.js" */
/** @import { Point } from "./index.d.ts" */
/** @import { Layer } from "./layer.js" */
/** @import { Part } from "./part.js" */

const zero = { x: 0, y: 0 };

/** Sets the Actor's acceleration, and pushes it as water and wind do. @param {Actor} actor @param {Layer} layer @returns {void} */
export function applyZones(actor, layer) {
  const { body, thing } = actor;
  const zones = layer.zones.filter((zone) =>
    zone.actor !== actor && zone.actor.body.isActive() && (actor.parts.length === 0 || actor.parts.some((part) => part.meets(zone))));
  const around = zones.filter((zone) => !actor.isPinwheel && zone.fixture.testPoint(body.getPosition()));
  const [smallest] = around.filter((zone) => zone.shape.ZoneGravity).sort((a, b) => a.shape.ZoneArea - b.shape.ZoneArea);
  let gravity = scale(smallest ? layer.metres(smallest.shape.ZoneGravity) : layer.world.getGravity(), body.getGravityScale());
  for (const { shape, actor: holder } of new Map(around.map((zone) => [zone.shape, zone])).values()) {
    const toward = scale(subtract(holder.body.getWorldPoint(layer.metres(shape.ZoneCentre)), body.getPosition()), layer.pixelsPerMetre);
    const away = Math.max(length(toward), 1);
    const share = Math.min(1, Number(shape.ZoneFalloff ?? Infinity) / away);
    gravity = add(gravity, toward, (shape.ZonePull * share ** 2) / away / layer.pixelsPerMetre);
  }
  actor.acceleration = add(gravity, layer.metres(layer.space.Force), thing.data.UnderForce ? 1 / body.getMass() : 0);
  if (zones.length > 0 && body.isAwake()) {
    applyFluids(actor, zones, gravity);
  }
}

/** @param {Actor} actor @param {Part[]} zones @param {Point} gravity @returns {void} */
function applyFluids({ body, layer, parts, acceleration, isPinwheel }, zones, gravity) {
  /** @param {Part} part @returns {Point[]} */
  const cornersOf = (part) => part.outline.map((point) => subtract(part.actor.body.getWorldPoint(point), body.getPosition()));
  const solids = parts.filter(({ shape }) => !shape.Sensor).map(cornersOf);
  const wholeArea = solids.reduce((sum, solid) => sum + measure(solid).area, 1e-12);
  let [drag, twist, push] = [0, 0, zero];
  for (const zone of zones) {
    const { ZoneDensity, ZoneDrag, ZoneFlow } = zone.shape;
    const window = cornersOf(zone);
    for (const { area, moment } of solids.map((solid) => measure(clipped(solid, window)))) {
      const share = (ZoneDrag * area) / wholeArea;
      drag += share;
      twist -= ZoneDensity * cross(moment, gravity);
      push = add(add(push, gravity, (-ZoneDensity * area) / body.getMass()), zone.actor.body.getWorldVector(layer.metres(ZoneFlow)), share);
    }
  }
  // This is the exact solution over the substep, so that no drag overshoots.
  const damped = drag > 0 ? -Math.expm1(-drag * layer.seconds) / (drag * layer.seconds) : 1;
  const wanted = scale(add(add(acceleration, push), body.getLinearVelocity(), -drag), damped);
  body.applyForceToCenter(scale(subtract(wanted, acceleration), isPinwheel ? 0 : body.getMass()), false);
  body.applyTorque((twist - body.getInertia() * body.getAngularVelocity() * drag) * damped, false);
}

/** The area, and the area times its centre. @param {Point[]} polygon @returns {{area: number, moment: Point}} */
function measure(polygon) {
  let [area, moment] = [0, zero];
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    area += cross(from, to) / 2;
    moment = add(moment, add(from, to), cross(from, to) / 6);
  });
  return { area, moment };
}

/** The part of one convex polygon that is inside another. @param {Point[]} polygon @param {Point[]} window @returns {Point[]} */
function clipped(polygon, window) {
  return window.reduce((left, start, side) => {
    const along = subtract(window[(side + 1) % window.length], start);
    return left.flatMap((from, i) => {
      const to = left[(i + 1) % left.length];
      const [depth, next] = [cross(along, subtract(from, start)), cross(along, subtract(to, start))];
      return [...(depth >= 0 ? [from] : []), ...(depth * next < 0 ? [add(from, subtract(to, from), depth / (depth - next))] : [])];
    });
  }, polygon);
}
