// Animals of the farm and the forest, facing left.

import { AUTUMN, CRAG, EARTH, FIRE, GOLD, PINK, PLASTER, RED, STONE, WHITE } from '../lib/palette.js';
import { figure } from './figure.js';

export const sheep = figure(`
  .....ww.www...
  .www.wwwwwwww.
  kwwwkwwwwlwwww
  .kkkkwwwwwwwwl
  kwkwkwlwwwwlwl
  kkkkkwwwlwwwll
  .kkkwwwwwwwllm
  ...lwwlwwllllm
  ....llllllmmm.
  ....k.k...k.k.
  ....k.k...k.k.`, { w: WHITE, l: PLASTER[2], m: PLASTER[1], k: STONE[2] });

export const hen = figure(`
  ..rr......
  .rrr......
  .www....ww
  yoww...www
  .rwwwwwwwl
  .wwwwlllwl
  .wwwlwwlll
  ..wwwllll.
  ...llll...
  ....y.y...
  ...yy.y...`, { w: WHITE, l: PLASTER[2], r: FIRE[1], y: GOLD[4] });

export const deer = figure(`
  a.a..a.a......
  .aa..aa.......
  ..a..a........
  ..lllmm.......
  .lollm........
  klllmm........
  ..wlmm......ww
  ..wllllllllmw.
  ..wlllwllwlmm.
  ...llllwllmmd.
  ...mmmwwwmmmd.
  ...m.d....m.d.
  ...m.d....m.d.
  ...k.k....k.k.`, { a: PLASTER[3], w: WHITE, l: AUTUMN[4], m: AUTUMN[3], d: AUTUMN[2], k: EARTH[1] });

export const wolf = figure(`
  ..m..m........
  ..mlmm........
  ..lllmd......l
  .lyllmdd....lm
  klllmmddddd.md
  hhhllmmmmmmdd.
  .rhhllmmmmmd..
  ..hhllllmmmd..
  ...hlmhhdmmd..
  ...lm.d..d.md.
  ...l..d..d..m.
  ..hl.dd.dd.lm.`, { h: STONE[6], l: STONE[4], m: STONE[3], d: STONE[2], k: STONE[0], y: FIRE[3], r: RED[3] });

export const boar = figure(`
  .....k.k.k....
  ...mkkkkkkk...
  ..mmdllllmmm..
  ..lldlllmmmmmk
  w.lrllmmmmmmd.
  wllllmmmmmmmd.
  pwlmmmmmmmmdd.
  ppwwmddmmdddd.
  ....dd.ddddd..
  ....md.k.k.md.
  ....kk.....kk.`, { l: CRAG[4], m: CRAG[3], d: CRAG[2], k: CRAG[1], w: WHITE, p: PINK[3], r: FIRE[0] });
