// One turn at the word board. The engine judges the tiles; this gathers them.

import { moved, STEPS } from '../lib/cells.js';
import { ask } from '../lib/dialogs.js';
import { button, count, fill, h, IS_BY_TOUCH, note } from '../lib/dom.js';
import { makeDraggable } from './dragging.js';
import { cellOf, letterOf, sentence, squareAt, tileFace } from './game.js';
import { askForBlank, verdictOn } from './word-parts.js';
import { readTile } from './word-squares.js';

/** @import { Host, Memory } from './game.js' */
/** @import { WordGame } from './word-board.js' */
/** @import { WordSquares } from './word-squares.js' */

const BLANK = '?';
const HELP = IS_BY_TOUCH
  ? 'Tap a square and then your tiles, or drag them there. A tap takes one back.'
  : 'Click a square and type, or drag tiles onto the board; a click takes one back. Space turns the word, and Enter plays it.';

export class WordTurn {
  /** The tiles laid so far, with their places in the rack. @type {{ at: string, letter: string, slot: number }[]} */
  #laid = [];
  /** While an exchange is being chosen, the places in the rack that are picked. @type {Set<number> | undefined} */
  #swapping;
  /** The engine's answer for the laid tiles, once it has come. @type {WordGame | undefined} */
  #judged;
  #judging = new AbortController();
  #isBlankNext = false;
  /** @type {string | undefined} */
  #lastClicked;

  /** @param {WordSquares} board @param {Host} host @param {Memory} memory */
  constructor(board, host, memory) {
    const { game } = board;
    this.board = board;
    this.host = host;
    this.memory = memory;
    this.rack = [...game.racks[(game.turn ?? 1) - 1].letters ?? ''];
    board.listener = { pick: (square) => this.#pickSquare(square), key: (event) => this.#key(event) };
    for (const [square, element] of board.buttons) {
      element.dataset.repeats = '';
      makeDraggable(element, () => this.#dragOf(this.#laid.find(({ at }) => at === square)?.slot));
    }
    this.tiles = this.rack.map((letter, slot) => {
      const tile = h('button', { type: 'button', ariaLabel: letter === BLANK ? 'blank' : letter, onclick: () => this.#pickTile(slot) }, this.#faceOf(slot));
      makeDraggable(tile, () => this.#dragOf(slot));
      return tile;
    });
    this.confirm = button('Play', () => this.#commit(), { className: 'primary' });
    this.undo = button('Clear', () => this.#clear());
    this.direction = button('', () => this.#turn(), { title: 'The way in which the next tile goes (Space)' });
    this.exchange = button('Exchange', () => this.#insteadOfTheWord('Exchange', () => this.#clear(new Set())), { disabled: game.bagCount === 0 });
    this.pass = button('Pass', () => this.#insteadOfTheWord('Pass', () => this.#play({ pass: true })));
    this.verdict = h('div', { className: 'verdict', role: 'status' });
    this.controls = h('div', { className: 'turn' },
      h('div', { className: 'hand', role: 'group', ariaLabel: 'Rack' }, ...this.tiles),
      h('div', { className: 'row' }, this.confirm, this.undo, this.direction, this.exchange, this.pass),
      this.verdict);
    this.#update();
  }

  /** @param {number} slot */
  #faceOf(slot) {
    const letter = this.rack[slot];
    return letter === BLANK ? tileFace('') : tileFace(letter, this.board.game.values[letter]);
  }

  /** Off the board, a tile goes back to the rack, and beside the one that it is dropped on. @param {number | undefined} slot */
  #dragOf(slot) {
    if (slot === undefined || this.#swapping) return undefined;
    const drop = async (/** @type {PointerEvent} */ event) => {
      const [at, earlier] = [this.board.squareUnder(event), this.#laid.find((tile) => tile.slot === slot)];
      if (at && this.#isTaken(at)) return;
      const [tile, under] = [this.tiles[slot], document.elementsFromPoint(event.clientX, event.clientY)];
      const other = this.tiles.find((own) => own !== tile && under.includes(own));
      other?.[other.compareDocumentPosition(tile) & Node.DOCUMENT_POSITION_PRECEDING ? 'after' : 'before'](tile);
      const letter = at && (earlier?.letter ?? await this.#letterFor(slot));
      this.#laid = this.#laid.filter((tile) => tile !== earlier);
      if (at && letter) this.#lay(slot, letter, at);
      else this.#judge();
    };
    return { face: this.#faceOf(slot), drop };
  }

  /** A second click on a square turns the direction. @param {string} square */
  #pickSquare(square) {
    const laid = this.#laid.find(({ at }) => at === square);
    if (laid) this.#takeBack(laid);
    else if (square === this.#lastClicked) this.#turn();
    this.#lastClicked = square;
  }

  /** @param {number} slot */
  async #pickTile(slot) {
    if (this.#swapping) {
      if (!this.#swapping.delete(slot)) this.#swapping.add(slot);
      return this.#update();
    }
    const letter = await this.#letterFor(slot);
    if (letter) this.#lay(slot, letter);
  }

  /** @param {number} slot */
  async #letterFor(slot) {
    if (this.rack[slot] !== BLANK) return this.rack[slot];
    const letter = await askForBlank(Object.keys(this.board.game.values));
    return letter && asBlank(letter);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [letter, last] = [letterOf(event), this.#laid.at(-1)];
    if (letter) this.#type(letter);
    else if (event.key === BLANK) this.#isBlankNext = true;
    else if (event.key === ' ') this.#turn();
    else if (event.key === 'Backspace' && last) this.#takeBack(last);
    else if (event.key === 'Escape' && (last || this.#swapping)) this.#clear();
    else if (event.key === 'Enter') this.#commit();
    else return false;
    return true;
  }

  /** Tiles on the board may be typed through or left out. A letter that the rack lacks takes a blank. @param {string} letter */
  #type(letter) {
    if (this.#swapping) return;
    const { cursor, onBoard, game } = this.board;
    /** @param {string} wanted */
    const slotOf = (wanted) => this.rack.findIndex((own, slot) => own === wanted && !this.#laid.some((tile) => tile.slot === slot));
    const own = this.#isBlankNext && slotOf(BLANK) >= 0 ? -1 : slotOf(letter);
    if (readTile(onBoard.get(cursor) ?? '').letter === letter) this.#goTo(this.#after(cursor));
    else if (own >= 0) this.#lay(own, letter);
    else if (slotOf(BLANK) >= 0 && letter in game.values) this.#lay(slotOf(BLANK), asBlank(letter));
    else this.#refuse(`there is no ${letter} left on the rack`);
  }

  /** On the first free square from `from`. @param {number} slot @param {string} letter */
  #lay(slot, letter, from = this.board.cursor) {
    let at = from;
    while (this.#isTaken(at)) at = this.#after(at);
    if (!this.board.buttons.has(at)) return this.#refuse('there is no free square that way');
    this.#laid.push({ at, letter, slot });
    this.#isBlankNext = false;
    this.#goTo(this.#after(at));
    this.#judge();
  }

  /** @param {{ at: string }} tile */
  #takeBack(tile) {
    this.#laid = this.#laid.filter((other) => other !== tile);
    this.#goTo(tile.at);
    this.#judge();
  }

  /** @param {Set<number>} [swapping] */
  #clear(swapping) {
    const [first] = this.#laid.splice(0);
    this.#swapping = swapping;
    this.#judge();
    if (swapping) this.tiles[0]?.focus();
    else this.#goTo(first?.at ?? this.board.cursor);
  }

  #turn() {
    this.memory.isDown = !this.memory.isDown;
    this.#update();
  }

  /** @param {string} action @param {() => void} act */
  async #insteadOfTheWord(action, act) {
    const text = `You have laid ${count(this.#laid.length, 'tile')}, which would go back to your rack unplayed.`;
    if (this.#laid.length === 0 || await ask(`${action} instead of playing?`, text, `${action} anyway`)) act();
  }

  #commit() {
    if (this.#swapping?.size) this.#play({ exchange: [...this.#swapping].map((slot) => this.rack[slot]).join('') });
    else if (this.#laid.length > 0 && !this.#judged?.stagedRefusal) this.#play({ tiles: this.#staged() });
  }

  /** @param {object} move */
  async #play(move) {
    const refusal = await this.host.play(move);
    if (refusal) this.#refuse(refusal);
  }

  /** @param {string} reason */
  #refuse(reason) {
    fill(this.verdict, h('p', { className: 'refusal' }, sentence(reason)));
  }

  #staged() {
    return this.#laid.map(({ at, letter }) => ({ at, letter }));
  }

  async #judge() {
    this.#judging.abort();
    const { signal } = (this.#judging = new AbortController());
    this.#judged = undefined;
    this.#update();
    if (this.#laid.length === 0) return;
    // If there is no answer, playing the word will say why.
    const judged = await this.host.tryOut({ staged: this.#staged() }, signal).catch(() => ({}));
    if (signal.aborted) return;
    this.#judged = judged;
    this.#update();
  }

  /** @param {string} square */
  #isTaken(square) {
    return this.board.onBoard.has(square) || this.#laid.some(({ at }) => at === square);
  }

  /** @param {string} square */
  #after(square) {
    return squareAt(moved(cellOf(square), this.memory.isDown ? STEPS.down : STEPS.right));
  }

  /** @param {string} square */
  #goTo(square) {
    this.#lastClicked = undefined;
    this.board.moveCursor(square);
    this.board.focus();
    this.memory.cursor = this.board.cursor;
  }

  #update() {
    const [{ board, memory }, swapping, laid, judged] = [this, this.#swapping, this.#laid, this.#judged];
    const isLegal = judged && !judged.stagedRefusal;
    board.show(laid, laid.length === 0 ? board.game.moves.findLast(({ kind }) => kind === 'place') : (isLegal && judged.staged) || undefined);
    board.element.dataset.direction = swapping ? '' : memory.isDown ? 'down' : 'across';
    this.tiles.forEach((tile, slot) => Object.assign(tile, { disabled: laid.some((own) => own.slot === slot), ariaPressed: swapping ? String(swapping.has(slot)) : null }));
    fill(this.confirm, swapping ? `Exchange ${count(swapping.size, 'tile')}` : 'Play').disabled = swapping ? swapping.size === 0 : !isLegal;
    fill(this.undo, swapping ? 'Cancel' : 'Clear').disabled = !swapping && laid.length === 0;
    fill(this.direction, memory.isDown ? 'Down' : 'Across');
    this.direction.hidden = this.exchange.hidden = this.pass.hidden = Boolean(swapping);
    this.verdict.ariaBusy = String(laid.length > 0 && !judged);
    if (judged?.stagedRefusal) this.#refuse(judged.stagedRefusal.message);
    else fill(this.verdict, swapping ? note('Pick the tiles to put back.') : laid.length === 0 ? note(HELP) : judged?.staged && verdictOn(judged.staged));
  }
}

/** @param {string} letter */
const asBlank = (letter) => (readTile(letter.toLowerCase()).isBlank ? letter.toLowerCase() : `[${letter}]`);
