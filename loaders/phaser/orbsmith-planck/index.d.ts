// This package speaks in pixels, with Y down. planck's own objects are in metres: multiply by `level.pixelsPerMetre`.
import type { Body, Fixture, Joint, World } from "planck";

export interface Point { x: number; y: number }
/** Red, green, blue and alpha, from 0 to 1. */
export type Color = [number, number, number, number];

/** A node of a flat file. Its attributes have the names that the property reference gives. */
export interface FlatNode {
  tag: string;
  children?: FlatNode[];
  [attribute: string]: any;
}

export class Level {
  /** Takes the parsed JSON of a flat export in pixels, and throws for anything else. */
  constructor(data: FlatNode);

  readonly data: FlatNode;
  readonly pixelsPerMetre: number;
  readonly stepSeconds: number;
  /** From the back to the front. */
  readonly layers: Layer[];
  /** Every Element, Instance and Constraint. What has broken stays, with `isGone`. */
  readonly things: Thing[];
  /** The path of each image that the Pictures use, from the export's folder. */
  readonly textures: string[];
  /** How far the view has scrolled. It follows the Camera Target. */
  camera: Point;
  /** Called after a step for each Body, Joint or Constraint that broke in it, before that goes. */
  onBreak: (thing: Thing) => void;
  /** Called before each step of a Layer's world. Apply forces here, so that they do not depend on the frame rate. */
  onSubstep: (layer: Layer) => void;

  /** The first Thing of that Name that has not gone. */
  find(name: string): Thing | undefined;
  get(id: number): Thing | undefined;
  step(): void;
  /** Takes as many steps as are due after this much time, but no more than a quarter of a second's. */
  advance(seconds: number): void;
  /** Removes a Thing and all that is on it. A Body takes its Joints along, and leaves its Pieces. In a listener, it waits for the step's end. */
  break(thing: Thing): void;
  /** Where the Layer's point 0 0 is on the screen, and its zoom. A Layer that repeats has several views, always as many. */
  viewsOf(layer: Layer): (Point & { zoom: number })[];
}

export interface Layer {
  readonly data: FlatNode;
  /** Each Layer has a world of its own. Add your own bodies and listeners to it, but let the Level step it. */
  readonly world: World;
  /** From the back to the front. */
  readonly pictures: Picture[];
}

export interface Thing {
  /** "Body", "Shape", "Joint", "Sprite", "TileMap", "Instance" and so on. A Marker is a Shape. */
  readonly tag: string;
  readonly id: number;
  readonly name: string;
  readonly data: FlatNode;
  /** Its custom properties, with those of its Class. */
  readonly properties: Record<string, any>;
  /** The parameters of its Behaviours, by their Type. */
  readonly behaviours: Record<string, FlatNode | undefined>;
  readonly layer: Layer;
  /** The Body or the StaticBody that it is on, or else itself. */
  readonly owner: Thing;
  /** The body that it is, or is on. A body's, a fixture's and a joint's user data is its Thing. */
  readonly body: Body | undefined;
  readonly fixtures: Fixture[];
  /** The first is the Joint itself. Others stand in for limits that planck lacks. */
  readonly joints: Joint[];
  /** What an Instance is made of. */
  readonly members: Thing[];
  readonly isGone: boolean;

  /** Where it is in its Layer now. An Instance stays where it was placed. */
  position(): Point;
  /** Maps a point on its body to the Layer. */
  toLayer(point: Point): Point;
  isShown(): boolean;
  /** Runs a Joint's motor at this share of its speed, from -1 to 1. */
  drive(throttle: number): void;
}

/** Triangles or a text, to draw at `thing.toLayer(origin)`, turned as the Thing's body is. */
export interface Picture {
  thing: Thing;
  origin: Point;
  color: Color;
  blending: "Alpha" | "Add" | "Subtract" | "Multiply" | "Screen";
  /** Blank for a plain colour. */
  texture: string;
  isSmooth: boolean;
  /** x, y, u and v for each vertex, and three vertices for each triangle. u and v are fractions of the image, from its top left. */
  vertices: number[];
  text: string;
}
