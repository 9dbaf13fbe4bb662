// The word board: squares, tiles, letters, values, the highlight and the score badge.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, GRASS, INK, PINE, PINK, PLASTER, PURPLE, RED, TEAL, WATER, WHITE, WOOD, fade, shift }
  from '../lib/palette.js';
import { ACCENTED, ALPHABET, boldDigit, centre, drawLetter, large, small } from './font.js';
import { BoardSheet, SIDE, addFrame, blank, rounded, slab } from './parts.js';

/** @typedef {import('../lib/palette.js').Color} Color */

const HIGHEST_VALUE = 20;
const LARGEST_BOARD = 26;
const BADGE_HEIGHT = 11;
const QUARTER = SIDE / 4;

/** A square sunk into the board, so its shadow lies at the top left. @param {Color} color */
function square(color) {
  const canvas = rounded(blank().fill(PINE[1]), 1, 1, SIDE - 1, SIDE - 1, shift(color, -1));
  return rounded(canvas, 2, 2, SIDE - 2, SIDE - 2, color);
}

/** @param {Color} color @param {string} text @param {Color} ink */
const premium = (color, text, ink) => centre(square(color), large(text, ink), 17, 17);

function star() {
  const points = [[17, 5], [20, 13], [28, 13], [22, 19], [24, 28], [17, 23], [10, 28], [12, 19], [6, 13], [14, 13]];
  const shape = blank().polygon(points, (x, y) => (x + y < 33 ? GOLD[5] : GOLD[4])).outline(PINK[1]);
  return square(PINK[3]).draw(shape);
}

/** @param {BoardSheet} sheet */
function addSquares(sheet) {
  sheet.named('square-plain', square(PINE[3]));
  sheet.named('square-double-letter', premium(WATER[5], '2L', WATER[1]));
  sheet.named('square-triple-letter', premium(BLUE[2], '3L', BLUE[5]));
  sheet.named('square-double-word', premium(PINK[3], '2W', PINK[1]));
  sheet.named('square-triple-word', premium(RED[2], '3W', RED[5]));
  sheet.named('square-star', star());
}

/** @param {BoardSheet} sheet */
function addTiles(sheet) {
  sheet.named('tile', slab(PLASTER[3], WOOD[1]));
  sheet.named('tile-blank', slab(PURPLE[5], PURPLE[1]).frame(23, 19, 5, 5, PURPLE[3]));
  sheet.named('tile-staged', slab(GRASS[6], GRASS[0]));
  sheet.named('tile-blank-staged', slab(TEAL[5], TEAL[1]).frame(23, 19, 5, 5, TEAL[3]));
  const glow = blank().rect(2, 2, SIDE - 4, SIDE - 4, fade(FIRE[3], 56));
  sheet.named('highlight', glow.frame(0, 0, SIDE, SIDE, FIRE[2]).frame(1, 1, SIDE - 2, SIDE - 2, FIRE[3]));
}

/** @param {BoardSheet} sheet */
function addLetters(sheet) {
  for (const letter of [...ALPHABET, ...ACCENTED]) {
    sheet.named(`letter-${letter}`, drawLetter(blank(), letter, INK, 13, 14));
  }
  for (let value = 0; value <= HIGHEST_VALUE; value++) {
    const digits = small(`${value}`, WOOD[1]);
    sheet.named(`value-${value}`, blank().draw(digits, (value < 10 ? 27 : 28) - digits.width, 19));
  }
}

/** A quarter of a cell of the badge. @param {string} piece A digit, `open` or `close`. */
function badgePiece(piece) {
  const pill = rounded(new Canvas(3 * QUARTER, BADGE_HEIGHT), QUARTER - 3, 0, QUARTER + 6, BADGE_HEIGHT, INK);
  rounded(pill, QUARTER - 2, 1, QUARTER + 4, BADGE_HEIGHT - 2, FIRE[0]).rect(QUARTER - 1, 1, QUARTER + 2, 1, FIRE[1]);
  const part = pill.crop(piece === 'open' ? 0 : piece === 'close' ? 2 * QUARTER : QUARTER, 0, QUARTER, BADGE_HEIGHT);
  return piece.length > 1 ? part : part.draw(boldDigit(Number(piece), WHITE), 1, 2);
}

/** @param {BoardSheet} sheet */
function addBadge(sheet) {
  for (const [edge, y] of /** @type {const} */ ([['top', 0], ['bottom', SIDE - BADGE_HEIGHT]])) {
    for (const piece of ['open', ...'0123456789', 'close']) {
      for (let quarter = 0; quarter < 4; quarter++) {
        sheet.named(`badge-${edge}-${piece}-${quarter}`, blank().draw(badgePiece(piece), quarter * QUARTER, y));
      }
    }
  }
}

export function drawWordBoard() {
  const sheet = new BoardSheet('word-board');
  addSquares(sheet);
  addTiles(sheet);
  for (const add of [addLetters, addBadge]) {
    sheet.startSection();
    add(sheet);
  }
  sheet.startSection();
  addFrame(sheet, LARGEST_BOARD);
  return sheet.files();
}
