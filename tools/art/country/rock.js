// The rock that cliffs and outcrops are made of. Tones are levels of the ramp `CRAG`.

import { TILE } from '../lib/canvas.js';
import { GRASS, LEAF } from '../lib/palette.js';
import { wrap } from '../lib/random.js';

/** The beds of a cliff from its rim to its foot, four rows of pixels to a line. Each juts out past the one above. */
const BEDS = `
  4444444332344444 4444444332344444 4444444332344444 4444444332344444
  4444444332344444 4444444332344444 4444444332344444 4444443332344444
  4444443321344444 4444433321455444 4433333213554444 3344443213544443
  4444433213444334 4444333221344444 3333332222133333 2333322255512222
  1222225556555111 3211555555444433 3321554444444443 3321454444444433
  3332145444433333 3332144443344443 3322144444444433 2221344444444333
  2221334444433332 5512233333333225 5555122333222555 4445551222215544
  4444433211214444 3444433322134443 4333333321344334 4444333321344444
  4443333221334444 3333332222133333 3333222444412233 2222144444443122
  2211443333333321 2213433333333322 2213333333223322 2221333222333222
  2221233333332222 2211223333222222 2112222222222222 2112222222222222
  2112222222222222 2112222222222222 2112222222222222 2112222222222222`.trim().split(/\s+/);

/** A cliff seen from the front, three tiles high. @param {number} x @param {number} y */
export const wallRock = (x, y) => Number(BEDS[Math.max(0, Math.min(BEDS.length - 1, y))][wrap(x, TILE)]);

/**
 * A rim seen from above: two ledges, the outer one lower and darker.
 * @param {number} along @param {number} out Pixels from the plateau's top.
 */
export function rimRock(along, out) {
  const at = wrap(Math.floor(along), TILE);
  const past = Math.floor(out) - 9 - Number('0112222110011100'[at]);
  if (past === 0) return 2;
  return Number((past < 0 ? '3555554442455443' : '4433245444433144')[at]) - (past > 2 ? 1 : 0);
}

export const TUFT_LEGEND = { k: LEAF[2], d: GRASS[2], l: GRASS[4], h: GRASS[5] };
export const TUFT = '..h.. h.l.h ldldl kdkdk';
