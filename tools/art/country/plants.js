// Plants of one cell, and what else lies on the ground or the water.

import { Canvas } from '../lib/canvas.js';
import { BEECH, BLUE, EARTH, GOLD, GRASS, INK, LEAF, LIME, PINK, PLASTER, PURPLE, RED, SAND, WATER, WHITE,
  fade } from '../lib/palette.js';
import { foliage } from '../shared/foliage.js';
import { grounded } from '../shared/materials.js';

const LEGEND = {
  k: LEAF[1], e: LEAF[2], d: LEAF[3], m: LEAF[4], l: GRASS[5], h: GRASS[6], s: fade(GRASS[0], 80), i: INK,
  W: WHITE, w: PLASTER[2], Y: GOLD[4], R: RED[3], r: RED[2], o: RED[4], B: BLUE[4], b: BLUE[3], v: PURPLE[5],
  P: PINK[4], p: PINK[3], T: EARTH[2], t: EARTH[1], a: SAND[1], y: LIME[4],
  f: fade(WATER[6], 170), u: fade(WATER[1], 110),
};

/** A walkable cell with one drawing at each place. @param {...[string, ...number[][]]} drawings */
const strewn = (...drawings) => () => {
  const picture = new Canvas();
  for (const [text, ...places] of drawings) places.forEach(([x, y]) => picture.stamp(x, y, text, LEGEND));
  return { picture, plan: '.' };
};

export const fern = strewn([`
  ......l.......
  .....lme......
  .ll...me..ll..
  lmml.lmd.lmme.
  .edml.me.mde..
  ...edmmdmde...
  .llm.edmde.ll.
  lmdmmmeeemmdme
  e.e.edekede.e.
  ...sskkkkss...`, [1, 4]]);
export const tallGrass = strewn(['...h.... h..l..h. l.hm..l. m.lm.lm. dlmd.md. .mmdmmd. .dededs. .seses..', [0, 2],
  [8, 4], [3, 8]]);
export const daisies = strewn(['.W. WYW .w. .dm', [2, 2], [9, 1], [6, 6], [12, 7], [1, 9], [8, 11]]);
export const poppies = strewn(['.oR. oRiR .Rr. ..d. .md. ..e.', [1, 2], [9, 0], [11, 8], [4, 9]], ['R d', [7, 5]]);
export const bluebells = strewn(['.vB. vBbd .b.d vB.d .bme .me.', [1, 2], [8, 1], [11, 8], [4, 9]]);
export const mushrooms = strewn(['..oRR.. .oWRRr. oRRRWRr rrrrrrr ..Wws.. .sWwss.', [2, 4]],
  ['.oR. oWRr .Ws. .ws.', [10, 9]], ['.a. aTT .Ws', [5, 12]]);
export const shells = strewn(['.WWW. WPWPW WPWPw .wPw. .aaa.', [2, 3]], ['..o.. ooooR .ooRa .oaR. .a..a', [9, 8]],
  ['WWw. .wWw ..aa', [3, 12]]);
export const reeds = strewn([`
  ....T....
  ....Tt...
  .T..Tt...
  .Tt.l...y
  .Tt.l..l.
  y.l.m.l..
  l.m.m.m..
  .lm.mlm..
  .mdmdmd..
  ..dmdme..
  .fedeeef.
  ..fffff..`, [0, 0]], ['...y. y..l. l.lm. .lmd. .mde. feeef .fff.', [10, 9]]);
export const lilies = strewn(['..lmm.. .lmmm.m lmmdmmd dmmmmdd .edddeu ..uuuu.', [0, 2], [8, 9]],
  ['.lm.m lmmmd .ddeu', [10, 2], [2, 11]], ['.P.P. PWYWP .pPp.', [2, 1]]);

/** @param {import('../lib/palette.js').Ramp} ramp @param {number} seed */
function smallBush(ramp, seed) {
  const leaves = foliage(new Canvas().ellipse(8, 9, 7, 5.6, ramp[2]), ramp, [[8, 8, 6.5, 4.6]], seed);
  return grounded(new Canvas().ellipse(8, 8, 7.4, 6.8, (x, y) => leaves.get(x, y)), 9, 13.5, 7, 2.5);
}

export const shrub = () => ({ picture: smallBush(BEECH, 3), plan: '#' });

export function berryBush() {
  const picture = smallBush(LEAF, 5);
  for (const [x, y] of [[4, 5], [9, 4], [7, 8], [11, 8], [3, 9], [8, 11]]) picture.stamp(x, y, 'PR Rr', LEGEND);
  return { picture, plan: '#' };
}
