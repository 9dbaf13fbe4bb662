// The page's state, all of it but how the map is looked at. Parts of the page change it here, and are told of each change.

import { checksumOf } from '../lib/checksum.js';
import { isSame } from '../lib/json.js';
import { withConfig } from './work.js';

/** @import { Bundle } from '../engine/bundle.js' */
/** @import { Job } from '../engine/engine.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Problem } from '../lib/problem.js' */
/** @import { LoadedMap } from '../map/tiled.js' */
/** @import { Presets } from './presets.js' */
/** @import { Work } from './work.js' */

/** @typedef {{ bundle: Bundle, first: LoadedMap, whole: Json, milliseconds: number }} Result */
/** @typedef {{ text: string, actions?: Record<string, () => void> }} Notice */
/** @typedef {Pick<Store, 'result' | 'problem' | 'isBusy' | 'notice' | 'linkProblem'>} Outcome */

const MOST_STEPS = 200;
/** Typing into one control is one step until it rests this long. */
const STEP_PAUSE_MS = 1000;

export class Store {
  /** @type {Work[]} */
  past = [];
  /** @type {Work[]} */
  future = [];
  /** The control whose typing made the last change. @type {Element | undefined} */
  typist;
  /** Whether the last change went on with the step before it. */
  isSameStep = false;
  /** The last maps that were made, which may be of earlier work. @type {Result | undefined} */
  result;
  /** Why the present work has no maps. @type {Problem | undefined} */
  problem;
  /** Why the address could not be opened. Nothing is made until the user has chosen how to go on. @type {Problem | undefined} */
  linkProblem;
  isBusy = false;
  /** What the last action did, until the next. @type {Notice | undefined} */
  notice;
  /** The contents of the user's files, those that only undo can bring back too. A reload loses them. @type {Map<string, Blob>} */
  #contents = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #changedAt = 0;

  /** @param {Presets} presets @param {Work} work */
  constructor(presets, work) {
    this.presets = presets;
    this.work = work;
  }

  get config() {
    return this.work.config;
  }

  /** The config laid over its preset. */
  get whole() {
    return this.presets.whole(this.config);
  }

  /** The result, if it is that of the work as it stands. */
  get currentResult() {
    return this.isBusy || this.problem || this.linkProblem || this.work.brokenSince ? undefined : this.result;
  }

  get lostFiles() {
    return Object.keys(this.work.files).filter((path) => !this.#contents.has(this.work.files[path]));
  }

  /** @returns {Job} */
  jobOf({ config, files } = this.work) {
    return { config, files: new Map(Object.entries(files).flatMap(([path, key]) => {
      const content = this.#contents.get(key);
      return content ? [[path, content]] : [];
    })) };
  }

  /** Gives the key for `Work.files`. It keeps a copy, since a browser cannot read a file that has changed on disk. @param {Blob} file */
  async keepContent(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const key = `${bytes.length}-${checksumOf(bytes)}`;
    if (!this.#contents.has(key)) this.#contents.set(key, new Blob([bytes]));
    return key;
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<Outcome>} outcome */
  update(outcome = {}) {
    Object.assign(this, outcome);
    for (const listener of this.#listeners) listener();
  }

  /** @param {string} text @param {Notice['actions']} [actions] */
  say(text, actions) {
    this.update({ notice: { text, actions } });
  }

  /** Makes a step that can be undone. @param {Work} work @param {Element} [typist] @param {Partial<Outcome>} [outcome] */
  change(work, typist, outcome) {
    const isTypingOn = Boolean(typist) && typist === this.typist && performance.now() - this.#changedAt < STEP_PAUSE_MS;
    const isUnchanged = isSame(work, this.work);
    const isSameStep = isTypingOn || isUnchanged;
    // Undo must neither take back a hidden move nor bring a hidden game into the open.
    if (!isSameStep && !this.work.hidden) this.past = [...this.past, this.work].slice(-MOST_STEPS);
    if (!isUnchanged) this.future = [];
    this.#changedAt = performance.now();
    this.#take(work, { typist, isSameStep: isSameStep || Boolean(this.work.hidden) }, outcome);
  }

  /** @param {Json} config @param {Element} [typist] */
  changeConfig(config, typist) {
    this.change(withConfig(this.work, config), typist);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** @param {Work[]} from @param {Work[]} to */
  #step(from, to) {
    const work = this.work.hidden ? undefined : from.pop();
    if (!work) return;
    to.push(this.work);
    this.#take(work, { typist: undefined, isSameStep: false });
  }

  /** @param {Work} work @param {Pick<Store, 'typist' | 'isSameStep'>} cause @param {Partial<Outcome>} [outcome] */
  #take(work, cause, outcome) {
    Object.assign(this, { work }, cause);
    this.update({ notice: undefined, linkProblem: undefined, ...outcome });
  }
}
