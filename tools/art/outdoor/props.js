// The furniture of a town's square and yards.

import { Canvas } from '../lib/canvas.js';
import { EARTH, FIRE, GOLD, INK, LEAF, PURPLE, RED, ROCK, STONE, TEAL, WATER, WOOD, fade,
  shift, tone } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { PETALS, foliage } from '../shared/foliage.js';
import { barrel, crate, produce, sack } from '../shared/goods.js';
import { boards, cylinder, footed, grounded, masonry, turned } from '../shared/materials.js';
import { awning } from './facades.js';
import { layOn, sideRoof } from './roofs.js';

export function fountain() {
  const picture = Canvas.cells(3, 3);
  const side = (/** @type {number} */ x) => (x % 7 === 3 ? STONE[2] : cylinder(STONE, 3, 2, 44)(x, 0));
  picture.ellipse(24, 32, 22, 13, side).rect(2, 27, 44, 5, side).ellipse(24, 27, 22, 13, STONE[6])
    .ellipse(24.5, 26.5, 21, 12, STONE[5]);
  picture.ellipse(24, 27, 18, 9.5, STONE[2]).ellipse(24, 28.5, 17.5, 8, WATER[3]).ellipse(24, 30, 16, 6.5, WATER[4]);
  picture.ellipse(24, 29, 11, 5, WATER[5]).ellipse(24, 29, 9, 3.6, WATER[4]);
  grounded(picture, 26, 35, 22, 12.5);
  layOn(picture, (part) => {
    part.ellipse(24, 29, 5, 2.5, cylinder(STONE, 4, 19, 10)).rect(22, 18, 4, 11, cylinder(STONE, 4, 22, 4));
    part.ellipse(24, 17, 8, 5, cylinder(STONE, 3, 16, 16)).ellipse(24, 15, 9, 4, STONE[6])
      .ellipse(24, 15, 7, 2.5, WATER[4]);
  }, 2);
  const spray = { w: WATER[7], l: WATER[6], m: WATER[5] };
  const half = new Canvas(48, 48).stamp(18, 3, `
    ....lw
    ..lwww
    .lw.lw
    .w..lw
    l...mw
    w...mw
    ....lw
    l...lw
    ....lw
    ....lw
    ...lww
    ..l.ww`, spray)
    .stamp(12, 16, `
      ...lw
      ..lw.
      ..wm.
      .lw..
      .wm..
      .wl..
      .lm..
      .wl..
      .lm..
      .wm..
      .wl..
      wlww.
      .wwlw`, spray);
  picture.draw(half).draw(half.mirrored()).stamp(18, 33, 'll.......w.. .....lll....', spray);
  return { picture, plan: '^^^ ### ###' };
}

export function well() {
  const picture = Canvas.cells(2, 3);
  const stones = masonry(ROCK, 3, { width: 6, height: 4 });
  picture.ellipse(16, 39, 12, 6, stones).rect(4, 32, 24, 7, stones).rect(23, 30, 5, 16, picture.shade(-1));
  picture.ellipse(16, 31, 12, 6, (x) => ROCK[x % 6 === 0 ? 4 : 5]).ellipse(16, 31, 8.5, 3.6, INK)
    .ellipse(16, 32.5, 7, 2, WATER[2]).rect(13, 32, 3, 1, WATER[5]);
  for (const x of [4, 25]) picture.rect(x, 14, 3, 19, cylinder(WOOD, 3, x, 3));
  grounded(picture, 18, 42, 14, 5.5).rect(15, 17, 1, 5, GOLD[2]);
  picture.stamp(12, 20, '..kkk.. .k...k. kkkkkkk kbbbbbk klllmdk kssssdk .kkkkk.',
    { k: WOOD[1], b: WATER[5], l: WOOD[5], m: WOOD[4], d: WOOD[2], s: STONE[4] });
  sideRoof(picture, RED, { x: 1, y: 2, width: 30, height: 15 }, 4);
  return { picture, plan: '^^ ## ##' };
}

export function marketStall() {
  const picture = Canvas.cells(3, 3);
  picture.rect(5, 16, 38, 14, boards(WOOD, 2));
  for (const x of [3, 42]) picture.rect(x, 16, 3, 29, cylinder(WOOD, 3, x, 3));
  picture.rect(3, 29, 42, 7, WOOD[4]).rect(3, 36, 42, 9, boards(WOOD, 3)).rect(3, 36, 42, 1, WOOD[5])
    .rect(3, 37, 42, 1, WOOD[1]);
  [RED[3], LEAF[5], PURPLE[3]].forEach((color, i) => produce(picture, 4 + i * 13 + (i > 1 ? 1 : 0), 27, color));
  layOn(picture, (part) => awning(part, { x: 2, y: 3, width: 44, height: 18 }, TEAL[3]));
  return { picture: footed(picture), plan: '^^^ ### ###' };
}

export function lampPost() {
  const picture = Canvas.cells(1, 2).rect(7, 12, 2, 15, (x) => STONE[x === 7 ? 3 : 1]);
  const legend = { l: STONE[3], m: STONE[2], d: STONE[1], w: FIRE[4], y: FIRE[3], o: FIRE[2] };
  picture.stamp(4, 1, `
    ...lm...
    ..llmd..
    .llmmmd.
    llmmmmdd
    .ywwwyo.
    .ywwwyo.
    .yywyyo.
    .oyyyoo.
    .lmmmdd.
    ..mmdd..`, legend).rect(7, 11, 2, 1, STONE[1]);
  picture.stamp(5, 24, '.lmmd. .lmdd. .lmdd. llmmdd lmmddd', legend).stamp(6, 15, 'lmmd', legend);
  grounded(picture, 9.5, 29, 6, 2.5).under((glow) => glow.ellipse(8, 7, 7.5, 7, fade(FIRE[4], 48)));
  return { picture, plan: '^ #' };
}

export function bench() {
  const picture = Canvas.cells(2, 1);
  for (const x of [4, 26]) picture.rect(x, 1, 2, 13, WOOD[2]);
  picture.rect(2, 1, 28, 5, (_, y) => WOOD[[5, 4, 1, 4, 3][y - 1]])
    .rect(2, 8, 28, 4, (_, y) => WOOD[[4, 5, 5, 3][y - 8]]);
  return { picture: grounded(picture, 17, 13.5, 15, 2.5), plan: '##' };
}

export function signpost() {
  const picture = new Canvas().rect(7, 1, 2, 13, (x) => WOOD[10 - x]).bevel(1, 2, 14, 8, WOOD[5]);
  picture.stamp(3, 4, 'ooo.oo.ooo .......... oo.oooo.o.', { o: WOOD[2] });
  const objects = [{ type: 'sign', column: 0, row: 0, properties: { text: 'Welcome, traveller!' } }];
  return { picture: grounded(picture, 9, 14, 5, 2), plan: '#', objects };
}

export const barrels = () =>
  ({ picture: Canvas.cells(2, 2).draw(barrel(), 8, 6).draw(barrel(), 1, 15).draw(barrel(), 14, 16), plan: '^^ ##' });

export const crates = () =>
  ({ picture: Canvas.cells(2, 2).draw(crate(), 0, 16).draw(crate(), 13, 15).draw(crate(), 5, 7).draw(sack(), 17, 17),
    plan: '^^ ##' });

export function flowerBed() {
  const picture = Canvas.cells(3, 2).rect(2, 8, 43, 21, masonry(ROCK, 3, { width: 6, height: 4 }));
  picture.rect(2, 7, 43, 18, (x) => ROCK[x % 6 === 1 ? 4 : 5]).rect(4, 9, 39, 14, EARTH[1]);
  foliage(picture, LEAF, [10, 19, 27, 36].flatMap((x) => [[x, 11, 6, 3.4], [x, 17, 6, 3.4]]), 4);
  for (let i = 0; i < 18; i++) {
    const [column, row] = [i % 6, Math.floor(i / 6)];
    const color = PETALS[[0, 2, 3, 1][(column + row * 2) % 4]];
    picture.stamp(6 + column * 6 + (row % 2) * 2, 6 + row * 5 + Math.round(hash(i, 1) * 2), '.ll. lyoo looo .od.',
      { l: shift(color, 1), o: color, d: shift(color, -1), y: GOLD[5] });
  }
  return { picture: footed(picture), plan: '### ###' };
}

/** @param {Canvas} picture @param {number} y Of the posts' tops. */
function fenceRow(picture, y) {
  layOn(picture, (part) => {
    part.rect(3, y + 4, 73, 2, (_, py) => WOOD[py === y + 4 ? 5 : 4]);
    for (let x = 2; x < 78; x += 12) part.rect(x, y + 1, 3, 9, cylinder(WOOD, 4, x, 3)).rect(x, y + 1, 3, 2, WOOD[6]);
  }, 2);
}

export function vegetablePatch() {
  const picture = Canvas.cells(5, 4).rect(7, 13, 65, 40, (x, y) =>
    EARTH[[1, 2, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1][(y + 8 + (hash(x >> 2, y >> 2) > 0.75 ? 1 : 0)) % 12]]);
  fenceRow(picture, 2);
  const legend = { k: LEAF[1], d: LEAF[3], m: LEAF[4], l: LEAF[5], h: LEAF[6], o: FIRE[2], r: FIRE[1], y: FIRE[3],
    b: RED[1] };
  const crops = [
    '.l..l.l. .ml.lm.. ..mlm.l. .dmmdm.. ..kdd... ..yor... ..oor...',
    '..kkkk.. .kmllmk. kmlhhlmk kdlhlldk kmdlldmk .kmddmk. ..kkkk..',
    '....dm... .bbbdbbb. boyoroyrb byoyroorb boooroorb brorrrorb .bbbbbbb.',
  ];
  crops.forEach((crop, row) => [0, 1, 2, 3, 4, 5].forEach((i) =>
    picture.stamp(9 + i * 10 + row, 16 + row * 12 - (i % 2), crop, legend)));
  for (const x of [2, 74]) {
    layOn(picture, (part) => part.rect(x + 1, 12, 2, 41, (px) => WOOD[px > x + 1 ? 4 : 5]), 1);
    for (const y of [21, 37]) layOn(picture, (part) => part.rect(x, y, 3, 6, cylinder(WOOD, 4, x, 3))
      .rect(x, y, 3, 2, WOOD[6]), 1);
  }
  fenceRow(picture, 51);
  return { picture, plan: '##### ##### ##### #####' };
}

/** @type {import('../shared/materials.js').Surface} */
export const hay = (x, y) => tone(GOLD, 4.9 - x / 22 - (y % 8 === 7 - (x % 3 === 0 ? 1 : 0) ? 1.2
  : 0) - y / 40 + (hash(x, y >> 2) - 0.5) * 1.1);

export function haystack() {
  const picture = Canvas.cells(2, 2).ellipse(16, 23, 13, 6, hay).ellipse(16, 17, 11, 11, hay)
    .ellipse(16, 10, 6, 6, hay);
  picture.rect(15, 1, 2, 5, (x) => WOOD[19 - x]);
  grounded(picture, 18, 26, 14, 5).stamp(1, 28, 'oo..........o.............. ....oo..............oo...o.',
    { o: GOLD[4] });
  return { picture, plan: '## ##' };
}

export function cart() {
  const picture = Canvas.cells(3, 2);
  picture.line(32, 13, 44, 17, WOOD[3]).line(32, 20, 45, 24, WOOD[4]).line(32, 21, 45, 25, WOOD[2]);
  picture.rect(3, 6, 31, 10, WOOD[2]).frame(3, 6, 31, 10, WOOD[5]).ellipse(13, 11, 9, 7, hay);
  picture.draw(sack(), 18, 2).rect(3, 15, 31, 9, turned(boards(WOOD, 4, 3)));
  for (const x of [3, 32]) picture.rect(x, 14, 2, 10, WOOD[3]);
  picture.ellipse(17, 23, 7.5, 7.5, WOOD[0]).ellipse(17, 23, 6.5, 6.5, WOOD[4]).ellipse(17, 23, 5, 5, WOOD[1]);
  picture.line(13, 19, 20, 26, WOOD[3]).line(20, 19, 13, 26, WOOD[3]).rect(12, 22, 10, 1, WOOD[4])
    .rect(16, 18, 1, 10, WOOD[4]).bevel(15, 21, 3, 3, STONE[4]);
  return { picture: grounded(picture, 22, 27, 19, 4.5), plan: '### ###' };
}
