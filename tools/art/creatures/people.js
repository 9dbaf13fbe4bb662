// The people of a town, each known by a hat or a tool.

import { AUTUMN, BLUE, EARTH, GOLD, LEAF, PLASTER, PURPLE, RED, STONE, TEAL, WHITE, WOOD } from '../lib/palette.js';
import { figure } from './figure.js';

const COMMON = { f: RED[5], s: EARTH[4], w: WHITE, p: PLASTER[2], v: WOOD[2], u: WOOD[4], g: GOLD[4], y: GOLD[2],
  h: STONE[6], m: STONE[4], d: STONE[3] };

export const guard = figure(`
  .....rr....h.
  ....hhmm..hhm
  ...hhhmmd..m.
  ..hhhhmmdd.u.
  ...foffof..u.
  ...foffos..u.
  ....ffss...u.
  .hhmbbbnmd.u.
  hrrmbggnnmff.
  hrgmbggnn..u.
  hrrmvvvvv..u.
  .mmbbbnnn..u.
  ...md..md..u.
  ...vv..vv..u.`, { ...COMMON, r: RED[3], b: BLUE[3], n: BLUE[2] });

export const farmer = figure(`
  ...YYgg..h.h.m
  ...YYgg..h.h.m
  ..rrrrrr.hhmmm
  YYYYgggggg.u..
  ..foffof...u..
  ..foffos...u..
  ...ffss....u..
  .llbllbee..u..
  lllbbbbneeff..
  f.bbbbbn...u..
  ..bbbbnn...u..
  ..bbnbnn...u..
  ..bn..bn...u..
  ..vv..vv...u..`, { ...COMMON, Y: GOLD[5], r: RED[2], l: LEAF[4], e: LEAF[3], b: BLUE[3], n: BLUE[2] });

export const villager = figure(`
  ...aaac...
  ..aaaaac..
  .aaaffacc.
  .afoffofc.
  .afoffosc.
  .acffsscc.
  .cwttttpc.
  .wwtlltep.
  .f.vvvv.s.
  ..llttte..
  ..lltttee.
  .lllttteee
  .llttteee.
  ...v..v...`, { ...COMMON, a: AUTUMN[3], c: AUTUMN[2], l: TEAL[4], t: TEAL[3], e: TEAL[2] });

export const merchant = figure(`
  ........ww..
  ...llllqw...
  ..llllqqq...
  ..gggggyyy..
  ...foffof...
  ...foffos...
  ...fvvvvs...
  .llwwvvppq..
  lllllgqqqqq.
  flllvgvqqqf.
  ..lllgqqq.y.
  ..lllgqqqggy
  ..gggggyyggy
  ...vv..vv...`, { ...COMMON, l: PURPLE[3], q: PURPLE[2] });

export const innkeeper = figure(`
  ...ffff......
  ..ffffss.....
  .vffffffv....
  .vfoffofv....
  ..foffos.....
  ..vvvvvv..www
  ...ffss...ggy
  .rrwrrwqq.ggy
  rrrwwwwqqqfgy
  frwwwwwpq....
  .rwwwwwpq....
  ..wwwwpp.....
  ..wwpppp.....
  ..vv..vv.....`, { ...COMMON, r: RED[3], q: RED[2] });
