import { Settings, World } from "planck";
import { Actor } from "./actor.js";
import { ContactRules, restingSpeed } from "./contacts.js";
import { Link } from "./link.js";
import { picturesOf } from "./pictures.js";
import { childrenOf, Thing } from "./thing.js";
import { length, pointOf } from "./vectors.js";
import { applyZones } from "./zones.js";

/** @import * as Api from "./index.d.ts" */

/** @implements {Api.Layer} */
export class Layer {
  /** @type {Thing[]} */
  things = [];
  /** By ID. @type {Map<number, Actor>} */
  actors = new Map();
  /** @type {Set<Link>} */
  links = new Set();
  /** Which part of one of the world's Substeps is being solved. */
  part = 0;

  /** @param {Api.FlatNode} data @param {Api.FlatNode} physics */
  constructor(data, physics) {
    this.data = data;
    this.physics = physics;
    this.space = childrenOf(data, "WorldSpace")[0];
    /** @type {number} */
    this.pixelsPerMetre = physics.PixelsPerMetre;
    this.substeps = physics.Substeps * this.space.Split;
    this.seconds = 1 / physics.StepsPerSecond / this.substeps;
    this.world = new World({ gravity: this.metres(this.space.Gravity) });
    this.rules = new ContactRules(this);
    this.fractures = new Map(childrenOf(physics, "Fracture").map((fracture) => [fracture.BodyID, fracture]));

    this.addThing(this.space);
    /** @type {Actor} */
    this.ground = this.addActor(childrenOf(this.space, "StaticBody")[0]);
    childrenOf(this.space, "Body").forEach((node) => this.addActor(node));
    const ties = childrenOf(physics, "Constraint").filter((tie) => this.actors.has(tie.BodyA));
    [...childrenOf(this.space, "Joint"), ...ties].forEach((node) => this.links.add(new Link(this, this.addThing(node))));
    const byId = new Map(this.things.map((thing) => [thing.id, thing]));
    for (const node of childrenOf(data, "Instance")) {
      this.addThing(node).members = childrenOf(node, "Member").flatMap((member) => byId.get(member.Element) ?? []);
    }
    this.zones = [...this.actors.values()].flatMap((actor) => actor.parts.filter((part) => part.shape.ZoneArea));
    this.pictures = picturesOf(this.things, data.Opacity);
  }

  /** @param {number[]} pixels @returns {Api.Point} */
  metres(pixels) {
    return pointOf(pixels, this.pixelsPerMetre);
  }

  /** @param {Api.FlatNode} node @returns {Thing} */
  addThing(node) {
    const thing = new Thing(node, this);
    this.things.push(thing);
    return thing;
  }

  /** @param {Api.FlatNode} node @returns {Actor} */
  addActor(node) {
    const actor = new Actor(this, this.addThing(node));
    this.actors.set(node.ID, actor);
    return actor;
  }

  /** @param {(layer: Api.Layer) => void} onSubstep @returns {Thing[]} What has broken. */
  step(onSubstep) {
    const movers = [...this.actors.values()].filter(({ body }) => body.isDynamic() && body.isActive());
    const usualThreshold = Settings.velocityThreshold;
    Settings.velocityThreshold = length(this.world.getGravity()) > 0 ? restingSpeed : 0;
    for (let i = 0; i < this.substeps; ++i) {
      this.part = i % this.space.Split;
      onSubstep(this);
      for (const actor of movers) {
        applyZones(actor, this);
        actor.beforeSubstep();
      }
      this.links.forEach((link) => link.beforeSubstep());
      this.world.step(this.seconds, this.physics.VelocityIterations, this.physics.PositionIterations);
      this.links.forEach((link) => link.afterSubstep());
      this.rules.afterSubstep();
    }
    Settings.velocityThreshold = usualThreshold;
    for (const actor of [...this.actors.values()].filter((each) => each.hasLeftBounds())) {
      actor.body.setActive(false);
      this.unlink((link) => link.carriers.includes(actor));
    }
    const broken = [...this.actors.values()].filter((actor) => actor.isBroken);
    return [...broken, ...[...this.links].filter((link) => link.endStep())].map(({ thing }) => thing);
  }

  /** @param {Thing} thing @returns {void} */
  break(thing) {
    const actor = this.actors.get(thing.owner.id);
    if (thing.isGone || !["Body", "Shape", "Sprite", "TileMap", "Joint", "Constraint", "Instance"].includes(thing.tag)) {
      return;
    }
    thing.members.forEach((member) => this.break(member));
    this.unlink((link) => link.thing === thing || [...link.ends, ...link.carriers].some((end) => end.thing === thing));
    if (actor?.thing === thing) {
      for (const piece of childrenOf(this.fractures.get(thing.id) ?? { tag: "" }, "Piece")) {
        this.actors.get(piece.BodyID)?.burstFrom(actor);
      }
      this.actors.delete(thing.id);
      this.world.destroyBody(actor.body);
    } else {
      actor?.removePartsOf(thing);
    }
    thing.isRemoved = true;
    this.zones = this.zones.filter((zone) => !zone.thing.isGone);
  }

  /** @param {(link: Link) => boolean} goes @returns {void} */
  unlink(goes) {
    for (const link of [...this.links].filter(goes)) {
      link.destroy();
      this.links.delete(link);
    }
  }
}
