// The rock that cliffs and outcrops are made of.

import { TILE } from '../lib/canvas.js';
import { GRASS, LEAF, fade } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';

/**
 * Rock broken into blocks, each with a lit top, a lit and a shaded flank, and a crevice round it.
 * @param {number[][]} centres Each `[x, y, tone]`. @param {number} width @param {number} height At which it repeats.
 * @param {number} tall How much taller than wide a block is.
 * @returns {(x: number, y: number) => number} A level of the ramp `CRAG`.
 */
export function blocks(centres, width, height, tall) {
  const offset = (/** @type {number[]} */ [cx, cy], /** @type {number} */ x, /** @type {number} */ y) =>
    [wrap(x - cx + width / 2, width) - width / 2, (wrap(y - cy + height / 2, height) - height / 2) / tall];
  const blockAt = (/** @type {number} */ x, /** @type {number} */ y) => {
    const distances = centres.map((centre) => {
      const [dx, dy] = offset(centre, x, y).map(Math.abs);
      return Math.max(dx, dy) + 0.45 * Math.min(dx, dy);
    });
    return distances.indexOf(Math.min(...distances));
  };
  return (x, y) => {
    const block = blockAt(x, y);
    const ends = (/** @type {number} */ dx, /** @type {number} */ dy) => blockAt(x + dx, y + dy) !== block;
    const level = centres[block][2];
    if (ends(1, 0)) return 1;
    if (ends(0, 1)) return level - 2;
    if (ends(0, -1)) return level + (ends(3, 0) ? 0 : 1.4);
    if (ends(2, 0) || ends(3, 1) || ends(0, 2)) return level - 1;
    if (ends(0, -2) || (ends(-1, 0) && !ends(0, 5))) return level + 1;
    const bed = wrap(y + block * 2, 5) === 0 && hash(wrap(x, width) >> 1, wrap(y, height)) > 0.4;
    return level - (bed ? 1 : 0);
  };
}

/** A cliff from its rim to its foot, three tiles high. */
export const wallRock = blocks([[3, 10, 4], [11, 8, 4], [8, 21, 4], [15, 23, 3], [3, 33, 3], [11, 35, 3], [7, 44, 3],
  [15, 45, 2]], TILE, 64, 1.5);

/** A rim seen from above. */
export const rimRock = blocks([[3, 3, 4], [10, 5, 4], [6, 11, 4], [14, 12, 4]], TILE, TILE, 1.15);

export const TUFT_LEGEND = { k: LEAF[2], d: GRASS[2], l: GRASS[4], h: GRASS[5], s: fade(GRASS[0], 80) };
export const TUFT = '..h.. h.l.h ldldl kdkdk';
