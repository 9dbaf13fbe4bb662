// The crypt: tombs, bones and the candles lit for them.

import { Canvas } from '../lib/canvas.js';
import { GOLD, NIGHT, PLASTER, STONE, TEAL, WOOD } from '../lib/palette.js';
import { boards, footed, grounded } from '../shared/materials.js';
import { CARVED, HUNG, bone, candle, skull } from './parts.js';

export function sarcophagus() {
  const picture = Canvas.cells(2, 3).bevel(1, 42, 29, 4, STONE[3]).rect(3, 37, 25, 6, STONE[2])
    .bevel(2, 1, 27, 35, STONE[4]).rect(2, 36, 27, 2, STONE[3]).rect(3, 38, 25, 1, STONE[1])
    .rect(5, 3, 21, 31, STONE[3]).frame(4, 3, 23, 31, STONE[2]).bevel(9, 4, 13, 7, STONE[2]);
  for (let x = 5; x < 26; x += 4) picture.rect(x, 40, 1, 2, STONE[4]).rect(x + 1, 40, 1, 2, STONE[1]);
  const effigy = Canvas.cells(2, 3).stamp(9, 3, `
    ...g.ggy.y...
    ...gggggyy...
    ...hhhhllm...
    ...hsshssm...
    ...hhhhllm...
    ...lhhdlmm...
    ....llllm....
    .hhhdmmmdllm.
    hhhllhhllllmm
    hhdlllgllldmm
    hhdlllgllldmm
    hhlddhhlddlmm
    .hhhhhhlllmm.
    ..ddgggggdd..
    ..hhlsgsllm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhlshslmm..
    ..hhllsllmm..
    ..hllldlmmm..
    ...ddd.ddd...
    ...hhl.hlm...
    ...hlm.lmm...
    ...lmm.lmm...`, { ...CARVED, g: GOLD[4], y: GOLD[3] });
  return { picture: footed(picture.draw(effigy.outline(STONE[1]))), plan: '## ## ##' };
}

export function coffin() {
  const lid = (/** @type {number} */ inset, /** @type {number} */ drop) => [[5 + inset / 2, 1 + inset],
    [11 - inset / 2, 1 + inset], [15 - inset, 9], [11.5 - inset, 27 - inset], [4.5 + inset, 27 - inset], [1 + inset, 9]]
    .map(([x, y]) => [x, y + drop]);
  const picture = Canvas.cells(1, 2).polygon(lid(0, 3), WOOD[1]).polygon(lid(0, 0), (x) => WOOD[x < 10 ? 4 : 3])
    .polygon(lid(1, 0), boards(WOOD, 2, 16)).rect(7, 6, 2, 13, PLASTER[3]).rect(4, 9, 8, 2, PLASTER[3])
    .rect(8, 11, 1, 8, PLASTER[2]);
  return { picture: footed(picture), plan: '# #' };
}

export function burialNiche() {
  const picture = Canvas.cells(2, 2).ellipse(16, 10, 15, 8.5, STONE[4]).rect(1, 10, 30, 18, STONE[4])
    .rect(29, 9, 2, 19, STONE[3]).ellipse(16, 10, 13, 6.5, NIGHT[1]).rect(3, 10, 26, 16, NIGHT[1]);
  for (const x of [4, 12, 20]) skull(picture, x + (x > 4 ? 1 : 0), x === 12 ? 8 : 9);
  bone(bone(skull(picture, 4, 20), 13, 23, 14), 16, 19, 9);
  for (const y of [15, 26]) picture.rect(1, y, 30, 1, STONE[5]).rect(1, y + 1, 30, 1, STONE[3]);
  return { picture: picture.bevel(14, 1, 4, 3, STONE[5]).outline(), plan: '.. ..', properties: HUNG };
}

export function urn() {
  const picture = new Canvas().stamp(2, 1, `
    .....gy.....
    ....hlmd....
    ...gggyyy...
    ....mddk....
    gy.hllmmd.gy
    g.hhllmmdd.y
    .ghlllmmddy.
    ..gggggyyy..
    ..lllmmmdk..
    ...lmmmdk...
    ....mddk....
    .....dk.....
    ...gggyyy...`, { h: TEAL[5], l: TEAL[4], m: TEAL[3], d: TEAL[2], k: TEAL[1], g: GOLD[4], y: GOLD[2] });
  return { picture: grounded(picture, 9, 13.5, 6, 2.5), plan: '#' };
}

export function candles() {
  const picture = new Canvas().ellipse(8, 12.5, 6.5, 2, PLASTER[1]);
  for (const [x, y, height] of [[7, 6, 5], [3, 9, 4], [11, 10, 3]]) candle(picture, x, y, height);
  return { picture, plan: '.' };
}

export function skulls() {
  return { picture: skull(bone(skull(new Canvas(), 8, 2), 8, 12, 7), 1, 7), plan: '.' };
}
