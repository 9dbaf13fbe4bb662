// Flames and their light.

import { FIRE, fade } from '../lib/palette.js';

/** @typedef {import('../lib/canvas.js').Canvas} Canvas */

const LEGEND = { r: FIRE[1], o: FIRE[2], y: FIRE[3], w: FIRE[4] };

/** A hearth fire, 12 by 9 pixels. @param {Canvas} picture @param {number} x @param {number} y */
export const blaze = (picture, x, y) => picture.stamp(x, y, `
  .....o......
  ..o..oo.....
  ..oooyo..o..
  .ooyoyyo.oo.
  .oyyywyyoyo.
  ooyywwwyyyoo
  oyywwwwwyyyo
  oyywwwwwwyyo
  rorroorrorro`, LEGEND);

/** A torch's flame, 6 by 9 pixels. @param {Canvas} picture @param {number} x @param {number} y */
export const flame = (picture, x, y) =>
  picture.stamp(x, y, '...r.. ..ro.. ..oor. .royo. royyor oywwyo oywwyo rywwyr .oyyo.', LEGEND);

/**
 * Rings of light behind what is drawn.
 * @param {Canvas} picture @param {number} cx @param {number} cy @param {number} ry @param {number} [color]
 */
export const glow = (picture, cx, cy, ry, color = FIRE[3]) =>
  picture.under((air) => air.ellipse(cx, cy, 8, ry, fade(color, 30)).ellipse(cx, cy, 6, ry * 0.7, fade(color, 40)));
