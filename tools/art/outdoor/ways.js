// What is laid over the land to walk on: the `road`, `paving` and `bridge` Wang sets.

import { Canvas, TILE } from '../lib/canvas.js';
import { EARTH, GRASS, ROCK, SHADOW, SOFT_SHADOW, WOOD, fade } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';
import { ALL, NE, NW, SE, SW, addCornerBlock, distanceToEdge, dropFrom, naturalShape, squareShape, wangId } from '../lib/wang.js';
import * as ground from './ground.js';

/** @param {number} mask @param {number} variant */
function road(mask, variant) {
  const earth = ground.road(mask === ALL ? variant : mask + variant);
  if (mask === ALL) return variant === 5 ? earth.stamp(9, 4, '.ll. lmmd .dd.', { l: ROCK[6], m: ROCK[4], d: EARTH[3] }) : earth;
  const shape = naturalShape(mask, variant, { round: 0.8, sway: 1.2, fringe: 1.5 });
  return new Canvas().fill((x, y) => {
    const distance = distanceToEdge(shape, x, y);
    if (!shape(x, y)) return distance < 1.2 ? fade(GRASS[0], 70) : 0;
    if (!shape(x, y - 1)) return EARTH[3];
    return distance < 2.1 || !shape(x, y - 3) ? EARTH[4] : earth.get(x, y);
  });
}

/** One letter a stone; the pattern repeats with the tiles. */
const COBBLES = `aaaaaabbbbbccccc aaaaaabbbbbccccc aaaaaabbbbbccccc aaaaaabbbbbccccc aaaaaabbbbbccccc dddeeeeeefffffdd
  dddeeeeeefffffdd dddeeeeeefffffdd dddeeeeeefffffdd dddeeeeeefffffdd dddeeeeeefffffdd ghhhhhiiiiiigggg ghhhhhiiiiiigggg
  ghhhhhiiiiiigggg ghhhhhiiiiiigggg ghhhhhiiiiiigggg`.split(/\s+/);

/** @param {number} variant */
function cobbles(variant) {
  const stone = (/** @type {number} */ x, /** @type {number} */ y) => COBBLES[wrap(y, TILE)][wrap(x, TILE)];
  return new Canvas().fill((x, y) => {
    const here = stone(x, y);
    const differs = (/** @type {number} */ dx, /** @type {number} */ dy) => stone(x + dx, y + dy) !== here;
    const joint = differs(1, 0) || differs(0, 1) || (differs(2, 0) && differs(0, 2));
    if (joint) return variant === 7 && y > 8 && x > 3 && x < 11 && y < 14 ? GRASS[3] : ROCK[3];
    // Stones that cross into the next tile must look the same in every variant.
    const chance = 'dg'.includes(here) ? 0.5 : hash(here.charCodeAt(0), variant, 4);
    if (differs(-1, 0) && differs(0, -1)) return chance > 0.72 ? ROCK[4] : ROCK[3];
    return chance > 0.72 || (chance > 0.25 && differs(0, -1)) ? ROCK[5] : ROCK[4];
  });
}

/** @param {number} mask @param {number} variant */
function paving(mask, variant) {
  if (mask === ALL) return cobbles(variant);
  const stones = cobbles(mask + variant + 8);
  const shape = naturalShape(mask, 0, { round: 1, grow: 1 });
  return new Canvas().fill((x, y) => {
    if (!shape(x, y)) return shape(x, y - 1) || shape(x - 1, y) ? SOFT_SHADOW : 0;
    const distance = distanceToEdge(shape, x, y);
    if (distance < 1.2) return ROCK[2];
    if (distance > 4.3) return stones.get(x, y);
    return distance > 3.3 ? ROCK[3] : x % 8 === 2 && shape(x - 5, y) === shape(x + 5, y) ? ROCK[3]
      : y % 8 === 2 && shape(x, y - 5) === shape(x, y + 5) ? ROCK[3] : ROCK[distance < 2.3 ? 6 : 5];
  });
}

/** @param {number} mask @param {number} variant */
function bridge(mask, variant) {
  const shape = squareShape(mask, 8);
  const tile = new Canvas().fill((x, y) => {
    if (!shape(x, y)) {
      const drop = dropFrom(shape, x, y, 6);
      if (drop > 0 && drop < 4) return WOOD[drop === 3 ? 0 : 2];
      return drop > 0 || shape(x - 2, y - 2) ? SHADOW : 0;
    }
    const distance = distanceToEdge(shape, x, y);
    if (distance < 3.1) return WOOD[distance < 1.5 ? 1 : distance < 2.3 ? 5 : 3];
    const butt = Math.floor(hash(y >> 2, variant + mask) * 40);
    if (y % 4 === 3 || x === butt) return WOOD[3];
    return WOOD[y % 4 === 0 && hash(x >> 2, y, variant) > 0.45 ? 5 : 4];
  });
  if ([NW, NE, SE, SW].includes(mask)) {
    tile.stamp(mask & (NW | SW) ? 4 : 6, mask & (NW | NE) ? 2 : 4, '.kkkk. khhllk kllmmk kmmddk kmmddk kmmddk kmdddk .kkkk.',
      { k: WOOD[0], h: WOOD[6], l: WOOD[5], m: WOOD[3], d: WOOD[2] });
  }
  return tile;
}

const WAYS = [
  { name: 'road', color: EARTH[5], draw: road },
  { name: 'paving', color: ROCK[4], draw: paving },
  { name: 'bridge', color: WOOD[4], draw: bridge },
];

/** @param {import('../lib/sheet.js').Sheet} sheet @returns {number} The id of the plain road tile: the path anchor. */
export function addWays(sheet) {
  const blocks = WAYS.map(({ draw }) => addCornerBlock(sheet, draw, 1, 0));
  WAYS.forEach(({ name, color, draw }, i) => {
    const variants = sheet.addRow([2, 3, 4, 5, 6, 7].map((variant) => draw(ALL, variant)));
    variants.forEach((id, n) => sheet.describe(id, { probability: n === 3 || n === 5 ? 0.25 : 0.75 }));
    sheet.addWangSet({
      name,
      type: 'corner',
      colors: [{ name, color, tile: blocks[i].fill }],
      wangtiles: [...blocks[i].wangtiles, ...variants.map((tileid) => ({ tileid, wangid: wangId(ALL, 1, 0) }))],
    });
  });
  sheet.describe(blocks[0].fill, { properties: { key: 'pathTile' } });
  return blocks[0].fill;
}
