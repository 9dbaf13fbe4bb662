// Corner Wang tiles: their ids, their place on a sheet, and the shape that a terrain takes in each.

import { Canvas, TILE } from './canvas.js';
import { ease, mix, noise } from './random.js';

/** A mask says which corners of a tile hold the terrain. */
export const [NW, NE, SE, SW, ALL] = [1, 2, 4, 8, 15];

/** An island, a hole and the two diagonals, which a person can stamp whole; then more cuts of the straight edges. */
const LAYOUT = [
  [4, 12, 8, 11, 7, 12, 12, 6],
  [6, 15, 9, 13, 14, 3, 3, 6],
  [2, 3, 1, 5, 10, 9, 9, 15],
];

/** @param {number} mask @param {number} inside @param {number} outside Colour numbers. */
export function wangId(mask, inside, outside) {
  return [NE, SE, SW, NW].flatMap((corner) => [0, mask & corner ? inside : outside]);
}

/**
 * Adds a block that holds every mask but 0.
 * @param {import('./sheet.js').Sheet} sheet
 * @param {(mask: number, variant: number) => Canvas} draw
 * @param {number} inside @param {number} outside Colour numbers.
 * @returns {{fill: number, wangtiles: {tileid: number, wangid: number[]}[]}} `fill` is the first tile of mask `ALL`.
 */
export function addCornerBlock(sheet, draw, inside, outside) {
  const masks = LAYOUT.flat();
  const columns = LAYOUT[0].length;
  const block = Canvas.cells(columns, LAYOUT.length);
  masks.forEach((mask, i) => {
    const variant = masks.slice(0, i).filter((earlier) => earlier === mask).length;
    block.draw(draw(mask, variant), (i % columns) * TILE, Math.floor(i / columns) * TILE);
  });
  const ids = sheet.addBlock(block).flat();
  return {
    fill: ids[masks.indexOf(ALL)],
    wangtiles: masks.map((mask, i) => ({ tileid: ids[i], wangid: wangId(mask, inside, outside) })),
  };
}

/** @typedef {(x: number, y: number) => boolean} Shape Also answers for pixels a little outside the tile. */

const across = (/** @type {number} */ pixel) => Math.min(1, Math.max(0, (pixel + 0.5) / TILE));

/** Fine roughness from -1 to 1, the same in every tile. @param {number} x @param {number} y */
export const teeth = (x, y) => 2 * (noise(x, y, 2, 5, TILE) - 0.5);

/**
 * How much of a pixel belongs to the corners of a mask, from 0 to 1.
 * @param {number} mask @param {number} x @param {number} y @param {number} [round]
 */
export function cornerShare(mask, x, y, round = 0) {
  const [nw, ne, se, sw] = [NW, NE, SE, SW].map((corner) => (mask & corner ? 1 : 0));
  const [s, t] = [across(x), across(y)].map((u) => mix(u, ease(u), round));
  return mix(mix(nw, ne, s), mix(sw, se, s), t);
}

/**
 * A natural outline. Along a tile's sides it depends only on the two corners there, so any two tiles that may meet do
 * so without a seam; variants differ in the middle.
 * @param {number} mask @param {number} variant
 * @param {{round?: number, sway?: number, fringe?: number, grow?: number}} style `round`, 0 to 1, takes corners from
 *   cut to circular. The rest are in pixels: slow waves, small teeth, and how far the terrain passes the tile's middle.
 * @returns {Shape}
 */
export function naturalShape(mask, variant, { round = 0.3, sway = 0, fringe = 0, grow = 0 }) {
  const saddle = mask === (NW | SE) || mask === (NE | SW) ? 3 : 0;
  return (x, y) => {
    const [u, v] = [across(x), across(y)];
    const height = (cornerShare(mask, x, y, round) - 0.5) * TILE;
    const middle = 16 * u * (1 - u) * v * (1 - v);
    const bulge = saddle + sway * ([0, 0.8, -0.8][variant % 3] + 1.4 * (noise(x, y, 6, mask * 3 + variant) - 0.5));
    return height + grow + middle * bulge + fringe * teeth(x, y) > 0;
  };
}

/**
 * A built outline: a square around each corner of the mask, which ends `reach` pixels from it.
 * @param {number} mask @param {number} reach @returns {Shape}
 */
export function squareShape(mask, reach) {
  return (x, y) => {
    const columns = (x < reach ? NW | SW : 0) | (x >= TILE - reach ? NE | SE : 0);
    const rows = (y < reach ? NW | NE : 0) | (y >= TILE - reach ? SW | SE : 0);
    return (mask & columns & rows) !== 0;
  };
}

/**
 * How far a pixel is from the other side of the outline, up to 8.
 * @param {Shape} shape @param {number} x @param {number} y
 */
export function distanceToEdge(shape, x, y) {
  const side = shape(x, y);
  let nearest = 64;
  for (let dy = -7; dy <= 7; dy++) {
    for (let dx = -7; dx <= 7; dx++) {
      const squared = dx * dx + dy * dy;
      if (squared < nearest && shape(x + dx, y + dy) !== side) nearest = squared;
    }
  }
  return Math.sqrt(nearest);
}

/**
 * How many pixels up the terrain is, or 0 if it is farther than `limit`.
 * @param {Shape} shape @param {number} x @param {number} y @param {number} limit
 */
export function dropFrom(shape, x, y, limit) {
  for (let drop = 1; drop <= limit; drop++) if (shape(x, y - drop)) return drop;
  return 0;
}
