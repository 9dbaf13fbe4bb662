// The solid undergrowth of a forest.

import { Canvas, TILE } from '../lib/canvas.js';
import { BRUSH, SHADOW } from '../lib/palette.js';
import { dice } from '../lib/random.js';
import { ALL, NE, NW, SE, SW } from '../lib/wang.js';
import { foliage } from '../shared/foliage.js';

const CORNERS = [[NW, 0, 0], [NE, TILE, 0], [SW, 0, TILE], [SE, TILE, TILE]];
/** Bushes that lie across a tile's side: `[corners needed, x, y, radius, brightness]`. Both tiles draw them alike. */
const SHARED = [
  ...CORNERS.map(([corner, x, y]) => [corner, x, y, 8, 3.7]),
  [NW | NE, 8, 2, 6, 3.2], [SW | SE, 8, TILE + 2, 6, 3.2], [NW | SW, -1, 8, 6, 3.4], [NE | SE, TILE - 1, 8, 6, 3.4],
];

/** @param {number} mask @param {number} variant */
export function thicket(mask, variant) {
  const held = CORNERS.filter(([corner]) => mask & corner);
  const roll = dice(mask + variant * 16);
  const bushes = SHARED.filter(([needed]) => (mask & needed) === needed)
    .map(([, x, y, radius, light]) => ({ bough: [x, y, radius, light], seed: Math.round(light * 10) }));
  if (held.length > 1) {
    // The tile's own bush leans towards the corners held, and makes the variants differ.
    const [x, y] = [1, 2].map((axis) => Math.round(8
      + 0.3 * (held.reduce((sum, at) => sum + at[axis], 0) / held.length - 8)));
    const radius = held.length > 2 ? 6 : [5, 6, 4][variant % 3];
    bushes.push({ bough: [x + roll(-1, 1), y + roll(0, 1), radius, 3 + roll(0, 3) * 0.4], seed: roll(0, 99) });
  }
  const mass = Canvas.cells(3, 3);
  for (const [, x, y] of held) mass.ellipse(TILE + x, TILE + y, 7, 7, BRUSH[1]);
  if (mask === ALL) mass.fill(BRUSH[1]);
  for (const { bough: [x, y, radius, light], seed } of bushes.sort((a, b) => a.bough[1] - b.bough[1])) {
    foliage(mass.ellipse(TILE + x, TILE + y + 1, radius, radius, BRUSH[1]), BRUSH,
      [[TILE + x, TILE + y, radius, light]], seed);
  }
  return mass.outline().under((floor) => floor.fill((x, y) => (mass.isOpaque(x, y - 3) ? SHADOW : 0))).cell(1, 1);
}
