// The `land` Wang set: six terrains, and the shores, banks and cliffs between them.

import { Canvas, TILE } from '../lib/canvas.js';
import { EARTH, GRASS, ROCK, SAND, WATER, tone } from '../lib/palette.js';
import { hash, noise } from '../lib/random.js';
import { ALL, addCornerBlock, cornerShare, distanceToEdge, dropFrom, naturalShape, teeth, wangId } from '../lib/wang.js';
import { packedStones } from '../shared/materials.js';
import * as ground from './ground.js';

/** @typedef {import('../lib/wang.js').Shape} Shape */
/** @typedef {(shape: Shape, x: number, y: number) => number} Edge Paints over the two plain grounds. */

const TERRAINS = [
  { name: 'deep-water', color: WATER[2], draw: ground.deepWater, animated: true },
  { name: 'water', color: WATER[4], draw: ground.water, animated: true },
  { name: 'sand', color: SAND[4], draw: ground.sand, extras: ground.beachFinds, chance: 0.125 },
  { name: 'grass', color: GRASS[4], draw: ground.grass },
  { name: 'forest', color: GRASS[2], draw: ground.forest, extras: ground.forestFinds, chance: 0.25 },
  { name: 'rock', color: ROCK[4], draw: ground.rock, extras: ground.crags, chance: 1.25 },
];

/** @type {Edge} */
function shelf(shape, x, y) {
  const distance = distanceToEdge(shape, x, y);
  return distance < (shape(x, y) ? 2.5 : 3) || (distance < 4 && (x + y) % 2 === 0) ? WATER[3] : 0;
}

/** @type {Edge} */
function beach(shape, x, y) {
  const distance = distanceToEdge(shape, x, y);
  if (shape(x, y)) return distance < 1.5 ? SAND[2] : distance < 3.2 ? SAND[3] : 0;
  if (distance < 1.5) return WATER[7];
  if (distance < 2.3) return WATER[6];
  return distance < 5.2 ? WATER[5] : 0;
}

/** @type {Edge} */
function riverBank(shape, x, y) {
  if (shape(x, y)) {
    const distance = distanceToEdge(shape, x, y);
    return distance < 1.2 ? GRASS[1] : distance < 2.1 ? GRASS[5] : 0;
  }
  const drop = dropFrom(shape, x, y, 5);
  if (drop > 0) return [EARTH[1], EARTH[hash(x >> 1) > 0.4 ? 3 : 2], EARTH[2], EARTH[1], WATER[6]][drop - 1];
  const distance = distanceToEdge(shape, x, y);
  if (distance < 1.2) return EARTH[1];
  if (distance < 2.3) return WATER[6];
  return shape(x - 1, y - 7) || shape(x - 4, y) ? WATER[3] : 0;
}

/** @type {Edge} */
function turf(shape, x, y) {
  if (!shape(x, y)) return shape(x, y - 1) ? SAND[2] : shape(x - 1, y) || shape(x - 1, y - 2) ? SAND[3] : 0;
  if (!shape(x, y + 1) || !shape(x + 1, y)) return GRASS[2];
  return !shape(x, y - 1) || !shape(x - 1, y) ? GRASS[3] : 0;
}

/** @type {Edge} */
function undergrowth(shape, x, y) {
  if (shape(x, y)) return 0;
  return distanceToEdge(shape, x, y) < 1.5 + 3 * noise(x, y, 2, 9, TILE) ? GRASS[3] : 0;
}

const CLIFF_HEIGHT = 10;
const CLIFF_STONES = packedStones([[2, 4], [8, 1], [12, 9], [6, 11]], 1.8);

/** The highland is its shape moved up; the cliff hangs below it and spreads at the foot. @type {Edge} */
function cliff(shape, x, y) {
  /** @type {Shape} */
  const top = (px, py) => shape(px, py + 5);
  if (top(x, y)) {
    const distance = distanceToEdge(top, x, y);
    if (distance < 1.2) return top(x, y - 1) ? ROCK[top(x + 1, y) ? 6 : 5] : ROCK[1];
    return distance < 2.3 ? ROCK[5] : shape(x, y) ? 0 : ROCK[4];
  }
  const dropAt = (/** @type {number} */ px, /** @type {number} */ py) => {
    for (let drop = 1; drop <= CLIFF_HEIGHT; drop++) {
      const spread = Math.ceil(drop / 3);
      if (top(px - spread, py - drop) || top(px, py - drop) || top(px + spread, py - drop)) return drop;
    }
    return top(px, py) ? 1 : 0;
  };
  const drop = dropAt(x, y);
  if (drop === 0) return dropAt(x - 1, y - 1) || dropAt(x - 2, y) ? GRASS[1] : shape(x, y) ? GRASS[2] : 0;
  if (!dropAt(x, y + 1) || !dropAt(x - 1, y) || !dropAt(x + 1, y)) return ROCK[0];
  const { gap, light } = CLIFF_STONES(x, y);
  return tone(ROCK, gap ? 1 : 2 + (light > 0 && drop < 8 ? 1 : 0) + (top(x + 4, y) && !top(x - 4, y) ? 1 : 0));
}

/** Each pair of terrains that meet: the lower, the upper, and how. */
const BORDERS = [
  { lower: 0, upper: 1, edge: shelf, style: { sway: 2, round: 0 } },
  { lower: 1, upper: 2, edge: beach, style: { sway: 2.2, grow: -0.5, round: 0.15 } },
  { lower: 1, upper: 3, edge: riverBank, style: { sway: 1.5, fringe: 0.5, grow: -0.5 } },
  { lower: 2, upper: 3, edge: turf, style: { sway: 2.2, fringe: 1.8 } },
  { lower: 3, upper: 4, edge: undergrowth, style: { sway: 2.4, fringe: 2.6, grow: -0.5 } },
  { lower: 4, upper: 5, edge: cliff, style: { sway: 1.4, fringe: 0.6, round: 0.4, grow: -0.7 } },
];

/** @param {typeof BORDERS[number]} border @param {number} mask @param {number} variant */
function borderTile({ lower, upper, edge, style }, mask, variant) {
  if (mask === ALL) return TERRAINS[upper].draw(variant);
  const shape = naturalShape(mask, variant, style);
  const [below, above] = [lower, upper].map((terrain) => TERRAINS[terrain].draw(mask + variant));
  return new Canvas().fill((x, y) => edge(shape, x, y) || (shape(x, y) ? above : below).get(x, y));
}

/**
 * A tile in which water, sand and grass all meet, as they do where a river's bank gives way to the beach.
 * @param {number} sandy @param {number} grassy Masks; the other corners are water.
 */
function riverMouthTile(sandy, grassy) {
  const [, shore, bank, dune] = BORDERS;
  const land = naturalShape(sandy | grassy, 0, bank.style);
  /** @type {Shape} */
  const green = (x, y) => {
    const [sand, grass] = [sandy, grassy].map((mask) => cornerShare(mask, x, y));
    return ((grass - sand) / (grass + sand)) * (TILE / 2) + teeth(x, y) * (dune.style.fringe ?? 0) > 0;
  };
  const [withSand, withGrass] = [shore, bank].map((border) => borderTile(border, sandy | grassy, 0));
  return new Canvas().fill((x, y) => (land(x, y) && turf(green, x, y)) || (green(x, y) ? withGrass : withSand).get(x, y));
}

/** @param {import('../lib/sheet.js').Sheet} sheet */
function addRiverMouths(sheet) {
  const [water, sand, grass] = [2, 3, 4];
  const masks = Array.from({ length: ALL - 1 }, (_, i) => i + 1);
  return masks.flatMap((sandy) => masks
    .filter((grassy) => (sandy & grassy) === 0 && (sandy | grassy) !== ALL)
    .map((grassy) => {
      const rest = wangId(sandy, sand, water);
      return {
        tileid: sheet.add(riverMouthTile(sandy, grassy)),
        wangid: wangId(grassy, grass, 0).map((color, i) => color || rest[i]),
      };
    }));
}

/** @param {import('../lib/sheet.js').Sheet} sheet @param {typeof TERRAINS[number]} terrain @returns {number[]} */
function addFills(sheet, { color, draw, animated, extras, chance = 0.5 }) {
  const plain = sheet.addRow([0, 1, 2, 3, 4, 5, 6, 7].map(draw));
  plain.forEach((id, variant) => sheet.describe(id, { probability: variant === 0 ? 3 : 1 }));
  const rare = extras ? sheet.addRow(extras()) : [];
  for (const [x, y, duration] of animated ? [[2, 4, 400], [7, 10, 520]] : []) {
    const frames = sheet.addRow(ground.waveFrames(color, x, y));
    sheet.describe(frames[0], { animation: frames.map((tileid) => ({ tileid, duration })) });
    rare.push(frames[0]);
  }
  rare.forEach((id) => sheet.describe(id, { probability: chance }));
  return [...plain, ...rare];
}

/** @param {import('../lib/sheet.js').Sheet} sheet */
export function addLand(sheet) {
  const fills = TERRAINS.map((terrain) => addFills(sheet, terrain));
  sheet.startSection();
  const borders = BORDERS.flatMap((border) =>
    addCornerBlock(sheet, (mask, variant) => borderTile(border, mask, variant), border.upper + 1, border.lower + 1)
      .wangtiles);
  sheet.startSection();
  const mouths = addRiverMouths(sheet);
  sheet.startSection();
  sheet.addWangSet({
    name: 'land',
    type: 'corner',
    colors: TERRAINS.map(({ name, color }, i) => ({ name, color, tile: fills[i][0] })),
    wangtiles: [...fills.flatMap((ids, i) => ids.map((tileid) => ({ tileid, wangid: wangId(ALL, i + 1, 0) }))),
      ...borders, ...mouths],
  });
}
