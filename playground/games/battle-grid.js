// How the page presents the battle game. Each side's waters are a grid of their own, so no two kinds of shot meet.

import { h, note } from '../lib/dom.js';
import { mapValues } from '../lib/json.js';
import { battleLessons } from './battle-lessons.js';
import { BattleSquares } from './battle-squares.js';
import { tell } from './battle-telling.js';
import { BattleTurn } from './battle-turn.js';
import { squaresOfLine, VICTORIES } from './bombs.js';
import { choiceOf } from './game.js';

/** @import { Shot } from './battle-squares.js' */
/** @import { Unit } from './fleet.js' */
/** @import { Game, Hand, Rules } from './game.js' */

/**
 * @typedef {Game & { banks: Hand[], destroyed: number[], bonusShots: number, victory: string, units: (Unit[] | null)[],
 *   shots: Shot[][] }} BattleGame
 */

const OPPONENTS = { easy: 'The easy computer', hard: 'The hard computer', human: 'A person, passing the device' };

/** @param {BattleGame} game @param {number} seat */
function nameOf({ players }, seat) {
  if (players[seat - 1] === 'human') return `Player ${seat}`;
  return `Computer${players[0] === players[1] ? ` ${seat}` : ''} (${players[seat - 1]})`;
}

/** @param {BattleGame} game @param {number} seat Whose waters. @param {boolean} isOwn */
function watersOf(game, seat, isOwn) {
  const title = game.view === 'all' ? `The fleet of ${nameOf(game, seat)}` : isOwn ? 'Your fleet' : "The enemy's waters";
  const shooter = game.view === 'all' ? `the shots of ${nameOf(game, 3 - seat)}` : isOwn ? "the enemy's shots" : 'your shots';
  const squares = new BattleSquares(title);
  const end = game.moves.findLastIndex((move) => move.seat !== seat) + 1;
  const latest = game.moves.slice(game.moves.slice(0, end).findLastIndex((move) => move.seat === seat) + 1, end).flatMap(({ cells }) => cells).map(({ at }) => at);
  const sparks = game.moves.filter((move) => !isOwn && move.seat !== seat && move.effect === 'spark');
  const [sparked, empty] = [true, false].map((wanted) => sparks.filter(({ found }) => found === wanted).flatMap(({ target }) => squaresOfLine(target)));
  const marked = { latest, sparked: sparked.filter((square) => !empty.includes(square)), 'sparked-empty': empty };
  const draw = (/** @type {string[]} */ aimed) => squares.show(game.units[seat - 1] ?? [], game.shots[2 - seat], { ...marked, aimed });
  draw([]);
  const element = h('div', { className: `waters ${isOwn ? 'own' : 'enemy'}` }, h('h3', {}, title, h('small', {}, `with ${shooter}`)), squares.element);
  return { squares, draw, element };
}

/** @type {Rules<BattleGame>} */
export const BATTLE_GRID = {
  key: 'battleGrid',
  seatsOf: ({ players }) => players,
  nameOf,
  factsOf: (game, seat) => `${game.destroyed[seat - 1]} destroyed, ${game.banks[seat - 1].count} banked`,
  factsOfGame: ({ victory }) => `To win: ${VICTORIES[victory].goal.toLowerCase()}.`,
  tell,
  lessonsFor: ({ victory }) => battleLessons(victory),

  endingOf(game) {
    const [last, [winner]] = [game.moves.at(-1), game.winners];
    if (game.turn || !last) return undefined;
    if (last.kind === 'skip') return note(`Four skips in a row end a game. ${winner ? 'The higher score wins.' : 'The scores are equal.'}`);
    const isByWord = last.word?.length >= VICTORIES[game.victory].winningLength;
    return note(isByWord ? `${last.word} has ${last.word.length} letters, which wins.` : `${game.destroyed[winner - 1]} units are destroyed, which wins.`);
  },

  show(game, host, memory) {
    const seat = game.view === 'all' ? game.turn ?? 1 : game.view;
    const [enemy, own] = [watersOf(game, 3 - seat, false), watersOf(game, seat, true)];
    enemy.squares.moveCursor(memory.cursor ?? 'A1');
    const controls = host && new BattleTurn(game, enemy.squares, enemy.draw, host, memory).controls;
    return { boards: [enemy.element, own.element], controls, focus: () => enemy.squares.focus() };
  },

  setUp(game) {
    const opponent = choiceOf('Opponent', OPPONENTS, game.moves.length > 0 ? game.players[1] : 'easy');
    const victory = choiceOf('To win', mapValues(VICTORIES, ({ goal }) => goal), game.victory);
    return {
      fields: [h('label', { className: 'stacked' }, 'Opponent', opponent), h('label', { className: 'stacked' }, 'To win', victory)],
      read: () => ({ players: ['human', opponent.value], victory: victory.value, deployments: undefined }),
    };
  },
};
