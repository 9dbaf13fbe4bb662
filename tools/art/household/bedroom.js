// Bedroom furniture, which stands against the back wall.

import { setDown } from '../interior/trinkets.js';
import { against } from '../interior/wall-pieces.js';
import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, LEAF, PLASTER, WATER, WHITE, WOOD } from '../lib/palette.js';
import { glow } from '../shared/fire.js';
import { boards, footed } from '../shared/materials.js';

export function cot() {
  const picture = Canvas.cells(1, 3).rect(2, 10, 12, 7, boards(WOOD, 3)).rect(2, 9, 12, 2, WOOD[4]);
  picture.rect(2, 16, 12, 9, PLASTER[2]).bevel(3, 16, 10, 6, PLASTER[3]).rect(4, 17, 7, 3, WHITE);
  picture.rect(1, 27, 14, 14, (x, y) => (y === 35 || y === 37 ? PLASTER[2] : LEAF[x > 12 ? 2 : x === 2 ? 4 : 3]));
  picture.rect(1, 24, 14, 4, (_, y) => [WHITE, WHITE, PLASTER[2], LEAF[2]][y - 24]).bevel(1, 40, 14, 4, WOOD[3]);
  for (const x of [1, 13]) picture.bevel(x, 7, 2, 11, WOOD[3]).bevel(x, 38, 2, 8, WOOD[3]);
  return against(footed(picture), '# # #', 1);
}

/** A low chest, whose top is at the foot of the wall. */
function stand() {
  const picture = Canvas.cells(1, 2).rect(2, 26, 2, 3, WOOD[2]).rect(12, 26, 2, 3, WOOD[2])
    .bevel(2, 18, 12, 9, WOOD[2]);
  return picture.rect(1, 11, 14, 7, WOOD[4]).frame(1, 11, 14, 7, WOOD[5]).bevel(3, 20, 10, 5, WOOD[3])
    .rect(7, 22, 2, 1, GOLD[4]);
}

export function nightstand() {
  const picture = setDown(stand().rect(9, 13, 4, 2, BLUE[3]).rect(9, 15, 4, 1, WHITE), 'candle', 4, 15, GOLD[3]);
  return against(glow(footed(picture), 7, 9, 7), '# #', 1);
}

export function washstand() {
  const picture = stand().ellipse(8, 5.5, 4.6, 4.6, WOOD[3])
    .ellipse(8, 5.5, 3.4, 3.4, (x, y) => WATER[x + y === 11 || x + y === 12 ? 7 : 5]).rect(7, 10, 2, 1, WOOD[2]);
  picture.stamp(2, 11, '..wwwwwwww.. .wbbbbbbbbw. wbllbbbbbbbp .wwbbbbbbpp. ..pwwwwwpp.. ...pppppp...',
    { w: WHITE, p: PLASTER[1], b: WATER[4], l: WATER[6] });
  picture.rect(9, 18, 4, 8, (x, y) => (y === 23 ? BLUE[3] : x === 12 ? PLASTER[2] : WHITE));
  return against(footed(picture), '# #', 1);
}

export function wardrobe() {
  const picture = Canvas.cells(2, 3).bevel(2, 10, 28, 32, WOOD[2]).rect(1, 5, 30, 4, WOOD[4]).rect(1, 8, 30, 1, WOOD[5])
    .rect(1, 9, 30, 2, WOOD[2]);
  for (const x of [4, 17]) {
    picture.bevel(x, 12, 11, 23, WOOD[3]).frame(x + 2, 14, 7, 11, WOOD[2]).rect(x + 3, 15, 5, 9, WOOD[4])
      .frame(x + 2, 27, 7, 6, WOOD[2]).rect(x + 3, 28, 5, 4, WOOD[4]);
  }
  picture.rect(15, 12, 2, 23, WOOD[1]).rect(13, 24, 1, 3, GOLD[5]).rect(18, 24, 1, 3, GOLD[5])
    .bevel(4, 36, 24, 5, WOOD[3]).rect(9, 38, 2, 1, GOLD[5]).rect(21, 38, 2, 1, GOLD[5]);
  return against(footed(picture.rect(2, 42, 4, 2, WOOD[2]).rect(26, 42, 4, 2, WOOD[2])), '## ## ##');
}
