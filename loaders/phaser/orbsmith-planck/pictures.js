import { childrenOf } from "./thing.js";
import { pointOf } from "./vectors.js";

/** @import { Color, FlatNode, Picture } from "./index.d.ts" */
/** @import { Thing } from "./thing.js" */

/** @param {FlatNode} mesh @returns {number[]} */
function verticesOf(mesh) {
  /** @type {number[][][]} */
  const [places, corners, texels] = [mesh.Places, mesh.Corners, mesh.Texels];
  return places.flatMap(([left, top]) => corners.flatMap(([x, y], i) => [left + x, top + y, ...texels[i]]));
}

/** @param {Thing[]} things @param {number} opacity @returns {Picture[]} */
export function picturesOf(things, opacity) {
  /** @param {Color} color @param {number} factor @returns {Color} */
  const faded = ([red, green, blue, alpha], factor) => [red, green, blue, alpha * factor];
  return things.filter(({ data }) => "DrawOrder" in data).sort((a, b) => a.data.DrawOrder - b.data.DrawOrder).flatMap((thing) => {
    const { data } = thing;
    const color = faded(data.Color, opacity);
    const plain = { thing, origin: { x: 0, y: 0 }, color, blending: data.BlendingMode, texture: "", isSmooth: true, vertices: [], text: "" };
    const meshes = childrenOf(data, "Mesh").filter((mesh) => mesh.Corners.length > 0);
    return [
      ...meshes.map((mesh) => ({ ...plain, texture: mesh.Texture, isSmooth: mesh.Smooth, vertices: verticesOf(mesh) })),
      ...(data.Text ? [{ ...plain, origin: pointOf(data.TextPosition), color: faded(data.TextColor, color[3]), text: data.Text }] : []),
    ];
  });
}
