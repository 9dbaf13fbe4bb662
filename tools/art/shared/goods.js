// Small things found indoors and out. Those that return a picture are one tile, outlined.

import { Canvas } from '../lib/canvas.js';
import { GOLD, PLASTER, RED, STONE, WOOD, shift } from '../lib/palette.js';
import { boards, cylinder, footed, grounded } from './materials.js';

export function barrel() {
  const staves = cylinder(WOOD, 3, 2, 12);
  const picture = new Canvas().ellipse(8, 12, 5, 3, staves).rect(3, 4, 10, 8, staves).rect(2, 6, 12, 6, staves);
  for (const x of [5, 8, 11]) picture.rect(x, 6, 1, 9, picture.shade(-1));
  for (const y of [7, 11]) picture.stamp(2, y, 'hh........mm ..hhllllmm..', { h: STONE[5], l: STONE[4], m: STONE[2] });
  picture.ellipse(8, 4, 5.4, 3, WOOD[5]).ellipse(8, 4, 4, 2, WOOD[3]).rect(5, 4, 6, 2, WOOD[4]);
  return grounded(picture, 9, 13.5, 7, 2.5);
}

export function crate() {
  const picture = new Canvas().rect(2, 1, 12, 5, boards(WOOD, 5)).frame(2, 1, 12, 5, WOOD[5])
    .rect(2, 5, 12, 1, WOOD[6]);
  picture.rect(2, 6, 12, 8, boards(WOOD, 3, 3)).rect(3, 7, 10, 1, WOOD[2]).line(3, 12, 12, 7, WOOD[5])
    .line(4, 12, 12, 8, WOOD[4]);
  picture.frame(2, 6, 12, 8, WOOD[4]);
  for (const [x, y] of [[2, 6], [13, 6], [2, 13], [13, 13]]) picture.dot(x, y, STONE[2]);
  return footed(picture);
}

export function sack() {
  const picture = new Canvas().stamp(3, 3, `
    ..lm.ml...
    ...llm....
    ...rrr....
    ..lllmm...
    .lhlllmm..
    lhhllllmm.
    lhlllllmmd
    lllllllmmd
    llllllmmmd
    mllmmmmmdd
    .mmddddd..`, { h: PLASTER[3], l: PLASTER[2], m: PLASTER[1], d: PLASTER[0], r: WOOD[2] });
  return grounded(picture, 9, 13.5, 6, 2.5);
}

export function anvil() {
  const picture = new Canvas().rect(4, 10, 9, 4, cylinder(WOOD, 3, 4, 9)).rect(4, 9, 9, 2, WOOD[5]).stamp(1, 2, `
      ....hhhhhhhhh.
      hhhhllllllllll
      .mmlllllllllll
      ...mmmmmmmmmd.
      .....dmmmdd...
      ......mmd.....
      .....lmmmd....
      ....lmmmmdd...`, { h: STONE[5], l: STONE[4], m: STONE[2], d: STONE[1] });
  return grounded(picture, 9, 13.5, 7, 2.5);
}

/**
 * A tray of fruit, 13 by 9 pixels.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} color
 */
export function produce(picture, x, y, color) {
  picture.rect(x, y + 1, 13, 5, WOOD[1]);
  for (const [dx, dy] of [[2, 0], [5, -1], [8, 0], [1, 3], [4, 2], [7, 3], [10, 2]]) {
    picture.stamp(x + dx, y + dy, 'hm. mmd .dd', { h: shift(color, 2), m: color, d: shift(color, -1) });
  }
  return picture.bevel(x, y + 6, 13, 3, WOOD[4]);
}

export function chest() {
  const picture = new Canvas().stamp(1, 2, `
    .gllllllllllg.
    gGhhhhhhhhhhGg
    gGllllllllllGg
    gGllllllllllGg
    ygmmmmGGmmmmgy
    yyyyyGGGgyyyyy
    kkkkkGkkgkkkkk
    ygmmmggkymmmgy
    ygmmmmyymmmmgy
    ygddddddddddgy
    ygmmmmmmmmmmgy
    yyddddddddddyy`, { G: GOLD[5], g: GOLD[4], y: GOLD[2], h: RED[4], l: RED[3], m: RED[2], d: RED[1], k: RED[0] });
  return grounded(picture, 9, 13.5, 7, 2.5);
}

/** An element of one solid cell. @param {() => Canvas} draw */
export const solid = (draw) => () => ({ picture: draw(), plan: '#' });
