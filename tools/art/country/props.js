// What villagers leave about their yards and shores.

import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, INK, LEAF, PLASTER, RED, SHADOW, TEAL, WATER, WOOD, fade, shift } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { cylinder, footed, grounded } from '../shared/materials.js';

const TIMBER = { k: WOOD[0], d: WOOD[2], m: WOOD[3], l: WOOD[4], h: WOOD[5], w: WOOD[6] };

export function log() {
  const bark = (/** @type {number} */ x, /** @type {number} */ y) =>
    WOOD[[3, 4, 4, 3, 3, 3, 2, 2, 1][y - 5] - (y < 12 && hash((x + y * 3) >> 2, y) > 0.72 ? 1 : 0)];
  const picture = Canvas.cells(2, 1).rect(5, 5, 22, 9, bark).ellipse(27, 9.5, 3, 4.5, bark).rect(19, 2, 3, 4, WOOD[3])
    .rect(19, 2, 3, 1, WOOD[5]).ellipse(5.5, 9.5, 3.5, 4.5, WOOD[5]).ellipse(5.5, 9.5, 2, 2.6, WOOD[4])
    .dot(5, 9, WOOD[6])
    .stamp(11, 5, 'lllmll .mm.m.', { l: LEAF[4], m: LEAF[3] });
  return { picture: grounded(picture, 17, 13.5, 15, 2.5), plan: '##' };
}

export function woodpile() {
  const picture = Canvas.cells(2, 1).rect(5, 1, 21, 5, (x) => WOOD[x % 5 === 0 ? 1 : x % 5 < 3 ? 3 : 2])
    .rect(3, 5, 26, 9, WOOD[1]);
  for (const [y, from, count] of [[4, 5, 4], [9, 3, 5]]) {
    for (let i = 0; i < count; i++) picture.stamp(from + i * 5, y, '.hhl. hwwhd hwlhd lhhld .ddd.', TIMBER);
  }
  for (const x of [1, 28]) picture.rect(x, 4, 2, 11, cylinder(WOOD, 3, x, 2));
  return { picture: footed(picture), plan: '##' };
}

export function beehive() {
  const straw = (/** @type {number} */ x, /** @type {number} */ y) =>
    shift(cylinder(GOLD, 4, 3, 10)(x, y), y % 3 === 0 ? -1 : 0);
  const picture = new Canvas().ellipse(8, 7, 5, 6, straw).rect(3, 7, 10, 4, straw).rect(7, 9, 2, 2, INK)
    .stamp(2, 11, 'hhhhhhhhhlll mmmmmmmmmmdd .md......md.', TIMBER);
  return { picture: grounded(picture, 9, 13.5, 7, 2.5), plan: '#' };
}

export function scarecrow() {
  const picture = Canvas.cells(1, 2).rect(7, 20, 2, 10, (x) => WOOD[10 - x]).stamp(1, 3, `
    .....llmm.....
    .....lmmd.....
    ....rrrrrr....
    ..llllmmmmdd..
    ....qqqqqq....
    ....pipipq....
    ....pppppq....
    .....piiq.....
    ......rr......
    yBBBBBrrBBBbby
    yBBBBBBBBbbbby
    .ybbBBBBBbbby.
    ....BBBBrb....
    ....BBBBrb....
    ....mmmmmd....
    ....BBbBbb....
    ....ByBybb....
    ....y.y.y.....`, { ...TIMBER, r: RED[3], p: PLASTER[3], q: PLASTER[1], i: INK, y: GOLD[4], B: BLUE[3],
      b: BLUE[2] });
  return { picture: grounded(picture, 9, 29.5, 6, 2.5), plan: '^ #' };
}

export function washingLine() {
  const picture = Canvas.cells(3, 2);
  for (const x of [2, 43]) picture.rect(x, 5, 3, 25, cylinder(WOOD, 3, x, 3)).rect(x, 5, 3, 1, WOOD[5]);
  const cloth = (/** @type {number} */ color) => (/** @type {number} */ x, /** @type {number} */ y) =>
    shift(color, x % 5 === 1 && y > 13 ? -1 : 0);
  picture.rect(8, 10, 13, 15, cloth(PLASTER[4])).rect(8, 21, 13, 1, BLUE[4]).rect(24, 11, 10, 4, RED[3])
    .rect(26, 11, 6, 11, cloth(RED[3])).rect(36, 10, 5, 13, cloth(TEAL[3])).outline();
  picture.under((behind) => behind.line(5, 7, 20, 10, WOOD[1]).line(21, 10, 28, 10, WOOD[1])
    .line(29, 10, 42, 7, WOOD[1])
    .ellipse(25, 29, 22, 2.5, SHADOW));
  for (const [x, y] of [[9, 8], [19, 9], [26, 9], [31, 9], [38, 8]]) picture.rect(x, y, 1, 3, WOOD[4]);
  return { picture, plan: '^^^ ###' };
}

export function boat() {
  const hull = (/** @type {number} */ dy, /** @type {number} */ inset) =>
    [[3 + inset, 9 + inset], [14, 6 + inset], [29, 6 + inset], [38, 9 + inset], [46 - inset * 2, 14], [38, 19 - inset],
      [29, 22 - inset], [14, 22 - inset], [3 + inset, 19 - inset]].map(([x, y]) => [x, y + dy]);
  const picture = Canvas.cells(3, 2).polygon(hull(5, 1), WOOD[2]).polygon(hull(2, 0), TEAL[3])
    .polygon(hull(0, 0), WOOD[5])
    .polygon(hull(0, 2), WOOD[1]).polygon(hull(1, 3), (_, y) => WOOD[y % 3 ? 3 : 2]);
  for (const x of [12, 27]) picture.rect(x, 8, 4, 12, (px) => WOOD[px === x ? 5 : 4]).rect(x + 4, 9, 1, 11, WOOD[1]);
  picture.line(8, 16, 31, 11, WOOD[6]).rect(31, 10, 5, 2, WOOD[6]).outline();
  picture.under((water) => water.polygon(hull(7, -1), fade(WATER[1], 110))
    .stamp(6, 28, 'fff...ffff.......fffff..ff', { f: WATER[6] }));
  return { picture, plan: '... ...' };
}
