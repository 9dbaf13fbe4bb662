// Playing the word board. The service judges every move; this only gathers the tiles.

import { button, count, fill, h } from './dom.js';
import { cellOf, letterOf, letterTile, squareAt } from './game.js';
import { outline } from './overlay.js';

/** @import { Game, Hand, Host, Rules } from './game.js' */
/** @import { Cell } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/**
 * @typedef {Game & { racks: Hand[], bagCount: number, values: Record<string, number>,
 *   tiles: { at: string, letter: string }[] }} WordGame
 */

const BLANK = '?';

/** @type {Rules<WordGame>} */
export const WORD_BOARD = {
  key: 'wordBoard',
  nameOf: (game, seat) => game.players[seat - 1],
  factsOf: (game, seat) => count(game.racks[seat - 1].count, 'tile'),
  factsOfGame: (game) => `${count(game.bagCount, 'tile')} in the bag`,
  isPassedAround: () => true,
  beginTurn: (game, seat, host) => new WordTurn(game, seat, host),

  tell(move) {
    if (move.kind === 'place') return `${move.word} at ${move.at}${move.bingo ? ', a bingo' : ''}`;
    if (move.kind === 'exchange') return `exchanged ${count(move.count, 'tile')}`;
    return move.kind === 'pass' ? 'passed' : move.kind.replace('-', ' ');
  },

  openings(game, start) {
    const names = h('input', { value: game.players.join(', ') });
    const players = () => names.value.split(',').map((name) => name.trim()).filter(Boolean);
    return [
      h('label', { className: 'stacked' }, 'Two to four names', names),
      button('Deal, and hide the racks', () => start({ players: players() })),
    ];
  },
};

class WordTurn {
  /** The tiles laid so far, with their places in the rack. @type {{ at: string, letter: string, slot: number }[]} */
  #laid = [];
  /** While an exchange is being chosen, the places in the rack that are picked. @type {Set<number> | undefined} */
  #swapping;
  #isDown = false;
  #isBlankNext = false;
  /** @type {string | undefined} */
  #lastClicked;

  /** @param {WordGame} game @param {number} seat @param {Host} host */
  constructor(game, seat, host) {
    this.host = host;
    this.grid = game.grids[0];
    this.rack = [...game.racks[seat - 1].letters ?? ''];
    this.onBoard = new Map(game.tiles.map(({ at, letter }) => [at, letter.toUpperCase()]));

    this.tiles = this.rack.map((letter, slot) => letterTile(letter, game.values[letter], () => this.#pick(slot)));
    this.blankChoice = h('select', { ariaLabel: 'The letter for the blank', onchange: () => this.#type(this.blankChoice.value) },
      h('option', { value: '' }, 'The blank stands for…'),
      ...Object.keys(game.values).filter((letter) => letter !== BLANK).map((letter) => h('option', {}, letter)));
    this.confirm = button('Play', () => this.#commit(), { className: 'primary' });
    this.undo = button('Clear', () => this.#clear());
    this.exchange = button('Exchange', () => this.#clear(new Set()));
    this.pass = button('Pass', () => host.play({ pass: true }));
    this.help = h('p', { className: 'note' });
    this.controls = h('div', { className: 'turn' },
      h('div', { className: 'hand', role: 'group', ariaLabel: 'Rack' }, ...this.tiles),
      this.blankChoice,
      h('div', { className: 'row' }, this.confirm, this.undo, this.exchange, this.pass),
      this.help);
    this.#update();
  }

  /** @param {Cell} cell */
  nameOf(cell) {
    return squareAt(this.grid, cell);
  }

  /** A second click on a square turns the direction. @param {Cell} cell */
  activate(cell) {
    if (this.nameOf(cell) === this.#lastClicked) this.#isDown = !this.#isDown;
    this.#lastClicked = this.nameOf(cell);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const letter = letterOf(event);
    if (letter) this.#type(letter);
    else if (event.key === BLANK) this.#isBlankNext = this.#freeSlot(BLANK) >= 0;
    else if (event.key === ' ') this.#isDown = !this.#isDown;
    else if (event.key === 'Backspace') this.#takeBack();
    else if (event.key === 'Escape') this.#clear();
    else if (event.key === 'Enter') this.#commit();
    else return false;
    this.#update();
    return true;
  }

  /** The square that the next letter goes on, with an arrow for the direction. @param {Frame} frame */
  draw(frame) {
    const square = { ...this.host.cursor(), width: 1, height: 1 };
    if (this.#swapping || !this.nameOf(square)) return;
    outline(frame, square, '#fff6df', { fill: 0.25 });
    const { context } = frame;
    const [x, y, size] = frame.rectOf(square);
    context.save();
    context.translate(x + size / 2, y + size / 2);
    context.rotate(this.#isDown ? Math.PI / 2 : 0);
    context.scale(size / 16, size / 16);
    const arrow = new Path2D('M7 -3.5L11.5 0L7 3.5Z');
    context.fillStyle = '#fff6df';
    context.strokeStyle = '#2b1d2e';
    context.stroke(arrow);
    context.fill(arrow);
    context.restore();
  }

  /** @param {number} slot */
  #pick(slot) {
    if (this.#swapping) {
      if (!this.#swapping.delete(slot)) this.#swapping.add(slot);
    } else if (this.rack[slot] === BLANK) {
      this.#isBlankNext = !this.#isBlankNext;
    } else {
      this.#lay(slot, this.rack[slot]);
    }
    this.#update();
  }

  /** Tiles on the board may be typed through or left out. A letter that the rack lacks takes a blank. @param {string} letter */
  #type(letter) {
    if (this.#swapping) return;
    const cursor = this.host.cursor();
    const own = this.#isBlankNext ? -1 : this.#freeSlot(letter);
    const blank = this.#freeSlot(BLANK);
    if (this.onBoard.get(this.nameOf(cursor) ?? '') === letter) this.#stepFrom(cursor);
    else if (own >= 0) this.#lay(own, letter);
    else if (blank >= 0) this.#lay(blank, letter === letter.toLowerCase() ? `[${letter}]` : letter.toLowerCase());
    else this.host.say(`There is no ${letter} left on the rack`);
    this.#update();
  }

  /** @param {number} slot @param {string} letter */
  #lay(slot, letter) {
    let cell = this.host.cursor();
    while (this.#isTaken(this.nameOf(cell))) cell = this.#after(cell);
    const at = this.nameOf(cell);
    if (!at) return this.host.say('There is no free square that way');
    this.#laid.push({ at, letter, slot });
    this.#isBlankNext = false;
    this.#stepFrom(cell);
    this.#preview();
  }

  #takeBack() {
    const last = this.#laid.pop();
    if (!last) return;
    this.host.focusMap(cellOf(this.grid, last.at));
    this.#preview();
  }

  /** @param {Set<number>} [swapping] */
  #clear(swapping) {
    const [first] = this.#laid.splice(0);
    this.#swapping = swapping;
    this.#isBlankNext = false;
    this.#preview();
    this.#update();
    if (swapping) this.tiles[0]?.focus();
    else this.host.focusMap(first && cellOf(this.grid, first.at));
  }

  #commit() {
    if (this.#swapping?.size) this.host.play({ exchange: [...this.#swapping].map((slot) => this.rack[slot]).join('') });
    else if (this.#laid.length > 0) this.host.play({ tiles: this.#staged() });
  }

  #staged() {
    return this.#laid.map(({ at, letter }) => ({ at, letter }));
  }

  #preview() {
    this.host.say('');
    this.host.preview({ staged: this.#staged() });
  }

  /** @param {string} letter */
  #freeSlot(letter) {
    return this.rack.findIndex((own, slot) => own === letter && !this.#laid.some((tile) => tile.slot === slot));
  }

  /** @param {string | undefined} square */
  #isTaken(square) {
    return this.onBoard.has(square ?? '') || this.#laid.some(({ at }) => at === square);
  }

  /** @param {Cell} cell */
  #after({ x, y }) {
    return this.#isDown ? { x, y: y + 1 } : { x: x + 1, y };
  }

  /** @param {Cell} cell */
  #stepFrom(cell) {
    this.#lastClicked = undefined;
    this.host.focusMap(this.#after(cell));
  }

  #update() {
    const swapping = this.#swapping;
    this.tiles.forEach((tile, slot) => {
      tile.disabled = this.#laid.some((laid) => laid.slot === slot);
      tile.ariaPressed = String(swapping ? swapping.has(slot) : this.#isBlankNext && slot === this.#freeSlot(BLANK));
    });
    this.blankChoice.hidden = !this.#isBlankNext;
    this.blankChoice.value = '';
    fill(this.confirm, swapping ? `Exchange ${count(swapping.size, 'tile')}` : 'Play');
    this.confirm.disabled = (swapping?.size ?? this.#laid.length) === 0;
    fill(this.undo, swapping ? 'Cancel' : 'Clear');
    this.undo.disabled = !swapping && this.#laid.length === 0;
    this.exchange.hidden = this.pass.hidden = Boolean(swapping);
    fill(this.help, swapping
      ? 'Pick the tiles to put back.'
      : 'Click a square and type. Space or a second click turns the word, ? asks for a blank, and Enter plays.');
  }
}
