// The ways out of a floor: stairs and the front door.

import { Canvas } from '../lib/canvas.js';
import { GOLD, NIGHT, SAND, WHITE, WOOD } from '../lib/palette.js';
import { footed } from '../shared/materials.js';

const TIMBER = { H: WOOD[6], h: WOOD[5], l: WOOD[4], m: WOOD[3], d: WOOD[2], k: WOOD[1], o: WOOD[0], n: NIGHT[0] };

/** Seen from the side, because in one tile only a stepped outline says which way stairs go. */
export function stairsUp() {
  const picture = new Canvas().stamp(1, 1, `
    ..........HHHH
    ..........Hhhh
    .......HHHkhhh
    .......Hhhkhhh
    ....HHHkhhklll
    ....Hhhkhhkddd
    HHHHkhhkllkddk
    Hhhhkhhkddmddk
    Hhhhkllkddmddk
    Hhhhkddmddmddk
    llllkddmddmddk
    mdddmddmddmddk
    mdddmddmddmddk
    kkkkkkkkkkkkkk`, TIMBER);
  return { picture: footed(picture), plan: 'D' };
}

export function stairsDown() {
  const picture = new Canvas().fill(WOOD[0]).bevel(1, 1, 14, 14, WOOD[3]).stamp(1, 3, `
    ooooooooooooo
    Hhhkkkkkkkoon
    Hhhkoooooonnn
    Hhhkllmonnnnn
    Hhhkllmonnnnn
    Hhhkllmoddnnn
    Hhhkllmoddnnn
    Hhhkllmoddokn
    Hhhkllmoddokn
    Hhhkllmoddokn`, TIMBER);
  return { picture, plan: 'D' };
}

/** A mat with an arrow, then daylight on the sill. It runs on sideways, so that a row of them reads as one. */
export function doormat() {
  const picture = new Canvas().fill((x, y) => {
    if (y > 10) return [SAND[4], SAND[5], SAND[5], WHITE, WHITE][y - 11];
    if (y === 0 || y === 10) return GOLD[1];
    return (x + y) % 2 === 0 && (y === 1 || y === 9) ? GOLD[3] : GOLD[2];
  });
  return { picture: picture.stamp(4, 3, '..wwww.. wwwwwwww .wwwwww. ..wwww.. ...ww...', { w: SAND[5] }), plan: '.' };
}
