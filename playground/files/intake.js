// Decides what files that have come in mean for the work, and says so.

import { count, listed } from '../lib/dom.js';
import { isSame, rebased, textsIn } from '../lib/json.js';
import { nameOf } from '../lib/paths.js';
import { Problem } from '../lib/problem.js';
import { readConfig } from '../lib/syntax.js';
import { withConfig, withOnlyConfig, withText } from '../state/work.js';
import { configOf, describeAll, usedBy } from './kinds.js';
import { isLearned } from './learning.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Notice, Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */
/** @import { Source } from './dropping.js' */
/** @import { Described } from './kinds.js' */
/** @import { Learning } from './learning.js' */

const MOST_NAMED = 3;
/** @type {Notice} */
const SAID_ELSEWHERE = { text: '' };

/** @param {string[]} paths */
const some = (paths) => listed(paths.length > MOST_NAMED + 1 ? [...paths.slice(0, MOST_NAMED), `${paths.length - MOST_NAMED} more`] : paths);

export class Intake {
  /** Where each file came from, and its state on disk then. @type {Map<string, { source: Source, stamp: string }>} */
  #onDisk = new Map();

  /** @param {Store} store @param {Json} schema @param {Learning} learning */
  constructor(store, schema, learning) {
    this.store = store;
    this.schema = schema;
    this.learning = learning;
  }

  /** @param {Promise<Source[]>} coming @param {boolean} [isUnasked] They were only saved, and so must start nothing new. */
  async add(coming, isUnasked) {
    try {
      const sources = await coming;
      if (sources.length === 0) return this.store.say('There were no files in that. Hidden ones are left out.');
      await this.#take(sources, isUnasked);
    } catch (error) {
      this.store.say(`The files could not be read: ${Problem.from(error).message}`);
    }
  }

  /** Takes in what was saved since it was dropped. A browser lets only a dropped folder be read again. */
  async checkDisk() {
    if (this.store.work.hidden) return;
    const [changed, closed] = [/** @type {Source[]} */ ([]), /** @type {string[]} */ ([])];
    await Promise.all([...this.#onDisk].filter(([path]) => path in this.store.work.files).map(async ([path, { source, stamp }]) => {
      try {
        const file = await source.open();
        if (stampOf(file) !== stamp) changed.push({ ...source, path });
        else await file.slice(0, 1).arrayBuffer();
      } catch {
        closed.push(path);
      }
    }));
    if (changed.length > 0) await this.add(Promise.resolve(changed), true);
    if (closed.length > 0) this.store.say(`Changed on disk: ${some(closed)}. The map has what was dropped; drop ${closed.length > 1 ? 'them' : 'it'} again to see the change.`);
  }

  /** Makes a config or a composite the start of the work. @param {Described} file */
  use(file, work = this.store.work) {
    const { store } = this;
    if (file.kind === 'composite') return store.change({ ...withOnlyConfig(work, { compositeElementsFile: file.path }), origin: undefined });
    const config = configOf(file, work);
    const origin = { name: file.path, config: config ?? work.config, wasBroken: !config };
    store.change({ ...(config ? withOnlyConfig(work, config) : withText(work, file.text)), origin });
  }

  /** @param {Source[]} sources @param {boolean} [isUnasked] */
  async #take(sources, isUnasked) {
    const { store } = this;
    if (store.work.hidden) return store.say('No files are taken in during a hidden game.');
    const read = await Promise.all(sources.map(async (source) => {
      const file = await source.open();
      return { source, file, key: await store.keepContent(file) };
    }));
    const kinds = await describeAll(new Map(read.map(({ source, file }) => [source.path, file])), this.schema);
    const places = sources.map(({ path }) => (kinds.some(({ kind }) => kind === 'config') ? [path] : this.#placesFor(path)));
    const unclear = sources.find((_, index) => places[index].length > 1);
    if (unclear) return store.say(`${unclear.path} could be any of ${some(places[sources.indexOf(unclear)])}. Drop it with its folder.`);

    const [before, paths] = [store.work, places.flat()];
    const work = { ...before, files: { ...before.files, ...Object.fromEntries(read.map(({ key }, index) => [paths[index], key])) } };
    read.forEach(({ source, file }, index) => this.#onDisk.set(paths[index], { source, stamp: stampOf(file) }));
    const all = await describeAll(store.jobOf(work).files, this.schema);
    const [joined, dropped] = [{ ...store.work, files: work.files }, all.filter(({ path }) => paths.includes(path))];
    const notice = this.#goOn(joined, all, dropped) ?? (isUnasked ? this.#keep(joined, all, dropped) : this.#start(joined, all, dropped));
    if (notice.text) store.update({ notice });
  }

  /** A loose file takes the place of the one of its name that the work has or lacks. @param {string} path */
  #placesFor(path) {
    const { work, problem } = this.store;
    const known = [...new Set([...Object.keys(work.files), ...textsIn(work.config), problem?.file ?? ''])].filter((own) => !own.startsWith('builtin:'));
    // What a reload has lost of the learned art is made again, not dropped.
    const alike = known.includes(path) ? [] : known.filter((own) => own.endsWith(`/${path}`) && !(this.learning.forgotten && isLearned(own)));
    return alike.length > 0 ? alike : [path];
  }

  /** Nothing, unless the work waits for these files or began with one. @param {Work} work @param {Described[]} all @param {Described[]} dropped */
  #goOn(work, all, dropped) {
    const { store, learning } = this;
    const awaited = all.filter(({ kind, path }) => kind === 'map' && nameOf(path) === nameOf(learning.lacksFilesFor ?? learning.forgotten ?? ''));
    const again = awaited.find((map) => dropped.includes(map));
    if (again || (awaited.length > 0 && dropped.every(({ kind }) => kind === 'other'))) {
      store.change(work);
      learning.learnFrom((again ?? awaited[0]).path, all);
      return SAID_ELSEWHERE;
    }
    const origin = dropped.find(({ kind, path }) => kind === 'config' && path === work.origin?.name);
    return origin && this.#renew(work, origin);
  }

  /** @param {Work} work @param {Described[]} all @param {Described[]} dropped @returns {Notice} */
  #start(work, all, dropped) {
    const { store, learning } = this;
    const [configs, used] = [dropped.filter(({ kind }) => kind === 'config'), usedBy(work.config, all)];
    const isWanted = dropped.some(({ path }) => used.has(path) && (store.problem || path in store.work.files));
    const starters = configs.length > 0 ? configs : dropped.filter(({ kind }) => kind === 'composite' && !isWanted);
    if (starters.length === 1) {
      this.use(starters[0], work);
      return store.work.brokenSince ? { text: `${starters[0].path} has a mistake. It is open under Config.` } : { text: `Using ${starters[0].path}.` };
    }
    const kept = this.#keep(work, all, dropped);
    if (starters.length > 1) {
      const actions = Object.fromEntries(starters.slice(0, MOST_NAMED).map((file) => [`Use ${nameOf(file.path)}`, () => this.use(file)]));
      return { text: `There are ${count(starters.length, starters[0].kind)}. Choose one, here or under Files.`, actions };
    }
    const sample = dropped.filter(({ kind, path }) => kind === 'map' && !used.has(path)).sort((a, b) => b.cells - a.cells).at(0)?.path;
    if (isWanted || !sample) return kept;
    learning.learnFrom(sample, all);
    return SAID_ELSEWHERE;
  }

  /** Takes only the files. @param {Work} work @param {Described[]} all @param {Described[]} dropped @returns {Notice} */
  #keep(work, all, dropped) {
    this.store.change(work);
    const [used, paths] = [usedBy(work.config, all), dropped.map(({ path }) => path)];
    const idle = paths.filter((path) => !used.has(path));
    if (idle.length === 0) return { text: `Using ${some(paths)}.` };
    const advice = used.size === 0 ? ' To change built-in art, drop the folder that "tilewright init" makes.' : '';
    return { text: `Not used, since neither the config nor its art names it: ${some(idle)}.${advice}` };
  }

  /** What was changed in the file since joins what was changed in the page. @param {Work} work @param {Described} file @returns {Notice} */
  #renew(work, file) {
    const [config, { origin }] = [configOf(file, work), work];
    const actions = { [`Start again from ${nameOf(file.path)}`]: () => this.use(file) };
    if (!config) {
      const { mistake } = readConfig(file.text);
      this.store.change(work);
      return { text: `${file.path} has a mistake in line ${mistake?.line}, so the page keeps what it had. ${mistake?.message}`, actions };
    }
    const join = origin?.wasBroken ? withOnlyConfig : withConfig;
    const joined = isSame(config, origin?.config) && !origin?.wasBroken ? work : join(work, rebased(work.config, origin?.config, config));
    this.store.change({ ...joined, origin: { name: file.path, config } });
    return { text: 'The files are taken in again, and your settings are kept.', actions };
  }
}

/** @param {File} file */
const stampOf = (file) => `${file.size} ${file.lastModified}`;
