// What hangs on the back wall or stands against it. The wall's face fills the top 30 pixels of two rows.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, GRASS, INK, LEAF, PINK, PLASTER, RED, ROCK, SOFT_SHADOW, STONE, TEAL, WATER, WHITE, WOOD,
  fade, shift } from '../lib/palette.js';
import { blaze } from '../shared/fire.js';
import { boards, footed, masonry } from '../shared/materials.js';
import { books, rowOf, trinket } from './trinkets.js';

/** @param {Canvas} picture @param {string} plan @param {number} [backWall] @returns {import('./composite.js').Piece} */
export const against = (picture, plan, backWall = 2) => ({ picture, plan, backWall });

/** @param {Canvas} picture @param {string} [plan] */
export const hung = (picture, plan = '. .') =>
  against(picture.under((wall) => wall.fill((x, y) => (picture.isOpaque(x - 1, y - 1) ? SOFT_SHADOW : 0))), plan);

export function curtainedWindow() {
  const picture = Canvas.cells(1, 2).rect(2, 6, 12, 14, (x, y) =>
    (y > 16 ? GRASS[5] : WATER[(x + y) % 9 < 2 ? 7 : y > 11 ? 6 : 5]));
  picture.rect(7, 6, 1, 14, WOOD[3]).rect(2, 12, 12, 1, WOOD[3]).rect(1, 20, 14, 1, WOOD[5])
    .rect(1, 21, 14, 1, WOOD[3]);
  const drape = Canvas.cells(1, 2).stamp(1, 6,
    'mlmld mlmd. mlmd. mld.. mld.. mld.. ld... gg... ld... mld.. mld.. mld..',
    { l: RED[4], m: RED[3], d: RED[2], g: GOLD[4] });
  return hung(picture.draw(drape).draw(drape.mirrored()).rect(1, 5, 14, 1, WOOD[4]).outline(WOOD[1]));
}

export function painting() {
  const picture = Canvas.cells(1, 2).bevel(2, 7, 12, 10, GOLD[3]).stamp(3, 8, `
      ssssssssss
      sssmsssyys
      ssmmmssyys
      smbbbmssss
      bbbbbbbsgg
      bbgggbgggg
      gggggggGGG
      GGGGGGGGGG`, { s: WATER[6], m: WHITE, b: BLUE[3], y: GOLD[4], g: GRASS[4], G: GRASS[2] });
  return hung(picture.outline());
}

export function shield() {
  const picture = Canvas.cells(1, 2).stamp(2, 6, `
    hhhhhhhhhhhs
    hbbbbggrrrrs
    hbbbbggrrrrs
    hbbbbggrrrrs
    hggggggggggs
    hrrrrggbbbbs
    hrrrrggbbbbs
    .hrrrggbbbs.
    .hrrrggbbbs.
    ..hrrggbbs..
    ...hsggss...
    .....ss.....`, { h: STONE[5], s: STONE[3], b: BLUE[3], r: RED[2], g: GOLD[4] });
  return hung(picture.outline());
}

export function clock() {
  const picture = Canvas.cells(1, 3).bevel(4, 18, 8, 18, WOOD[3]).ellipse(8, 13, 6, 6, WOOD[4])
    .bevel(2, 13, 12, 7, WOOD[3]);
  picture.ellipse(8, 13.5, 4, 4, WHITE).stamp(7, 11, 'k.. k.. kkk', { k: INK }).rect(6, 22, 4, 11, WOOD[0])
    .bevel(2, 35, 12, 6, WOOD[3]);
  picture.rect(7, 22, 1, 7, GOLD[3]).bevel(6, 28, 3, 3, GOLD[4]);
  return against(footed(picture), '# # #');
}

/**
 * An open case of three shelves; with only two kinds of stock, doors take the lowest.
 * @param {import('./trinkets.js').Stock[]} stock
 */
function shelves(stock) {
  const picture = Canvas.cells(2, 3).bevel(2, 10, 28, 33, WOOD[3]).rect(1, 6, 30, 4, WOOD[4]).rect(1, 9, 30, 1, WOOD[5])
    .rect(1, 10, 30, 1, WOOD[2]);
  stock.forEach((fill, shelf) => {
    const top = 12 + shelf * 10;
    picture.rect(4, top, 24, 8, WOOD[1]).rect(4, top, 24, 2, WOOD[0]).rect(3, top + 8, 26, 1, WOOD[5]);
    fill(picture, 4, top + 8, shelf);
  });
  if (stock.length < 3) cabinetDoors(picture, 33);
  return against(footed(picture), '## ## ##');
}

/** @param {Canvas} picture @param {number} y */
function cabinetDoors(picture, y) {
  for (const x of [4, 17]) picture.frame(x - 1, y - 1, 13, 10, WOOD[2]).bevel(x, y, 11, 8, WOOD[4]);
  picture.rect(13, y + 3, 1, 2, WOOD[1]).rect(18, y + 3, 1, 2, WOOD[1]);
}

export const bookshelf = () => shelves([books, books, books]);
export const cupboard = () => shelves([rowOf('plate', 8, [BLUE[4]]), rowOf('mug', 6)]);
export const bottleShelf = () => shelves([rowOf('bottle', 4, [LEAF[3], RED[2], GOLD[3], TEAL[3]]),
  rowOf('mug', 6, [GOLD[3]])]);
export const potionShelf = () => shelves([rowOf('potion', 6), rowOf('potion', 6), rowOf('jar', 6)]);
export const groceryShelf = () => shelves([rowOf('jar', 6), rowOf('loaf', 8, [GOLD[3]]), rowOf('bottle', 4)]);

/** @param {Canvas} picture @param {number} cx @param {number} foot @param {number} half */
export function hearth(picture, cx, foot, half) {
  picture.ellipse(cx, foot - 9, half, 6, INK).rect(cx - half, foot - 9, half * 2, 9, INK);
  picture.ellipse(cx, foot - 4, half - 1, 7, (_, y) => (y < foot ? RED[1] : 0));
  for (const x of half > 9 ? [cx - 10, cx - 2] : [cx - 6]) blaze(picture, x, foot - 10);
}

export function fireplace() {
  const picture = Canvas.cells(2, 3).rect(5, 0, 22, 19, masonry(ROCK, 4, { width: 6, height: 4 }));
  picture.rect(2, 20, 28, 19, masonry(ROCK, 3, { width: 6, height: 4 })).rect(25, 0, 2, 19, picture.shade(-1));
  picture.rect(1, 17, 30, 5, (_, y) => WOOD[[4, 4, 5, 3, 1][y - 17]]).bevel(1, 39, 30, 4, ROCK[4]);
  hearth(picture, 16, 39, 8);
  picture.rect(11, 38, 10, 2, (x, y) => WOOD[x % 5 === 1 ? 5 : 41 - y]).rect(9, 40, 14, 1, FIRE[3]);
  trinket(trinket(trinket(picture, 'candle', 6, 19, GOLD[3]), 'plate', 13, 18, BLUE[3]), 'jar', 22, 19, TEAL[3]);
  return against(picture.outline().under((floor) => floor.ellipse(16, 43, 14, 5, fade(FIRE[3], 70))), '## ## ##');
}

export function forge() {
  const bricks = masonry(RED, 2, { width: 6, height: 3 });
  const picture = Canvas.cells(3, 3).polygon([[15, 0], [33, 0], [33, 6], [43, 17], [43, 38], [5, 38], [5, 17], [15, 6]],
    bricks);
  picture.rect(4, 17, 40, 3, (_, y) => STONE[21 - y]).rect(39, 20, 4, 16, picture.shade(-1));
  hearth(picture, 24, 36, 12);
  picture.rect(2, 36, 44, 9, masonry(STONE, 3, { height: 4 })).rect(2, 35, 44, 3, STONE[5]);
  picture.rect(12, 35, 24, 2, (x, y) => FIRE[(x * 3 + y * 2) % 4]);
  return against(footed(picture), '### ### ###');
}

export function kitchen() {
  const picture = Canvas.cells(2, 3).bevel(1, 31, 30, 12, WOOD[3]).rect(1, 23, 30, 8, PLASTER[3])
    .rect(1, 30, 30, 1, PLASTER[1]);
  cabinetDoors(picture, 33);
  picture.rect(17, 23, 14, 8, STONE[2]).bevel(17, 31, 14, 12, STONE[1])
    .rect(20, 35, 8, 5, (x, y) => (x % 3 === 1 ? INK : FIRE[y - 34 > 2 ? 3 : 1]));
  trinket(trinket(picture, 'pot', 20, 28, RED[4]), 'loaf', 4, 28, GOLD[3]);
  picture.rect(2, 7, 28, 1, WOOD[3]).stamp(3, 8, `
    ..k.......w.......k....k..
    ..k......eee......k....k..
    ..k......eEe......k....k..
    .ccc.....EeE......k...sss.
    cCccc.....E......sss..s.s.
    ccccc............sss......
    .ccc......................`, { k: STONE[2], c: RED[4], C: RED[5], w: WOOD[5], e: LEAF[4], E: LEAF[3], s: STONE[5] });
  return against(footed(picture), '## ## ##');
}

export function weaponRack() {
  const picture = Canvas.cells(2, 3).rect(2, 14, 28, 24, boards(WOOD, 2)).bevel(1, 19, 30, 3, WOOD[4]);
  const legend = { h: STONE[6], s: STONE[4], g: GOLD[4], w: WOOD[4], r: RED[2] };
  const sword = `..g... ..rr.. ..rr.. ..rr.. gggggg ${'..hs.. '.repeat(16)} ..h...`;
  picture.stamp(3, 13, sword, legend).stamp(10, 15, sword, legend);
  picture.stamp(17, 6, `.h. .hs hhs hss .s. .r. ${'.w. '.repeat(26)}`, legend);
  picture.stamp(22, 12, `.w...h. .wsshh. swsshhh swsshhh .wsshh. .w...h. ${'.w..... '.repeat(20)}`, legend);
  return against(footed(picture.bevel(1, 37, 30, 5, WOOD[3])), '## ## ##');
}

export function toolBoard() {
  const picture = Canvas.cells(2, 2).bevel(2, 6, 28, 15, WOOD[3]).stamp(4, 8, `
    hhhhs..s...s..hs...hs...
    sssss..s...s..hs...hs...
    ..w.....s.s...hs...hs...
    ..w......h.....hssss....
    ..w.....s.s.............
    ..w.....s.s....hhhhhhww.
    ..w....s...s...hhhhhhw.w
    ..w....s...s...s.s.s.ww.
    ..w....s...s............`, { h: STONE[6], s: STONE[4], w: WOOD[5] });
  return hung(picture.outline(), '.. ..');
}

/** @param {number} color Of the quilt. */
function bed(color) {
  const picture = Canvas.cells(2, 3).ellipse(16, 10, 11, 5, WOOD[4]).rect(5, 9, 22, 8, boards(WOOD, 3));
  picture.rect(5, 16, 22, 10, PLASTER[2]).bevel(8, 15, 16, 7, PLASTER[3]).rect(10, 16, 11, 3, WHITE);
  picture.rect(4, 26, 24, 15, (x, y) => shift(color, (((x >> 2) + ((y - 2) >> 2)) % 2) - (x > 25 || x < 5 ? 1 : 0)));
  picture.rect(4, 24, 24, 4, (_, y) => [WHITE, WHITE, PLASTER[2], shift(color, -1)][y - 24])
    .bevel(4, 39, 24, 5, WOOD[3]);
  for (const x of [3, 26]) picture.bevel(x, 6, 3, 12, WOOD[3]).bevel(x, 37, 3, 9, WOOD[3]);
  return against(footed(picture), '## ## ##', 1);
}

export const redBed = () => bed(PINK[2]);
export const blueBed = () => bed(BLUE[3]);
