// One move of a battle: a strike, a bomb or a skip.

import { ask } from '../lib/dialogs.js';
import { button, count, fill, h, note } from '../lib/dom.js';
import { bombOf, BOMBS, effectOf, reachOf, spelling } from './bombs.js';
import { WILDCARD } from './fleet.js';
import { capitalOf, choiceOf, letterOf, sentence, tileFace } from './game.js';

/** @import { BattleGame } from './battle-grid.js' */
/** @import { BattleSquares } from './battle-squares.js' */
/** @import { Host, Memory } from './game.js' */

const HOW_TO_AIM = { line: 'Choose row or column, and click the line.', cell: 'Click the cell.', block: 'Click its top left cell.', none: 'It needs no target.' };

export class BattleTurn {
  /** @type {string | undefined} */
  #aim;
  #input = h('input', { placeholder: 'Word bomb', ariaLabel: 'Word bomb', autocomplete: 'off', spellcheck: false });
  #line = choiceOf('Line to bomb', { row: 'row', column: 'column' }, 'row');
  #help = h('div', { className: 'verdict', role: 'status' });

  /** @param {BattleGame} game @param {BattleSquares} target @param {(aimed: string[]) => void} drawTarget @param {Host} host @param {Memory} memory */
  constructor(game, target, drawTarget, host, memory) {
    this.game = game;
    this.target = target;
    this.drawTarget = drawTarget;
    this.host = host;
    this.memory = memory;
    this.bank = [...game.banks[(game.turn ?? 1) - 1].letters ?? ''].sort();
    target.listener = { pick: (square) => this.#fire(square), key: (event) => this.#key(event), point: (square) => this.#point(square) };
    this.#input.oninput = this.#line.onchange = () => this.#update();
    this.#input.onkeydown = (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      if (bombOf(this.#word)?.target === 'none') this.#fire('');
      else target.focus();
    };
    this.tiles = this.bank.map((letter) => h('button', { type: 'button', ariaLabel: letter === WILDCARD ? 'wildcard' : letter, onclick: () => this.#add(letter) }, tileFace(letter)));
    this.fire = button('Fire', () => this.#fire(''), { className: 'primary' });
    this.clear = button('Clear', () => this.#spell(''));
    this.controls = h('div', { className: 'turn' },
      h('div', { className: 'hand', role: 'group', ariaLabel: 'Bank' }, ...this.tiles),
      h('div', { className: 'row bomb' }, this.#input, this.#line, this.fire, this.clear, button('Skip', () => this.#skip())),
      this.#help);
    this.#update();
  }

  get #word() {
    return [...this.#input.value.trim()].map(capitalOf).join('');
  }

  /** Why the word cannot be fired, as far as the page can tell. */
  get #fault() {
    const { fault } = spelling(this.#word, this.bank);
    return fault ?? (this.#word && !bombOf(this.#word) ? `a bomb needs ${BOMBS[0].letters} letters or more; clear the word to strike instead` : undefined);
  }

  /** @param {string | undefined} square */
  #point(square) {
    this.#aim = square;
    this.drawTarget(square ? reachOf(bombOf(this.#word), square, this.#line.value === 'column') : []);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const letter = letterOf(event);
    if (letter) this.#add(letter);
    else if (event.key === 'Backspace') this.#spell(this.#word.slice(0, -1));
    else if (event.key === 'Escape' && this.#word) this.#spell('');
    else if (event.key === ' ' && !this.#line.hidden) this.#spell(this.#word, this.#line.value === 'row' ? 'column' : 'row');
    else return false;
    return true;
  }

  /** @param {string} letter */
  #add(letter) {
    if (letter === WILDCARD) {
      this.#input.focus();
      return void fill(this.#help, note('Type the letter that the wildcard is to stand for.'));
    }
    const { fault } = spelling(this.#word + letter, this.bank);
    if (fault) this.#refuse(fault);
    else this.#spell(this.#word + letter);
  }

  /** @param {string} word */
  #spell(word, line = this.#line.value) {
    [this.#input.value, this.#line.value] = [word, line];
    this.#update();
    this.target.focus();
  }

  /** @param {string} square */
  #fire(square) {
    const [word, kind] = [this.#word, bombOf(this.#word)?.target];
    if (this.#fault) return this.#refuse(this.#fault);
    this.memory.cursor = this.target.cursor;
    const line = this.#line.value === 'row' ? square.slice(1) : square[0];
    this.#play(word ? { bomb: word, ...(kind !== 'none' && { target: kind === 'line' ? line : square }) } : { strike: square });
  }

  async #skip() {
    if (!this.#word || await ask('Skip instead of firing?', `${this.#word} would not be fired.`, 'Skip anyway')) this.#play({ skip: true });
  }

  /** @param {object} move */
  async #play(move) {
    const refusal = await this.host.play(move);
    if (refusal) this.#refuse(refusal);
  }

  /** @param {string} reason */
  #refuse(reason) {
    fill(this.#help, h('p', { className: 'refusal' }, sentence(reason)));
  }

  #update() {
    const [{ game }, word] = [this, this.#word];
    const [bomb, { spent, fault }] = [bombOf(word), spelling(word, this.bank)];
    this.tiles.forEach((tile, slot) => (tile.disabled = spent.includes(slot)));
    this.#line.hidden = bomb?.target !== 'line';
    this.fire.hidden = bomb?.target !== 'none';
    this.clear.hidden = !word;
    this.#point(this.#aim);
    const bonus = game.bonusShots > 0 ? ` You have ${count(game.bonusShots, 'bonus shot')}.` : '';
    const help = bomb ? `${bomb.name} ${effectOf(bomb, game.victory)}. ${HOW_TO_AIM[bomb.target]}`
      : word ? `A bomb needs ${BOMBS[0].letters} letters or more.` : `Click a cell of the enemy's waters to strike it, or spell a word from your bank.${bonus}`;
    if (fault) this.#refuse(fault);
    else fill(this.#help, note(help));
  }
}
