// How a game stands, in words and lists.

import { h, listed } from '../lib/dom.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Game, Rules } from './game.js' */

/** It never names the next player while the secrets of the last are on screen. @param {Game} game @param {Rules<any>} rules */
export function headlineOf(game, rules) {
  const { turn, view, winners, scores } = game;
  if (turn) return view === 'all' || view === turn ? `${rules.nameOf(game, turn)} to move` : `${rules.nameOf(game, view)} has moved`;
  if (winners.length === 0 || winners.length === scores.length) return 'The game is drawn';
  const names = listed(winners.map((seat) => rules.nameOf(game, seat)));
  return winners.length > 1 ? `${names} share the win` : `${names} ${names === 'You' ? 'win' : 'wins'}`;
}

/** @param {Game} game @param {Rules<any>} rules */
export function scoreboard(game, rules) {
  return h('ol', { className: 'scores', ariaLabel: 'Scores' }, ...game.scores.map((score, index) => {
    const seat = index + 1;
    const isMarked = game.turn ? seat === (game.view === 'all' ? game.turn : game.view) : game.winners.includes(seat);
    return h('li', { ariaCurrent: String(isMarked) },
      h('span', {}, rules.nameOf(game, seat), h('small', {}, rules.factsOf(game, seat))),
      h('b', {}, String(score)));
  }));
}

/** The latest first. @param {Game} game @param {Rules<any>} rules @param {Json[]} moves */
export function moveList(game, rules, moves = game.moves) {
  const rows = moves.map((move) => h('li', {},
    h('span', {}, h('i', {}, `${rules.nameOf(game, move.seat)} `), rules.tell(move)),
    move.score ? h('b', {}, `${move.score > 0 ? '+' : ''}${move.score}`) : undefined));
  return rows.length > 0 && h('ol', { className: 'moves', ariaLabel: 'Moves', tabIndex: 0, reversed: true }, ...rows.reverse());
}
