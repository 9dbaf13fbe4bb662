// What is laid over the land to walk on: the `road`, `paving` and `bridge` Wang sets.

import { Canvas, TILE } from '../lib/canvas.js';
import { COBBLE, EARTH, GRASS, ROCK, SHADOW, SOFT_SHADOW, WOOD, fade } from '../lib/palette.js';
import { hash, noise, wrap } from '../lib/random.js';
import { ALL, NE, NW, SE, SW, addCornerBlock, distanceToEdge, dropFrom, naturalShape, squareShape,
  wangId } from '../lib/wang.js';
import * as ground from './ground.js';

/** @param {number} mask @param {number} variant */
function road(mask, variant) {
  const earth = ground.road(mask === ALL ? variant : mask + variant);
  if (mask === ALL) return variant === 5 ? earth.stamp(9, 4, '.ll. lmmd .dd.', { l: ROCK[6], m: ROCK[4], d: EARTH[3] })
    : earth;
  const shape = naturalShape(mask, variant, { round: 0.8, sway: 2.3, fringe: 1, grow: -0.2 });
  return new Canvas().fill((x, y) => {
    const distance = distanceToEdge(shape, x, y);
    // A worn verge, translucent so that it suits any ground.
    const worn = distance < 1 + 4 * noise(x, y, 2, mask + variant * 16) ? fade(EARTH[6], 60) : 0;
    if (!shape(x, y)) return distance < 1.2 ? fade(GRASS[0], 70) : worn;
    if (!shape(x, y - 1)) return EARTH[3];
    return distance < 2.1 || !shape(x, y - 3) ? EARTH[4] : earth.get(x, y);
  });
}

/** Each `[x, y, width, height]`; the pattern repeats with the tiles. */
const COBBLES = [[0, 0, 7, 5], [7, 0, 5, 6], [12, 1, 4, 5], [-3, 6, 6, 5], [3, 5, 4, 6], [7, 6, 6, 5], [1, 11, 5, 5],
  [6, 11, 6, 5], [12, 11, 5, 6]];

/** @param {number} variant */
function cobbles(variant) {
  const tile = new Canvas().fill(COBBLE[1]);
  COBBLES.forEach(([left, top, width, height], i) => {
    // Stones that cross into the next tile must look the same in every variant.
    const crosses = left < 0 || left + width > TILE;
    const level = crosses ? 3 : [2, 3, 3, 3, 4][Math.floor(hash(i, variant, 4) * 5)];
    for (let y = 0; y < height - 1; y++) {
      for (let x = 0; x < width - 1; x++) {
        const corner = (x === 0 || x === width - 2) && (y === 0 || y === height - 2);
        const color = corner ? COBBLE[level > 3 ? 2 : 1] : COBBLE[level + (y === 0 ? 1 : 0)];
        tile.dot(wrap(left + x, TILE), wrap(top + y, TILE), color);
      }
      if (y === height - 2) tile.rect(left + 1, top + y + 1, crosses ? 0 : width - 3, 1, COBBLE[0]);
    }
  });
  return variant === 7 ? tile.stamp(4, 8, '..g.. ..G.. gGgGg .g...', { g: GRASS[2], G: GRASS[3] }) : tile;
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
    const joint = (x % 8 === 2 && shape(x - 5, y) === shape(x + 5, y))
      || (y % 8 === 2 && shape(x, y - 5) === shape(x, y + 5));
    return distance > 3.3 || joint ? ROCK[3] : ROCK[distance < 2.3 ? 6 : 5];
  });
}

/** @param {number} mask @param {number} variant */
function bridge(mask, variant) {
  const shape = squareShape(mask, 9);
  const tile = new Canvas().fill((x, y) => {
    if (!shape(x, y)) {
      const drop = dropFrom(shape, x, y, 6);
      if (drop > 0 && drop < 4) return WOOD[drop === 3 ? 0 : 2];
      return drop > 0 || shape(x - 2, y - 2) ? SHADOW : 0;
    }
    const distance = distanceToEdge(shape, x, y);
    if (distance < 2.3) return WOOD[distance < 1.5 ? 2 : 5];
    const butt = Math.floor(hash(y >> 2, variant + mask) * 40);
    if (y % 4 === 3 || x === butt) return WOOD[3];
    return WOOD[y % 4 === 0 && hash(x >> 2, y, variant) > 0.45 ? 5 : 4];
  });
  if ([NW, NE, SE, SW].includes(mask)) {
    tile.stamp(5, 3, '.kkkk. khhllk kllmmk kmmddk kmmddk kmmddk kmdddk .kkkk.',
      { k: WOOD[0], h: WOOD[6], l: WOOD[5], m: WOOD[3], d: WOOD[2] });
  }
  return tile;
}

const WAYS = [
  { name: 'road', color: EARTH[5], draw: road },
  { name: 'paving', color: COBBLE[3], draw: paving },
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
