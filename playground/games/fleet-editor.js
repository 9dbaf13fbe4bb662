// Placing a fleet. A rule may be broken along the way, and is then shown; only a whole fleet can set sail.

import { button, fill, h, note } from '../lib/dom.js';
import { BattleSquares, unitFace } from './battle-squares.js';
import { makeDraggable } from './dragging.js';
import { checksOf, isAlike, limitOf, nameOfKind, placed, shuffled, squaresOf, TIERS, UNITS, WILDCARD, withTheRest } from './fleet.js';
import { letterOf } from './game.js';

/** @import { Kind, Unit } from './fleet.js' */

/** @type {Record<string, string>} */
const TITLES = {
  vowel: 'Vowels, three of each',
  common: 'Common, two of each',
  uncommon: 'Uncommon, two cells long',
  rare: 'Rare, two in all',
  wildcard: 'Wildcard',
  special: 'Specials',
};
const HELP = 'Choose a unit and then its square. Choose a placed one to move, turn or take it back.';

export class FleetEditor {
  board = new BattleSquares('Your fleet');
  /** What a click on the water places. @type {Kind | undefined} */
  #kind = TIERS.vowel[0];
  /** The placed unit that a click on the water moves instead. @type {Unit | undefined} */
  #lifted;
  #isDown = false;
  #checks = h('ul', { className: 'checks', ariaLabel: 'Rules of a fleet', ariaLive: 'polite' });
  #remark = h('p', { className: 'refusal', role: 'status' });

  /** @param {Unit[]} units @param {(units: Unit[]) => void} onChange @param {(units: Unit[]) => Promise<string | undefined>} onReady */
  constructor(units, onChange, onReady) {
    this.units = units;
    this.onChange = onChange;
    this.board.listener = { pick: (square) => this.#pick(square), key: (event) => this.#key(event) };
    for (const [square, element] of this.board.buttons) makeDraggable(element, () => this.#dragOf(this.#unitOn(square), this.#unitOn(square)));
    this.choices = Object.values(TIERS).flat().map((kind) => ({ kind, element: this.#choiceOf(kind) }));
    const tiers = Object.entries(TIERS).map(([tier, kinds]) => h('div', { role: 'group', ariaLabel: TITLES[tier] },
      note(TITLES[tier]), h('div', { className: 'row' }, ...this.choices.filter(({ kind }) => kinds.includes(kind)).map(({ element }) => element))));
    this.turn = button('Turn', () => this.#turn(), { title: 'Turns a long unit (Space)' });
    this.takeBack = button('Take back', () => this.#remove(this.#lifted), { title: 'Takes the chosen unit off the grid (Delete)' });
    this.rest = button('Place the rest', () => this.#arrange(withTheRest(this.units)));
    this.ready = button('Ready', async () => fill(this.#remark, await onReady(this.units)), { className: 'primary' });
    this.boards = [this.board.element];
    this.controls = h('div', { className: 'turn' },
      h('div', { className: 'row' }, this.turn, this.takeBack, this.rest, button('Shuffle', () => this.#arrange(shuffled(this.units))), this.ready),
      this.#remark, this.#checks, note(HELP), h('div', { className: 'palette' }, ...tiers));
    this.#update();
  }

  focus() {
    this.board.focus();
  }

  /** @param {Kind} kind */
  #choiceOf(kind) {
    const onclick = () => {
      [this.#kind, this.#lifted] = [kind, undefined];
      this.#update();
    };
    const element = h('button', { type: 'button', ariaLabel: nameOfKind(kind), onclick }, unitFace(kind));
    makeDraggable(element, () => this.#dragOf(kind, undefined));
    return element;
  }

  /** Off the grid, a unit is taken back. @param {Kind | undefined} kind @param {Unit | undefined} unit */
  #dragOf(kind, unit) {
    const drop = (/** @type {PointerEvent} */ event) => {
      const square = this.board.squareUnder(event);
      if (square && kind) this.#put(kind, square, unit);
      else this.#remove(unit);
    };
    return kind && { face: unitFace(kind), drop };
  }

  /** @param {string} square */
  #unitOn(square) {
    return this.units.findLast((unit) => squaresOf(unit).includes(square));
  }

  /** @param {string} square */
  #pick(square) {
    const [unit, kind] = [this.#unitOn(square), this.#lifted ?? this.#kind];
    if (!unit && kind) return this.#put(kind, square, this.#lifted);
    this.#lifted = unit === this.#lifted ? undefined : unit;
    this.#update();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [letter, { cursor }] = [event.key === '*' ? WILDCARD : letterOf(event), this.board];
    const kind = Object.values(TIERS).flat().find((own) => own.letter === letter);
    if (kind) this.#put(kind, cursor, this.#unitOn(cursor));
    else if (event.key === ' ') this.#turn(this.#lifted ?? this.#unitOn(cursor));
    else if (event.key === 'Backspace' || event.key === 'Delete') this.#remove(this.#lifted ?? this.#unitOn(cursor));
    else return false;
    return true;
  }

  /** @param {Kind} kind @param {string} square @param {Unit | undefined} replaced */
  #put(kind, square, replaced, isDown = replaced ? replaced.down : this.#isDown) {
    const unit = placed(kind, square, isDown);
    this.#change([...this.units.filter((other) => other !== replaced), unit]);
    return unit;
  }

  /** The chosen unit, or else the next that is placed. */
  #turn(unit = this.#lifted) {
    if (!unit) this.#isDown = !this.#isDown;
    else if (squaresOf(unit).length > 1) this.#lifted = this.#put(unit, unit.at, unit, !unit.down);
    this.#update();
    if (unit && squaresOf(unit).length < 2) fill(this.#remark, 'Only a unit of two cells can be turned.');
  }

  /** @param {Unit | undefined} unit */
  #remove(unit) {
    this.#change(this.units.filter((other) => other !== unit));
    this.focus();
  }

  /** @param {Unit[] | undefined} units */
  #arrange(units) {
    if (!units) return void fill(this.#remark, 'There is no room for the rest. Move a few units, or shuffle first.');
    this.#change(units);
    // The button that had the focus may now be disabled.
    if (!this.controls.querySelector(':focus:enabled')) this.ready.focus();
  }

  /** @param {Unit[]} units */
  #change(units) {
    [this.units, this.#lifted] = [units, undefined];
    this.#update();
    this.onChange(units);
  }

  #update() {
    const { units } = this;
    const checks = checksOf(units);
    const broken = checks.flatMap(({ culprits }) => culprits);
    this.board.show(units, [], { wrong: broken.flatMap(squaresOf), chosen: this.#lifted ? squaresOf(this.#lifted) : [] });
    fill(this.#checks, ...checks.map(({ text, isMet, culprits }) => h('li', { className: culprits.length > 0 ? 'broken' : isMet ? 'met' : '' }, text)));
    fill(this.#remark);
    for (const { kind, element } of this.choices) {
      element.ariaPressed = String(!this.#lifted && kind === this.#kind);
      element.classList.toggle('spent', units.filter((unit) => isAlike(unit, kind)).length >= limitOf(kind));
    }
    fill(this.turn, this.#lifted ? 'Turn' : `Turn: ${this.#isDown ? 'down' : 'across'}`);
    this.takeBack.disabled = !this.#lifted;
    this.rest.disabled = units.length >= UNITS || broken.length > 0;
    this.ready.disabled = !checks.every(({ isMet }) => isMet);
  }
}
