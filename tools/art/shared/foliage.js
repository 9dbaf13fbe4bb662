// Leaves and flowers.

import { BLUE, GOLD, LEAF, PINK, PURPLE, RED, WHITE, shift, tone } from '../lib/palette.js';
import { dice } from '../lib/random.js';

/** @typedef {import('../lib/canvas.js').Canvas} Canvas */

export const PETALS = [PINK[3], WHITE, GOLD[4], RED[3], PURPLE[4], BLUE[5]];

const SPRAYS = ['.ooo. ooooo ooooo .o.o.', '.oo.. oooo. ooooo ..oo.', '..oo. .oooo ooooo oo.o.', '.ooo. ooooo .ooo. ..o..'];

/**
 * A mass of leaves, built of round boughs. Each is lit as a ball, but a spray of leaves at a time, so that the bands of
 * light have leafy edges.
 * @param {Canvas} picture @param {import('../lib/palette.js').Ramp} ramp
 * @param {number[][]} boughs Back to front, each `[x, y, radius, brightness]`. @param {number} [seed]
 */
export function foliage(picture, ramp, boughs, seed = 1) {
  const roll = dice(seed);
  for (const [cx, cy, radius, brightness] of boughs) {
    const squat = radius * 0.88;
    picture.ellipse(cx + 0.5, cy + 1, radius - 0.5, squat - 0.5, tone(ramp, brightness - 2));
    const sprays = [];
    for (let y = -radius; y <= radius; y += 2) {
      for (let x = -radius; x <= radius; x += 3) {
        const [dx, dy] = [x + roll(-1, 1), y + roll(0, 1)];
        const [u, v] = [dx / (radius - 1.5), dy / (squat - 1.5)];
        if (u * u + v * v > 1) continue;
        const away = Math.sqrt((u + 0.35) * (u + 0.35) + (v + 0.5) * (v + 0.5));
        const level = Math.max(1, Math.round(brightness + 1.25 - away * 2.1 + roll(-2, 2) * 0.1));
        sprays.push({ x: cx + dx - 2, y: cy + dy - 2, level, shape: SPRAYS[roll(0, 3)] });
      }
    }
    sprays.sort((a, b) => a.level - b.level);
    for (const { x, y, level, shape } of sprays) picture.stamp(x, y, shape, { o: tone(ramp, level) });
    for (const { x, y, level } of sprays) {
      if (level < brightness - 1 || roll(0, 3) > 0) continue;
      picture.stamp(x + 1, y + 1, roll(0, 1) ? 'oo .o' : '.o oo', { o: picture.shade(roll(0, 2) ? 1 : -1) });
    }
  }
  return picture;
}

/** A four-petalled flower centred on a pixel. @param {Canvas} picture @param {number} x @param {number} y @param {number} color */
export function blossom(picture, x, y, color) {
  const heart = color === GOLD[4] ? RED[4] : GOLD[4];
  return picture.stamp(x - 1, y - 1, '.o. o*o .s.', { o: color, s: shift(color, -1), '*': heart });
}

/** A low strip of plants in flower. @param {Canvas} picture @param {number} x @param {number} y @param {number} width @param {number} color */
export function flowerRow(picture, x, y, width, color) {
  picture.rect(x, y + 1, width, 3, LEAF[2]);
  for (let dx = 0; dx < width - 1; dx += 3) picture.stamp(x + dx, y + (dx % 2), '.o. oo.', { o: LEAF[4] });
  for (let dx = 1; dx < width - 1; dx += 3) {
    picture.stamp(x + dx, y + (dx % 2 ? 0 : 1) - (dx % 9 === 4 ? 1 : 0), 'lo oo', { o: color, l: shift(color, 2) });
  }
  return picture;
}
