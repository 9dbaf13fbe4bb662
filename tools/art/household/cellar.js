// The `cellar` theme: trodden earth and walls of rough stone.

import { Canvas } from '../lib/canvas.js';
import { CLAY, CRAG, NIGHT, ROCK, SHADOW, SOFT_SHADOW, tone } from '../lib/palette.js';
import { packedStones, speckled } from '../shared/materials.js';
import { depthInWall } from '../shared/walls.js';

const earth = speckled(CLAY[3], ['dd', 'll. .dd', 'l d', 'ddd. ..dd'], [2, 1, 3, 2, 0, 2]);
const SUNKEN = { l: CLAY[5], m: CLAY[4], d: CLAY[2] };

const topStones = packedStones([[3, 3], [11, 4], [4, 11], [12, 12]]);
const faceStones = packedStones([[3, 3], [11, 2], [7, 9], [15, 8], [2, 14], [11, 15], [6, 20], [14, 21]], 0.7, 24);

/** @param {number} mask */
const wallTop = (mask) => new Canvas().fill((x, y) => {
  if (mask === 0) return NIGHT[0];
  const { depth } = depthInWall(mask, x, y);
  const { gap, light } = topStones(x, y);
  if (depth === 0 || depth === 7) return depth === 0 ? ROCK[0] : NIGHT[0];
  if (depth < 7) return ROCK[gap ? 2 : light > 0 || depth === 1 ? 4 : 3];
  return gap ? CRAG[0] : ROCK[0];
});

/** @param {Canvas} face */
function wallFace(face) {
  face.fill((x, y) => {
    if (y > 29) return y === 30 ? SHADOW : SOFT_SHADOW;
    if (y === 29 || x === 0 || x === 47) return ROCK[0];
    const { stone, gap, light } = faceStones(x, y);
    const dim = y < 3 || y > 25 || x > 44 ? 1 : 0;
    return tone(ROCK, (gap ? 1 : 2 + (light > 0 || (stone % 3 === 0 && light === 0) ? 1 : 0)) - dim);
  });
}

/** @type {import('../dungeon/index.js').Theme} */
export const cellar = {
  colors: [CLAY[3], ROCK[3]],
  floors: () => [0, 1, 2, 3, 4, 5].map(earth),
  rareFloors: () => [
    earth(4).stamp(3, 4, '.mmmmmm. mmmmmmmd mmmmmmmd mmmmmmdd .dddddd.', SUNKEN),
    earth(4).stamp(2, 2, '.mmmm....... mmmmmd...... mmmmdd...... .dddd..mmmm. ......mmmmmd .......dddd.', SUNKEN),
    earth(1).stamp(6, 8, 'll..... ..ll..l .....l. l...l..', SUNKEN),
    earth(4).stamp(4, 5, 'dd...... ..dd.... ...ddd.. ..d...dd', SUNKEN),
  ],
  wallTop,
  wallFace,
};
