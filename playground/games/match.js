// What can be done to a game: start it, place a fleet, move, and end its secrecy. Each is a change to the work.

import { rollSecretSeed } from '../lib/seeds.js';
import { withOnlyConfig } from '../state/work.js';
import { GAME_KEYS, keysForMoves, movesOf, newGameId, reasonOf, withKeys } from './record.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Maker } from '../state/maker.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */
/** @import { Unit } from './fleet.js' */
/** @import { Host } from './game.js' */

/** From 1. @param {string[]} seats */
export const humansAmong = (seats) => seats.flatMap((who, index) => (who === 'human' ? [index + 1] : []));

/** @implements {Host} */
export class Match {
  /** @param {Store} store @param {Maker} maker @param {Engine} engine */
  constructor(store, maker, engine) {
    this.store = store;
    this.maker = maker;
    this.engine = engine;
  }

  get moves() {
    return movesOf(this.store.whole, this.#key);
  }

  /** @param {Json} keys */
  start(keys) {
    const [first] = humansAmong(keys.seats ?? keys.players);
    const placing = this.#key === 'battleGrid' ? { seat: first, units: [] } : undefined;
    const work = this.#workWith({ ...keys, ...keysForMoves([]), view: first });
    return this.#propose({ ...work, config: { ...work.config, seed: rollSecretSeed() }, hidden: first ? { id: newGameId(), placing } : undefined });
  }

  /** @param {Json} move */
  play(move) {
    return this.#propose(this.#workWith(keysForMoves([...this.moves, move])));
  }

  takeBack() {
    return this.#propose(this.#workWith(keysForMoves(this.moves.slice(0, -1))));
  }

  /** @param {Json} keys @param {AbortSignal} signal */
  async tryOut(keys, signal) {
    return (await this.engine.manifest(this.store.jobOf(this.#workWith(keys)), signal)).game;
  }

  /** @param {number} seat */
  lookAs(seat) {
    return this.#propose(this.#workWith({ view: seat }));
  }

  /** A fleet that is still being placed. @param {number} seat @param {Unit[]} units */
  keepFleet(seat, units) {
    const { work } = this.store;
    if (work.hidden) this.store.change({ ...work, hidden: { ...work.hidden, placing: { seat, units } } });
  }

  /** @param {number} seat @param {Unit[]} units */
  deploy(seat, units) {
    const { work: { hidden }, whole: { battleGrid } } = this.store;
    const humans = humansAmong(battleGrid.players);
    const next = humans.find((own) => own > seat);
    const deployments = [1, 2].map((own) => (own === seat ? units : battleGrid.deployments?.[own - 1] ?? null));
    const work = this.#workWith({ deployments, view: next ?? humans[0] });
    return this.#propose({ ...work, hidden: hidden && { id: hidden.id, placing: next ? { seat: next, units: [] } : undefined } });
  }

  /** It needs no answer, so it also leads out of a game that cannot be made. */
  showEverything() {
    this.store.change({ ...this.#workWith({ view: undefined }), hidden: undefined });
  }

  get #key() {
    return GAME_KEYS[this.store.whole.layout] ?? '';
  }

  /** @param {Json} keys */
  #workWith(keys) {
    return withOnlyConfig(this.store.work, withKeys(this.store.config, this.#key, keys));
  }

  /** Gives the reason if it is refused. @param {Work} work */
  async #propose(work) {
    if (this.store.work.brokenSince) return 'mend the config first';
    // A second click must not be played on a position that the first is about to change.
    const problem = this.store.isBusy ? undefined : await this.maker.propose(work);
    return problem && reasonOf(problem);
  }
}
