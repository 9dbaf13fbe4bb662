// Playing the battle grid. The service judges every move, and plays the computer's.

import { button, count, fill, h } from './dom.js';
import { letterOf, letterTile, squareAt } from './game.js';
import { outline } from './overlay.js';

/** @import { Game, Hand, Host, Rules } from './game.js' */
/** @import { Json } from './json.js' */
/** @import { Area, Cell } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/** @typedef {Game & { banks: Hand[], destroyed: number[], bonusShots: number, victory: string }} BattleGame */

const SHORTEST_WORD = 3;
/** By the length of the word, from the shortest. */
const BOMBS = [
  { target: 'line', help: 'Spark: tells whether any unit stands on a line. Click the line.' },
  { target: 'cell', help: 'Blast: strikes one cell. Click it.' },
  { target: 'line', help: 'Surge: reveals the units on a line. Click the line.' },
  { target: 'block', help: 'Storm: destroys a block of 2 by 2. Click its top left cell.' },
  { target: 'none', help: 'Tempest: steals a letter. It needs no target.' },
  { target: 'line', help: 'Obliterate: destroys a line. Click it.' },
];
/** @type {Record<string, string>} */
const GOALS = {
  classic: 'Destroy all 15 units to win',
  lexicon: 'Fire a word of 8 letters to win',
  hybrid: 'Destroy 10 units, or fire 7 letters, to win',
};

/** @param {BattleGame} game */
const isPassedAround = (game) => game.players.every((player) => player === 'human');

/** @type {Rules<BattleGame>} */
export const BATTLE_GRID = {
  key: 'battleGrid',
  nameOf: ({ players }, seat) => (players[seat - 1] === 'human' ? `Player ${seat}` : `Computer (${players[seat - 1]})`),
  factsOf: (game, seat) => `${game.destroyed[seat - 1]} destroyed, ${game.banks[seat - 1].count} banked`,
  factsOfGame: (game) => GOALS[game.victory],
  isPassedAround,
  beginTurn: (game, seat, host) => new BattleTurn(game, seat, host),

  tell(move) {
    if (move.kind === 'skip') return 'skipped';
    const [hit] = /** @type {Json[]} */ (move.cells).filter(({ letter }) => letter);
    return [
      move.kind === 'bomb' ? `${move.word}, ${move.effect}${move.target ? ` at ${move.target}` : ''}` : `${move.at}, ${move.result}`,
      move.kind === 'strike' && hit && (hit.special ?? hit.letter),
      move.found !== undefined && (move.found ? 'something is there' : 'nothing is there'),
      move.stolen && `stole ${move.stolen}`,
      move.lost && `lost ${move.lost}`,
      move.earnedBonus && 'bonus shot',
    ].filter(Boolean).join(', ');
  },

  openings: (_, start) => [
    button('Against the easy computer', () => start({ players: ['human', 'easy'] })),
    button('Against the hard computer', () => start({ players: ['human', 'hard'] })),
    button('Two players, passing the device', () => start({ players: ['human', 'human'] })),
  ],
};

class BattleTurn {
  /** @type {Cell | undefined} */
  #aim;

  /** @param {BattleGame} game @param {number} seat @param {Host} host */
  constructor(game, seat, host) {
    this.host = host;
    this.grid = game.grids.find(({ shotsOf }) => shotsOf === seat) ?? game.grids[0];
    const bonus = game.bonusShots > 0 ? ` You have ${count(game.bonusShots, 'bonus shot')}.` : '';
    const legend = game.grids.length > 1 ? 'The outlined grid is the target.' : 'Squares are your units, and discs your shots at the enemy.';
    this.howToStrike = `${legend} Click a cell to strike it, or type a word from your bank.${bonus}`;

    this.word = h('input', { placeholder: 'Word bomb', ariaLabel: 'Word bomb', autocomplete: 'off', oninput: () => this.#update() });
    this.word.onkeydown = (event) => {
      if (event.key !== 'Enter') return;
      if (this.#bomb()?.target === 'none') this.activate(this.grid);
      else host.focusMap();
    };
    this.line = h('select', { ariaLabel: 'Line to bomb', onchange: () => host.focusMap() }, h('option', {}, 'row'), h('option', {}, 'column'));
    this.fire = button('Fire', () => this.activate(this.grid), { className: 'primary' });
    this.help = h('p', { className: 'note' });
    const bank = [...game.banks[seat - 1].letters ?? ''].sort().map((letter) => letterTile(letter, undefined, () => {
      // The wildcard is spent by typing the letter that it stands for.
      if (/\p{L}/u.test(letter)) this.#spell(this.word.value + letter);
      else this.word.focus();
    }));
    this.controls = h('div', { className: 'turn' },
      h('div', { className: 'hand', role: 'group', ariaLabel: 'Bank' }, ...bank),
      h('div', { className: 'row bomb' }, this.word, this.line, this.fire, button('Skip', () => host.play({ skip: true }))),
      this.help);
    this.#update();
  }

  /** @param {Cell} cell */
  nameOf(cell) {
    return squareAt(this.grid, cell);
  }

  /** @param {Cell | undefined} cell */
  point(cell) {
    this.#aim = cell;
  }

  /** @param {Cell} cell */
  activate(cell) {
    const square = this.nameOf(cell);
    if (!square) return this.host.say('Aim at the outlined grid');
    const word = this.word.value.trim().toUpperCase();
    if (!word) return this.host.play({ strike: square });
    const line = this.line.value === 'row' ? square.slice(1) : square[0];
    const kind = this.#bomb()?.target;
    this.host.play({ bomb: word, ...(kind !== 'none' && { target: kind === 'line' ? line : square }) });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const letter = letterOf(event);
    if (letter) this.#spell(this.word.value + letter);
    else if (event.key === 'Backspace') this.#spell(this.word.value.slice(0, -1));
    else if (event.key === 'Escape') this.#spell('');
    else if (event.key === ' ' && !this.line.hidden) this.line.selectedIndex = 1 - this.line.selectedIndex;
    else return false;
    return true;
  }

  /** @param {Frame} frame */
  draw(frame) {
    outline(frame, this.grid, '#f0cb5d', { fill: 0 });
    const area = this.#aim && this.nameOf(this.#aim) && this.#areaHit(this.#aim);
    if (area) outline(frame, area, '#f0cb5d');
  }

  /** @param {Cell} cell @returns {Area | undefined} */
  #areaHit({ x, y }) {
    const { grid } = this;
    switch (this.#bomb()?.target) {
      case 'none':
        return undefined;
      case 'line':
        return this.line.value === 'row' ? { ...grid, y, height: 1 } : { ...grid, x, width: 1 };
      case 'block':
        return { x, y, width: Math.min(2, grid.x + grid.width - x), height: Math.min(2, grid.y + grid.height - y) };
      default:
        return { x, y, width: 1, height: 1 };
    }
  }

  #bomb() {
    const { length } = this.word.value.trim();
    return length < SHORTEST_WORD ? undefined : BOMBS[Math.min(length - SHORTEST_WORD, BOMBS.length - 1)];
  }

  /** @param {string} word */
  #spell(word) {
    this.word.value = word;
    this.#update();
  }

  #update() {
    const bomb = this.#bomb();
    this.line.hidden = bomb?.target !== 'line';
    this.fire.hidden = bomb?.target !== 'none';
    fill(this.help, bomb?.help ?? (this.word.value ? `A bomb needs ${SHORTEST_WORD} letters or more.` : this.howToStrike));
  }
}
