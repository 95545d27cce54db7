// Plays the first level, and drives its vehicles with the arrow keys. This file is yours: an export leaves it alone once you change it.
import { Level } from "orbsmith-planck";
import * as Phaser from "phaser";

/** @import { Color, Layer, Picture } from "orbsmith-planck" */

/** @param {string} path @returns {string} */
const addressOf = (path) => path.split("/").map(encodeURIComponent).join("/");
/** @param {Color} color @returns {Phaser.Display.Color} */
const colorOf = ([red, green, blue]) => new Phaser.Display.Color(255 * red, 255 * green, 255 * blue);

const [first] = await (await fetch("levels.json")).json();
export const level = new Level(await (await fetch(addressOf(first))).json());

const { NORMAL, ADD, MULTIPLY, SCREEN } = Phaser.BlendModes;
const blendModes = { Alpha: NORMAL, Add: ADD, Subtract: NORMAL, Multiply: MULTIPLY, Screen: SCREEN };
const drivers = level.things.filter((thing) => thing.behaviours.Driver);
const motors = level.things.filter((thing) => drivers.some((car) => car.id === thing.data.BodyA || car.id === thing.data.BodyB));

class Play extends Phaser.Scene {
  /** @type {{layer: Layer, copy: number, container: Phaser.GameObjects.Container}[]} */
  views = [];
  /** @type {[Picture, Phaser.GameObjects.Mesh2D | Phaser.GameObjects.Text][]} */
  shown = [];
  /** @type {Phaser.Types.Input.Keyboard.CursorKeys | undefined} */
  keys;

  /** @returns {void} */
  preload() {
    level.textures.forEach((path) => this.load.image(path, addressOf(path)));
  }

  /** @returns {void} */
  create() {
    this.keys = this.input.keyboard?.createCursorKeys();
    for (const layer of level.layers) {
      for (const copy of level.viewsOf(layer).keys()) {
        const container = this.add.container();
        this.views.push({ layer, copy, container });
        for (const picture of layer.pictures) {
          const object = picture.text ? this.addText(picture) : this.addMesh(picture);
          this.shown.push([picture, object]);
          container.add(object);
        }
      }
    }
  }

  /** @param {Picture} picture @returns {Phaser.GameObjects.Mesh2D} */
  addMesh({ texture, vertices, color, blending, isSmooth }) {
    const indices = Array.from({ length: vertices.length / 12 }, (_, i) => [3 * i, 3 * i + 1, 3 * i + 2, 0]).flat();
    const mesh = this.add.mesh2d(0, 0, texture || "__WHITE", vertices, indices, true);
    mesh.texture.setFilter(isSmooth ? Phaser.Textures.FilterMode.LINEAR : Phaser.Textures.FilterMode.NEAREST);
    mesh.tint = colorOf(color).color;
    return mesh.setOrigin(0).setAlpha(color[3]).setBlendMode(blendModes[blending]);
  }

  /** @param {Picture} picture @returns {Phaser.GameObjects.Text} */
  addText({ text, color, thing }) {
    const [x, y] = thing.data.TextAnchor;
    const align = ["left", "center", "right"][Math.round(2 * x)];
    return this.add.text(0, 0, text, { font: "18px sans-serif", align, color: colorOf(color).rgba }).setOrigin(x, y).setAlpha(color[3]);
  }

  /** @param {number} _time @param {number} milliseconds @returns {void} */
  update(_time, milliseconds) {
    motors.forEach((motor) => motor.drive(Number(this.keys?.right.isDown) - Number(this.keys?.left.isDown)));
    level.advance(milliseconds / 1000);
    for (const { layer, copy, container } of this.views) {
      const { x, y, zoom } = level.viewsOf(layer)[copy];
      container.setPosition(x, y).setScale(zoom);
    }
    for (const [{ thing, origin }, object] of this.shown) {
      if (object instanceof Phaser.GameObjects.Text) {
        object.setText(thing.data.Text);
      }
      if (object.setVisible(thing.isShown()).visible) {
        const { x, y } = thing.toLayer(origin);
        object.setPosition(x, y).setRotation(thing.body?.getAngle());
      }
    }
  }
}

const [width, height] = level.data.Resolution;
export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  backgroundColor: colorOf(level.data.Background).color,
  scale: { width, height, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Play,
});
