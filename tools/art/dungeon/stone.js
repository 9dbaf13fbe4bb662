// The `dungeon` theme: flagstones and walls of cut stone.

import { Canvas } from '../lib/canvas.js';
import { LIME, NIGHT, SHADOW, SLATE, SOFT_SHADOW, STONE, tone } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { depthInWall } from '../shared/walls.js';

/** Ways to fill a tile with slabs, each `[x, y, width, height]`. */
const PAVINGS = [
  [[0, 0, 16, 16]],
  [[0, 0, 16, 8], [0, 8, 16, 8]],
  [[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 16, 8]],
  [[0, 0, 8, 16], [8, 0, 8, 8], [8, 8, 8, 8]],
  [[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 8, 8], [8, 8, 8, 8]],
  [[0, 0, 16, 8], [0, 8, 8, 8], [8, 8, 8, 8]],
];
const WEAR = { d: SLATE[1], k: SLATE[0], l: SLATE[5], g: LIME[1], G: LIME[2] };

/** @param {number} variant */
function flagstones(variant) {
  const tile = new Canvas().fill(SLATE[1]);
  PAVINGS[variant].forEach(([x, y, width, height], i) => {
    const level = variant > 0 && hash(variant, i, 2) < 0.3 ? 2 : 3;
    tile.rect(x, y, width - 1, height - 1, SLATE[level]).rect(x + 1, y, width - 3, 1, SLATE[level + 1])
      .rect(x, y + 1, 1, height - 4, SLATE[level + 1]);
    tile.dot(x, y, SLATE[2]).dot(x + width - 2, y + height - 2, SLATE[1]);
    tile.rect(x + 2 + Math.floor(hash(variant, i) * (width - 6)),
      y + 2 + Math.floor(hash(i, variant, 1) * (height - 5)), 2, 1, SLATE[level - 1]);
  });
  return tile;
}

/** @param {number} mask @param {number} variant */
const wallTop = (mask, variant) => new Canvas().fill((x, y) => {
  const { depth, side } = depthInWall(mask, x, y);
  const along = side === (NW | NE) || side === (SW | SE) ? x : side === (NW | SW) || side === (NE | SE) ? y : 3;
  if (depth === 0) return side === (SW | SE) ? STONE[3] : STONE[0];
  if (depth < 7) {
    if (along % 8 === 7) return STONE[2];
    const worn = variant > 0 && hash(x >> 1, y, variant + mask) > 0.88;
    return STONE[depth === 1 ? 5 : depth === 6 || worn ? 3 : 4];
  }
  if (depth < 12) return depth === 7 || depth === 11 || along % 8 === 5 ? STONE[0] : STONE[1];
  return depth < 15 ? NIGHT[depth < 14 ? 2 : 1] : NIGHT[0];
});

/** @param {Canvas} face */
function wallFace(face) {
  face.fill((x, y) => {
    if (y > 28) return y < 31 ? SHADOW : SOFT_SHADOW;
    if (y < 1 || y === 28 || x === 0 || x === 47) return STONE[0];
    const [course, v] = [Math.floor((y - 1) / 6), (y - 1) % 6];
    const u = (x + [2, 7, 12, 4, 9][course]) % 16;
    const joint = v === 5 || u === 15 || u === 6 + (course % 3);
    if (joint) return STONE[course > 2 ? 0 : 1];
    const lit = v === 0 && course > 0 && u % 8 < 5;
    const damp = course === 4 || y === 1 || (v === 4 && (course === 3 || u > 11));
    return tone(STONE, 2 + (lit ? 1 : 0) - (damp ? 1 : 0) + (x < 3 ? 1 : x > 44 ? -1 : 0));
  });
}

/** @type {import('./index.js').Theme} */
export const stone = {
  colors: [SLATE[3], STONE[4]],
  floors: () => [0, 1, 2, 3, 4, 5].map(flagstones),
  rareFloors: () => [
    flagstones(0).stamp(3, 1, `
      .....d...
      .....d...
      ....dl...
      ...dd....
      ..dl.dd..
      .d....ld.
      .d......d
      dl.......`, WEAR),
    flagstones(2).stamp(4, 4, '...g.... ..gG.... .gGGg... gGgGGgg. ..g..g..', WEAR),
    flagstones(4).stamp(8, 8, 'kkkkkkk kdddddd kddlldd kdddkdd kdldddd kdkddld kdddddd', WEAR),
    flagstones(1).stamp(7, 10, '.......g ......gG ..g..gGG .gGggGgg gGg.gg..', WEAR),
  ],
  wallTop,
  wallFace,
};
