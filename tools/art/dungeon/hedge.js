// The `hedge` theme: a garden maze on gravel.

import { Canvas, TILE } from '../lib/canvas.js';
import { GRASS, LEAF, PINK, ROCK, SAND, SHADOW, SOFT_SHADOW, WHITE, WOOD, tone } from '../lib/palette.js';
import { hash, noise } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { blossom } from '../shared/foliage.js';
import { speckled } from '../shared/materials.js';
import { depthInWall } from '../shared/walls.js';

const gravel = speckled(SAND[3], ['l d', 'd..l', 'll dd', 'd', 'l... ...d .d..', '..d l..'], [3, 4, 3, 4, 2, 4]);
const MARKS = { h: ROCK[6], m: ROCK[4], d: SAND[1], g: GRASS[2], G: GRASS[4], p: PINK[3], P: PINK[4] };

/** Clumps of leaves, as steps of light; those at a tile's sides are the same in every variant. */
const CLUMPS = [[-2, -2], [6, -1], [-1, 6], [3, 3], [9, 4], [5, 9], [11, 10], [1, 11]];

/** @param {number} variant @returns {(x: number, y: number) => number} */
function leaves(variant) {
  const steps = new Canvas();
  CLUMPS.forEach(([x, y], i) => {
    const inner = i > 2 && i < 7;
    const [dx, dy] = inner ? [Math.floor(hash(i, variant) * 3) - 2, Math.floor(hash(variant, i, 1) * 2)] : [0, 0];
    const shape = ['.ll.. lll.. d.l.d .ddd.', '.ll. l..d .dd.', '..ll. .lll. d...d .d.d.'][(i + (inner ? variant : 0)) % 3];
    for (const ox of [0, TILE]) for (const oy of [0, TILE]) steps.stamp(x + dx + ox, y + dy + oy, shape, { l: LEAF[5], d: LEAF[3] });
  });
  return (x, y) => {
    const color = steps.get(x % TILE, y % TILE);
    return color ? LEAF.indexOf(color) - 4 : 0;
  };
}

/** @param {number} mask @param {number} variant */
function wallTop(mask, variant) {
  const leaf = leaves(mask + variant * 16);
  const tile = new Canvas().fill((x, y) => {
    const { depth, side } = depthInWall(mask, x, y, true);
    const ragged = depth - (noise(x, y, 2, 4, TILE) > 0.55 ? 1 : 0);
    if (ragged < 1) return side === (SW | SE) ? LEAF[depth < 1 ? 2 : 3] : LEAF[depth < 1 && ragged < 0 ? 0 : 1];
    if (ragged < 3 && side === (NE | SE)) return LEAF[3];
    if (ragged < 3 && side & (NW | SW)) return tone(LEAF, 5 + Math.min(0, leaf(x, y)));
    return tone(LEAF, (ragged < 8 ? 4 : 3) + leaf(x, y));
  });
  return variant === 2 ? blossom(tile, 6 + (mask % 4), 8, mask % 2 ? PINK[4] : WHITE) : tile;
}

/** @param {Canvas} face */
function wallFace(face) {
  const rows = [leaves(1), leaves(2)];
  face.fill((x, y) => {
    const side = Math.min(x, 47 - x);
    const foot = 25 + [1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0, 0, 1, 2, 1, 0][x % TILE] - Math.max(0, 3 - side);
    if (y > foot) return y < 29 && [4, 5, 11].includes(x % TILE) ? WOOD[1] : y < 30 ? SHADOW : SOFT_SHADOW;
    if (y === foot || side === 0) return LEAF[0];
    return tone(LEAF, Math.max(y > 21 ? 0 : 1, (y + (x % 4 < 2 ? 1 : 0) > 19 ? 1 : 2) + rows[y >> 4](x, y)));
  });
}

/** @type {import('./index.js').Theme} */
export const hedge = {
  colors: [SAND[3], LEAF[4]],
  floors: () => [0, 1, 2, 3, 4, 5].map(gravel),
  rareFloors: () => [
    gravel(4).stamp(4, 5, 'hm..... dd..... ....... .....hm .....dd', MARKS),
    gravel(4).stamp(6, 7, '.G..G .g.Gg GgGg. .ddd.', MARKS),
    gravel(0).stamp(3, 4, 'Pp...... ........ ......P. ......p. ..pP....', MARKS),
    gravel(2).stamp(8, 8, '.GG GGg gg.', MARKS),
  ],
  wallTop,
  wallFace,
};
