// Furniture that stands free.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, INK, LEAF, PINK, PLASTER, PURPLE, RED, STONE, TEAL, WATER, WHITE, WOOD,
  shift } from '../lib/palette.js';
import { foliage } from '../shared/foliage.js';
import { anvil, produce } from '../shared/goods.js';
import { boards, cylinder, footed, grounded, masonry, turned } from '../shared/materials.js';
import { rug } from '../shared/rugs.js';
import { setDown } from './trinkets.js';

/**
 * A table's top on legs, which end 7 pixels below it.
 * @param {Canvas} picture @param {number} x @param {number} y @param {number} width @param {number} [depth]
 */
export function table(picture, x, y, width, depth = 13) {
  for (const leg of [x + 1, x + width - 4]) picture.rect(leg, y + depth - 1, 3, 8, cylinder(WOOD, 2, leg, 3));
  return picture.rect(x, y, width, depth, turned(boards(WOOD, 4, 5))).frame(x, y, width, depth, WOOD[5])
    .rect(x, y + depth, width, 2, WOOD[2]);
}

/** Faces right. */
function chair() {
  const picture = Canvas.cells(1, 2).bevel(3, 8, 3, 19, WOOD[3]).rect(11, 22, 2, 5, WOOD[2]).rect(5, 21, 9, 2, WOOD[3]);
  return footed(picture.bevel(6, 16, 8, 5, GOLD[4]));
}

export function stool() {
  const picture = new Canvas().rect(4, 9, 2, 5, WOOD[2]).rect(10, 9, 2, 5, WOOD[2]).ellipse(8, 8, 5, 3.5, RED[1]);
  return grounded(picture.ellipse(8, 7, 5, 3, RED[3]).rect(5, 5, 4, 1, RED[4]), 9, 13.5, 6, 2);
}

export function diningTable() {
  const top = table(Canvas.cells(4, 3), 20, 13, 24).rect(20, 13, 24, 16, (x, y) =>
    shift([WHITE, PINK[5], PINK[4]][((x >> 1) % 2) + (((y + 1) >> 1) % 2)], y > 25 ? -1 : 0));
  setDown(setDown(top, 'loaf', 23, 23, GOLD[3]), 'jar', 35, 21, TEAL[3]);
  const picture = rug(Canvas.cells(4, 3), TEAL, 0).draw(chair(), 4, 5).draw(chair().mirrored(), 44, 5)
    .draw(footed(top));
  return { picture, plan: '.... #### ....' };
}

export function tavernTable() {
  const top = Canvas.cells(3, 2).rect(22, 20, 4, 7, WOOD[2]).bevel(18, 26, 12, 3, WOOD[2])
    .ellipse(24, 15, 11, 8, WOOD[3]);
  top.ellipse(24, 13, 11, 8, WOOD[5]).ellipse(24, 13, 10, 7, turned(boards(WOOD, 4, 5)));
  setDown(setDown(setDown(top, 'mug', 16, 14, GOLD[4]), 'dish', 24, 18, RED[3]), 'candle', 25, 11, STONE[2]);
  return { picture: grounded(top, 25, 27, 11, 3.5).draw(stool(), -2, 13).draw(stool(), 33, 13), plan: '### ###' };
}

/** @param {number} color Of the panels. @param {number} [columns] */
export function counter(color, columns = 4) {
  const picture = Canvas.cells(columns, 2);
  const { width } = picture;
  picture.rect(2, 17, width - 4, 12, WOOD[2]).rect(1, 7, width - 2, 10, turned(boards(WOOD, 4, 6)))
    .frame(1, 7, width - 2, 10, WOOD[5]).rect(1, 17, width - 2, 1, WOOD[1]);
  for (let panel = 0; panel < columns; panel++) picture.bevel(columns + 1 + panel * 14, 20, 12, 7, color);
  return picture;
}

export function bar() {
  const picture = counter(WOOD[3]);
  for (const x of [6, 14, 40]) setDown(picture, 'mug', x, 14, GOLD[4]);
  setDown(setDown(setDown(picture, 'bottle', 52, 11, LEAF[3]), 'bottle', 56, 13, RED[2]), 'dish', 25, 14, RED[3]);
  return { picture: footed(picture), plan: '#### ####' };
}

/** @param {Canvas} picture @param {number} x @param {number} y */
export function scales(picture, x, y) {
  return picture.stamp(x, y, `
    .....g.....
    ggggggggggg
    .d...g...d.
    .d...g...d.
    d.d..g..d.d
    ggg..g..ggg
    .....g.....
    ....ggd....`, { g: GOLD[3], d: GOLD[1] });
}

export function shopCounter() {
  const top = scales(counter(TEAL[2]), 6, 3);
  top.rect(26, 9, 13, 6, RED[2]).rect(27, 9, 11, 5, (x, y) =>
    (x === 32 ? PLASTER[1] : y % 2 === 0 && x % 5 !== 2 ? PLASTER[2] : WHITE));
  setDown(setDown(top, 'potion', 48, 13, PINK[2]), 'potion', 55, 12, BLUE[3]);
  return { picture: Canvas.cells(4, 3).draw(rug(new Canvas(48, 26), RED, 0), 8, 20).draw(footed(top)),
    plan: '#### #### ....' };
}

export function produceStand() {
  const picture = table(Canvas.cells(2, 2), 1, 9, 30);
  [RED[3], GOLD[4], LEAF[4], PURPLE[3]].forEach((color, i) =>
    produce(picture, 2 + (i % 2) * 15, 5 + (i >> 1) * 9, color));
  return { picture: footed(picture), plan: '## ##' };
}

export function plant() {
  const picture = Canvas.cells(1, 2).polygon([[3, 22], [13, 22], [11, 30], [5, 30]], cylinder(RED, 3, 3, 10))
    .bevel(3, 21, 10, 3, RED[4]);
  foliage(picture.rect(7, 15, 2, 7, WOOD[2]), LEAF, [[8, 13, 6, 4], [7, 8, 5, 5]], 6);
  return { picture: grounded(picture, 9, 29, 6, 2.5), plan: '^ #' };
}

export function cat() {
  const picture = new Canvas().ellipse(8, 11, 7, 4, TEAL[2]).ellipse(8, 10, 7, 3.6, TEAL[3]).stamp(1, 3, `
    .k...k........
    kok.kok.kkk...
    koooookkodok..
    kooooooododok.
    kkookkoooodok.
    kowwpwodooook.
    .kwwwkkkkoodk.
    ..kkkwwooodk..
    .....kkkkkk...`, { k: WOOD[1], o: FIRE[2], d: RED[3], w: WHITE, p: PINK[3] });
  return { picture: grounded(picture, 9, 13, 7, 3), plan: '#' };
}

export function armchair() {
  const picture = Canvas.cells(2, 2).ellipse(16, 10, 8, 5, RED[3]).bevel(8, 9, 16, 11, RED[2]).rect(9, 9, 14, 1, RED[2])
    .bevel(9, 19, 14, 6, RED[3]);
  for (const x of [6, 22]) picture.bevel(x, 15, 4, 12, RED[3]).rect(x + 1, 27, 2, 2, WOOD[2]);
  picture.rect(10, 25, 12, 2, RED[1]).bevel(12, 13, 8, 6, GOLD[4]);
  return { picture: footed(picture), plan: '^^ ##' };
}

export function keg() {
  const picture = Canvas.cells(2, 2).bevel(4, 23, 24, 6, WOOD[2]).ellipse(16, 10, 11, 8, cylinder(WOOD, 3, 5, 22));
  picture.ellipse(16, 13, 11, 9, STONE[3]).ellipse(16, 14, 11, 9, cylinder(WOOD, 3, 5, 22))
    .ellipse(16, 17, 11, 10, STONE[4]);
  picture.ellipse(16, 17, 10, 9, WOOD[2]).ellipse(16.5, 17.5, 8.5, 7.5, boards(WOOD, 4));
  picture.stamp(14, 18, 'gggg .dd. .Gg. .Gg. .dd.', { G: GOLD[5], g: GOLD[4], d: GOLD[1] });
  return { picture: footed(picture), plan: '## ##' };
}

export function smithsAnvil() {
  const picture = Canvas.cells(3, 3).ellipse(24, 26, 21, 15, STONE[1])
    .ellipse(24, 25.5, 20, 13.6, masonry(STONE, 3, { width: 8, height: 6 }));
  picture.draw(anvil(), 16, 16).rect(22, 19, 6, 1, FIRE[3]).rect(23, 20, 6, 1, FIRE[1]);
  picture.stamp(33, 27, '...hhs ...hss ..w.ss .w.... w.....', { h: STONE[5], s: STONE[0], w: WOOD[4] });
  return { picture, plan: '... .#. ...' };
}

export function workbench() {
  const picture = table(Canvas.cells(3, 2), 2, 9, 44)
    .stamp(6, 12, '...g.......... rrrghhhhhhhhh. rrrgssssssssss ...g..........',
    { g: GOLD[2], r: RED[2], h: STONE[6], s: STONE[2] });
  for (const [x, y] of [[27, 16], [35, 16], [31, 13]]) picture.rect(x - 1, y - 1, 9, 5, STONE[1])
    .bevel(x, y, 7, 3, y > 13 ? STONE[4] : GOLD[4]);
  return { picture: footed(picture), plan: '### ###' };
}

export function trough() {
  const picture = Canvas.cells(2, 1).rect(2, 9, 27, 5, turned(boards(WOOD, 3, 3))).rect(2, 1, 27, 8, WOOD[4])
    .rect(4, 2, 23, 6, WOOD[1]);
  picture.rect(4, 4, 23, 4, WATER[3]).rect(8, 5, 5, 1, WATER[6]).rect(18, 6, 3, 1, WATER[5]).rect(6, 9, 2, 5, STONE[3])
    .rect(23, 9, 2, 5, STONE[3]);
  return { picture: footed(picture), plan: '##' };
}

export function armour() {
  const picture = Canvas.cells(1, 2).rect(7, 22, 2, 6, WOOD[3]).bevel(3, 27, 10, 3, WOOD[3]).stamp(1, 2, `
    .......rr.....
    ......rrrr....
    .....hhlm.r...
    ....hhllmd....
    ....hlllmd....
    ....kkkkkk....
    ....hlkkmd....
    ....llkkmd....
    .....mmdd.....
    .hhldhllmdlmd.
    hhlmhhlllmdmmd
    hlmdhhlllmdmdd
    .lm.hllllmd.d.
    .lm.llllmmd.d.
    .md..llmmd..d.
    .....wwgww....
    ....hlllmmd...
    ...hlmlmlmmd..
    ...lmdmdmddd..`, { h: STONE[6], l: STONE[5], m: STONE[4], d: STONE[2], k: INK, r: RED[3], w: WOOD[2], g: GOLD[4] });
  return { picture: grounded(picture, 9, 29, 7, 2.5), plan: '^ #' };
}
