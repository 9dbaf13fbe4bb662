// What a player picks up.

import { GOLD, PINK, WATER, WHITE, WOOD } from '../lib/palette.js';
import { figure } from './figure.js';

const GILT = { w: WHITE, h: GOLD[5], g: GOLD[4], m: GOLD[3], y: GOLD[2] };

export const lootChest = figure(`
  .gllllllllg.
  gkkkkkkkkkky
  gkkkhgkkkkky
  gkhghhgrghky
  ghgwggmggmgy
  hhhhhhhggggg
  glllghgyllly
  gvvvgooyvvvy
  glllgggyllly
  gvvvvvvvvvvy
  gggmmmmmmyyy`, { ...GILT, l: WOOD[3], v: WOOD[2], k: WOOD[1], r: PINK[2] });

export const coins = figure(`
  .......hhhg..
  ......hwgggm.
  ......hghygm.
  ..hhhgoghygm.
  .hwgggmogggm.
  .hghygmommy..
  .hghygmooooo.
  .hggggmohhhgg
  ..mmmyoommmyy
  .......ohhggm
  ........mmyyy`, GILT, 1);

export const potion = figure(`
  ...uv...
  ..bbbc..
  ...bc...
  ...bc...
  ..bbbc..
  .bwllmc.
  bwlllmmc
  blllmmdc
  blmmmddc
  .bmdddc.
  ..cccc..`, { w: WHITE, b: WATER[6], c: WATER[4], l: PINK[3], m: PINK[2], d: PINK[1], u: WOOD[5], v: WOOD[3] });
