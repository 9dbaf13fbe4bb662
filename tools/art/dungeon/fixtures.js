// What a level is played by: stairs, keys, gates and the goal.

import { Canvas } from '../lib/canvas.js';
import { GOLD, INK, NIGHT, RED, SHADOW, STONE, WATER, WHITE } from '../lib/palette.js';
import { glow } from '../shared/fire.js';

const METAL = { w: WHITE, h: GOLD[5], l: GOLD[4], m: GOLD[3], d: GOLD[2], k: INK, r: RED[3], b: WATER[4] };

const STEPS = { h: STONE[6], l: STONE[5], m: STONE[4], d: STONE[3], s: STONE[2], k: STONE[1], o: STONE[0],
  n: NIGHT[0] };

/** Seen from the side, because in one tile only a stepped outline says which way stairs go. */
export function stairsUp() {
  const picture = new Canvas();
  for (let step = 0; step < 4; step++) {
    const [x, y, width] = [1 + step * 3, 8 - step * 2 - (step > 0 ? 1 : 0), step === 3 ? 5 : 3];
    picture.rect(x, y, width, 15 - y, (px, py) => STONE[py < y + 5 ? (px === x ? 6 : 5) : py === y + 5 ? 3 : 2]);
    if (step > 0) picture.rect(x - 1, y + 2, 1, 5, STONE[3]);
  }
  return { picture: picture.outline(), plan: 'D' };
}

export function stairsDown() {
  const picture = new Canvas().fill(STONE[0]).bevel(1, 1, 14, 14, STONE[4]).stamp(2, 3, `
    oooooooooooo
    hllokkkkkkon
    hllooooooonn
    hlldmmonnnnn
    hlldmmonnnnn
    hlldmmkssnnn
    hlldmmkssnnn
    hlldmmkssokn
    hlldmmkssokn
    hlldmmkssokn`, STEPS);
  return { picture, plan: 'D' };
}

export function key() {
  const picture = new Canvas().stamp(1, 4, `
    .hhl..........
    hl.lm.........
    h...mhhhhhlll.
    l...mmmmmmmmd.
    lm.md....m.md.
    .mdd.....d.dd.`, METAL).outline();
  return { picture: glow(picture, 8, 8, 7).stamp(11, 1, '.w. www .w.', METAL), plan: '.' };
}

/** A lattice that runs on in both directions, so that a row or a column of them reads as one gate. */
export function gate() {
  const picture = new Canvas().fill(SHADOW);
  for (const y of [2, 11]) picture.rect(0, y, 16, 3, (_, py) => STONE[[4, 2, 0][py - y]]);
  for (const x of [1, 5, 9, 13]) picture.rect(x, 0, 3, 16, (px, py) =>
    STONE[px === x && (py === 2 || py === 11) ? 6 : [4, 2, 0][px - x]]);
  picture.stamp(4, 3, `
    ..kkkk..
    .khllmk.
    .klkkmk.
    khhhlllk
    khlkkmdk
    kllkkmdk
    klllkmdk
    kmmddddk
    .kkkkkk.`, METAL);
  return { picture, plan: '.' };
}

export function goal() {
  const picture = new Canvas().stamp(2, 3, `
    .....hl.....
    h....hl....l
    hl..hhlm..lm
    hhl.hllm.lmm
    hhlhllllmlmd
    hllllrrllmmd
    hlbllrrlmbmd
    llllllmmmmdd
    dddddddddddd
    hhhllllmmmmd`, METAL).outline();
  return { picture: glow(glow(picture, 8, 8, 8), 8, 8, 8, GOLD[5]).stamp(0, 0, '.w. www .w.', METAL)
    .stamp(12, 0, '.w. whw .w.', METAL), plan: '.' };
}
