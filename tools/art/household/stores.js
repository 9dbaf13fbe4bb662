// What is kept in cellars and larders.

import { against } from '../interior/wall-pieces.js';
import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, INK, LEAF, PLASTER, RED, STONE, WATER, WOOD, shift } from '../lib/palette.js';
import { barrel } from '../shared/goods.js';
import { footed } from '../shared/materials.js';

/** Bottles lie on their sides, because seen end on they look like fruit. */
export function wineRack() {
  const picture = Canvas.cells(2, 3).bevel(1, 11, 30, 32, WOOD[3]).rect(1, 7, 30, 4, WOOD[4])
    .rect(1, 10, 30, 1, WOOD[5]);
  for (let row = 0; row < 5; row++) {
    for (const column of [0, 1]) {
      const [x, y] = [3 + column * 14, 12 + row * 6];
      const glass = [LEAF[3], RED[2], GOLD[2]][(row + column * 2) % 3];
      picture.rect(x, y, 12, 5, WOOD[0]).rect(x, y + 5, 12, 1, WOOD[4]);
      if (row === 3 && column === 1) continue;
      picture.stamp(x, y + 2, 'llwwlll.... mmwwmmmmmmc ddppddd....',
        { l: shift(glass, 1), m: glass, d: shift(glass, -1), w: PLASTER[3], p: PLASTER[1], c: WOOD[6] });
    }
  }
  return against(footed(picture), '## ## ##');
}

export function fishBarrel() {
  return barrel().ellipse(8, 4, 4.4, 2.2, WATER[2]).stamp(1, 0, `
    ...dddddd..ddd
    ..dmmmmmmddmld
    .dwkwllllmmld.
    .dwwwwwwwlllld
    ..ddwwwwdddlld
    ....dddd...ddd`, { w: STONE[6], l: WATER[5], m: BLUE[3], d: BLUE[0], k: INK });
}

export function firewood() {
  const picture = new Canvas();
  for (const [x, y] of [[1, 10], [6, 10], [10, 10], [3, 6], [8, 6], [6, 2]].reverse()) {
    picture.rect(x + 1, y - 1, 3, 2, WOOD[2]).stamp(x, y, '.ddd. dhhld dhmld dllld .ddd.',
      { h: WOOD[6], l: WOOD[5], m: WOOD[4], d: WOOD[1] });
  }
  return footed(picture);
}
