// What the furniture of several chambers is made of.

import { Canvas } from '../lib/canvas.js';
import { FIRE, GOLD, INK, PLASTER, STONE, WOOD, fade } from '../lib/palette.js';

/** Legends for stamps, from the highlight `h` through `l`, `m` and `d` to the darkest, `k`. */
export const CARVED = { h: STONE[6], l: STONE[5], m: STONE[4], d: STONE[3], s: STONE[2], k: STONE[1] };
export const GILT = { h: GOLD[5], l: GOLD[4], m: GOLD[3], d: GOLD[2], k: GOLD[1] };
export const BONE = { h: PLASTER[4], l: PLASTER[3], m: PLASTER[2], d: PLASTER[1], k: INK };

/** The layer properties of a flat piece on the wall's face. */
export const HUNG = { base: { backWall: 2 } };

/** The layer properties of a solid piece against the wall. @param {number} rows How many lie over the wall's face. */
export const againstWall = (rows) => ({ collisions: { backWall: rows } });

/** An outlined skull, 7 by 6 pixels within its line. @param {Canvas} picture @param {number} x @param {number} y */
export const skull = (picture, x, y) => picture.draw(new Canvas(9, 8)
  .stamp(1, 1, '.hhhll. hhllllm hkklkkm lkklkkm .llkmm. .ldldm.', BONE).outline(INK), x - 1, y - 1);

/** An outlined bone, lying level. @param {Canvas} picture @param {number} x @param {number} y @param {number} length */
export function bone(picture, x, y, length) {
  const shaft = '.'.repeat(length - 2);
  return picture.draw(new Canvas(length + 2, 5)
    .stamp(1, 1, `h${shaft}l ${'l'.repeat(length)} m${shaft}m`, BONE).outline(INK), x - 1, y - 1);
}

/**
 * A lit candle, two pixels wide, with its halo. Draw it after the outline, which a flame must not get.
 * @param {Canvas} picture @param {number} x @param {number} y The top of the wax. @param {number} height
 */
export function candle(picture, x, y, height) {
  picture.under((air) => air.ellipse(x + 1, y - 2, 3.5, 3.5, fade(FIRE[3], 56)));
  picture.draw(new Canvas(4, height + 2).rect(1, 1, 1, height, PLASTER[4]).rect(2, 1, 1, height, PLASTER[2])
    .outline(fade(INK, 150)), x - 1, y - 1);
  return picture.stamp(x, y - 4, 'o. yo wy yo', { o: FIRE[2], y: FIRE[3], w: FIRE[4] });
}

/** A table that fills a picture one tile high. @param {Canvas} picture @param {number} level Of its top, in `WOOD`. */
export function table(picture, level) {
  const width = picture.width - 2;
  for (const x of [2, width - 3]) picture.rect(x, 12, 3, 3, WOOD[2]).rect(x, 13, 1, 2, WOOD[3]);
  return picture.rect(1, 1, width, 9, (_, y) => WOOD[y % 3 === 0 ? level - 1 : level])
    .frame(1, 1, width, 10, WOOD[level]).rect(1, 10, width, 1, WOOD[level + 1]).rect(1, 11, width, 2, WOOD[2]);
}

/**
 * Open shelves as wide as the picture, that end at its foot.
 * @param {Canvas} picture @param {number} level Of the frame, in `WOOD`.
 * @param {number} count @param {number} pitch From one board to the next.
 * @returns {number[]} The top of each board, from the highest down.
 */
export function shelving(picture, level, count, pitch) {
  const [width, foot] = [picture.width - 2, picture.height - 2];
  const top = foot - 1 - count * pitch;
  picture.rect(1, top - 2, width, foot - top + 2, WOOD[level]).rect(width, top, 1, foot - top, WOOD[level - 1])
    .rect(1, top - 6, width, 4, WOOD[level + 1]).rect(1, top - 3, width, 1, WOOD[level + 2])
    .rect(1, foot - 1, width, 1, WOOD[level - 1]);
  return Array.from({ length: count }, (_, shelf) => {
    const y = top + shelf * pitch;
    picture.rect(3, y, width - 4, pitch - 2, WOOD[0]).rect(2, y + pitch - 2, width - 2, 1, WOOD[level + 1]);
    return y + pitch - 2;
  });
}
