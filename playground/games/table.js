// The table at which a board game is played. It takes the place of the map, which is one click away.

import { ask, openDialog } from '../lib/dialogs.js';
import { button, fill, find, h, note, setText } from '../lib/dom.js';
import { BATTLE_GRID } from './battle-grid.js';
import { openCodex } from './codex.js';
import { drawCurtain, removeCurtain } from './curtain.js';
import { FleetEditor } from './fleet-editor.js';
import { sentence } from './game.js';
import { humansAmong, Match } from './match.js';
import { headlineOf, moveList, scoreboard } from './summary.js';
import { WORD_BOARD } from './word-board.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Maker } from '../state/maker.js' */
/** @import { Result, Store } from '../state/store.js' */
/** @import { Game, Memory, Position, Rules } from './game.js' */

/** @type {Record<Game['kind'], Rules<any>>} */
const RULES = { 'word-board': WORD_BOARD, 'battle-grid': BATTLE_GRID };

export class Table {
  #element = find('section', 'table');
  #mapSwitch = find('button', 'show-board-map');
  /** The hidden game, and the seat whose player has said that they hold the device. @type {{ id?: string, seat?: number }} */
  #seated = {};
  /** What the table was last laid for. @type {unknown[]} */
  #laidFor = [];
  /** The last result that was made for the game at hand. @type {Result | undefined} */
  #result;
  /** @type {FleetEditor | undefined} */
  #editor;
  /** @type {Memory} */
  #memory = {};
  /** Whether the next position follows an action at the table, and so should get the focus. */
  #wantsFocus = false;

  /** @param {Store} store @param {Maker} maker @param {Engine} engine */
  constructor(store, maker, engine) {
    this.store = store;
    this.engine = engine;
    this.match = new Match(store, maker, engine);
    this.#mapSwitch.onclick = () => this.#showAsMap(!document.body.classList.contains('board-as-map'));
    store.subscribe(() => this.#show());
  }

  /** @param {boolean} isMap */
  #showAsMap(isMap) {
    document.body.classList.toggle('board-as-map', isMap);
    setText(this.#mapSwitch, isMap ? 'Back to the game' : 'Show as a Tiled map');
  }

  #show() {
    const { work: { hidden }, result, isBusy, problem } = this.store;
    if (hidden?.id !== this.#seated.id) [this.#seated, this.#result] = [{ id: hidden?.id }, undefined];
    if (!isBusy) this.#result = problem ? undefined : result;
    /** @type {Game | undefined} */
    const game = this.#result?.bundle.manifest.game;
    document.body.classList.toggle('playing', Boolean(game ?? hidden ?? result?.bundle.manifest.game));
    // Until a fleet is placed, the map has an automatic one.
    this.#mapSwitch.hidden = Boolean(hidden?.placing);
    if (hidden?.placing) this.#showAsMap(false);
    if (hidden && game && !game.turn) return this.match.showEverything();

    const laidFor = [this.#result, hidden?.id, hidden?.placing?.seat, this.#seated.seat];
    const isPlacedElsewhere = this.#editor && hidden?.placing && this.#editor.units !== hidden.placing.units;
    if (!isPlacedElsewhere && laidFor.every((part, index) => part === this.#laidFor[index])) return;
    this.#editor = undefined;
    this.#laidFor = laidFor;
    const rules = game && RULES[game.kind];
    const isShared = hidden && rules && humansAmong(rules.seatsOf(game)).length > 1;
    if (isShared && this.#seated.seat !== game.view) {
      fill(this.#element);
      const seat = hidden.placing?.seat ?? game.turn ?? 1;
      return drawCurtain(rules.nameOf(game, seat), () => this.#sitDown(seat, game));
    }
    removeCurtain();
    if (rules) this.#lay(game, rules);
    else fill(this.#element, hidden && h('div', { className: 'row' }, this.#leaveButton()));
  }

  /** @param {Game} game @param {Rules<any>} rules */
  #lay(game, rules) {
    const { store, match } = this;
    const { hidden } = store.work;
    const { turn, view } = game;
    const placing = hidden?.placing;
    const isHumans = turn !== null && rules.seatsOf(game)[turn - 1] === 'human' && !store.whole[rules.key]?.gcg;
    const host = { play: (/** @type {object} */ move) => this.#act(() => match.play(move)), tryOut: match.tryOut.bind(match) };
    this.#editor = placing
      && new FleetEditor(placing.units, (units) => match.keepFleet(placing.seat, units), (units) => this.#act(() => match.deploy(placing.seat, units)));
    /** @type {Position} */
    const position = this.#editor ?? rules.show(game, isHumans && (view === 'all' || view === turn) ? host : undefined, this.#memory);
    const handOver = isHumans && !position.controls && button(`Hand over to ${rules.nameOf(game, turn)}`, () => this.#handOver(turn), { className: 'primary' });
    const newGame = !hidden && button('New game', () => this.#setUp(game, rules), { className: 'primary' });
    const headline = placing ? `${rules.nameOf(game, placing.seat)}, place your fleet` : headlineOf(game, rules);
    const [board, ...otherBoards] = position.boards;

    fill(this.#element,
      h('div', { className: 'table-head' },
        h('h2', { className: 'headline', role: 'status' }, headline), button('How to play', () => openCodex(this.engine, rules, game)), newGame),
      h('div', { className: `play ${game.kind}` }, board, h('div', { className: 'stack' },
        position.controls, handOver, rules.endingOf(game),
        !placing && scoreboard(game, rules), note(rules.factsOfGame(game)), moveList(game, rules)), ...otherBoards),
      h('div', { className: 'row table-foot' },
        !hidden && match.moves.length > 0 && button('Take back a move', () => this.#act(() => match.takeBack())),
        hidden && this.#leaveButton(),
        view === 'all' && turn !== null && note('This board is open, so everyone sees everything. New game hides racks and fleets.')));
    if (this.#wantsFocus) (handOver || (turn ? position : newGame) || position).focus();
    if (this.#wantsFocus && !turn) this.#element.scrollTo(0, 0);
    this.#wantsFocus = false;
  }

  /** Gives the reason if it is refused. @param {() => Promise<string | undefined>} action */
  async #act(action) {
    this.#wantsFocus = true;
    const refusal = await action();
    if (refusal) this.#wantsFocus = false;
    return refusal;
  }

  /** @param {number} seat */
  #handOver(seat) {
    if (!this.#seated.seat) return this.#act(() => this.match.lookAs(seat));
    this.#seated.seat = undefined;
    this.#show();
  }

  /** @param {number} seat @param {Game} game */
  async #sitDown(seat, game) {
    const refusal = game.view === seat ? undefined : await this.match.lookAs(seat);
    if (refusal) return sentence(refusal);
    if (this.store.isBusy) return undefined;
    // Where the last player was looking is theirs to know.
    [this.#seated.seat, this.#memory, this.#wantsFocus] = [seat, {}, true];
    this.#show();
  }

  #leaveButton() {
    return button('Leave, and show everything', async () => {
      if (await ask('Leave the game?', 'Every rack, fleet and the seed will be on show, and they cannot be hidden again.', 'Show everything')) this.match.showEverything();
    }, { className: 'quiet' });
  }

  /** @param {Game} game @param {Rules<any>} rules */
  #setUp(game, rules) {
    const { fields, read } = rules.setUp(game);
    const refusal = h('p', { className: 'refusal', role: 'alert' });
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const keys = this.store.isBusy ? 'Wait until the board is made.' : read();
      if (typeof keys === 'string') return void fill(refusal, keys);
      // While it is open, nothing else can take the focus.
      dialog.close();
      const reason = await this.#act(() => this.match.start(keys));
      if (reason) this.store.say(`The game could not be started: ${reason}.`);
    };
    const form = h('form', { className: 'stack', onsubmit }, ...fields, refusal, h('button', { className: 'primary' }, 'Start'));
    const dialog = openDialog('new-game', 'New game', form);
    /** @type {HTMLElement | null} */ (form.querySelector('input, select'))?.focus();
  }
}
