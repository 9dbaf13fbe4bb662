// A font of five by seven pixels, and the same at twice the size with its diagonals smoothed.

import { Canvas } from '../lib/canvas.js';
import { CLEAR } from '../lib/palette.js';

/** @typedef {import('../lib/palette.js').Color} Color */

/** @type {Record<string, string>} */
const GLYPHS = {
  A: '.###. #...# #...# ##### #...# #...# #...#',
  B: '####. #...# #...# ####. #...# #...# ####.',
  C: '.###. #...# #.... #.... #.... #...# .###.',
  D: '####. #...# #...# #...# #...# #...# ####.',
  E: '##### #.... #.... ####. #.... #.... #####',
  F: '##### #.... #.... ####. #.... #.... #....',
  G: '.###. #...# #.... #.### #...# #...# .####',
  H: '#...# #...# #...# ##### #...# #...# #...#',
  I: '### .#. .#. .#. .#. .#. ###',
  J: '..### ....# ....# ....# ....# #...# .###.',
  K: '#...# #..#. #.#.. ##... #.#.. #..#. #...#',
  L: '#.... #.... #.... #.... #.... #.... #####',
  M: '#.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#',
  N: '#...# ##..# #.#.# #..## #...# #...# #...#',
  O: '.###. #...# #...# #...# #...# #...# .###.',
  P: '####. #...# #...# ####. #.... #.... #....',
  Q: '.###. #...# #...# #...# #.#.# #..#. .##.#',
  R: '####. #...# #...# ####. #.#.. #..#. #...#',
  S: '.###. #...# #.... .###. ....# #...# .###.',
  T: '##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..',
  U: '#...# #...# #...# #...# #...# #...# .###.',
  V: '#...# #...# #...# #...# .#.#. .#.#. ..#..',
  W: '#.....# #.....# #..#..# #..#..# #..#..# #.#.#.# .#...#.',
  X: '#...# #...# .#.#. ..#.. .#.#. #...# #...#',
  Y: '#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..',
  Z: '##### ....# ...#. ..#.. .#... #.... #####',
  Æ: '.###### #..#... #..#... ######. #..#... #..#... #..####',
  Ø: '.###.# #...#. #..### #.##.# ###..# .#...# #.###.',
  0: '.##. #..# #..# #..# #..# #..# .##.',
  1: '.#. ##. .#. .#. .#. .#. ###',
  2: '.##. #..# ...# ..#. .#.. #... ####',
  3: '###. ...# ...# .##. ...# ...# ###.',
  4: '#..# #..# #..# #### ...# ...# ...#',
  5: '#### #... ###. ...# ...# #..# .##.',
  6: '.##. #... #... ###. #..# #..# .##.',
  7: '#### ...# ...# ..#. ..#. .#.. .#..',
  8: '.##. #..# #..# .##. #..# #..# .##.',
  9: '.##. #..# #..# .### ...# ...# .##.',
  '?': '.###. #...# ....# ...#. ..#.. ..... ..#..',
  '★': '...#... ..###.. ####### .#####. ..###.. .##.##. .#...#.',
};

const BOLD_DIGITS = [
  '.####. ##..## ##..## ##..## ##..## ##..## .####.',
  '..##.. .###.. ..##.. ..##.. ..##.. ..##.. .####.',
  '.####. ##..## ....## ..###. .##... ##.... ######',
  '.####. ##..## ....## ..###. ....## ##..## .####.',
  '...##. ..###. .####. ##.##. ###### ...##. ...##.',
  '###### ##.... #####. ....## ....## ##..## .####.',
  '.####. ##.... #####. ##..## ##..## ##..## .####.',
  '###### ....## ...##. ...##. ..##.. ..##.. ..##..',
  '.####. ##..## ##..## .####. ##..## ##..## .####.',
  '.####. ##..## ##..## ##..## .##### ....## .####.',
];

/**
 * The marks over and under large letters, by their combining characters.
 * @type {Record<string, string>}
 */
const ACCENTS = {
  '\u0300': '###... .###.. ...##.',
  '\u0301': '...### ..###. .##...',
  '\u0302': '..##.. .####. ##..##',
  '\u0303': '.###..## ######## ##..###.',
  '\u0308': '........ ###..### ###..###',
  '\u030a': '.##. #..# #..# .##.',
  '\u0327': '..##. ...## .###.',
};
const CEDILLA = '\u0327';

export const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
export const ACCENTED = [...'ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÆ'];

/** @param {string} rows @param {Color} color */
function picture(rows, color) {
  const lines = rows.split(' ');
  return new Canvas(lines[0].length, lines.length).stamp(0, 0, rows, { '#': color });
}

/** @param {number} digit @param {Color} color */
export const boldDigit = (digit, color) => picture(BOLD_DIGITS[digit], color);

/** @param {string} text @param {Color} color */
export function small(text, color) {
  const glyphs = [...text].map((character) => picture(GLYPHS[character], color));
  const line = new Canvas(glyphs.reduce((width, glyph) => width + glyph.width + 1, -1), 7);
  glyphs.reduce((x, glyph) => (line.draw(glyph, x, 0), x + glyph.width + 1), 0);
  return line;
}

/** Small text at twice the size. A step between two pixels that meet only at a corner is filled in. */
export function large(/** @type {string} */ text, /** @type {Color} */ color) {
  const source = small(text, color);
  return new Canvas(source.width * 2, 14).fill((x, y) => {
    const [column, row, dx, dy] = [x >> 1, y >> 1, x % 2 ? 1 : -1, y % 2 ? 1 : -1];
    const isStep = source.isOpaque(column + dx, row) && source.isOpaque(column, row + dy)
      && !source.isOpaque(column + dx, row + dy);
    return source.isOpaque(column, row) || isStep ? color : CLEAR;
  });
}

/**
 * Draws `text` with its middle at `x`, `y`.
 * @param {Canvas} canvas @param {Canvas} text @param {number} x @param {number} y
 */
export const centre = (canvas, text, x, y) => canvas.draw(text, x - (text.width >> 1), y - (text.height >> 1));

/**
 * One large letter, with any accent, centred on `x`, `y`.
 * @param {Canvas} canvas @param {string} letter @param {Color} color @param {number} x @param {number} y
 */
export function drawLetter(canvas, letter, color, x, y) {
  const [base, accent] = letter.normalize('NFD');
  centre(canvas, large(base, color), x, y);
  return accent ? centre(canvas, picture(ACCENTS[accent], color), x, accent === CEDILLA ? y + 8 : y - 10) : canvas;
}
