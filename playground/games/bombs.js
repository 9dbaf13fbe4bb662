// What a word does when it is fired, and what is true of it under each way to win.

import { count } from '../lib/dom.js';
import { SIDE, WILDCARD } from './fleet.js';
import { cellOf, squareAt } from './game.js';

/** @typedef {{ name: string, letters: number, target: 'line' | 'cell' | 'block' | 'none', effect: string }} Bomb */

/** @type {Bomb[]} */
export const BOMBS = [
  { name: 'Spark', letters: 3, target: 'line', effect: 'tells whether any unit stands in a row or column' },
  { name: 'Blast', letters: 4, target: 'cell', effect: 'strikes one cell, and banks its letter' },
  { name: 'Surge', letters: 5, target: 'line', effect: 'shows where units stand in a row or column' },
  { name: 'Storm', letters: 6, target: 'block', effect: 'destroys a block of 2 by 2 cells' },
  { name: 'Tempest', letters: 7, target: 'none', effect: "steals a letter from the enemy's bank" },
  { name: 'Obliterate', letters: 8, target: 'line', effect: 'destroys a whole row or column' },
];

/** @type {Record<string, { goal: string, winningLength: number }>} */
export const VICTORIES = {
  hybrid: { goal: 'Destroy 10 units, or fire one word of 7 letters or more', winningLength: 7 },
  classic: { goal: 'Destroy all 15 units', winningLength: Infinity },
  lexicon: { goal: 'Fire one word of 8 letters or more', winningLength: 8 },
};

/** @param {string} word */
export const bombOf = (word) => BOMBS.findLast(({ letters }) => letters <= [...word].length);

/** @param {Bomb} bomb @param {string} victory */
export const effectOf = ({ letters, effect }, victory) => (letters >= VICTORIES[victory].winningLength ? 'wins the game at once' : effect);

/** The places in `bank` that `word` spends, as far as it can be spelled, and why it cannot. @param {string} word @param {string[]} bank */
export function spelling(word, bank) {
  /** @type {number[]} */
  const spent = [];
  for (const letter of word) {
    const slot = [letter, WILDCARD].map((wanted) => bank.findIndex((own, index) => own === wanted && !spent.includes(index))).find((index) => index >= 0);
    const held = bank.filter((own) => own === letter).length;
    if (slot === undefined) return { spent, fault: held > 0 ? `your bank has only ${count(held, letter).replace(/s$/, "'s")}` : `your bank has no ${letter}` };
    spent.push(slot);
  }
  return { spent };
}

/** Of a column such as `C`, or a row such as `4`. @param {string} line */
export const squaresOfLine = (line) =>
  Array.from({ length: SIDE }, (_, step) => (/\d/.test(line) ? String.fromCharCode(65 + step) + line : `${line}${step + 1}`));

/** The squares that a shot at `square` reaches. @param {Bomb | undefined} bomb @param {string} square @param {boolean} isColumn */
export function reachOf(bomb, square, isColumn) {
  const { x, y } = cellOf(square);
  if (bomb?.target === 'line') return squaresOfLine(isColumn ? square[0] : square.slice(1));
  if (bomb?.target === 'block') return [0, 1].flatMap((down) => [0, 1].map((across) => squareAt({ x: x + across, y: y + down })));
  return bomb?.target === 'none' ? [] : [square];
}
