// Leaves and flowers.

import { BLUE, GOLD, LEAF, PINK, PURPLE, RED, WHITE, shift, tone } from '../lib/palette.js';
import { dice } from '../lib/random.js';

/** @typedef {import('../lib/canvas.js').Canvas} Canvas */

export const PETALS = [PINK[3], WHITE, GOLD[4], RED[3], PURPLE[4], BLUE[5]];

const SPRAYS = [
  '..lll.. .llllo. llloooo ooooood .dooddd ..dd.d.',
  '..ll... .lllll. lllooo. ooooooo dodood. .d.dd..',
  '...ll.. .llllo. llloooo .oooodo ooddod. .d..d..',
];

/**
 * A spray of leaves, 7 by 6 pixels.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} kind @param {import('../lib/palette.js').Ramp} ramp @param {number} level
 */
export function spray(picture, x, y, kind, ramp, level) {
  const [l, o, d] = [0.6, 0, -0.8].map((step) => tone(ramp, Math.max(1, level + step)));
  return picture.stamp(x, y, SPRAYS[kind % SPRAYS.length], { l, o, d });
}

/**
 * A mass of leaves, built of round boughs. Each is lit as a ball, but a spray of leaves at a time.
 * @param {Canvas} picture @param {import('../lib/palette.js').Ramp} ramp
 * @param {number[][]} boughs Back to front, each `[x, y, radius, brightness]`. @param {number} [seed]
 */
export function foliage(picture, ramp, boughs, seed = 1) {
  const roll = dice(seed);
  for (const [cx, cy, radius, brightness] of boughs) {
    const [rx, ry] = [radius - 2.6, radius * 0.9 - 2.4];
    picture.ellipse(cx + 1.5, cy + 3, radius - 1, radius * 0.9 - 1, picture.shade(-1));
    picture.ellipse(cx + 0.5, cy + 0.5, radius - 1, radius * 0.9 - 1, tone(ramp, brightness - 2));
    // From the bottom up, so that each row of sprays hangs over the one below.
    const rows = Math.max(1, Math.round(ry / 1.8));
    for (let row = rows; row >= 0; row--) {
      const v = (2 * row) / rows - 1;
      const half = Math.sqrt(1 - v * v * 0.8);
      const count = Math.max(1, Math.round((rx * half) / 2.6));
      for (let i = count; i >= 0; i--) {
        const u = ((2 * i) / count - 1) * half;
        const away = Math.sqrt((u + 0.35) * (u + 0.35) + (v + 0.55) * (v + 0.55));
        spray(picture, Math.round(cx + u * rx + roll(-2, 2) * 0.3) - 3,
          Math.round(cy + v * ry + roll(-2, 2) * 0.35) - 3, roll(0, 2),
          ramp, brightness + 1 - away * 1.9);
      }
    }
  }
  return picture;
}

/**
 * A four-petalled flower centred on a pixel.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} color
 */
export function blossom(picture, x, y, color) {
  const heart = color === GOLD[4] ? RED[4] : GOLD[4];
  return picture.stamp(x - 1, y - 1, '.o. o*o .s.', { o: color, s: shift(color, -1), '*': heart });
}

/**
 * A low strip of plants in flower.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} width @param {number} color
 */
export function flowerRow(picture, x, y, width, color) {
  picture.rect(x, y + 1, width, 3, LEAF[2]);
  for (let dx = 0; dx < width - 1; dx += 3) picture.stamp(x + dx, y + (dx % 2), '.o. oo.', { o: LEAF[4] });
  for (let dx = 1; dx < width - 1; dx += 3) {
    picture.stamp(x + dx, y + (dx % 2 ? 0 : 1) - (dx % 9 === 4 ? 1 : 0), 'lo oo', { o: color, l: shift(color, 2) });
  }
  return picture;
}
