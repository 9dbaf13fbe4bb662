// Keeps the store's result in step with its work.

import { Bundle } from '../engine/bundle.js';
import { Problem } from '../lib/problem.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Result, Store } from './store.js' */
/** @import { Work } from './work.js' */

const TYPING_PAUSE_MS = 200;

export class Maker {
  #request = new AbortController();
  /** Stands for the job that was last asked for. @type {string | undefined} */
  #asked;
  #isProposing = false;

  /** @param {Store} store @param {Engine} engine */
  constructor(store, engine) {
    this.store = store;
    this.engine = engine;
    store.subscribe(() => this.#follow());
  }

  /** Takes the work only if its maps can be made, as for a move in a game. Gives the refusal, if any. @param {Work} work */
  async propose(work) {
    const { store } = this;
    if (store.isBusy) return new Problem({ detail: 'Wait until the last change is done' });
    this.#isProposing = true;
    const before = store.work;
    const made = await this.#make(work, 0);
    if (!made) return new Problem({ detail: 'That was given up' });
    const result = store.work === before ? made : new Problem({ detail: 'You changed something else meanwhile' });
    if (result instanceof Problem) {
      store.update({ isBusy: false });
      return result;
    }
    this.#asked = this.#keyOf(work);
    store.change(work, undefined, { result, problem: undefined, isBusy: false });
  }

  stop() {
    this.#request.abort();
    const problem = this.#isProposing ? this.store.problem : new Problem({ detail: 'Stopped before the maps were made', mayPass: true });
    this.store.update({ problem, isBusy: false });
  }

  tryAgain() {
    this.#asked = undefined;
    this.#follow();
  }

  /** @param {Work} work */
  #keyOf(work) {
    return JSON.stringify([work.config, work.files, this.store.jobOf(work).files.size]);
  }

  async #follow() {
    const { store } = this;
    const key = this.#keyOf(store.work);
    if (key === this.#asked || store.linkProblem) return;
    [this.#asked, this.#isProposing] = [key, false];
    const result = await this.#make(store.work, store.typist ? TYPING_PAUSE_MS : 0);
    if (result) store.update(result instanceof Problem ? { problem: result, isBusy: false } : { result, problem: undefined, isBusy: false });
  }

  /** Gives nothing if a later request has taken over. @param {Work} work @param {number} delay @returns {Promise<Result | Problem | undefined>} */
  async #make(work, delay) {
    const { store } = this;
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    store.update({ isBusy: true });
    await new Promise((resolve) => setTimeout(resolve, delay));
    const started = performance.now();
    const result = await Bundle.make(this.engine, store.jobOf(work), signal).then(async (bundle) =>
      ({ bundle, first: await bundle.loadMap(), whole: store.presets.whole(work.config), milliseconds: performance.now() - started }))
      .catch(Problem.from);
    return signal.aborted ? undefined : result;
  }
}
