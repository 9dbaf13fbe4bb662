// Learns art from a finished map, and shows what was found with some maps like it.

import { openDialog, untilClosed } from '../lib/dialogs.js';
import { button, fill, h, note } from '../lib/dom.js';
import { withoutUndefined } from '../lib/json.js';
import { Problem } from '../lib/problem.js';
import { writeZip } from '../lib/zip.js';
import { seedCards } from '../page/compare.js';
import { download } from '../page/sharing.js';
import { withOnlyConfig } from '../state/work.js';
import { configOf } from './kinds.js';
import { sectionsOf } from './report.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Store } from '../state/store.js' */

/** What was learned joins the user's files under this path. */
const FOLDER = 'learned/';
const MAPS_LIKE_IT = 4;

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

  /** @param {string} map */
  async learnFrom(map) {
    const { store } = this;
    document.querySelector('dialog')?.close();
    const status = h('div', { role: 'status', className: 'stack' }, h('p', {}, 'Looking for its terrains and objects…'));
    const dialog = openDialog('learning', `Learning from ${map}`, status);
    const signal = untilClosed(dialog);
    this.lacksFilesFor = undefined;
    try {
      const own = Object.fromEntries(Object.entries(store.work.files).filter(([path]) => !path.startsWith(FOLDER)));
      const { files } = await this.engine.learn(store.jobOf({ ...store.work, files: own }).files, [map], signal);
      for (const [name, read] of files) own[FOLDER + name] = await store.keepContent(await read());
      const text = await (await files.get('config.json')?.())?.text() ?? '';
      signal.throwIfAborted();
      const config = configOf({ path: `${FOLDER}config.json`, text }, { files: own }) ?? {};
      store.change({ ...withOnlyConfig(store.work, config), files: own, origin: { name: `${FOLDER}config.json`, config }, learnedFrom: map });
      dialog.close();
      await this.showFindings();
    } catch (error) {
      const { message, file, hint, code } = Problem.from(error);
      if (code === 'missing-file') this.lacksFilesFor = map;
      const advice = this.lacksFilesFor ? 'Drop that file too, or the folder that holds the map with its tilesets and pictures.' : hint;
      fill(status, h('p', { className: 'refusal' }, file ? `${file}: ${message}` : message), advice && note(advice));
    }
  }

  async showFindings() {
    const { store } = this;
    const [files, map] = [this.#files(), store.work.learnedFrom];
    const sheet = h('img', { src: URL.createObjectURL(files.get('contact-sheet.png') ?? new Blob()), alt: 'The terrains and objects that were found' });
    const report = sectionsOf(await files.get('report.md')?.text() ?? '');
    const save = async () => download(await writeZip(new Map([...files].map(([name, file]) => [name, async () => file]))), 'learned.zip');
    const direct = () => {
      dialog.close();
      store.changeConfig(withoutUndefined({ ...store.work.origin?.config, mapName: undefined, baseMap: map, areas: [] }));
      store.say('This is your own map. Choose Area, and drag over what is to be made anew.');
    };
    const cards = h('div', { className: 'cards' });
    const dialog = openDialog('learned', `Learned from ${map}`,
      h('h2', {}, 'Maps like it'), cards,
      h('div', { className: 'row' }, button('Download the art', save), button('Roll areas of my own map', direct)),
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
    const files = store.work.origin?.name.startsWith(FOLDER) ? [...store.jobOf().files] : [];
    return new Map(files.flatMap(([path, file]) => (path.startsWith(FOLDER) ? [[path.slice(FOLDER.length), file]] : [])));
  }
}
