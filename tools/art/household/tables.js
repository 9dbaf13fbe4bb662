// Tables and counters. Their tops fill their cells, so that a chair in the next cell stands close.

import { counter, scales, table } from '../interior/floor-pieces.js';
import { setDown } from '../interior/trinkets.js';
import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, LEAF, PINK, PLASTER, RED, STONE, TEAL, WHITE, WOOD, shift } from '../lib/palette.js';
import { boards, cylinder, footed, grounded, turned } from '../shared/materials.js';

/**
 * @param {Canvas} picture
 * @param {[name: Parameters<typeof setDown>[1], x: number, foot: number, color: number][]} things
 */
const laidWith = (picture, things) => things.reduce((top, thing) => setDown(top, ...thing), picture);

export function diningTable() {
  const top = table(Canvas.cells(2, 2), 1, 2, 30, 21).rect(5, 2, 22, 24, (x, y) =>
    shift([WHITE, PINK[5], PINK[4]][(((x + 1) >> 1) % 2) + ((y >> 1) % 2)], y > 22 ? -1 : 0));
  laidWith(top, [['loaf', 7, 10, GOLD[3]], ['jar', 20, 10, TEAL[3]], ['dish', 6, 19, RED[3]],
    ['dish', 18, 19, LEAF[4]]]);
  return { picture: footed(top), plan: '## ##' };
}

export function longTable() {
  const top = table(Canvas.cells(3, 2), 1, 2, 46, 21)
    .rect(1, 9, 46, 7, (_, y) => (y === 10 || y === 14 ? GOLD[3] : RED[2]));
  laidWith(top, [['dish', 5, 8, LEAF[4]], ['dish', 35, 8, RED[3]], ['mug', 15, 9, GOLD[4]],
    ['candle', 23, 13, STONE[4]], ['loaf', 30, 15, GOLD[3]], ['dish', 5, 21, RED[3]], ['dish', 19, 21, GOLD[4]],
    ['mug', 38, 21, GOLD[4]]]);
  return { picture: footed(top), plan: '### ###' };
}

export function roundTable() {
  const top = Canvas.cells(2, 2).rect(13, 22, 6, 6, cylinder(WOOD, 2, 13, 6)).bevel(9, 27, 14, 3, WOOD[2])
    .ellipse(16, 14, 15, 10.5, WOOD[2]);
  top.ellipse(16, 12, 15, 10.5, WOOD[5]).ellipse(16, 12, 14, 9.5, turned(boards(WOOD, 4, 5)));
  laidWith(top, [['mug', 5, 14, GOLD[4]], ['mug', 22, 14, GOLD[4]], ['candle', 14, 10, STONE[2]],
    ['dish', 12, 19, RED[3]]]);
  return { picture: grounded(top, 17, 27, 13, 4.5), plan: '## ##' };
}

export function smallTable() {
  const top = new Canvas().rect(2, 11, 2, 4, WOOD[2]).rect(12, 11, 2, 4, WOOD[2]).rect(1, 10, 14, 2, WOOD[2])
    .rect(1, 2, 14, 8, WOOD[4]).frame(1, 2, 14, 8, WOOD[5]);
  top.rect(4, 3, 8, 6, PLASTER[3]);
  return { picture: footed(setDown(top, 'jar', 6, 7, BLUE[3])), plan: '#' };
}

export function shopCounter() {
  const top = scales(counter(TEAL[2], 3), 4, 5);
  laidWith(top, [['jar', 34, 13, RED[3]], ['potion', 40, 14, BLUE[3]]]);
  top.stamp(21, 10, '.hh.... hggd... dgghh.. .dhggd. ...dd..', { h: GOLD[5], g: GOLD[4], d: GOLD[1] });
  return { picture: footed(top), plan: '### ###' };
}
