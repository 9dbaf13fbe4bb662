// What haunts a dungeon.

import { BLUE, FIRE, GOLD, LEAF, LIME, NIGHT, PINK, PLASTER, PURPLE, RED, ROCK, STONE, TEAL, WATER, WHITE,
  WOOD } from '../lib/palette.js';
import { figure } from './figure.js';

export const skeleton = figure(`
  s...wwwwl...
  s..wwwwwll..
  s..woowool..
  s..woowool..
  s...wwowl...
  s....wlw....
  s.....o.....
  ggwwwwwwwll.
  vw..oowoo.l.
  ....wwwwl.l.
  .....owo..w.
  ....wwlwl...
  ....w...l...
  ...ww...ll..`, { w: WHITE, l: PLASTER[2], s: STONE[5], g: GOLD[3], v: WOOD[3] });

export const rat = figure(`
  ..........pp..
  ............p.
  ..pp.........p
  ..pp.hhhl....p
  ..lllhllllm..p
  .lrllllllmmmp.
  pllllllmmmmm..
  ..wmmmmmddmd..
  ....p...pp....`, { h: ROCK[5], l: ROCK[4], m: ROCK[3], d: ROCK[2], p: PINK[3], r: FIRE[0], w: WHITE });

export const slime = figure(`
  .....ll.....
  ...llllmm...
  ..lwwlllmm..
  .llwllllmmm.
  .lllollommm.
  llllollommmd
  lllllllmmmmd
  lllllooommdd
  mllmmmmmmddd
  .mmddddddd..`, { w: LIME[6], l: LEAF[5], m: LEAF[4], d: LEAF[3] });

export const bat = figure(`
  .l..........l.
  lml..l..l..lml
  lmml.llll.lmml
  mmdmlyllylmdmm
  mddmmllllmmddm
  mddddmwwmddddm
  m.dd.mmmm.dd.m
  ...d..mm..d...`, { l: PURPLE[4], m: PURPLE[3], d: PURPLE[2], y: FIRE[3], w: WHITE }, 4);

export const wraith = figure(`
  .....hhl....
  ....hhllm...
  ...hhnnnlm..
  ...hnnnnnm..
  ...hnenenm..
  h..hnnnnnm.m
  hh.hlnnnlmlm
  .hhhllllllm.
  .l.hlllllmd.
  ...hllmlmm..
  ...llmllmd..
  ...lm.lm.md.
  ..l...m...d.`, { h: WATER[7], l: WATER[6], m: BLUE[4], d: BLUE[3], n: NIGHT[0], e: FIRE[1] }, 1);

export const lich = figure(`
  ..g.gg.y...Ee.
  ..gggggy..EEee
  .pwwwwwlq..ee.
  .poowoolq..v..
  .poewoelq..v..
  .pwwowwlq..v..
  .ppwlwlqq..v..
  gppoooqqqywv..
  pppppgqqqq.v..
  wqpppgqqq..v..
  ..pppgqqq..v..
  ..pppgqqq..v..
  .ppppgqqqq.v..
  .gggggyyyy.v..`, { g: GOLD[4], y: GOLD[2], w: WHITE, l: PLASTER[2], p: PURPLE[3], q: PURPLE[2], n: RED[0], E: LIME[5],
  e: TEAL[4], v: WOOD[4] });
