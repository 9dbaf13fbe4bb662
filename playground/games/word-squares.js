// Draws a word board: its premiums, its tiles, and the score of a play.

import { h } from '../lib/dom.js';
import { capitalOf, cellOf, tileFace } from './game.js';
import { Squares } from './squares.js';

/** @import { Json } from '../lib/json.js' */
/** @import { WordGame } from './word-board.js' */

/** Class, words and what is printed. @type {Record<string, string[] | undefined>} */
const PREMIUMS = {
  d: ['double-letter', 'double letter', '2L'],
  t: ['triple-letter', 'triple letter', '3L'],
  D: ['double-word', 'double word', '2W'],
  T: ['triple-word', 'triple word', '3W'],
};

/** A blank is written as a small letter, or in brackets. @param {string} written */
export function readTile(written) {
  const letter = capitalOf(written.replace(/^\[(.)\]$/u, '$1'));
  return { letter, isBlank: letter !== written };
}

export class WordSquares extends Squares {
  /** @param {WordGame} game */
  constructor(game) {
    super(game.premiums[0].length, game.premiums.length, 'Board');
    this.game = game;
    this.element.classList.add('word');
    this.onBoard = new Map(game.tiles.map(({ at, letter }) => [at, letter]));
  }

  /** @param {string} written */
  faceOf(written) {
    const { letter, isBlank } = readTile(written);
    const face = tileFace(letter, isBlank ? undefined : this.game.values[letter]);
    face.classList.toggle('blank', isBlank);
    return face;
  }

  /** @param {{ at: string, letter: string }[]} laid @param {Json | undefined} play Its words are lit, and its score shown. */
  show(laid, play) {
    for (const square of this.buttons.keys()) {
      const { x, y } = cellOf(square);
      const [kind, words, printed] = square === this.game.star ? ['double-word star', 'the star', '★'] : PREMIUMS[this.game.premiums[y][x]] ?? ['', 'empty', ''];
      const own = laid.find(({ at }) => at === square)?.letter;
      const written = own ?? this.onBoard.get(square);
      if (!written) {
        this.draw(square, kind, words, printed);
        continue;
      }
      const { letter, isBlank } = readTile(written);
      const badge = play?.badge.at === square && h('b', { className: `badge ${play.badge.corner}` }, String(play.score));
      const classes = [kind, own && 'laid', play?.highlight.includes(square) && 'lit'].filter(Boolean).join(' ');
      const description = [letter, isBlank && 'a blank', own && 'not yet played', badge && `${play.score} points`].filter(Boolean).join(', ');
      this.draw(square, classes, description, this.faceOf(written), badge);
    }
  }
}
