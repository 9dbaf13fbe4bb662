// Learns art from a finished map, and shows what was found with some maps like it.

import { openDialog, untilClosed } from '../lib/dialogs.js';
import { button, fill, h, note } from '../lib/dom.js';
import { withoutUndefined } from '../lib/json.js';
import { Problem } from '../lib/problem.js';
import { writeZip } from '../lib/zip.js';
import { seedCards } from '../page/compare.js';
import { download } from '../page/sharing.js';
import { withOnlyConfig } from '../state/work.js';
import { placesAround } from './arranging.js';
import { configOf } from './kinds.js';
import { sectionsOf } from './report.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Described } from './kinds.js' */

/** What was learned joins the user's files under this path. */
const FOLDER = 'learned/';
const MAPS_LIKE_IT = 4;

/** @param {string | undefined} path */
export const isLearned = (path) => Boolean(path?.startsWith(FOLDER));

export class Learning {
  /** The map that could not be learned from for want of a file. The next drop tries again. @type {string | undefined} */
  lacksFilesFor;

  /** @param {Store} store @param {Engine} engine */
  constructor(store, engine) {
    this.store = store;
    this.engine = engine;
  }

  get hasFindings() {
    return this.#files().has('report.md');
  }

  /** The map to learn from again, since a reload has lost what was learned. */
  get forgotten() {
    const { work, lostFiles } = this.store;
    return lostFiles.some((path) => path === work.origin?.name && isLearned(path)) ? work.learnedFrom : undefined;
  }

  /** @param {string} sample @param {Described[]} all */
  async learnFrom(sample, all) {
    const { store } = this;
    document.querySelector('dialog')?.close();
    const status = h('div', { role: 'status', className: 'stack' }, h('p', {}, 'Looking for its terrains and objects…'));
    const dialog = openDialog('learning', `Learning from ${sample}`, status);
    const signal = untilClosed(dialog);
    const places = placesAround(sample, all.filter(({ path }) => !isLearned(path)));
    const map = places.get(sample) ?? sample;
    const isAgain = map === this.forgotten;
    this.lacksFilesFor = undefined;
    try {
      const given = Object.entries(store.work.files).filter(([path]) => !isLearned(path));
      const own = Object.fromEntries([...given.filter(([path]) => !places.has(path)), ...[...places].map(([path, place]) => [place, store.work.files[path]])]);
      const { files } = await this.engine.learn(store.jobOf({ ...store.work, files: own }).files, [map], signal);
      for (const [name, read] of files) own[FOLDER + name] = await store.keepContent(await read());
      const text = await (await files.get('config.json')?.())?.text() ?? '';
      signal.throwIfAborted();
      const config = configOf({ path: `${FOLDER}config.json`, text }, { files: own }) ?? {};
      const work = isAgain ? store.work : withOnlyConfig(store.work, config);
      store.change({ ...work, files: own, origin: { name: `${FOLDER}config.json`, config }, learnedFrom: map });
      dialog.close();
      if (isAgain) store.say(`The art of ${map} is learned again, and your settings are kept.`);
      else await this.showFindings(all.filter(({ kind, path }) => kind === 'map' && path !== sample).length);
    } catch (error) {
      const { message, file, hint, code } = Problem.from(error);
      if (code === 'missing-file') this.lacksFilesFor = sample;
      const advice = this.lacksFilesFor ? 'Drop that file too, or the folder that holds it.' : hint;
      fill(status, h('p', { className: 'refusal' }, file ? `${file}: ${message}` : message), advice && note(advice));
    }
  }

  async saveArt() {
    download(await writeZip(new Map([...this.#files()].map(([name, file]) => [name, async () => file]))), 'learned.zip');
  }

  async showFindings(otherMaps = 0) {
    const { store } = this;
    const [files, map] = [this.#files(), store.work.learnedFrom];
    const sheet = h('img', { src: URL.createObjectURL(files.get('contact-sheet.png') ?? new Blob()), alt: 'The terrains and objects that were found' });
    const report = sectionsOf(await files.get('report.md')?.text() ?? '');
    const direct = () => {
      dialog.close();
      store.changeConfig(withoutUndefined({ ...store.work.origin?.config, mapName: undefined, baseMap: map, areas: [] }));
      store.say('This is your own map. Choose Area, and drag over what is to be made anew.');
    };
    const cards = h('div', { className: 'cards' });
    const dialog = openDialog('learned', `Learned from ${map}`,
      otherMaps > 0 && note(`To learn from ${otherMaps > 1 ? `one of the ${otherMaps} other maps` : 'the other map'} instead, choose it under Files.`),
      h('h2', {}, 'Maps like it'), cards,
      h('div', { className: 'row' }, button('Download the art', () => this.saveArt()), button('Roll areas of my own map', direct)),
      h('h2', {}, 'What was found'), ...report, h('div', { className: 'sheet', tabIndex: 0 }, sheet));
    dialog.addEventListener('close', () => URL.revokeObjectURL(sheet.src));
    const job = store.jobOf({ ...store.work, config: { ...store.work.origin?.config, seed: store.config.seed } });
    fill(cards, ...seedCards(this.engine, job, { first: 0, count: MAPS_LIKE_IT }, untilClosed(dialog), (seed) => {
      dialog.close();
      store.changeConfig({ ...job.config, seed });
    }));
  }

  /** Those that were learned, if the config began as theirs. */
  #files() {
    const { store } = this;
    const files = isLearned(store.work.origin?.name) ? [...store.jobOf().files] : [];
    return new Map(files.flatMap(([path, file]) => (isLearned(path) ? [[path.slice(FOLDER.length), file]] : [])));
  }
}
