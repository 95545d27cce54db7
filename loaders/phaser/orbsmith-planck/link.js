import * as planck from "planck";
import { childrenOf } from "./thing.js";
import { add, dot, length, pointOf, radiansPerDegree, scale, subtract, unit } from "./vectors.js";

/** @import { Actor } from "./actor.js" */
/** @import { FlatNode, Point } from "./index.d.ts" */
/** @import { Layer } from "./layer.js" */
/** @import { Thing } from "./thing.js" */

/** A Joint or a Constraint, as one or more of planck's joints. */
export class Link {
  /** The Bodies that a Gear turns against. @type {Actor[]} */
  carriers = [];
  /** It holds a Pulley's rope while that is taut, or a Slide's Bodies apart while they are at its Min. @type {planck.Joint | undefined} */
  stop;
  /** The sum of its force over the substeps so far, in newtons. */
  load = 0;

  /** @param {Layer} layer @param {Thing} thing */
  constructor(layer, thing) {
    this.layer = layer;
    this.thing = thing;
    this.ends = this.actorsOf([thing.data.BodyA, thing.data.BodyB]);
    /** A Joint between Bodies that nothing pushes has no JointDef. @type {FlatNode} */
    this.def = childrenOf(thing.data, "JointDef")[0] ?? { tag: "", AnchorA: [0, 0], AnchorB: [0, 0] };
    this.common = {
      bodyA: this.ends[0].body,
      bodyB: this.ends[1].body,
      localAnchorA: layer.metres(this.def.AnchorA),
      localAnchorB: layer.metres(this.def.AnchorB),
      collideConnected: this.def.Collide,
      userData: thing,
    };
    thing.joints = this.makeJoints().map((joint) => this.add(joint));
  }

  /** @param {number[]} ids @returns {Actor[]} */
  actorsOf(ids) {
    return ids.map((id) => this.layer.actors.get(id) ?? this.layer.ground);
  }

  /** @template {planck.Joint} T @param {T} joint @returns {T} */
  add(joint) {
    this.layer.world.createJoint(joint);
    return joint;
  }

  /** @returns {planck.Joint[]} */
  makeJoints() {
    const { def, common, layer } = this;
    const metre = layer.pixelsPerMetre;
    const spring = { frequencyHz: def.Hertz, dampingRatio: def.DampingRatio };
    const axle = { ...common, referenceAngle: def.RestAngle * radiansPerDegree, enableLimit: def.Limited, enableMotor: def.MotorForce > 0 };
    const turning = { ...axle, motorSpeed: def.MotorSpeed * radiansPerDegree, maxMotorTorque: def.MotorForce / metre ** 2 };
    const strength = { maxForce: def.MotorForce / metre, maxTorque: def.MotorTorque / metre ** 2 };
    switch (def.Type) {
      case "Distance":
        return [def.Hertz > 0 || def.Min === def.Max
          ? new planck.DistanceJoint({ ...common, ...spring, length: def.Length / metre })
          : new planck.RopeJoint({ ...common, maxLength: def.Max / metre })];
      case "Revolute":
        return [new planck.RevoluteJoint({ ...turning, lowerAngle: def.Lower * radiansPerDegree, upperAngle: def.Upper * radiansPerDegree })];
      case "Prismatic":
        return [new planck.PrismaticJoint({
          ...axle, localAxisA: pointOf(def.Axis), lowerTranslation: def.Lower / metre, upperTranslation: def.Upper / metre,
          motorSpeed: def.MotorSpeed / metre, maxMotorForce: def.MotorForce / metre,
        })];
      case "Wheel": // With no frequency at all, planck's wheel gives NaN.
        return [
          new planck.WheelJoint({ ...turning, ...spring, frequencyHz: def.Hertz || 1e-6, localAxisA: pointOf(def.Axis) }),
          ...(def.Limited ? this.makeWheelLimits() : []),
        ];
      case "Weld":
        return [new planck.WeldJoint({ ...axle, ...spring })];
      case "Motor":
        return [new planck.MotorJoint({
          ...common, ...strength, linearOffset: layer.metres(def.Offset), angularOffset: axle.referenceAngle, correctionFactor: def.Correction,
        })];
      case "Friction": // planck's own friction joint acts a step late.
        return [new planck.MotorJoint({ ...common, ...strength, linearOffset: common.localAnchorA, angularOffset: 0, correctionFactor: 0 })];
      case "Gear":
        return this.makeGear();
      case "Pulley": // This exerts nothing, but keeps the Bodies from colliding, and has them sleep and wake together.
        return [new planck.FrictionJoint(common)];
      default:
        return [];
    }
  }

  /** planck's wheel has no limits. A rope from a point on its line, beyond the other limit, stands in for each. @returns {planck.Joint[]} */
  makeWheelLimits() {
    const { def, common, layer } = this;
    const reach = Math.min((def.Upper - def.Lower) / layer.pixelsPerMetre + 1, 100);
    return [[def.Upper, -reach], [def.Lower, reach]].filter(([limit]) => Math.abs(limit) < 1e7).map(([limit, back]) => new planck.RopeJoint({
      ...common, localAnchorA: add(common.localAnchorA, pointOf(def.Axis), limit / layer.pixelsPerMetre + back), maxLength: reach,
    }));
  }

  /** planck's gear only copies from its axles, so they are made for that alone. Idle joints keep the carriers in its island. @returns {planck.Joint[]} */
  makeGear() {
    const { def, ends } = this;
    this.carriers = this.actorsOf([def.CarrierA, def.CarrierB]);
    const loose = { collideConnected: true };
    const axles = [def.RailA, def.RailB].map((rail, i) => {
      const [carrier, { body }] = [this.carriers[i].body, ends[i]];
      return length(pointOf(rail)) > 0
        ? new planck.PrismaticJoint(loose, carrier, body, body.getPosition(), pointOf(rail))
        : new planck.RevoluteJoint(loose, carrier, body, body.getPosition());
    });
    return [
      new planck.GearJoint({ collideConnected: def.Collide, userData: this.thing }, ends[1].body, ends[0].body, axles[1], axles[0], def.Ratio),
      ...ends.map(({ body }, i) => new planck.FrictionJoint(loose, this.carriers[i].body, body, body.getPosition())),
    ];
  }

  /** For the stop: the room that is left, the anchors, and the way in which it may push each. @returns {{room: number, points: Point[], ways: Point[]}} */
  measureStop() {
    const { def, common, layer } = this;
    const points = [common.bodyA.getWorldPoint(common.localAnchorA), common.bodyB.getWorldPoint(common.localAnchorB)];
    if (def.Type === "Pulley") {
      const [upA, upB] = [def.OverA, def.OverB].map((over, i) => subtract(layer.metres(over), points[i]));
      return { room: def.Length / layer.pixelsPerMetre - length(upA) - def.Ratio * length(upB), points, ways: [unit(upA), scale(unit(upB), def.Ratio)] };
    }
    const across = subtract(points[1], points[0]);
    return { room: length(across) - def.Min / layer.pixelsPerMetre, points, ways: [scale(unit(across), -1), unit(across)] };
  }

  /** @returns {void} */
  beforeSubstep() {
    const { def, common, layer } = this;
    if (def.MotorForce > 0 && def.MotorSpeed) {
      common.bodyB.setAwake(true);
    }
    if (!(def.Type === "Pulley" || (def.Min > 0 && def.Min < def.Max))) {
      return;
    }
    const { room, points, ways } = this.measureStop();
    const opening = this.ends.reduce((sum, { body }, i) => sum + dot(body.getLinearVelocityFromWorldPoint(points[i]), ways[i]), 0);
    const roomToCome = room + opening * layer.seconds;
    if (this.stop && roomToCome > 0.02) {
      layer.world.destroyJoint(this.stop);
      this.stop = undefined;
    } else if (!this.stop && roomToCome < 0.005) {
      this.stop = this.add(def.Type === "Pulley"
        ? new planck.PulleyJoint({
          ...common, groundAnchorA: layer.metres(def.OverA), groundAnchorB: layer.metres(def.OverB),
          lengthA: def.Length / layer.pixelsPerMetre, lengthB: 0, ratio: def.Ratio,
        })
        : new planck.DistanceJoint({ ...common, length: def.Min / layer.pixelsPerMetre }));
    }
  }

  /** A stop that has pushed the wrong way goes, and its push is taken back. @returns {void} */
  afterSubstep() {
    const { layer, stop, def } = this;
    if (stop) {
      const { points, ways } = this.measureStop();
      const impulse = dot(stop.getReactionForce(1), unit(ways[1])) * (def.Type === "Pulley" ? -1 : 1);
      if (impulse < 0) {
        this.ends.forEach(({ body }, i) => body.applyLinearImpulse(scale(ways[i], -impulse), points[i], true));
        layer.world.destroyJoint(stop);
        this.stop = undefined;
      }
    }
    if (def.MaxForce < Infinity && def.Type !== "Gear") {
      this.load += length(this.allJoints().reduce((sum, joint) => add(sum, joint.getReactionForce(1 / layer.seconds)), { x: 0, y: 0 }));
    }
  }

  /** @returns {boolean} Whether it has broken. */
  endStep() {
    const force = (this.load / this.layer.substeps) * this.layer.pixelsPerMetre;
    this.load = 0;
    return force > this.def.MaxForce;
  }

  /** @returns {planck.Joint[]} */
  allJoints() {
    return this.thing.joints.concat(this.stop ?? []);
  }

  /** @returns {void} */
  destroy() {
    this.allJoints().forEach((joint) => this.layer.world.destroyJoint(joint));
    this.thing.joints = [];
    this.thing.isRemoved = true;
  }
}
