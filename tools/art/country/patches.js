// Large, quiet patches in the ground: `meadow`, `clover` and `dirt`.

import { Canvas, TILE } from '../lib/canvas.js';
import { DUST, GRASS, LEAF, LIME, fade } from '../lib/palette.js';
import { dice, hash, noise } from '../lib/random.js';
import { ALL, cornerShare } from '../lib/wang.js';

/**
 * A wash of colour that frays out in tufts. It is translucent, so that it suits any ground.
 * @param {number} wash @param {string[]} marks @param {Record<string, number>} legend
 * @returns {import('./sets.js').Terrain['draw']}
 */
const patch = (wash, marks, legend) => (mask, variant) => {
  const cover = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (mask === ALL) return 1;
    const middle = (x * (15 - x) * y * (15 - y)) / 3136;
    return cornerShare(mask, x, y) + 0.3 * (noise(x, y, 2, 3, TILE) - 0.5) + 0.14 * (hash(x, y >> 1, 8) - 0.5)
      + middle * ([0, 0.16, -0.16][variant % 3] + 0.3 * (noise(x, y, 5, mask + variant * 16) - 0.5));
  };
  const tile = new Canvas().fill((x, y) => {
    const share = cover(x, y);
    return share > 0.58 ? wash : share > 0.42 || (share > 0.3 && (x + y) % 2 === 0) ? fade(wash, (wash & 255) / 2) : 0;
  });
  const roll = dice(mask + variant * 16 + (wash >>> 24));
  for (let i = 0; i < [1, 1, 2, 1][variant % 4]; i++) {
    const [x, y] = [roll(0, 11), i ? roll(8, 12) : roll(0, variant % 4 === 2 ? 4 : 12)];
    if (cover(x + 2, y + 1) > 0.7) tile.stamp(x, y, marks[roll(0, marks.length - 1)], legend);
  }
  return tile;
};

export const meadow = patch(fade(LIME[4], 62), ['l.l d.d', '.l. .d.', 'l...l d.l.d ..d..', 'l.. dl. .d.'],
  { l: fade(LIME[5], 130), d: fade(GRASS[2], 90) });
export const clover = patch(fade(LEAF[3], 66), ['.l. l.l .d.', 'll. lld .d.', 'd.d .d.', 'l..l d.ld .dd.'],
  { l: fade(GRASS[5], 130), d: fade(GRASS[1], 110) });
export const dirt = patch(fade(DUST[3], 240), ['dd', 'll dd', 'd..l', 'ddd. ...d', 'l', 'g.g .g.'],
  { l: DUST[4], d: DUST[2], g: fade(GRASS[2], 140) });
