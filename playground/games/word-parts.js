// Small parts of the word game's screen.

import { openDialog } from '../lib/dialogs.js';
import { button, h } from '../lib/dom.js';
import { letterOf } from './game.js';

/** @import { Child } from '../lib/dom.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { WordGame } from './word-board.js' */

/** @param {'th' | 'td'} tag @param {Child[]} cells */
const row = (tag, ...cells) => h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));

/** The words of a play, with what each scores. @param {Json} play */
export function verdictOn({ words, bingo, score }) {
  const parts = [.../** @type {Json[]} */ (words).map((own) => row('td', own.word, String(own.score))), ...(bingo ? [row('td', 'All seven tiles', '50')] : [])];
  return h('table', { className: 'words', ariaLabel: 'Words formed' }, ...parts, parts.length > 1 && row('th', 'Together', String(score)));
}

/** How the tiles left on the racks made the final scores. @param {WordGame} game */
export function endingOf({ ending, players, racks, scores }) {
  if (!ending) return undefined;
  const rows = players.map((name, seat) => {
    const [change, { letters, count }] = [ending.adjustments[seat], racks[seat]];
    const left = count === 0 ? 'none' : letters ?? `${count} hidden`;
    return row('td', name, String(ending.scoresBefore[seat]), left, `${change > 0 ? '+' : ''}${change}`, String(scores[seat]));
  });
  return h('table', { className: 'ending', ariaLabel: 'Final scores' }, row('th', 'Player', 'Words', 'Tiles left', 'For those', 'Total'), ...rows);
}

/** Empty if none is chosen. @param {string[]} letters */
export async function askForBlank(letters) {
  const choices = letters.map((letter) => button(letter, () => dialog.close(letter)));
  const dialog = openDialog('blank', 'The blank stands for…', h('div', { className: 'row' }, ...choices));
  dialog.onkeydown = (event) => {
    if (!letters.includes(letterOf(event) ?? '')) return;
    event.preventDefault();
    dialog.close(letterOf(event));
  };
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  return dialog.returnValue;
}
