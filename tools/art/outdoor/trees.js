// Trees, and what else grows or lies about in the wild.

import { Canvas } from '../lib/canvas.js';
import { LEAF, LIME, PINE, PINK, RED, ROCK, STONE, WHITE, WOOD, tone } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { blossom, foliage } from '../shared/foliage.js';
import { cylinder, grounded } from '../shared/materials.js';

/**
 * A trunk with spreading roots.
 * @param {Canvas} picture @param {number} cx @param {number} top @param {number} foot @param {number} half
 */
export function trunk(picture, cx, top, foot, half) {
  const bark = cylinder(WOOD, 3, cx - half, half * 2);
  picture.polygon([[cx - half, top], [cx + half, top], [cx + half, foot - 6], [cx + half + 3, foot - 1],
    [cx + 2, foot - 2],
    [cx, foot + 1], [cx - 2, foot - 2], [cx - half - 3, foot - 1], [cx - half, foot - 6]], bark);
  for (const [dx, dy] of [[-2, -6], [1, -9], [1, -4]]) picture.rect(cx + dx, foot + dy, 1, 3, picture.shade(-1));
  picture.rect(cx - half, top, half * 2, foot - top - 9, picture.shade(-1));
}

export function oak() {
  const picture = Canvas.cells(3, 4);
  trunk(picture, 24, 38, 59, 4);
  foliage(picture, LEAF, [[24, 26, 15, 3], [31, 14, 9, 4.4], [19, 13, 10, 5], [36, 24, 9, 4], [11, 24, 9, 4.8],
    [24, 23, 10, 5], [24, 39, 8, 3], [34, 36, 10, 3.8], [14, 35, 10, 4.4]], 3);
  return { picture: grounded(picture, 26, 57, 18, 6), plan: '^^^ ^^^ ^^^ .#.' };
}

export function appleTree() {
  const picture = Canvas.cells(3, 3);
  trunk(picture, 24, 28, 44, 3);
  foliage(picture, LEAF, [[24, 23, 10, 4], [33, 22, 9, 4], [15, 22, 9, 5], [30, 13, 9, 5], [20, 12, 10, 5]], 8);
  const apple = { h: RED[5], r: RED[3], d: RED[2], s: LEAF[1] };
  for (const [x, y] of [[12, 20], [19, 9], [29, 11], [23, 20], [34, 21], [17, 25], [28, 25]]) {
    picture.stamp(x, y, '.rr. rhrd rrrd .dds', apple);
  }
  picture.stamp(33, 41, 'hr rd', apple);
  return { picture: grounded(picture, 26, 42, 14, 5), plan: '^^^ ^^^ .#.' };
}

export function cherryTree() {
  const picture = Canvas.cells(3, 4);
  trunk(picture, 24, 36, 59, 3);
  foliage(picture, PINK, [[24, 28, 14, 3], [29, 17, 10, 4], [18, 18, 10, 4.4], [36, 28, 9, 3.8], [11, 29, 9, 4.2],
    [24, 26, 9, 4.4], [31, 38, 9, 3.6], [17, 38, 9, 4]], 7);
  grounded(picture, 26, 57, 16, 5.5);
  for (const [x, y] of [[9, 55], [14, 60], [35, 53], [38, 59], [31, 61]]) picture.stamp(x, y, 'lm',
    { l: PINK[5], m: PINK[4] });
  return { picture, plan: '^^^ ^^^ ^^^ .#.' };
}

export function birch() {
  const picture = Canvas.cells(3, 4);
  picture.polygon([[22, 30], [26, 30], [26, 56], [28, 60], [20, 60], [22, 56]], cylinder(STONE, 6, 22, 4));
  picture.line(25, 46, 30, 39, STONE[5]).line(22, 44, 18, 38, STONE[5]);
  for (const [x, y] of [[22, 46], [24, 50], [22, 54], [24, 57]]) picture.rect(x, y, 2, 1, STONE[1]);
  foliage(picture, LIME, [[31, 33, 9, 3], [17, 32, 9, 4], [30, 22, 9, 4], [18, 21, 9, 4], [24, 13, 9, 4],
    [23, 27, 8, 4]], 5);
  return { picture: grounded(picture, 26, 58, 12, 4.5), plan: '^^^ ^^^ ^^^ .#.' };
}

export function pine() {
  const picture = Canvas.cells(3, 4);
  trunk(picture, 24, 46, 60, 3);
  for (const [top, foot, half] of [[28, 51, 20], [19, 40, 16], [10, 29, 12], [2, 18, 8]]) {
    /** Needles hang in points, higher towards the sides. @param {number} x */
    const hem = (x) => {
      const out = Math.abs(x + 0.5 - 24);
      return foot - (4 * out * out) / (half * half) - [0, 1, 3, 2, 1][Math.floor(out + foot) % 5];
    };
    picture.fill((x, y) => {
      const [across, down] = [(x + 0.5 - 24) / half, (y - top) / (foot - 4 - top)];
      if (down < 0 || Math.abs(across) > Math.min(1, 0.08 + down * (0.6 + 0.36 * down))) return 0;
      if (y > hem(x)) return y < hem(x) + 3 && picture.isOpaque(x, y) ? PINE[1] : 0;
      const side = across / Math.max(0.3, down);
      const streak = hash(Math.round(side * 7), foot) - 0.5;
      return tone(PINE, Math.max(1, 2.3 - side * 1.2 + down * 0.9 + streak * 0.9 + (foot < 30 ? 0.4
        : 0) - (y > hem(x) - 1 ? 0.7 : 0)));
    });
  }
  return { picture: grounded(picture, 26, 57, 16, 5.5), plan: '^^^ ^^^ ^^^ .#.' };
}

export function palm() {
  const picture = Canvas.cells(3, 4);
  for (let y = 22; y < 60; y++) {
    const left = Math.round(21 + ((60 - y) * (60 - y)) / 380) - (y > 55 ? 1 : 0);
    const width = y > 55 ? 7 : y > 38 ? 5 : 4;
    picture.rect(left, y, width, 1, cylinder(WOOD, y % 4 === 0 ? 3 : 4, left, width));
  }
  const fronds = [[-12, -13, 6, 3], [11, -13, 6, 3], [-22, 0, 9, 4], [19, 1, 9, 3], [-15, 15, 10, 4], [14, 16, 10, 3]];
  for (const [reach, fall, arch, level] of fronds) {
    const frond = Canvas.cells(3, 4);
    for (let step = 0; step <= 24; step++) {
      const t = step / 24;
      const [x, y] = [Math.round(26 + reach * t), Math.round(20 + fall * t - arch * 3 * t * (1 - t))];
      const leaflet = Math.round(1 + 14 * t * (1 - t) + (x % 3 === 0 ? -1 : 1));
      frond.rect(x, y, 1, leaflet, LEAF[level]).rect(x, y - 1, 1, 2, LEAF[level + 1]).dot(x, y - 1, LEAF[level + 2]);
    }
    picture.draw(frond.outline(LEAF[1]));
  }
  for (const [x, y] of [[22, 22], [27, 23]]) picture.stamp(x, y, '.mm. mlmd mmmd .dd.',
    { l: WOOD[4], m: WOOD[2], d: WOOD[1] });
  return { picture: grounded(picture, 28, 59, 12, 3.5), plan: '^^^ ^^^ .^. .#.' };
}

export function bush() {
  const picture = foliage(Canvas.cells(2, 2), LEAF, [[22, 20, 7, 4], [10, 20, 8, 4], [16, 14, 8, 5], [16, 22, 7, 5]],
    2);
  for (const [x, y] of [[8, 18], [14, 11], [21, 15], [15, 21], [23, 22]]) blossom(picture, x, y,
    x % 2 ? PINK[4] : WHITE);
  return { picture: grounded(picture, 17, 26, 14, 5), plan: '^^ ##' };
}

export function boulder() {
  const picture = Canvas.cells(2, 2)
    .polygon([[2, 23], [4, 13], [10, 6], [20, 5], [26, 12], [28, 23], [23, 28], [7, 28]], ROCK[2])
    .polygon([[2, 23], [4, 13], [10, 6], [20, 5], [23, 13], [18, 26], [7, 27]], ROCK[3])
    .polygon([[4, 14], [10, 6], [20, 5], [23, 12], [16, 17], [8, 17]], ROCK[4])
    .polygon([[6, 12], [10, 7], [18, 6], [15, 11], [9, 14]], ROCK[5])
    .line(16, 17, 14, 22, ROCK[2]).line(14, 22, 15, 26, ROCK[2]).line(8, 18, 6, 23, ROCK[4])
    .stamp(14, 5, '.llll... lllmlm.. .mlmmmm. ..m.mmmm .....m.m', { l: LEAF[4], m: LEAF[3] })
    .stamp(22, 23, '..kkk.. .khhlk. khllmmd klmmmdd .mdddd.',
      { k: ROCK[1], h: ROCK[5], l: ROCK[4], m: ROCK[3], d: ROCK[2] });
  return { picture: grounded(picture, 18, 26, 14, 5), plan: '## ##' };
}

export function stump() {
  const picture = new Canvas()
    .polygon([[3, 5], [13, 5], [13, 10], [15, 13], [10, 13], [8, 15], [6, 13], [1, 13], [3, 10]],
      cylinder(WOOD, 2, 3, 10))
    .ellipse(8, 5.5, 5, 3.5, WOOD[5]).ellipse(8, 5.5, 3, 2, WOOD[4]).rect(7, 5, 2, 1, WOOD[6])
    .rect(6, 10, 1, 3, WOOD[1]).rect(10, 9, 1, 3, WOOD[1]);
  return { picture: grounded(picture, 9, 13, 7, 3), plan: '#' };
}
