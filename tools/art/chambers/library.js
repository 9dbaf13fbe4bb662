// The library: books of many colours, and places to read them.

import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, INK, LEAF, PLASTER, PURPLE, RED, TEAL, WATER, WOOD, shift } from '../lib/palette.js';
import { dice } from '../lib/random.js';
import { cylinder, footed, grounded } from '../shared/materials.js';
import { againstWall, candle, shelving, table } from './parts.js';

const BINDINGS = [RED[3], BLUE[3], GOLD[3], TEAL[3], RED[2], PURPLE[3], LEAF[4], PLASTER[2], BLUE[4]];
const PAGES = { w: PLASTER[4], p: PLASTER[2], t: PLASTER[0], r: RED[2], b: BLUE[2] };

/** A row of spines. @param {Canvas} picture @param {number} left @param {number} right @param {number} board */
function books(picture, left, right, board) {
  const roll = dice(left * 50 + board + right);
  for (let x = left, binding = roll(0, 8); x < right - 1; binding += roll(1, 3)) {
    const width = right - x === 3 || (right - x > 4 && roll(0, 2) === 0) ? 3 : 2;
    const [height, color] = [roll(5, 7), BINDINGS[binding % BINDINGS.length]];
    picture.rect(x, board - height, width, height, color)
      .rect(x + width - 1, board - height, 1, height, shift(color, -1));
    if (roll(0, 2) > 0) picture.rect(x, board - height + 1, width - 1, 1, GOLD[5]);
    if (width === 3) picture.rect(x, board - 2, 2, 1, GOLD[4]);
    x += width;
  }
}

/** An open book, 13 by 8 pixels. @param {Canvas} picture @param {number} x @param {number} y */
const openBook = (picture, x, y) => picture.stamp(x, y, `
  ..wwww.wwww..
  rwwwwwpwwwwwr
  rwtttwpwtttwr
  rwwwwwpwwwwwr
  rwtttwpwttwwr
  rwwwwwpwwwwwr
  rppppwbwppppr
  rrrrrrbrrrrrr`, PAGES);

/** A closed book on its side. @param {number} width @param {number} color */
const volume = (width, color) => new Canvas(width + 2, 7).rect(1, 1, width, 5, shift(color, -1))
  .rect(1, 1, width, 3, color).rect(3, 2, width - 4, 1, shift(color, 1)).rect(2, 4, width - 1, 1, PLASTER[4]).outline();

export function bookcase() {
  const picture = Canvas.cells(2, 3);
  shelving(picture, 2, 4, 9).forEach((board) => books(picture, 3, 29, board));
  return { picture: footed(picture), plan: '## ## ##', properties: againstWall(2) };
}

export function bookStack() {
  const picture = Canvas.cells(3, 2);
  for (const board of shelving(picture, 2, 2, 10)) {
    books(picture, 3, 23, board);
    books(picture.rect(23, board - 8, 2, 8, WOOD[2]), 25, 45, board);
  }
  return { picture: footed(picture), plan: '^^^ ###' };
}

export function readingDesk() {
  const picture = table(Canvas.cells(2, 1), 3).rect(3, 2, 26, 7, TEAL[1]);
  openBook(picture, 9, 1).stamp(4, 1, '...w ..ww ..w. .p.. kk.. kk..', { ...PAGES, k: INK }).rect(24, 8, 4, 1, GOLD[4]);
  return { picture: candle(footed(picture), 25, 4, 4), plan: '##' };
}

export function lectern() {
  const picture = Canvas.cells(1, 2).bevel(3, 26, 10, 4, WOOD[3]).rect(6, 18, 4, 9, cylinder(WOOD, 3, 6, 4))
    .rect(6, 20, 4, 1, WOOD[1]).bevel(1, 10, 14, 9, WOOD[3]).rect(1, 19, 14, 1, WOOD[1]);
  openBook(picture, 1, 8).rect(7, 16, 1, 5, BLUE[4]);
  return { picture: footed(picture), plan: '^ #' };
}

export function globe() {
  const picture = Canvas.cells(1, 2).ellipse(8, 28, 5, 2.2, cylinder(WOOD, 3, 3, 10))
    .rect(7, 20, 2, 8, cylinder(WOOD, 4, 6, 3)).rect(6, 23, 4, 2, cylinder(WOOD, 4, 6, 4))
    .ellipse(8, 14, 7, 7.2, (x, y) => (x + y > 19 ? GOLD[4] : 0));
  const ball = Canvas.cells(1, 2).ellipse(7.5, 13, 5.6, 5.6, WATER[3]).stamp(3, 9, `
    .ggg...g.
    gggg..ggg
    .gg...ggg
    ..g....g.
    ..gg...g.
    ..ggg....
    ...gg..g.
    ...g.....`, { g: LEAF[5] });
  ball.fill((x, y) => ball.shade((x - 6) ** 2 + (y - 11) ** 2 > 24 ? -1 : x + y < 15 ? 1 : 0)(x, y));
  return { picture: grounded(picture.draw(ball), 9, 29, 7, 2.5), plan: '^ #' };
}

export function bookPile() {
  const picture = new Canvas().draw(volume(7, BLUE[3]), 7, 1).draw(volume(7, RED[3]), 0, 3);
  const open = new Canvas().stamp(5, 10, 'wwwwpwwww wttwpwttw wwwwpwwww rrrrrrrrr', PAGES).outline();
  return { picture: picture.draw(open), plan: '.' };
}
