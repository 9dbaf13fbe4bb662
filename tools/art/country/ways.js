// What people walk along: `track`, `cobbles` and `trail`.

import { Canvas, TILE } from '../lib/canvas.js';
import { EARTH, FLAG, GRASS, ROCK, fade, tone } from '../lib/palette.js';
import { hash, noise, wrap } from '../lib/random.js';
import { ALL, NE, NW, SE, SW, cornerShare, distanceToEdge, naturalShape, teeth } from '../lib/wang.js';
import { road } from '../outdoor/ground.js';
import { E, N, S, W } from './sets.js';

const GRIT = { l: ROCK[6], m: ROCK[4], d: EARTH[3], s: fade(EARTH[4], 130), p: fade(EARTH[6], 110) };
/** What each variant of a road's middle bears. */
const WEAR = ['.', '..sss.. sssssss .ssss..', '.', '.pppp. pppppp ..ppp.', '.', 'lm dd', 'sss... .sssss ...ss.', '.'];

/** Bare earth in a shape, with a worn verge. @param {import('../lib/wang.js').Shape} shape @param {number} seed */
function trodden(shape, seed) {
  const earth = road(seed);
  return new Canvas().fill((x, y) => {
    const distance = distanceToEdge(shape, x, y);
    if (!shape(x, y)) {
      if (distance < 1.2 && hash(x, y, seed) > 0.35) return fade(GRASS[1], 70);
      return distance < 0.6 + 3.4 * noise(x, y, 2, seed) ? fade(EARTH[5], 70) : 0;
    }
    if (!shape(x, y - 1)) return fade(EARTH[3], 215);
    return distance < 0.8 + 1.8 * noise(x, y, 2, 9, TILE) || !shape(x, y - 2) ? EARTH[4] : earth.get(x, y);
  });
}

/** @param {number} mask @param {number} variant */
export function track(mask, variant) {
  if (mask === ALL) return road(variant).stamp(2 + (variant * 5) % 7, 2 + (variant * 3) % 8, WEAR[variant], GRIT);
  // Corners are cut straight, so that a staircase of them is one slope.
  const corners = [NW, NE, SE, SW].filter((corner) => mask & corner).length;
  const shape = naturalShape(mask, variant, { round: 0, sway: corners === 2 ? 1.8 : 0, fringe: 0.9, grow: 0.3 });
  return trodden(shape, mask + variant * 16);
}

/** @param {number} mask @param {number} variant */
export function trail(mask, variant) {
  const sides = [N, E, S, W].filter((side) => mask & side);
  const bend = sides.length === 2 && mask !== (N | S) && mask !== (E | W);
  /** How far a point is from the middle of the path. @param {number} u @param {number} v From the tile's centre. */
  const astray = (u, v) => {
    if (bend) {
      // Between an arc and its chord: round when alone, and nearly straight in a staircase.
      const [a, b] = [mask & E ? 8 - u : 8 + u, mask & S ? 8 - v : 8 + v].map((way) => Math.max(0, way));
      return Math.abs(0.6 * (a + b) + 0.4 * Math.sqrt(a * a + b * b) - 8) - 1.2 * Math.min(1, (a * b) / 40);
    }
    const sway = (/** @type {number} */ along) => [0, 1, -1][variant] * Math.max(0, 1 - (along * along) / 49);
    const [x, y] = [u + sway(v) * Number(mask === (N | S)), v + sway(u) * Number(mask === (E | W))];
    const hub = Math.sqrt(x * x + y * y) - (sides.length > 2 ? 2 : 0);
    return Math.min(hub, (y < 0 ? mask & N : mask & S) ? Math.abs(x) : 9, (x < 0 ? mask & W : mask & E) ? Math.abs(y)
      : 9);
  };
  return trodden((x, y) => astray(x - 7.5, y - 7.5) + 0.7 * teeth(x, y) < 5.3, mask + variant * 16);
}

/** Each `[x, y, width, height]`, with its joint; the pattern repeats with the tiles. */
const SETTS = [[-2, 0, 6, 5], [4, 0, 5, 6], [9, 0, 5, 5], [1, 5, 3, 5], [4, 6, 6, 5], [10, 5, 7, 6], [-1, 11, 6, 5],
  [5, 11, 5, 5], [10, 11, 5, 5]];

/** Laid stone by stone, so that the edge is of whole stones. @param {number} mask @param {number} variant */
export function cobbles(mask, variant) {
  const tile = new Canvas();
  const bed = naturalShape(mask, 0, { round: 0.4, fringe: 1, grow: 0.5 });
  tile.fill((x, y) => (bed(x, y) ? fade(FLAG[1], distanceToEdge(bed, x, y) < 2 ? 130 : 255) : 0));
  for (const repeat of [-TILE, 0, TILE]) {
    SETTS.forEach(([from, top, width, height], i) => {
      const left = from + repeat;
      // A stone that crosses into the next tile must be the same in both.
      const crosses = from < 0 || from + width - 1 > TILE;
      const middle = crosses ? (left < 8 ? -1 : TILE) : left + width / 2 - 1;
      if (cornerShare(mask, middle, top + height / 2 - 1, 0.4) < 0.5) return;
      const level = crosses ? 3 : [2, 3, 3, 3, 4][Math.floor(hash(i, variant + wrap(mask, ALL), 4) * 5)];
      tile.rect(left, top, width, height, (x, y) => {
        const [u, v] = [x - left, y - top];
        if (v === height - 1) return u > 0 && u < width - 2 ? FLAG[0] : bed(x, y) ? FLAG[1] : 0;
        if (u === width - 1) return FLAG[1];
        const corner = (u === 0 || u === width - 2) && (v === 0 || v === height - 2);
        return tone(FLAG, corner ? level - 1 : level + (v === 0 ? 1 : 0));
      });
    });
  }
  return variant === 7 ? tile.stamp(8, 9, '.g. gGg', { g: GRASS[3], G: GRASS[4] }) : tile;
}
