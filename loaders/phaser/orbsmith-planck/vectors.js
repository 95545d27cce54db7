/** @import { Point } from "./index.d.ts" */

export const radiansPerDegree = Math.PI / 180;

/** @param {number[]} pair @param {number} [divisor] @returns {Point} */
export const pointOf = ([x, y], divisor = 1) => ({ x: x / divisor, y: y / divisor });
/** Gives a + factor × b. @param {Point} a @param {Point} b @param {number} [factor] @returns {Point} */
export const add = (a, b, factor = 1) => ({ x: a.x + factor * b.x, y: a.y + factor * b.y });
/** @param {Point} a @param {Point} b @returns {Point} */
export const subtract = (a, b) => add(a, b, -1);
/** @param {Point} a @param {number} factor @returns {Point} */
export const scale = (a, factor) => ({ x: a.x * factor, y: a.y * factor });
/** @param {Point} a @param {Point} b @returns {number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @param {Point} a @param {Point} b @returns {number} */
export const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @param {Point} a @returns {number} */
export const length = (a) => Math.hypot(a.x, a.y);
/** @param {Point} a @returns {Point} */
export const unit = (a) => scale(a, 1 / (length(a) || 1));
/** @param {Point} a @param {number} radians @returns {Point} */
export const turn = (a, radians) => add(scale(a, Math.cos(radians)), { x: -a.y, y: a.x }, Math.sin(radians));
/** @param {number} value @param {number} least @param {number} most @returns {number} */
export const clamp = (value, least, most) => (least <= most ? Math.min(Math.max(value, least), most) : (least + most) / 2);
