// A village pond with reeds, lilies and a duck.

import { Canvas } from '../lib/canvas.js';
import { EARTH, FIRE, GRASS, INK, LEAF, PINK, PLASTER, ROCK, WATER, WHITE } from '../lib/palette.js';
import { distanceToEdge, dropFrom } from '../lib/wang.js';

const LEGEND = {
  d: LEAF[2], m: LEAF[4], l: LEAF[5], b: EARTH[2], p: PINK[4], P: PINK[5], w: WHITE, s: PLASTER[2], o: FIRE[2], e: INK,
  r: WATER[5], u: WATER[3], H: ROCK[5], M: ROCK[4], D: ROCK[3], K: ROCK[1],
};
const REEDS = '..b.... ..b..b. ..d..b. l.d..d. m.d.ld. .mdlmd. .mdmdm. ..ddd..';
const LILY = '.lll.. lmm.m. mmmmmd .dddd.';
const STONE = '..KKKK.. .KHHMMK. KHHMMMDK KMMMDDDK .KKKKKK.';
const DUCK = '......ww.. .....wweoo w....www.. wwwwwwww.. wwssswww.. rswwwwsr.. .rrrrrr...';

export function pond() {
  const basin = Canvas.cells(5, 4).ellipse(32, 27, 28, 22, WHITE).ellipse(50, 40, 26, 20, WHITE).ellipse(24, 40, 19, 17, WHITE)
    .ellipse(57, 24, 17, 15, WHITE);
  /** @type {import('../lib/wang.js').Shape} */
  const land = (x, y) => !basin.isOpaque(x, y);
  const picture = Canvas.cells(5, 4).fill((x, y) => {
    const distance = distanceToEdge(land, x, y);
    if (land(x, y)) return distance < 1.2 ? GRASS[1] : distance < 2.3 ? GRASS[5] : 0;
    const drop = dropFrom(land, x, y, 8);
    if (drop > 0) return [EARTH[1], EARTH[3], EARTH[2], EARTH[1], WATER[6]][drop - 1] ?? WATER[3];
    return distance < 1.2 ? EARTH[1] : WATER[distance < 2.3 ? 6 : distance < 4.3 ? 5 : 4];
  });
  for (const [x, y] of [[16, 38], [24, 44], [14, 45], [58, 24]]) picture.stamp(x, y, LILY, LEGEND);
  for (const [x, y] of [[8, 9], [14, 5], [66, 44], [60, 50]]) picture.stamp(x, y, REEDS, LEGEND);
  for (const [x, y] of [[47, 6], [53, 8], [28, 54]]) picture.stamp(x, y, STONE, LEGEND);
  for (const [x, y] of [[24, 22], [50, 45], [36, 41]]) picture.stamp(x, y, 'rrrr.. ...rrr', LEGEND);
  picture.stamp(24, 41, '.P.P. pPwPp .ppp.', LEGEND).stamp(38, 26, DUCK, LEGEND);
  return { picture, plan: '##### ##### ##### #####' };
}
