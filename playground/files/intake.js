// Decides what files that have come in mean for the work, and says so.

import { count, listed } from '../lib/dom.js';
import { isSame, rebased, textsIn } from '../lib/json.js';
import { nameOf } from '../lib/paths.js';
import { Problem } from '../lib/problem.js';
import { withOnlyConfig, withText } from '../state/work.js';
import { configOf, describeAll, usedBy } from './kinds.js';
import { isLearned } from './learning.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Notice, Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */
/** @import { Source } from './dropping.js' */
/** @import { Described } from './kinds.js' */
/** @import { Learning } from './learning.js' */

const MOST_NAMED = 3;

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

  /** @param {Promise<Source[]>} coming */
  async add(coming) {
    try {
      const sources = await coming;
      if (sources.length === 0) return this.store.say('There were no files in that. Hidden ones are left out.');
      await this.#take(sources);
    } catch (error) {
      this.store.say(`The files could not be read: ${Problem.from(error).message}`);
    }
  }

  /** Takes in what was saved since it was dropped. A browser lets only a dropped folder be read again. */
  async checkDisk() {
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
    if (changed.length > 0) await this.add(Promise.resolve(changed));
    if (closed.length > 0) this.store.say(`Changed on disk: ${some(closed)}. The map has what was dropped; drop ${closed.length > 1 ? 'them' : 'it'} again to see the change.`);
  }

  /** Makes a config or a composite the start of the work. @param {Described} file */
  use(file, work = this.store.work) {
    const { store } = this;
    if (file.kind === 'composite') return store.change({ ...withOnlyConfig(work, { compositeElementsFile: file.path }), origin: undefined });
    const config = configOf(file, work);
    store.change(config ? { ...withOnlyConfig(work, config), origin: { name: file.path, config } } : { ...withText(work, file.text), origin: undefined });
  }

  /** @param {Source[]} sources */
  async #take(sources) {
    const { store } = this;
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
    const notice = this.#apply({ ...store.work, files: work.files }, all, all.filter(({ path }) => paths.includes(path)));
    if (notice) store.update({ notice });
  }

  /** A loose file takes the place of the one of its name that the work has or lacks. @param {string} path */
  #placesFor(path) {
    const { work, problem } = this.store;
    const known = [...new Set([...Object.keys(work.files), ...textsIn(work.config), problem?.file ?? ''])].filter((own) => !own.startsWith('builtin:'));
    // What a reload has lost of the learned art is made again, not dropped.
    const alike = known.includes(path) ? [] : known.filter((own) => own.endsWith(`/${path}`) && !(this.learning.forgotten && isLearned(own)));
    return alike.length > 0 ? alike : [path];
  }

  /** @param {Work} work @param {Described[]} all @param {Described[]} dropped @returns {Notice | undefined} */
  #apply(work, all, dropped) {
    const { store, learning } = this;
    if (work.hidden) return void store.change(work);
    const [configs, used] = [dropped.filter(({ kind }) => kind === 'config'), usedBy(work.config, all)];
    const awaited = all.filter(({ kind, path }) => kind === 'map' && nameOf(path) === nameOf(learning.lacksFilesFor ?? learning.forgotten ?? ''));
    if (awaited.length > 0 && (learning.forgotten || dropped.every(({ kind }) => kind === 'other') || awaited.some((map) => dropped.includes(map)))) {
      store.change(work);
      return void learning.learnFrom((awaited.find((map) => dropped.includes(map)) ?? awaited[0]).path, all);
    }
    const origin = configs.find(({ path }) => path === work.origin?.name);
    if (origin) return this.#renew(work, origin);
    const isWanted = dropped.some(({ path }) => used.has(path) && (this.store.problem || path in store.work.files));
    const starters = configs.length > 0 ? configs : dropped.filter(({ kind }) => kind === 'composite' && !isWanted);
    if (starters.length === 1) {
      this.use(starters[0], work);
      return store.work.brokenSince ? { text: `${starters[0].path} has a mistake. It is open under Config.` } : { text: `Using ${starters[0].path}.` };
    }
    store.change(work);
    if (starters.length > 1) {
      const actions = Object.fromEntries(starters.slice(0, MOST_NAMED).map((file) => [`Use ${nameOf(file.path)}`, () => this.use(file)]));
      return { text: `There are ${count(starters.length, starters[0].kind)}. Choose one, here or under Files.`, actions };
    }
    const sample = dropped.filter(({ kind, path }) => kind === 'map' && !used.has(path)).sort((a, b) => b.cells - a.cells).at(0)?.path;
    if (!isWanted && sample) return void learning.learnFrom(sample, all);
    const idle = dropped.map(({ path }) => path).filter((path) => !used.has(path));
    if (idle.length === 0) return { text: `Using ${some(dropped.map(({ path }) => path))}.` };
    const advice = used.size === 0 ? ' To change built-in art, drop the folder that "tilewright init" makes.' : '';
    return { text: `Not used, since neither the config nor its art names it: ${some(idle)}.${advice}` };
  }

  /** What was changed in the file since joins what was changed in the page. @param {Work} work @param {Described} file */
  #renew(work, file) {
    const config = configOf(file, work);
    if (!config) {
      this.store.change(withText(work, file.text));
      return { text: `${file.path} has a mistake. It is open under Config.` };
    }
    const joined = isSame(config, work.origin?.config) ? work : withOnlyConfig(work, rebased(work.config, work.origin?.config, config));
    this.store.change({ ...joined, origin: { name: file.path, config } });
    return { text: 'The files are taken in again, and your settings are kept.', actions: { [`Start again from ${nameOf(file.path)}`]: () => this.use(file) } };
  }
}

/** @param {File} file */
const stampOf = (file) => `${file.size} ${file.lastModified}`;
