// The rock that cliffs and outcrops are made of. Tones are levels of the ramp `CRAG`.

import { TILE } from '../lib/canvas.js';
import { GRASS, LEAF } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';

/**
 * The beds of a cliff, from its rim to its foot. For each column, `jut` is how far below `top` the bed begins and
 * `light` how it faces the sun; `lean` slants its crevice. A bed with a `ledge` stands out past the one above.
 */
const BEDS = [
  { top: 0, jut: '0000000000000000', light: '4444443332124554', lean: 0.15, ledge: false },
  { top: 12, jut: '2222211100001122', light: '4444433321245544', lean: 0, ledge: false },
  { top: 18, jut: '3333221100011233', light: '5444444333321235', lean: 0.2, ledge: true },
  { top: 25, jut: '2222211100001122', light: '4444433332212344', lean: 0, ledge: false },
  { top: 32, jut: '1123333322100001', light: '3344433322212223', lean: -0.2, ledge: true },
  { top: 39, jut: '1122222211100011', light: '3333333222112233', lean: 0, ledge: false },
];

/** A cliff seen from the front, three tiles high. @param {number} x @param {number} y */
export function wallRock(x, y) {
  const column = wrap(x, TILE);
  const depths = BEDS.map(({ top, jut }) => y - top - Number(jut[column]));
  const bed = Math.max(0, depths.filter((depth) => depth >= 0).length - 1);
  const { light, lean, ledge } = BEDS[bed];
  const level = Number(light[wrap(x + Math.floor(depths[bed] * lean), TILE)]);
  const seam = (/** @type {number} */ under) => hash(column >> 1, under) > 0.25;
  if (level < 2) return 1;
  if (depths[bed + 1] === -1 && BEDS[bed + 1].ledge) return Math.max(1, level - 2);
  if (depths[bed + 1] === -1 && seam(bed)) return Math.max(2, level - 1);
  if (depths[bed] === 0 && (ledge || seam(bed - 1))) return level + 1;
  return depths[bed] === 1 && ledge && level > 3 ? 5 : level;
}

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
