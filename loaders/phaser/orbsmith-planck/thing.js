import { PrismaticJoint, RevoluteJoint, WheelJoint } from "planck";
import { pointOf, radiansPerDegree, scale } from "./vectors.js";

/** @import { Body, Fixture, Joint } from "planck" */
/** @import * as Api from "./index.d.ts" */

/** @param {Api.FlatNode} node @param {string} tag @returns {Api.FlatNode[]} */
export const childrenOf = (node, tag) => (node.children ?? []).filter((child) => child.tag === tag);

/** @implements {Api.Thing} */
export class Thing {
  /** @type {Body | undefined} */
  body;
  /** @type {Fixture[]} */
  fixtures = [];
  /** @type {Joint[]} */
  joints = [];
  /** @type {Thing[]} */
  members = [];
  /** The Body or the StaticBody that it is, or is on. @type {Thing} */
  owner = this;
  /** The Thing that it goes with. @type {Thing | undefined} */
  parent;
  isRemoved = false;

  /** @param {Api.FlatNode} data @param {import("./layer.js").Layer} layer */
  constructor(data, layer) {
    this.data = data;
    this.layer = layer;
    this.pixelsPerMetre = layer.pixelsPerMetre;
    this.tag = data.tag;
    /** @type {number} */
    this.id = data.ID ?? 0;
    /** @type {string} */
    this.name = data.Name ?? "";
    this.properties = Object.fromEntries(childrenOf(data, "Property").map((each) => [each.Name, each.Value]));
    this.behaviours = Object.fromEntries(childrenOf(data, "Behaviour").map((each) => [each.Type, each]));
  }

  /** @returns {boolean} */
  get isGone() {
    return this.isRemoved || this.parent?.isGone === true;
  }

  /** @returns {Api.Point} */
  position() {
    const { Transform, Pivot, Position } = this.data;
    if (this.joints.length > 0) {
      return scale(this.joints[0].getAnchorB(), this.pixelsPerMetre);
    }
    if (Transform) {
      const [[a, b, c, d, x, y], [u, v]] = [Transform, Pivot ?? [0, 0]];
      return this.toLayer({ x: a * u + c * v + x, y: b * u + d * v + y });
    }
    return this.toLayer(pointOf(this.tag === "Body" || !Position ? [0, 0] : Position));
  }

  /** @param {Api.Point} point @returns {Api.Point} */
  toLayer(point) {
    return this.body ? scale(this.body.getWorldPoint(scale(point, 1 / this.pixelsPerMetre)), this.pixelsPerMetre) : point;
  }

  /** @returns {boolean} */
  isShown() {
    return !this.isGone && this.data.Visible && this.body?.isActive() !== false;
  }

  /** @param {number} throttle @returns {void} */
  drive(throttle) {
    const [joint] = this.joints;
    if (joint instanceof PrismaticJoint) {
      joint.setMotorSpeed((throttle * this.data.MotorSpeed) / this.pixelsPerMetre);
    } else if (joint instanceof RevoluteJoint || joint instanceof WheelJoint) {
      joint.setMotorSpeed(throttle * this.data.MotorSpeed * radiansPerDegree);
    }
  }
}
