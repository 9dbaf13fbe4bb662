// Chairs of one cell, named for the way the sitter faces.

import { Canvas } from '../lib/canvas.js';
import { RED, WOOD } from '../lib/palette.js';
import { footed } from '../shared/materials.js';

const LEGEND = { h: WOOD[5], l: WOOD[4], m: WOOD[3], d: WOOD[2], k: WOOD[1], R: RED[4], r: RED[3], s: RED[2] };

export const chairSouth = () => footed(new Canvas().stamp(3, 1, `
  hhhhhhhhhl
  lmmmmmmmmd
  lmkmkkmkmd
  lmkmkkmkmd
  lmkmkkmkmd
  lddddddddd
  lRRRRRRrrd
  lRrrrrrrsd
  lrrrrrrrsd
  lssssssssd
  llllllllmd
  md......md
  md......md
  md......md`, LEGEND));

export const chairNorth = () => footed(new Canvas().stamp(3, 1, `
  .RRRRRRrr.
  lRrrrrrrsd
  lrrrrrrrsd
  hhhhhhhhhl
  lllllllllm
  lmmmmmmmmd
  lmslmslsmd
  lmklmklkmd
  lmklmklkmd
  lllllllllm
  lddddddddd
  md......md
  md......md
  md......md`, LEGEND));

const profile = () => new Canvas().stamp(3, 1, `
  hl.........
  lm.........
  lm.........
  lm.........
  lm.........
  lmRRRRRRrr.
  lmRrrrrrrrs
  lmrrrrrrrrs
  lmsssssssss
  lllllllllmm
  mdddddddddd
  md.......md
  md.......md
  md.......md`, LEGEND);

export const chairEast = () => footed(profile());
export const chairWest = () => footed(profile().mirrored());
