// What lies over a chamber's floor: the corner Wang sets `flood` and `carpet`.

import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, RED, WATER, fade } from '../lib/palette.js';
import { dice } from '../lib/random.js';
import { ALL, distanceToEdge, naturalShape, squareShape } from '../lib/wang.js';

const RIPPLES = ['.lll.. l...ll', 'lll. .ddd', '.llll. l....l .dddd.', 'll..ll ..ll..', 'll'];
const RIPPLE_COLORS = { l: fade(WATER[6], 150), d: fade(WATER[5], 90) };

/** Shallow water, clear enough for the paving to show through it. @param {number} mask @param {number} variant */
export function flood(mask, variant) {
  const shape = naturalShape(mask, variant, { round: 0.6, sway: 1.5 });
  const tile = new Canvas().fill((x, y) => {
    const distance = mask === ALL ? 8 : distanceToEdge(shape, x, y);
    if (!shape(x, y)) return distance < 2 ? fade(BLUE[0], 60) : 0;
    return distance < 1.2 ? fade(WATER[6], 150) : distance < 3 ? fade(WATER[4], 120) : fade(WATER[3], 140);
  });
  const roll = dice(mask + variant * 16);
  const [x, y] = [roll(1, 9), roll(1, 12)];
  const hasRoom = [[x - 1, y - 1], [x + 7, y - 1], [x - 1, y + 4], [x + 7, y + 4]].every(([px, py]) => shape(px, py));
  return hasRoom && variant < RIPPLES.length ? tile.stamp(x, y, RIPPLES[variant], RIPPLE_COLORS) : tile;
}

/** The carpet's border, from the outside in. */
const BORDER = [RED[0], GOLD[4], GOLD[3], RED[1], GOLD[2]];

/** @param {number} mask */
export function carpet(mask) {
  const shape = squareShape(mask, 8);
  const covers = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ reach) =>
    [-reach, reach].every((dx) => [-reach, reach].every((dy) => shape(x + dx, y + dy)));
  return new Canvas().fill((x, y) => {
    if (!shape(x, y)) return 0;
    return BORDER.find((_, depth) => !covers(x, y, depth + 1))
      ?? RED[Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4) === 1 ? 3 : 2];
  });
}
