// What stands on shelves and tables. Each is drawn up from `foot`, the row below its last.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, LEAF, PINK, PLASTER, PURPLE, RED, STONE, TEAL, WATER, WHITE, WOOD,
  shift } from '../lib/palette.js';
import { dice } from '../lib/random.js';

const SHAPES = {
  bottle: '.c. .m. .m. lmd lwd lwd mdd',
  potion: '..c.. ..g.. .ggg. gwmmd lmmmd .mdd.',
  jar: '.cc. lmmd lwwd lmmd mmdd',
  plate: '.wwww. wwmmww wmwwmp wmwwmp wwmmpp .wppp.',
  dish: '.wwwww. wwlmdww pwmddwp .ppppp.',
  mug: 'www.. lmdd. lmd.d lmdd. mdd..',
  loaf: '.lllll. lwmwmwd mmmmmmd .ddddd.',
  candle: '.y. .f. .w. .w. .p. lmd',
  pot: '...g... .lllmm. dmmmmdd .lmmmd. .lmmdd. ..ddd..',
};
export const GLAZES = [RED[3], TEAL[3], GOLD[3], BLUE[3], PURPLE[3], LEAF[4], PINK[3]];

/**
 * @param {Canvas} picture @param {keyof typeof SHAPES} name @param {number} x @param {number} foot @param {number} color
 */
export function trinket(picture, name, x, foot, color) {
  return picture.stamp(x, foot - SHAPES[name].split(' ').length, SHAPES[name], {
    l: shift(color, 1), m: color, d: shift(color, -1), w: WHITE, p: PLASTER[1], c: WOOD[5], y: FIRE[3], f: FIRE[2],
    g: name === 'pot' ? STONE[5] : WATER[5],
  });
}

/** The same with an outline, to stand out on a table. @type {typeof trinket} */
export const setDown = (picture, name, x, foot, color) =>
  picture.draw(trinket(new Canvas(picture.width, picture.height), name, x, foot, color).outline(WOOD[1]));

/** @typedef {(picture: Canvas, x: number, foot: number, shelf: number) => void} Stock Fills 24 pixels of a shelf. */

/** @param {keyof typeof SHAPES} name @param {number} step @param {number[]} [colors] @returns {Stock} */
export const rowOf = (name, step, colors = GLAZES) => (picture, x, foot, shelf) => {
  for (let i = 0; i < 24 / step; i++) trinket(picture, name, x + i * step, foot,
    colors[(i + shelf * 3) % colors.length]);
};

/** @type {Stock} */
export function books(picture, x, foot, shelf) {
  const roll = dice(shelf + 5);
  for (let left = x; left < x + 22;) {
    const [width, height, color] = [roll(2, 3), roll(5, 7), GLAZES[roll(0, 5)]];
    picture.rect(left, foot - height, width, height, (px) => shift(color, px === left + width - 1 ? -1 : 0));
    picture.rect(left, foot - height + 1, width - 1, 1, GOLD[5]);
    left += width + (roll(0, 7) === 0 ? 2 : 0);
  }
}
