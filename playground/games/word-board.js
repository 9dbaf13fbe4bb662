// How the page presents the word game.

import { count, h, listed, note } from '../lib/dom.js';
import { choiceOf } from './game.js';
import { wordLessons } from './word-lessons.js';
import { endingOf } from './word-parts.js';
import { WordSquares } from './word-squares.js';
import { WordTurn } from './word-turn.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Game, Hand, Rules } from './game.js' */

/**
 * @typedef {Game & { seats: string[], racks: Hand[], bagCount: number, values: Record<string, number>, premiums: string[], star: string,
 *   tiles: { at: string, letter: string }[], staged: Json | null, stagedRefusal: { message: string } | null,
 *   ending: { scoresBefore: number[], adjustments: number[] } | null }} WordGame
 */

const WHO = { human: 'Person', easy: 'Easy computer', hard: 'Hard computer' };

/** @type {Rules<WordGame>} */
export const WORD_BOARD = {
  key: 'wordBoard',
  seatsOf: ({ seats }) => seats,
  nameOf: ({ players }, seat) => players[seat - 1],
  factsOf: ({ racks, seats }, seat) => [seats[seat - 1] !== 'human' && `${seats[seat - 1]} computer`, count(racks[seat - 1].count, 'tile')].filter(Boolean).join(', '),
  factsOfGame: ({ bagCount }) => `${count(bagCount, 'tile')} in the bag`,
  endingOf,
  lessonsFor: wordLessons,

  tell(move) {
    if (move.kind === 'exchange') return `exchanged ${count(move.count, 'tile')}`;
    if (move.kind !== 'place') return move.kind === 'pass' ? 'passed' : move.kind.replace('-', ' ');
    const [main, ...crosses] = /** @type {Json[]} */ (move.words);
    const more = [...crosses.map(({ word }) => word), ...(move.bingo ? ['50 for all seven tiles'] : [])];
    return `${main.word} at ${main.start} ${main.axis === 'vertical' ? 'down' : 'across'}${more.length > 0 ? `, with ${listed(more)}` : ''}`;
  },

  show(game, host, memory) {
    const board = new WordSquares(game);
    board.moveCursor((game.tiles.length > 0 && memory.cursor) || game.star);
    if (!host) board.show([], game.moves.findLast(({ kind }) => kind === 'place'));
    return { boards: [board.element], controls: host && new WordTurn(board, host, memory).controls, focus: () => board.focus() };
  },

  setUp(game) {
    const isFresh = game.moves.length === 0 && game.seats.every((own) => own === 'human') && game.players[1] === 'Player 2';
    const rows = [0, 1, 2, 3].map((index) => ({
      name: h('input', { ariaLabel: `Name of player ${index + 1}`, value: game.players[index] ?? `Player ${index + 1}`, maxLength: 40 }),
      who: choiceOf(`Seat ${index + 1}`, index < 2 ? WHO : { '': 'Nobody', ...WHO }, isFresh && index === 1 ? 'easy' : game.seats[index] ?? ''),
    }));
    const read = () => {
      const taken = rows.filter(({ who }) => who.value);
      const players = taken.map(({ name }) => name.value.trim());
      const twice = players.find((name, index) => players.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < index);
      if (players.includes('')) return 'Each player needs a name.';
      if (twice) return `Two players are called ${twice}. Give each a name of their own.`;
      return { players, seats: taken.map(({ who }) => who.value), gcg: undefined, bag: undefined };
    };
    const fields = rows.map(({ name, who }) => h('div', { className: 'seat' }, name, who));
    return { fields: [...fields, note('People take turns at this device, and each sees only their own rack.')], read };
  },
};
