// The panel for playing a board game. The config is the game's record: a move is one more entry in its `moves`.

import { BATTLE_GRID } from './battle-grid.js';
import { button, fill, find, h } from './dom.js';
import { rollSecretSeed } from './seeds.js';
import { WORD_BOARD } from './word-board.js';

/** @import { Game, Host, Rules } from './game.js' */
/** @import { Json } from './json.js' */
/** @import { Session } from './session.js' */
/** @import { Stage } from './stage.js' */

/** By layout. @type {Record<string, Rules<any> | undefined>} */
const RULES = { 'word-board': WORD_BOARD, 'battle-grid': BATTLE_GRID };

/** Whether a config asks for one seat's view. @param {Json} config With its preset's keys. */
export const isSecret = (config) => (config[RULES[config.layout]?.key ?? '']?.view ?? 'all') !== 'all';

export class Table {
  #panel = find('section', 'game');
  #message = h('p', { className: 'refusal', role: 'alert' });
  /** The seat whose player has said that they hold the device. @type {number | undefined} */
  #seated;
  /** Where the keyboard should be once the position has changed. @type {HTMLElement | undefined} */
  #nextFocus;

  /** @param {Session} session @param {Stage} stage */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
  }

  /** @param {Game | undefined} game */
  show(game) {
    const rules = game && RULES[game.kind];
    this.stage.board = undefined;
    this.#panel.hidden = !rules;
    document.body.classList.toggle('playing', Boolean(rules));
    if (!game || !rules) return this.#drawCurtain();

    const { view, turn } = game;
    const isOpen = view === 'all';
    const record = this.session.whole()[rules.key] ?? {};
    const mayMove = turn && (isOpen || view === turn) && !record.gcg;
    const board = mayMove ? rules.beginTurn(game, turn, this.#hostFor(rules)) : undefined;
    const handOver = turn && !isOpen && view !== turn
      ? button(`Hand over to ${rules.nameOf(game, turn)}`, () => this.#propose(rules, { view: turn }), { className: 'primary' })
      : undefined;
    const showAll = () => this.#propose(rules, { view: 'all' });
    this.stage.board = board;
    this.#nextFocus = handOver;

    fill(this.#panel,
      h('h2', { className: 'headline', role: 'status' }, headline(game, rules)),
      scoreboard(game, rules),
      h('p', { className: 'note' }, rules.factsOfGame(game)),
      board?.controls,
      handOver,
      fill(this.#message),
      moveList(game, rules),
      isOpen && this.#moves(rules).length > 0 && button('Take back a move', () => this.#propose(rules, { moves: this.#moves(rules).slice(0, -1) })),
      !isOpen && button(turn ? 'Leave, and show everything' : 'Show everything', showAll, { className: turn ? 'quiet' : 'primary' }),
      isOpen && h('div', { className: 'openings' }, h('h2', {}, 'New game'), ...rules.openings(game, (keys) => this.#start(rules, keys))));

    if (isOpen) this.#seated = undefined;
    if (!isOpen && view !== this.#seated && rules.isPassedAround(game)) this.#drawCurtain(rules.nameOf(game, view), view);
    else this.#drawCurtain();
  }

  /** Hides the whole page until the named player asks for it; with no name, shows it. @param {string} [name] @param {number} [seat] */
  #drawCurtain(name, seat) {
    const curtain = find('section', 'curtain');
    curtain.hidden = name === undefined;
    find('div', 'app').hidden = !curtain.hidden;
    if (curtain.hidden) return;
    const lift = button(`I am ${name}`, () => {
      this.#seated = seat;
      this.#drawCurtain();
      this.#focus();
    }, { className: 'primary', onkeydown: (event) => event.repeat && event.preventDefault() });
    fill(curtain,
      h('img', { src: 'playground/icon.svg', alt: '', width: 64, height: 64 }),
      h('h2', { id: 'curtain-title' }, `Pass the device to ${name}`),
      h('p', {}, 'Everyone else, look away.'),
      lift);
    lift.focus();
  }

  #focus() {
    if (!find('div', 'app').hidden) (this.#nextFocus ?? this.stage.viewport.canvas).focus({ preventScroll: !this.#nextFocus });
  }

  /** @param {Rules<any>} rules @returns {Host} */
  #hostFor(rules) {
    const { session, stage } = this;
    /** @type {Json | undefined} */
    let previewed;
    /** @param {Json} keys */
    const preview = async (keys) => {
      previewed = keys;
      const result = await session.preview(this.#configWith(rules, keys));
      if (result) stage.show(result.bundle, result.first);
    };
    return {
      play: async (move) => {
        const problem = await this.#propose(rules, { moves: [...this.#moves(rules), move] });
        // The refused move may have overtaken the drawing of its last tiles.
        if (problem && previewed) preview(previewed);
      },
      preview,
      say: (message) => fill(this.#message, message),
      cursor: () => stage.viewport.cursor,
      focusMap: (cell) => {
        stage.viewport.canvas.focus({ preventScroll: true });
        stage.viewport.moveCursor(cell ?? stage.viewport.cursor);
      },
    };
  }

  /** The moves that led to the position on show. @param {Rules<any>} rules @returns {Json[]} */
  #moves(rules) {
    const { moves = [], upTo } = this.session.whole()[rules.key] ?? {};
    return moves.slice(0, upTo ?? undefined);
  }

  /** @param {Rules<any>} rules @param {Json} keys */
  #configWith(rules, keys) {
    const { config } = this.session;
    const spent = 'moves' in keys && { upTo: undefined, staged: undefined };
    // The trip through text drops the keys that are undefined.
    return JSON.parse(JSON.stringify({ ...config, [rules.key]: { ...config[rules.key], ...spent, ...keys } }));
  }

  /** @param {Rules<any>} rules @param {Json} keys */
  #start(rules, keys) {
    this.#seated = undefined;
    return this.#propose(rules, { ...keys, gcg: undefined, moves: [], view: 1 }, rollSecretSeed());
  }

  /** @param {Rules<any>} rules @param {Json} keys @param {string | number} seed */
  async #propose(rules, keys, seed = this.session.config.seed) {
    // A second click must not be played on a position that the first is about to change.
    if (this.session.isBusy) return undefined;
    const problem = await this.session.propose({ ...this.#configWith(rules, keys), seed });
    if (problem) fill(this.#message, problem.message.replace(/^move \d+: /, ''));
    else this.#focus();
    return problem;
  }
}

/** @param {Game} game @param {Rules<any>} rules */
function headline(game, rules) {
  if (game.turn) return `${rules.nameOf(game, game.turn)} to move`;
  return game.winners.length === 1 ? `${rules.nameOf(game, game.winners[0])} wins` : 'The game is drawn';
}

/** @param {Game} game @param {Rules<any>} rules */
function scoreboard(game, rules) {
  return h('ol', { className: 'scores', ariaLabel: 'Scores' }, ...game.scores.map((score, index) => {
    const seat = index + 1;
    return h('li', { ariaCurrent: String(game.turn === seat || game.winners.includes(seat)) },
      h('span', {}, rules.nameOf(game, seat), h('small', {}, rules.factsOf(game, seat))),
      h('b', {}, String(score)));
  }));
}

/** The latest first. @param {Game} game @param {Rules<any>} rules */
function moveList(game, rules) {
  const rows = game.moves.map((move) => h('li', {},
    h('span', {}, h('i', {}, `${rules.nameOf(game, move.seat)} `), rules.tell(move)),
    move.score ? h('b', {}, `${move.score > 0 ? '+' : ''}${move.score}`) : undefined));
  return rows.length > 0 && h('ol', { className: 'moves', ariaLabel: 'Moves', tabIndex: 0, reversed: true }, ...rows.reverse());
}
