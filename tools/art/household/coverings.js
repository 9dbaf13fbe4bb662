// What is laid over a floor: rugs, flagstones and parquet.

import { Canvas } from '../lib/canvas.js';
import { COBBLE, GOLD, OAK, PLASTER, RED, TEAL } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { squareShape } from '../lib/wang.js';

/** @typedef {(x: number, y: number, depth: number, variant: number) => number} Pattern */

const DEEPEST = 7;

/**
 * How many pixels lie between this one and the outline, with square corners.
 * @param {import('../lib/wang.js').Shape} shape @param {number} x @param {number} y
 */
function depthIn(shape, x, y) {
  for (let reach = 1; reach <= DEEPEST; reach++) {
    if ([-reach, reach].some((dx) => !shape(x + dx, y - reach) || !shape(x + dx, y + reach))) return reach - 1;
  }
  return DEEPEST;
}

/** @param {Pattern} pattern @returns {import('../country/sets.js').Terrain['draw']} */
const laid = (pattern) => (mask, variant) => {
  const shape = squareShape(mask, 8);
  return new Canvas().fill((x, y) => (shape(x, y) ? pattern(x, y, depthIn(shape, x, y), variant) : 0));
};

/** @param {import('../lib/palette.js').Ramp} ramp @returns {Pattern} */
const woven = (ramp) => (x, y, depth) => {
  if (depth === 3) return (x + y) % 4 < 2 ? PLASTER[2] : ramp[1];
  if (depth < 6) return [ramp[1], GOLD[3], ramp[1], 0, ramp[1], GOLD[2]][depth];
  return ramp[Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4) === 1 ? 3 : 2];
};

/** Each variant's cuts through a square slab: the column and the row of a joint, if any. */
const CUTS = [[-1, -1], [-1, -1], [-1, 7], [7, -1], [-1, -1], [7, 7]];

/** @type {Pattern} */
function flagstones(x, y, depth, variant) {
  const [column, row] = CUTS[variant];
  const [u, v] = [column < 0 ? x : x % 8, row < 0 ? y : y % 8];
  const [right, bottom] = [column < 0 ? 15 : 7, row < 0 ? 15 : 7];
  if (depth === 0 || u === right || v === bottom) return COBBLE[1];
  if ((u === 0 || u === right - 1) && (v === 0 || v === bottom - 1)) return COBBLE[1];
  const level = variant === 4 || (variant > 1 && x > column && y > row) ? 2 : 3;
  if (v === 0 || (u === 0 && v < bottom - 3)) return COBBLE[level + 1];
  return COBBLE[level > 2 && hash(x >> 1, y, variant) > 0.97 ? 2 : level];
}

/** Squares of two slats, laid crosswise in turn. @type {Pattern} */
function parquet(x, y, depth, variant) {
  if (depth === 0) return OAK[0];
  const level = (x >> 3) === (y >> 3);
  const [along, across] = level ? [x % 8, y] : [y % 8, x];
  if (along === 7 || across % 4 === 3) return OAK[1];
  const sheen = across % 4 === 0 && along < 5 && hash(across, variant, 8) > 0.5;
  return OAK[level || sheen ? 3 : 2];
}

/** @type {import('../country/sets.js').Terrain[]} */
export const COVERINGS = [
  { name: 'rug-red', color: RED[2], draw: laid(woven(RED)), fills: 2 },
  { name: 'rug-green', color: TEAL[2], draw: laid(woven(TEAL)), fills: 2 },
  { name: 'flagstones', color: COBBLE[3], draw: laid(flagstones), fills: 6 },
  { name: 'parquet', color: OAK[2], draw: laid(parquet), fills: 4 },
];
