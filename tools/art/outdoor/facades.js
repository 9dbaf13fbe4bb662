// Walls of houses and what is set in them.

import { TILE } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, INK, PLASTER, ROCK, SHADOW, STONE, WATER, WHITE, WOOD, shift } from '../lib/palette.js';
import { noise } from '../lib/random.js';
import { flowerRow } from '../shared/foliage.js';
import { boards, masonry } from '../shared/materials.js';

/** @typedef {import('../lib/canvas.js').Canvas} Canvas */
/** @typedef {import('./roofs.js').Box} Box */

/** @type {import('../shared/materials.js').Surface} */
export const plaster = (x, y) => PLASTER[noise(x, y * 2, 4, 6) > 0.8 ? 2 : 3];

/**
 * A plastered wall in a timber frame.
 * @param {Canvas} house @param {Box} box @param {number[]} [posts] The x of each inner post.
 */
export function timberWall(house, { x, y, width, height }, posts = []) {
  house.rect(x, y, width, height, plaster);
  for (const post of [x, ...posts, x + width - 3]) {
    if (post < x + width - 3) house.rect(post + 3, y, 1, height, house.shade(-1));
    house.rect(post, y, 3, height, (px) => WOOD[px === post ? 3 : 2]);
  }
  for (const beam of [y, y + height - 2]) house.rect(x, beam, width, 2, (_, py) => WOOD[py === beam ? 3 : 2]);
}

/**
 * The stone course that a wall stands on.
 * @param {Canvas} house @param {number} x @param {number} foot @param {number} width
 */
export function plinth(house, x, foot, width) {
  const stones = masonry(ROCK, 3, { width: 6, height: 3 });
  house.rect(x, foot - 6, width, 6, (px, py) => stones(px, py - foot + 6));
}

/** The triangle of wall under a gable roof. @param {Canvas} house @param {Box} box */
export function gableWall(house, { x, y, width, height }) {
  const middle = x + width / 2;
  house.polygon([[x, y + height], [middle, y], [x + width, y + height]], (px, py) => {
    const out = Math.floor(Math.abs(px + 0.5 - middle));
    return out === 11 || out === 12 ? WOOD[2] : plaster(px, py);
  });
}

/**
 * A window 10 pixels wide and high.
 * @param {Canvas} house @param {number} x @param {number} y @param {{shutters?: number, flowers?: number, lit?: boolean}} [style]
 */
export function casement(house, x, y, { shutters, flowers, lit } = {}) {
  const glass = lit ? { d: FIRE[2], m: FIRE[3], l: FIRE[4] } : { d: BLUE[3], m: WATER[5], l: WATER[7] };
  house.stamp(x, y, `
    kkkkkkkkkk
    kddddwdddk
    kdmlmwmmlk
    kmlmmwmlmk
    kwwwwwwwwk
    kddmmwddmk
    kdmmlwmmmk
    kmmlmwmmlk
    kkkkkkkkkk`, { ...glass, k: WOOD[1], w: WOOD[2] });
  house.rect(x - 1, y + 9, 12, 1, WOOD[4]).rect(x, y + 10, 11, 1, house.shade(-1));
  if (shutters) {
    for (const left of [x - 3, x + 10]) {
      house.rect(left, y, 3, 9, (px, py) => shift(shutters, (py - y) % 3 === 2 ? -1 : px === left ? 1 : 0));
    }
  }
  if (flowers) {
    flowerRow(house, x - 1, y + 7, 12, flowers);
    house.rect(x - 1, y + 11, 12, 1, WOOD[4]).rect(x - 1, y + 12, 12, 1, WOOD[3]).rect(x - 1, y + 13, 12, 1, WOOD[1]);
  }
}

/** A round attic window, centred on a point. @param {Canvas} house @param {number} x @param {number} y */
export function porthole(house, x, y) {
  house.stamp(x - 4, y - 4, '..kkkk.. .kdwddk. kdmwmlmk kwwwwwwk kdmwlmmk kmlwmmlk .kmwmlk. ..kkkk..',
    { k: WOOD[1], w: WOOD[2], d: BLUE[3], m: WATER[4], l: WATER[6] });
}

/**
 * An arched door in a column of cells, at the foot of the wall.
 * @param {Canvas} house @param {number} column @param {import('../lib/palette.js').Ramp} ramp
 */
export function door(house, column, ramp) {
  const [x, foot] = [column * TILE, house.height - TILE];
  const arch = (/** @type {number} */ inset, /** @type {import('../lib/canvas.js').Paint} */ paint) => house
    .ellipse(x + 8, foot - 15, 8 - inset, 7 - inset, paint).rect(x + inset, foot - 15, 16 - 2 * inset, 15, paint);
  arch(0, (px, py) => ROCK[py % 4 === 0 ? 3 : px < x + 9 ? 5 : 4]);
  arch(2, INK);
  arch(3, (px, py) => (py < foot - 16 ? ramp[2] : boards(ramp, 3, 3)(px - x - 3, py)));
  house.stamp(x + 6, foot - 15, 'kkkk kblk kkkk', { k: ramp[1], b: FIRE[3], l: FIRE[4] });
  house.rect(x + 3, foot - 4, 10, 1, ramp[1]).stamp(x + 10, foot - 9, 'l d', { l: GOLD[5], d: GOLD[2] });
}

/** A lantern on a bracket. @param {Canvas} house @param {number} x @param {number} y */
export function lantern(house, x, y) {
  house.stamp(x, y, '..k.. .kkk. kkkkk kflfk kfffk .kkk.', { k: STONE[0], f: FIRE[3], l: FIRE[4] });
}

/** A striped awning with a scalloped hem. @param {Canvas} picture @param {Box} box @param {number} color */
export function awning(picture, { x, y, width, height }, color) {
  picture.rect(x, y, width, height, (px, py) => {
    const [u, up] = [(px - x) % 4, y + height - 1 - py];
    if (up === 0 && (u === 0 || u === 3)) return 0;
    const stripe = (px - x) % 8 < 4 ? color : shift(WHITE, -1);
    return shift(stripe, up < 3 || py < y + 2 ? -1 : up < 5 ? 1 : 0);
  });
}

/**
 * Finishes a building: its outline, its shadow and its doorstep, and a plan with the door above the bottom row.
 * @param {Canvas} house @param {number} column Of the door. @param {number} behind How many top rows hide a player.
 * @param {import('../lib/tiled.js').Properties} [link] The door's properties. @returns {import('../lib/element.js').Sprite}
 */
export function building(house, column, behind, link = {}) {
  const [columns, rows, foot] = [house.width / TILE, house.height / TILE, house.height - TILE];
  house.stamp(column * TILE + 1, foot, 'hhhhhhhhhhhhhh hlllllllllllll llllllllllllll mmmmmmmmmmmmmm',
    { h: ROCK[6], l: ROCK[5], m: ROCK[3] });
  house.outline();
  house.under((ground) => ground.fill((x, y) =>
    (y > behind * TILE && [2, 4].some((reach) =>
      house.isOpaque(x - reach, y - reach) && house.isOpaque(x - reach, y - 12)) ? SHADOW : 0)));
  const plan = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => {
    if (row === rows - 1) return at === column ? 'A' : '.';
    if (row === rows - 2 && at === column) return 'D';
    const bare = !house.cell(at, row).pixels.some((color) => (color & 255) === 255);
    return bare ? '.' : row < behind ? '^' : '#';
  }).join('')).join(' ');
  return { picture: house, plan, properties: { 'change-points': link } };
}
