// Loose stones, from a pebble to a standing stone.

import { Canvas } from '../lib/canvas.js';
import { LEAF, ROCK, SHADOW, WATER, fade, tone } from '../lib/palette.js';
import { noise } from '../lib/random.js';
import { grounded } from '../shared/materials.js';

/**
 * An outlined stone with a lit top and a shaded side.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number} [moss] How much of it is overgrown, from 0 to 1. @param {import('../lib/palette.js').Ramp} [ramp]
 */
export function stone(picture, x, y, width, height, moss = 0, ramp = ROCK) {
  const cap = Math.min(height * 0.45, 7);
  const part = new Canvas(picture.width, picture.height);
  const corners = [[0, height - 2], [width * 0.08, cap * 0.8], [width * 0.3, 0], [width * 0.68, 0.6],
    [width * 0.92, cap],
    [width, height - 2], [width * 0.75, height], [width * 0.2, height]];
  part.polygon(corners.map(([dx, dy]) => [x + dx, y + dy]), (px, py) => {
    const [u, v] = [(px + 0.5 - x) / width, py - y];
    const top = v < cap - Math.abs(u - 0.5) * cap * 0.6;
    const level = top ? (u < 0.55 ? 5 : 4) : (u > 0.62 + 0.1 * noise(0, py, 3, x) ? 2 : u < 0.25 ? 4 : 3);
    const pit = !top && noise(px, py, 2, x) > 0.82;
    if (noise(px, py, 4, y) < moss && (top || v > height - 5)) return tone(LEAF, level - 1 + (top ? 0 : 1));
    return tone(ramp, Math.max(2, level - (pit || v > height - 2 ? 1 : 0)));
  });
  return picture.draw(part.outline(ramp[0]));
}

export const rock = () => ({ picture: grounded(stone(new Canvas(), 2, 3, 12, 11), 9, 13, 7, 3), plan: '#' });

export function rocks() {
  const picture = Canvas.cells(2, 1);
  for (const [x, y, width, height] of [[17, 4, 13, 9], [2, 1, 16, 13], [15, 9, 7, 5]]) {
    stone(picture, x, y, width, height, 0.3);
  }
  return { picture: picture.under((floor) => floor.ellipse(17, 13, 15, 3, SHADOW)), plan: '##' };
}

export function pebbles() {
  const picture = new Canvas();
  const legend = { l: ROCK[5], m: ROCK[4], d: ROCK[3], s: SHADOW };
  picture.stamp(3, 8, '.llm. lmmmd sddds', legend).stamp(10, 4, 'lm. mds', legend).stamp(11, 11, 'lmm sds', legend);
  return { picture: picture.stamp(5, 3, 'l s', legend), plan: '.' };
}

export function waterRock() {
  const picture = new Canvas().ellipse(8, 11.5, 8, 4, fade(WATER[6], 130)).ellipse(8, 11, 7, 3, WATER[7]);
  return { picture: stone(picture, 3, 3, 10, 9).rect(4, 10, 8, 2, picture.shade(-1)), plan: '.' };
}
