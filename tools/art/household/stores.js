// What is kept in cellars and larders.

import { against } from '../interior/wall-pieces.js';
import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, INK, LEAF, RED, STONE, WATER, WOOD, shift } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { barrel } from '../shared/goods.js';
import { footed } from '../shared/materials.js';

export function wineRack() {
  const picture = Canvas.cells(2, 3).bevel(1, 11, 30, 32, WOOD[3]).rect(1, 7, 30, 4, WOOD[4]).rect(1, 10, 30, 1, WOOD[5]);
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 4; column++) {
      const [x, y] = [3 + column * 7 - (column >> 1), 13 + row * 7];
      const glass = [LEAF[3], RED[2], LEAF[3], RED[2]][Math.floor(hash(column, row, 3) * 5)];
      picture.rect(x, y, 6, 6, WOOD[0]).rect(x, y + 6, 6, 1, WOOD[4]);
      if (glass === undefined) continue;
      picture.stamp(x, y + 1, '.lmm. lhmmd mmcmd mmmdd .ddd.',
        { h: shift(glass, 3), l: shift(glass, 1), m: glass, d: shift(glass, -1), c: GOLD[4] });
    }
  }
  return against(footed(picture), '## ## ##');
}

export function fishBarrel() {
  return barrel().ellipse(8, 4, 4.4, 2.2, WATER[1]).stamp(2, 0, `
    .dd.dd..ddd.
    .dldld.dwwld
    ..dld..dkwld
    ..dwmd.dwlmd
    ..dwlmdwlmd.
    ...wlmdwlm..`, { w: STONE[6], l: WATER[5], m: BLUE[3], d: BLUE[0], k: INK });
}

export function firewood() {
  const picture = new Canvas();
  for (const [x, y] of [[1, 10], [6, 10], [10, 10], [3, 6], [8, 6], [6, 2]].reverse()) {
    picture.rect(x + 1, y - 1, 3, 2, WOOD[2]).stamp(x, y, '.ddd. dhhld dhmld dllld .ddd.',
      { h: WOOD[6], l: WOOD[5], m: WOOD[4], d: WOOD[1] });
  }
  return footed(picture);
}
