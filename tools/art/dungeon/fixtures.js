// What a level is played by: stairs, keys, gates and the goal.

import { Canvas } from '../lib/canvas.js';
import { GOLD, INK, NIGHT, RED, SHADOW, STONE, WATER, WHITE, tone } from '../lib/palette.js';
import { glow } from '../shared/fire.js';

const METAL = { w: WHITE, h: GOLD[5], l: GOLD[4], m: GOLD[3], d: GOLD[2], k: INK, r: RED[3], b: WATER[4] };

export function stairsUp() {
  const picture = new Canvas().fill(STONE[0]).rect(3, 1, 10, 15, (x, y) =>
    tone(STONE, [6, 6, 3][(y - 1) % 3] - Math.floor((y - 1) / 6) - (x === 3 ? 1 : 0)));
  for (const x of [1, 13]) picture.rect(x, 0, 2, 11, (px) => STONE[px === x ? 5 : 4]).rect(x, 11, 2, 4, STONE[2]);
  return { picture, plan: 'D' };
}

export function stairsDown() {
  const picture = new Canvas().fill(STONE[0]).bevel(1, 1, 14, 14, STONE[4]).rect(3, 3, 10, 12, NIGHT[0]);
  [4, 3, 2, 1].forEach((level, step) => picture.rect(3 + (step >> 1), 13 - step * 3, 10 - (step & 2), 2, (_, y) => STONE[level - (y - 13 + step * 3)]));
  return { picture, plan: 'D' };
}

export function key() {
  const picture = new Canvas().stamp(1, 4, '.hhl.......... hl.lm......... h...mhhhhhlll. l...mmmmmmmmd. lm.md....m.md. .mdd.....d.dd.', METAL).outline();
  return { picture: glow(picture, 8, 8, 7).stamp(11, 1, '.w. www .w.', METAL), plan: '.' };
}

/** A lattice that runs on in both directions, so that a row or a column of them reads as one gate. */
export function gate() {
  const picture = new Canvas().fill(SHADOW);
  for (const y of [2, 11]) picture.rect(0, y, 16, 3, (_, py) => STONE[[4, 2, 0][py - y]]);
  for (const x of [1, 5, 9, 13]) picture.rect(x, 0, 3, 16, (px, py) => STONE[px === x && (py === 2 || py === 11) ? 6 : [4, 2, 0][px - x]]);
  picture.stamp(4, 3, '..kkkk.. .khllmk. .klkkmk. khhhlllk khlkkmdk kllkkmdk klllkmdk kmmddddk .kkkkkk.', METAL);
  return { picture, plan: '.' };
}

export function goal() {
  const picture = new Canvas().stamp(2, 3, `.....hl..... h....hl....l hl..hhlm..lm hhl.hllm.lmm hhlhllllmlmd hllllrrllmmd
    hlbllrrlmbmd llllllmmmmdd dddddddddddd hhhllllmmmmd`, METAL).outline();
  return { picture: glow(glow(picture, 8, 8, 8), 8, 8, 8, GOLD[5]).stamp(0, 0, '.w. www .w.', METAL).stamp(12, 0, '.w. whw .w.', METAL), plan: '.' };
}
