// Trees of the woods and the village green.

import { Canvas } from '../lib/canvas.js';
import { AUTUMN, BEECH, CRAG, LEAF, SPRUCE, WOOD, tone } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { trunk } from '../outdoor/trees.js';
import { foliage } from '../shared/foliage.js';
import { cylinder, grounded } from '../shared/materials.js';

const TALL = '^^^ ^^^ ^^^ .#.';

/** @param {import('../lib/palette.js').Ramp} ramp @param {number} seed */
function broadleaf(ramp, seed) {
  const picture = Canvas.cells(3, 4);
  trunk(picture, 24, 40, 60, 4);
  picture.rect(0, 0, 48, 56, picture.shade(-1));
  foliage(picture, ramp, [[24, 26, 19, 2.6], [24, 11, 10, 5], [35, 18, 10, 4.2], [13, 18, 10, 5], [37, 30, 9, 3.6],
    [11, 30, 9, 4.4], [23, 23, 11, 5], [32, 39, 10, 3.2], [16, 39, 10, 3.8], [25, 35, 8, 4.2]], seed);
  return grounded(picture, 26, 57, 19, 6);
}

export const beech = () => ({ picture: broadleaf(BEECH, 11), plan: TALL });

export function maple() {
  const picture = broadleaf(AUTUMN, 6);
  for (const [x, y] of [[8, 56], [13, 60], [35, 54], [39, 59], [32, 61]]) {
    picture.stamp(x, y, 'lm', { l: AUTUMN[4], m: AUTUMN[3] });
  }
  return { picture, plan: TALL };
}

export function spruce() {
  const picture = Canvas.cells(3, 4);
  trunk(picture, 24, 46, 60, 3);
  // A bright trunk would speckle a dark forest.
  picture.fill(picture.shade(-1));
  for (const [top, foot, half] of [[26, 53, 23], [18, 43, 21], [11, 33, 17], [5, 23, 12], [1, 13, 7]]) {
    picture.fill((x, y) => {
      const out = Math.abs(x + 0.5 - 24);
      const hem = foot - (6 * out * out) / (half * half) - [0, 1, 3, 3, 1, 0][Math.floor(out + foot) % 6];
      const down = (y - top) / (foot - 7 - top);
      if (down < 0 || out > half * Math.min(1, 0.12 + down * 0.85)) return 0;
      if (y > hem) return y < hem + 3 && picture.isOpaque(x, y) ? SPRUCE[1] : 0;
      const side = (x + 0.5 - 24) / half / Math.max(0.3, Math.min(1, down));
      const streak = hash(Math.round(side * 8), foot + (y >> 2)) - 0.5;
      return tone(SPRUCE, Math.max(1, 5 - side * 1.3 - (hem - y) * 0.16 - foot / 60 + streak
        - (y > hem - 1 ? 0.8 : 0)));
    });
  }
  return { picture: grounded(picture, 26, 57, 19, 6), plan: TALL };
}

export function greatOak() {
  const picture = Canvas.cells(5, 6);
  picture.polygon([[37, 78], [22, 58], [28, 56], [40, 68], [52, 56], [58, 58], [43, 78]], WOOD[2]);
  trunk(picture, 40, 62, 92, 6);
  for (const [x, y] of [[36, 76], [39, 80], [43, 74]]) picture.rect(x, y, 1, 7, picture.shade(-1));
  foliage(picture, LEAF, [[40, 38, 28, 2.6], [48, 14, 12, 4.6], [30, 14, 12, 5], [62, 26, 12, 4], [17, 27, 12, 5],
    [40, 25, 13, 5], [67, 42, 11, 3.6], [12, 43, 10, 4.4], [53, 38, 12, 4.2], [27, 38, 13, 5], [59, 56, 11, 3.2],
    [20, 56, 11, 4], [40, 53, 13, 4.2]], 4);
  return { picture: grounded(picture, 43, 87, 33, 8.5), plan: '^^^^^ ^^^^^ ^^^^^ ^^^^^ ^^^^^ ..#..' };
}

/** The trunk of a tree two cells wide stands in the left one, which is the solid one. */
export function sapling() {
  const picture = Canvas.cells(2, 3).polygon([[11, 24], [14, 24], [13, 41], [15, 45], [8, 45], [10, 41]],
    cylinder(WOOD, 3, 10, 4));
  foliage(picture, BEECH, [[14, 13, 8, 5], [19, 22, 8, 4], [9, 22, 7, 5], [14, 26, 6, 4.4]], 2);
  return { picture: grounded(picture, 13, 44, 9, 3), plan: '^^ ^^ #.' };
}

export function deadTree() {
  const picture = Canvas.cells(2, 3);
  const limbs = [[11, 30, 20, 22, 3], [20, 22, 23, 12, 2], [21, 21, 28, 18, 1], [23, 12, 27, 8, 1], [22, 13, 20, 8, 1],
    [9, 26, 4, 19, 2], [4, 19, 3, 12, 1], [10, 24, 12, 12, 3], [12, 12, 9, 5, 2], [13, 12, 16, 4, 1]];
  for (const [x0, y0, x1, y1, width] of limbs) {
    for (let dx = 0; dx < width; dx++) picture.line(x0 + dx, y0, x1 + dx, y1, CRAG[dx ? 3 : 4]);
  }
  picture.polygon([[9, 23], [14, 23], [13, 39], [15, 45], [10, 44], [8, 46], [3, 45], [7, 39]], cylinder(CRAG, 3, 7, 7))
    .rect(10, 33, 2, 4, CRAG[0]).rect(8, 39, 1, 4, CRAG[2]);
  return { picture: grounded(picture, 10, 44, 9, 3), plan: '^^ ^^ #.' };
}
