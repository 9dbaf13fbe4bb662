// Paints for surfaces that many things are made of.

import { Canvas, TILE } from '../lib/canvas.js';
import { SHADOW, shift, tone } from '../lib/palette.js';
import { dice, hash, wrap } from '../lib/random.js';

/** @typedef {import('../lib/palette.js').Ramp} Ramp */
/** @typedef {(x: number, y: number) => number} Surface */

/**
 * Courses of blocks with rounded corners. With a `width` that divides 16, it repeats with the tiles.
 * @param {Ramp} ramp @param {number} level
 * @param {{width?: number, height?: number, seed?: number, period?: number}} [style] @returns {Surface}
 */
export function masonry(ramp, level, { width = 8, height = 5, seed = 0, period = 4096 } = {}) {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = wrap(x + (course % 2) * (width >> 1) + Math.floor(hash(course, 3) * 3), period);
    const [u, v] = [along % width, wrap(y, height)];
    const chance = hash(Math.floor(along / width), course, seed);
    const block = level + (chance > 0.8 ? 1 : 0);
    if (u === width - 1 || v === height - 1 || (u === width - 2 && v === height - 2)) return tone(ramp, level - 1);
    return tone(ramp, v === 0 && u < width - 3 && chance > 0.3 && chance <= 0.8 ? block + 1 : block);
  };
}

/** Upright boards. @param {Ramp} ramp @param {number} level @param {number} [width] @returns {Surface} */
export function boards(ramp, level, width = 4) {
  return (x, y) => {
    const board = Math.floor(x / width);
    if (wrap(x, width) === width - 1) return tone(ramp, level - 1);
    const streak = wrap(x, width) === 0 && hash(board, Math.floor((y + board * 3) / 5)) > 0.55;
    return tone(ramp, level + (streak ? 1 : 0));
  };
}

/**
 * Tiles of flat ground with a few marks.
 * @param {number} color @param {string[]} marks In `l` and `d`, a tone lighter and darker.
 * @param {number[]} counts How many marks each variant has.
 * @returns {(variant: number) => Canvas}
 */
export function speckled(color, marks, counts) {
  return (variant) => {
    const roll = dice(variant * 31 + (color >>> 24));
    const tile = new Canvas().fill(color);
    const firstQuarter = roll(0, 3);
    for (let i = 0; i < counts[variant % counts.length]; i++) {
      const quarter = (firstQuarter + [0, 3, 1, 2][i]) % 4;
      tile.stamp((quarter % 2) * 7 + roll(0, 4), (quarter >> 1) * 8 + roll(0, 5), marks[roll(0, marks.length - 1)],
        { l: shift(color, 1), d: shift(color, -1) });
    }
    return tile;
  };
}

/**
 * Rounded stones packed together, repeating with the tiles. Tells of a pixel which stone it is in, whether it is in the
 * gap between two, and whether it is on the stone's lit (1) or shaded (-1) side.
 * @param {number[][]} centres Each `[x, y]`. @param {number} [tall] How much taller than wide a stone is.
 * @param {number} [period] The height at which the pattern repeats.
 */
export function packedStones(centres, tall = 1, period = TILE) {
  const stoneAt = (/** @type {number} */ x, /** @type {number} */ y) => {
    const distances = centres.map(([cx, cy]) => {
      const [dx, dy] = [wrap(x - cx + 8, TILE) - 8, (wrap(y - cy + period / 2, period) - period / 2) / tall];
      return dx * dx + dy * dy;
    });
    return distances.indexOf(Math.min(...distances));
  };
  return (/** @type {number} */ x, /** @type {number} */ y) => {
    const stone = stoneAt(x, y);
    const other = (/** @type {number} */ dx, /** @type {number} */ dy) => stoneAt(x + dx, y + dy) !== stone;
    const light = other(0, -1) || other(-1, -1) ? 1 : other(0, 2) || other(2, 1) ? -1 : 0;
    return { stone, gap: other(1, 0) || other(0, 1), light };
  };
}

/** The same surface on its side. @param {Surface} surface @returns {Surface} */
export const turned = (surface) => (x, y) => surface(y, x);

/**
 * Shades a surface as an upright cylinder.
 * @param {Ramp} ramp @param {number} level @param {number} left @param {number} width @returns {Surface}
 */
export function cylinder(ramp, level, left, width) {
  return (x) => {
    const u = (x + 0.5 - left) / width;
    return tone(ramp, level + (u > 0.72 ? -1 : u > 0.12 && u < 0.4 ? 1 : 0));
  };
}

/**
 * Finishes an object: outlines it and puts an oval shadow under it.
 * @param {Canvas} picture @param {number} cx @param {number} cy @param {number} rx @param {number} ry
 */
export function grounded(picture, cx, cy, rx, ry) {
  return picture.outline().under((floor) => floor.ellipse(cx, cy, rx, ry, SHADOW));
}

/**
 * Finishes an object with a flat foot: outlines it and casts its shadow down and to the right.
 * @param {Canvas} picture
 */
export function footed(picture) {
  picture.outline();
  return picture.under((floor) => floor.fill((x, y) =>
    (picture.isOpaque(x - 2, y - 1) && picture.isOpaque(x - 2, y - 4) ? SHADOW : 0)));
}
