import { RevoluteJoint } from "planck";
import { Part } from "./part.js";
import { childrenOf } from "./thing.js";
import { add, pointOf, radiansPerDegree, scale, subtract, turn, unit } from "./vectors.js";

/** @import { FlatNode, Point } from "./index.d.ts" */
/** @import { Layer } from "./layer.js" */
/** @import { Thing } from "./thing.js" */

/** A Body or a StaticBody, with what Orbsmith's rules need to know of it. */
export class Actor {
  /** @type {Part[]} */
  parts = [];
  /** What gravity and zones give it, in m/s². */
  acceleration = { x: 0, y: 0 };
  /** How many substeps' worth of that it gets in this one. */
  pullShare = 1;
  isCoasting = false;
  isBroken = false;

  /** @param {Layer} layer @param {Thing} thing */
  constructor(layer, thing) {
    const { data } = thing;
    this.layer = layer;
    this.thing = thing;
    this.isPinwheel = data.Motion === "Dynamic" && Number(data.Mass) === Infinity;
    const toughness = layer.fractures.get(thing.id)?.Toughness ?? data.Toughness ?? Infinity;
    this.toughness = layer.physics.Capabilities.includes("strength") ? Number(toughness) / layer.pixelsPerMetre : Infinity;
    /** @type {import("planck").Body} */
    this.body = thing.body = thing.tag === "Body" ? this.makeBody(data) : layer.world.createBody();
    this.body.setUserData(thing);
    /** Where it was at the start of the level, and of the substep. @type {Point} */
    this.home = this.start = { ...this.body.getPosition() };
    this.addChildren(thing);
    if (this.body.isDynamic()) {
      const moment = Number(data.Moment) / layer.pixelsPerMetre ** 2;
      this.body.setMassData({ mass: Math.min(Number(data.Mass), 1e12), center: { x: 0, y: 0 }, I: moment < Infinity ? moment : 0 });
    }
    if (this.isPinwheel) {
      layer.world.createJoint(new RevoluteJoint({}, layer.ground.body, this.body, this.home));
    }
  }

  /** @param {FlatNode} data @returns {import("planck").Body} */
  makeBody(data) {
    const { layer } = this;
    /** Box2D divides by 1 + damping × time. This makes that an exact decay. @param {number} rate @returns {number} */
    const damping = (rate) => Math.expm1(Math.min((rate + layer.space.Damping) * layer.seconds, 20)) / layer.seconds;
    const isStatic = data.Motion === "Static";
    return layer.world.createBody({
      type: data.Motion.toLowerCase(),
      position: layer.metres(data.Position),
      angle: data.Angle * radiansPerDegree,
      linearVelocity: layer.metres(isStatic || this.isPinwheel ? [0, 0] : data.Velocity),
      angularVelocity: isStatic ? 0 : data.AngularVelocity * radiansPerDegree,
      linearDamping: damping(data.Damping),
      angularDamping: damping(data.AngularDamping),
      gravityScale: this.isPinwheel ? 0 : data.GravityScale,
      bullet: data.Bullet,
      awake: !data.Asleep,
      active: data.Enabled,
      allowSleep: !data.Manual,
    });
  }

  /** A tile's Shape has no Thing of its own, and belongs to its TileMap's. @param {Thing} parent @returns {void} */
  addChildren(parent) {
    for (const node of (parent.data.children ?? []).filter(({ tag }) => ["Shape", "Sprite", "TileMap"].includes(tag))) {
      const thing = node.ID ? Object.assign(this.layer.addThing(node), { parent, owner: this.thing, body: this.body }) : parent;
      childrenOf(node, "FixtureDef").forEach((def) => this.parts.push(new Part(this, thing, node, def)));
      if (thing !== parent) {
        this.addChildren(thing);
      }
    }
  }

  /** planck works the mass out anew when a fixture goes, so it is put back. @param {Thing} thing @returns {void} */
  removePartsOf(thing) {
    const mass = { mass: 0, center: { x: 0, y: 0 }, I: 0 };
    this.body.getMassData(mass);
    this.parts = this.parts.filter(({ fixture }) => !thing.fixtures.includes(fixture));
    thing.fixtures.forEach((fixture) => this.body.destroyFixture(fixture));
    this.body.setMassData(mass);
  }

  /** A Body in the air gets the pull of a whole Substep at once, so that its path does not depend on the Split. @returns {void} */
  beforeSubstep() {
    const { body, layer } = this;
    if (layer.part === 0) {
      this.isCoasting = layer.space.Split > 1 && !body.getJointList() && !this.touchesAnything();
    }
    this.pullShare = !this.isCoasting ? 1 : layer.part === 0 ? layer.space.Split : 0;
    this.start = { ...body.getPosition() };
    const extra = add(scale(this.acceleration, this.pullShare), layer.world.getGravity(), -body.getGravityScale());
    body.applyForceToCenter(scale(extra, body.getMass()), false);
  }

  /** @returns {boolean} */
  touchesAnything() {
    for (let edge = this.body.getContactList(); edge; edge = edge.next) {
      if (edge.contact.isEnabled() && edge.contact.getManifold().pointCount > 0) {
        return true;
      }
    }
    return false;
  }

  /** @returns {boolean} */
  hasLeftBounds() {
    const [left, top, right, bottom] = this.layer.space.Bounds;
    const { x, y } = scale(this.body.getPosition(), this.layer.pixelsPerMetre);
    return !this.body.isStatic() && this.body.isActive() && !(x >= left && x <= right && y >= top && y <= bottom);
  }

  /** Brings a Piece into play, with the motion of its whole. @param {Actor} whole @returns {void} */
  burstFrom(whole) {
    const turned = whole.body.getAngle() - whole.thing.data.Angle * radiansPerDegree;
    const offset = subtract(pointOf(this.thing.data.Position), pointOf(whole.thing.data.Position));
    const arm = turn(scale(offset, 1 / this.layer.pixelsPerMetre), turned);
    this.home = this.start = add(whole.body.getPosition(), arm);
    this.body.setTransform(this.home, this.thing.data.Angle * radiansPerDegree + turned);
    this.body.setActive(true);
    this.body.setAwake(true);
    const burst = this.layer.physics.Burst / this.layer.pixelsPerMetre;
    this.body.setLinearVelocity(add(whole.body.getLinearVelocityFromWorldPoint(this.home), unit(arm), burst));
    this.body.setAngularVelocity(whole.body.getAngularVelocity());
  }
}
