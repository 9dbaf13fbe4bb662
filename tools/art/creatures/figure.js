// Makes an element of one tile from a figure given as text.

import { Canvas, TILE } from '../lib/canvas.js';
import { INK, SHADOW } from '../lib/palette.js';

/**
 * Centres a figure, outlines it in ink so that it reads on any ground, and gives it a shadow.
 * @param {string} text As for `Canvas.stamp`, at most 14 by 14 pixels.
 * @param {Record<string, number>} legend `o` is ink unless it says otherwise.
 * @param {number} [lift] How many pixels it floats above the ground.
 * @returns {() => import('../lib/element.js').Sprite}
 */
export const figure = (text, legend, lift = 0) => () => {
  const rows = text.trim().split(/\s+/);
  const width = rows[0].length;
  if (rows.some((row) => row.length !== width) || Math.max(width, rows.length + lift) > TILE - 2) {
    throw new Error(`this figure is ragged, or leaves no room for its outline: ${text}`);
  }
  const picture = new Canvas().stamp((TILE - width) >> 1, TILE - 1 - lift - rows.length, text, { o: INK, ...legend })
    .outline(INK).under((ground) => ground.ellipse(8, 14, Math.min(6, width / 2 + 1), 2, SHADOW));
  return { picture, plan: '.' };
};
