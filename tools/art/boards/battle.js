// The battle grid: the sea, the units, their damage and the shots.

import { BLUE, FIRE, GOLD, INK, LIME, NIGHT, PINK, PLASTER, PURPLE, RED, STONE, TEAL, WATER, WHITE, WOOD, fade, shift }
  from '../lib/palette.js';
import { ALPHABET, centre, drawLetter, large, small } from './font.js';
import { BoardSheet, SIDE, addFrame, blank, rounded, slab } from './parts.js';

/** @typedef {import('../lib/palette.js').Color} Color */

const LETTERS = [...ALPHABET, '★'];
const GRID = 10;

/** @param {Color} color @param {number[][]} ripples */
function sea(color, ripples) {
  const canvas = blank().fill(color).rect(0, 0, SIDE, 1, WATER[0]).rect(0, 0, 1, SIDE, WATER[0]);
  for (const [x, y] of ripples) canvas.stamp(x, y, '.##... #..###', { '#': shift(color, 1) });
  return canvas;
}

/** A special unit has its own material, and an emblem at the top right. */
function specials() {
  const emblem = (/** @type {Color} */ face, /** @type {Color} */ edge, /** @type {string} */ rows) =>
    slab(face, edge).stamp(22, 3, rows, { '#': edge, o: WHITE });
  return {
    vault: emblem(STONE[5], STONE[1], '.####. .#..#. ###### ##oo## ##oo## ######'),
    poison: emblem(LIME[4], LIME[0], '.####. ###### #o##o# ###### .####. .#..#.'),
    mirror: emblem(WATER[6], WATER[0], '.####. #..oo# #.oo.# #oo..# .####. ..##.. ..##..'),
    charged: emblem(FIRE[3], FIRE[0], '...##. ..##.. .##... ###### ...##. ..##.. .##...'),
  };
}

/** @param {BoardSheet} sheet */
function addUnits(sheet) {
  sheet.named('unit-common', slab(PLASTER[3], WOOD[1]));
  sheet.named('unit-rare', slab(PURPLE[5], PURPLE[1]));
  sheet.named('unit-wildcard', slab(PINK[4], PINK[0]));
  for (const [kind, picture] of Object.entries(specials())) sheet.named(`unit-${kind}`, picture);
  const [across, down] = [slab(TEAL[5], TEAL[0], 2, 1), slab(TEAL[5], TEAL[0], 1, 2)];
  ['left', 'right'].forEach((half, i) => sheet.named(`unit-${half}`, across.crop(i * SIDE, 0, SIDE, SIDE)));
  ['top', 'bottom'].forEach((half, i) => sheet.named(`unit-${half}`, down.crop(0, i * SIDE, SIDE, SIDE)));
  sheet.named('damaged', crack(blank(), RED[1]));
  sheet.named('destroyed', crack(rounded(blank(), 1, 0, SIDE - 2, SIDE - 1, fade(NIGHT[2], 100)), FIRE[2]));
}

/** Cracks run in from the left and the bottom, clear of the letter. */
function crack(/** @type {import('../lib/canvas.js').Canvas} */ canvas, /** @type {Color} */ color) {
  canvas.stamp(2, 2, '##.... .##... ..#... ..##.. ...#.. ..##.. ..#...', { '#': color });
  return canvas.stamp(4, 21, '......## .....##. ..####.. .##..#.. ##...##. #.....#. #.....##', { '#': color });
}

/** A round token. @param {Color} color @param {number} middle @param {number} radius */
function token(color, middle, radius) {
  const disc = (/** @type {number} */ offset, /** @type {number} */ inset, /** @type {Color} */ paint) =>
    canvas.ellipse(middle + offset, middle + offset, radius - inset, radius - inset, paint);
  const canvas = blank();
  disc(0, 0, INK);
  disc(0, 1, radius > 8 ? shift(color, -1) : color);
  return radius > 8 ? disc(-0.5, 2, color) : canvas;
}

/** @param {number} middle @param {number} radius */
function splash(middle, radius) {
  const ring = (/** @type {number} */ size, /** @type {Color} */ paint) =>
    canvas.ellipse(middle, middle, size, size, paint);
  const canvas = blank();
  ring(radius, WATER[5]);
  ring(radius - 1.2, WATER[1]);
  return ring(radius / 2.2, WATER[7]);
}

/** Each shot has a small form, for the corner of a cell in which a unit stands. @param {BoardSheet} sheet */
function addShots(sheet) {
  for (const { prefix, middle, radius, write } of [
    { prefix: '', middle: 16.5, radius: 13, write: large },
    { prefix: 'small-', middle: 25.5, radius: 6.6, write: small },
  ]) {
    const label = (/** @type {string} */ text, /** @type {Color} */ color) =>
      centre(blank(), write(text, color), Math.floor(middle), Math.floor(middle));
    sheet.startSection();
    sheet.named(`${prefix}miss`, splash(middle, Math.min(radius, 8.5)));
    sheet.named(`${prefix}revealed`, token(GOLD[4], middle, radius).draw(label('?', BLUE[0])));
    sheet.named(`${prefix}hit`, token(RED[2], middle, radius));
    sheet.named(`${prefix}hit-damaged`, token(FIRE[2], middle, radius));
    for (const letter of LETTERS) sheet.named(`${prefix}hit-letter-${letter}`, label(letter, WHITE));
  }
}

export function drawBattleGrid() {
  const sheet = new BoardSheet('battle-grid');
  sheet.named('sea', sea(WATER[2], [[6, 8], [19, 22]]));
  sheet.named('sea-alternate', sea(WATER[1], [[18, 7], [7, 23]]));
  addUnits(sheet);
  sheet.startSection();
  for (const letter of LETTERS) sheet.named(`letter-${letter}`, drawLetter(blank(), letter, INK, 15, 14));
  addShots(sheet);
  sheet.startSection();
  addFrame(sheet, GRID);
  return sheet.files();
}
