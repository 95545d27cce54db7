// Units are pixels, kilograms, seconds and degrees. Y runs down, and positive angles turn clockwise.

/** Downloads a game's data and runs OnLoad. By default it is the folder "data" beside this module. */
export function loadGame(address?: string | URL): Promise<Game>;

/** A running game: its physics, its scripts and its streaming. The same calls give the same bits as in the editor. */
export interface Game {
  /** Advances by `stepSeconds`. Does nothing once the game has quit. */
  step(): void;
  stepSeconds(): number;
  seconds(): number;
  hasQuit(): boolean;

  /** Takes the names that scripts know, such as "A", "Left" and "MouseLeft". Returns false for any other. */
  setKey(key: string, isDown: boolean): boolean;
  /** In pixels of the `resolution`. */
  moveMouse(point: Vec2): void;
  /** Runs Lua at once, as the editor's Console does. It is the way to change the world. */
  run(lua: string): void;

  /** The first Element with this Name, or 0. */
  find(name: string): Id;
  /** The Elements that XPath 1.0 finds, in document order. Throws for a faulty query. */
  query(xpath: string): Id[];
  pose(body: Id): Pose | undefined;
  /** By its name in a file, such as "Mass". */
  property(element: Id, name: string): Value;
  customProperty(owner: Id | Area, name: string): Value;

  resolution(): Vec2;
  background(): Color;
  /** What the camera sees, from the back to the front, letterboxed into a picture of this size. */
  sprites(pictureSize: Vec2): Sprite[];

  /** The sounds that have begun since the last call. */
  takeSounds(): Sound[];
  /** The loops that should be playing now, the world's Music among them. */
  loopingSounds(): Sound[];

  /** Asks for Collide and Separate of a Shape, or of the Shapes that a Body now has, until the world ends. */
  watch(element: Id): void;
  /** All that has happened since the last call, in order. */
  takeEvents(): GameEvent[];

  /** In the camera's Layer. With `undefined`, it is the middle of the view again. */
  setCenterOfAction(point: Vec2 | undefined): void;
  loadedAreas(): Area[];
}

/** An Element's ID, as in the world's file. 0 is none. */
export type Id = number;
/** A choice or a list comes as it is spelled in a file. */
export type Value = undefined | boolean | number | Vec2 | Color | string;

export interface Vec2 { x: number; y: number }
export interface Box { left: number; top: number; right: number; bottom: number }
/** Each part runs from 0 to 1. Not premultiplied. */
export interface Color { red: number; green: number; blue: number; alpha: number }
export interface Pose { position: Vec2; angle: number; velocity: Vec2; angularVelocity: number }
export interface Area { space: Id; x: number; y: number }

/** One thing to draw, already placed, cut to its Shape, flipped and tiled. A particle has the ID 0. */
export interface Sprite {
  id: Id;
  /** x, y, u and v for each vertex, and three vertices for each triangle. u and v cover the region once from 0 to 1, and then repeat it. */
  triangles: Float32Array;
  /** Its Layer's viewport, in the picture. */
  clip: Box;
  color: Color;
  /** The image's path in the game's data, or blank. */
  texture: string;
  /** The part of the image that shows now, as fractions of the whole. */
  region: Box;
  isSmooth: boolean;
  blending: "Alpha" | "Add" | "Subtract" | "Multiply" | "Screen";
  shader: string;
  text: string;
  font: string;
  textColor: Color;
  textPosition: Vec2;
  /** The point of the text, as fractions of its extent, that goes at `textPosition`. */
  textAlignment: Vec2;
}

export interface GameEvent {
  kind: "WorldStart" | "Collide" | "Separate" | "LeaveBounds" | "Break" | "AreaEnter" | "AreaLeave" | "Print" | "Error";
  element: Id;
  other: Id;
  point: Vec2;
  /** From `element` to `other`. */
  normal: Vec2;
  impulse: number;
  area: Area;
  /** The world's file, what was printed, or the error. */
  text: string;
  /** If a TileMap is touched, the tile's number, and its column and row. */
  tile: number;
  cell: Vec2;
}

export interface Sound {
  /** The path of a wav, an ogg or an mp3 in the game's data. */
  file: string;
  volume: number;
  /** 2 is twice as fast. */
  pitch: number;
  /** From -1 at the left to 1 at the right. */
  pan: number;
  /** Tells a loop from the others for as long as it lasts. It is blank for a sound that plays once. */
  loop: string;
}
