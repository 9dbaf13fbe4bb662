// The `cave` theme: trodden earth and rough rock.

import { Canvas, TILE } from '../lib/canvas.js';
import { CLAY, LIME, NIGHT, ROCK, SHADOW, SOFT_SHADOW, STONE, tone } from '../lib/palette.js';
import { noise } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { packedStones, speckled } from '../shared/materials.js';
import { depthInRoundedWall } from '../shared/walls.js';

const earth = speckled(CLAY[3], ['dd', 'll dd', 'd', '.ddd. dd..d', 'lll', '.ll. llll .ll.', '.dd. dddd'],
  [1, 2, 3, 2, 4, 3]);
const MARKS = { h: ROCK[4], m: ROCK[3], k: CLAY[0], d: CLAY[1], l: CLAY[5], g: LIME[1], G: LIME[2] };
const GLOOM = [...NIGHT, STONE[0], ...ROCK.slice(0, 6)];
const BOULDERS = packedStones([[3, 3], [11, 5], [5, 11], [13, 13]]);
const NOTCHES = [0, 0, 0, 0, 0, 1, 1, 2, 1, 0, 0, 0, 1, 2, 1, 0];
const COLUMNS = packedStones([[2, 5], [10, 8], [5, 19], [13, 23]], 1.9, 32);

/** @param {number} mask @param {number} variant */
const wallTop = (mask, variant) => new Canvas().fill((x, y) => {
  const { depth, side } = depthInRoundedWall(mask, x, y, 9);
  const { gap, light } = BOULDERS(x, y);
  const middle = Math.min(x, y, TILE - 1 - x, TILE - 1 - y) / 7;
  const ragged = depth + (noise(x, y, 4, 3, TILE) - 0.5) * 3 + middle * [0, 1.5, -3][variant % 3];
  if (depth >= TILE - 1) return NIGHT[0];
  const northern = side === (NW | NE);
  const inside = depth - NOTCHES[northern || side === (SW | SE) ? x : y];
  if (inside < 0) return northern ? CLAY[inside < -1.5 ? 3 : 2] : side === (SW | SE) ? ROCK[1] : CLAY[0];
  if (inside < 1) return ROCK[0];
  const level = ragged < 7 ? 7 : ragged < 9.5 ? 6 : ragged < 12 ? 5 : ragged < 13.5 ? 3 : 1;
  return tone(GLOOM, gap ? level - 2 : level + (level > 3 ? Math.max(0, light) : 0));
});

/** @param {Canvas} face */
function wallFace(face) {
  face.fill((x, y) => {
    const side = Math.min(x, 47 - x);
    const foot = 27 + [1, 2, 2, 2, 1, 1, 2, 1, 0, 0, 1, 2, 2, 2, 1, 0][x % TILE] - Math.max(0, 4 - side);
    if (y > foot) return y < foot + 3 ? SHADOW : side > 2 ? SOFT_SHADOW : 0;
    if (y === foot || side === 0) return ROCK[0];
    const { gap, light } = COLUMNS(x, y);
    return tone(GLOOM, gap ? 4 : 5 + (y < 19 ? 1 : 0) + (y < 19 ? Math.min(light, y < 10 ? 1 : 0)
      : Math.max(0, light)) - (x > 44 ? 1 : 0));
  });
}

/** @type {import('./index.js').Theme} */
export const cave = {
  colors: [CLAY[3], ROCK[2]],
  floors: () => [0, 1, 2, 3, 4, 5].map(earth),
  rareFloors: () => [
    earth(0).stamp(3, 4, '.hh....... hmmk...... .kk....... .......... .......hm. .......kk.', MARKS),
    earth(1).stamp(3, 6, 'dd....... .ldd...d. ...ldddl. ....dl.dd ....d....', MARKS),
    earth(0).stamp(4, 5, '..gGg... .gGGGgg. gGGgGGGg .gg.ggg. ......g.', MARKS),
    earth(2).stamp(8, 9, 'hm kk', MARKS),
  ],
  wallTop,
  wallFace,
};
