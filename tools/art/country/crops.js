// Tilled land: `field`, `wheat` and `greens`.

import { Canvas } from '../lib/canvas.js';
import { EARTH, GOLD, GRASS, LEAF, SHADOW, fade } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';
import { NE, NW, SE, SW, distanceToEdge, dropFrom, squareShape } from '../lib/wang.js';

/** A square plot with its corners knocked off. @param {number} mask @param {number} reach */
function plot(mask, reach) {
  const square = squareShape(mask, reach);
  return (/** @type {number} */ x, /** @type {number} */ y) => square(x, y)
    && [[-2, 0], [2, 0], [0, -2], [0, 2]].filter(([dx, dy]) => !square(x + dx, y + dy)).length
      + [[-1, 0], [1, 0], [0, -1], [0, 1]].filter(([dx, dy]) => !square(x + dx, y + dy)).length < 3;
}

/** @param {number} mask @param {number} variant @param {number[]} ridge The tone of each row of a furrow. */
function soil(mask, variant, ridge) {
  const shape = plot(mask, 10);
  return new Canvas().fill((x, y) => {
    const distance = distanceToEdge(shape, x, y);
    if (!shape(x, y)) return distance < 1.2 && hash(x, y, variant) > 0.3 ? fade(GRASS[0], 90) : 0;
    if (distance < 1.2) return hash(x, y, variant + 3) > 0.8 ? 0 : EARTH[shape(x, y - 1) ? 3 : 2];
    const level = ridge[wrap(y, ridge.length)];
    const clod = hash(x >> 1, y, variant + mask);
    if (level === 3 && clod > 0.93) return EARTH[4];
    return EARTH[level + (clod > 0.7 && level === 1 ? 1 : clod < 0.18 && level === 3 ? -1 : 0)];
  });
}

/** @param {number} mask @param {number} variant */
export const field = (mask, variant) => soil(mask, variant, [2, 3, 3, 3, 2, 2, 1, 2]);

const CABBAGES = ['..mmm.. .mlhlm. mlhlmlm dmllmmd kdmmddk .kkkkk.', '..mm... .mlhmm. mlhhlmd dmlmlmd kddmddk .kkkkk.'];

/** @param {number} mask @param {number} variant */
export function greens(mask, variant) {
  const tile = soil(mask, variant, [2, 3, 3, 2, 2, 2, 2, 2]);
  [[NW, 0, 0], [NE, 8, 0], [SW, 0, 8], [SE, 8, 8]].forEach(([corner, x, y]) => {
    const chance = hash(corner, variant, mask);
    if (!(mask & corner)) return;
    tile.stamp(x + (chance > 0.7 ? 1 : 0), y + 1, CABBAGES[Math.floor(chance * 10) % 2],
      { k: LEAF[1], d: LEAF[3], m: LEAF[4], l: LEAF[5], h: LEAF[6] });
  });
  return tile;
}

const EAR = ['3433', '4533', '5434', '4434', '4334', '3343', '3233', '3232'];

/** @param {number} mask @param {number} variant */
export function wheat(mask, variant) {
  const [ground, bounds] = [plot(mask, 10), plot(mask, 9)];
  // The ears stand above their stalks, which show along the south side.
  const ears = (/** @type {number} */ x, /** @type {number} */ y) =>
    bounds(x, y + [2, 1, 0, 1][wrap(x, 4)]) && bounds(x, y + 4 - (wrap(x, 4) >> 1));
  return new Canvas().fill((x, y) => {
    if (ears(x, y)) {
      if (!ears(x, y - 1) || !ears(x + 1, y) || !ears(x - 1, y)) return GOLD[ears(x, y + 2) ? 2 : 3];
      // Rows of ears, each hiding the stalks of the row behind.
      const stalk = (x + (y >> 3) * 2) >> 2;
      const chance = hash(stalk % 4, y >> 3, variant + mask);
      const down = (y % 8) - (chance > 0.5 ? 1 : 0);
      return GOLD[Number(EAR[Math.max(0, down)][(x + (y >> 3) * 2) % 4]) - (chance < 0.2 && down < 2 ? 1 : 0)];
    }
    const drop = dropFrom(ears, x, y, 5);
    if (drop && bounds(x, y)) return GOLD[x % 2 ? 1 : drop < 2 ? 2 : 3];
    if (ground(x, y) && (drop || !bounds(x, y + 2))) return fade(EARTH[2], 170);
    return bounds(x - 2, y - 2) ? SHADOW : 0;
  });
}
