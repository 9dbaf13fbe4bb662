// The ways out of a floor: stairs and the front door.

import { Canvas } from '../lib/canvas.js';
import { GOLD, NIGHT, RED, SAND, WHITE, WOOD } from '../lib/palette.js';

const TIMBER = { H: WOOD[6], h: WOOD[5], l: WOOD[4], m: WOOD[3], d: WOOD[2], k: WOOD[1], o: WOOD[0], n: NIGHT[0],
  R: RED[4], r: RED[3], s: RED[2], t: RED[1], u: RED[0] };

/** Seen from the side, because from the front one tile of steps looks like a chair. The runner marks both flights. */
export function stairsUp() {
  const picture = new Canvas().stamp(0, 0, `
    ...........ooooo
    ...........oRRRo
    .......oooooRrro
    .......oRRRtHHHo
    .......oRrrtmmmo
    ....ooooHHHHmdmo
    ....oRRtmmmmmdmo
    ....oRrtmdmmmdmo
    oooooHHHmdmmmdmo
    oRRRtmmmmdmmmdmo
    oRrrtdmmmdmmmdmo
    oHHHHdmmmdmmmdmo
    ommmmdmmmdmmmdmo
    ommmmdmmmdmmmdmo
    oddddkdddkdddkdo
    oooooooooooooooo`, TIMBER);
  return { picture, plan: 'D' };
}

export function stairsDown() {
  const picture = new Canvas().stamp(0, 0, `
    oooooooooooooooo
    oHhhhhhhhhhhhhlo
    ohnnnnnnnnnnnnmo
    ohnnnnnnnnnnnnmo
    ohnnnnnnnnnnnnmo
    ohnnnouuuuonnnmo
    ohnnnnnnnnnnnnmo
    ohnnkkttttkknnmo
    ohnnoouuuuoonnmo
    ohnmmssssssmmnmo
    oooddttttttddooo
    oHhooouuuuoooHho
    olmhhRRRRRRhhlmo
    olmllrrrrrrlllmo
    omdllrrrrrrllmdo
    oookkttttttkkooo`, TIMBER);
  return { picture, plan: 'D' };
}

/** A mat with an arrow, then daylight on the sill. It runs on sideways, so that a row of them reads as one. */
export function doormat() {
  const picture = new Canvas().fill((x, y) => {
    if (y > 10) return [SAND[4], SAND[5], SAND[5], WHITE, WHITE][y - 11];
    if (y === 0 || y === 10) return GOLD[1];
    return (x + y) % 2 === 0 && (y === 1 || y === 9) ? GOLD[3] : GOLD[2];
  });
  return { picture: picture.stamp(4, 2, '...ww... ...ww... ...ww... wwwwwwww dwwwwwwd .dwwwwd. ..dwwd..',
    { w: WHITE, d: GOLD[1] }), plan: '.' };
}
