// The `hedge` theme: a garden maze on gravel.

import { Canvas, TILE } from '../lib/canvas.js';
import { GRASS, LEAF, PINK, ROCK, SAND, SHADOW, SOFT_SHADOW, WHITE, WOOD, shift, tone } from '../lib/palette.js';
import { hash, noise } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { blossom, spray } from '../shared/foliage.js';
import { speckled } from '../shared/materials.js';
import { depthInRoundedWall } from '../shared/walls.js';

const gravel = speckled(SAND[3], ['l d', 'd..l', 'll dd', 'd', 'l... ...d .d..', '..d l..'], [3, 4, 3, 4, 2, 4]);
const MARKS = { h: ROCK[6], m: ROCK[4], d: SAND[1], g: GRASS[2], G: GRASS[4], p: PINK[3], P: PINK[4] };

/** Where sprays of leaves lie, from the bottom up. The pattern repeats with the tiles. */
const SPRAYS = [[1, 13], [9, 12], [13, 9], [5, 8], [0, 5], [9, 4], [4, 1], [12, 0]];

/** A tile of leaves for each tone. Variants differ only in sprays that stay inside the tile. @param {number} variant */
const leaves = (variant) => LEAF.map((_, level) => {
  const tile = new Canvas().fill(tone(LEAF, level - 1));
  for (const down of [TILE, 0, -TILE]) {
    SPRAYS.forEach(([x, y], i) => {
      const inner = x < 10 && y < 11;
      const light = inner && hash(i, variant) > 0.45 ? 0 : -0.3;
      for (const across of [0, -TILE]) spray(tile, x + across, y + down, inner ? i + variant : i, LEAF,
        level + (i === 1 ? 0 : light));
    });
  }
  return tile;
});

/** @param {number} mask @param {number} variant */
function wallTop(mask, variant) {
  const tones = leaves(mask + variant * 16);
  const tile = new Canvas().fill((x, y) => {
    const { depth, side } = depthInRoundedWall(mask, x, y, 6);
    const sideways = side === (NW | NE) || side === (SW | SE);
    const inside = depth - [0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 2, 1, 0, 0, 1, 0][sideways ? x : y];
    if (inside < 0) return side === (NW | NE) ? SAND[3] : LEAF[sideways ? 2 : 1];
    if (inside < 1) return LEAF[side === (SW | SE) ? 3 : 1];
    const shaded = side === (NE | SE) && inside < 4;
    const lit = !shaded && inside + noise(x, y, 4, 4, TILE) * 3 < 4.5;
    return lit ? LEAF[Math.min(5, LEAF.indexOf(tones[5].get(x, y)))] : tones[shaded ? 3 : 4].get(x, y);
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
    const color = rows[y >> 4][2].get(x % TILE, y % TILE);
    return y + (x % 4 < 2 ? 1 : 0) > 20 ? shift(color, -1) : color;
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
  wallVariants: [0, 1, 3, 4],
  wallFace,
};
