// The list of the user's files.

import { button, fill, find, h } from '../lib/dom.js';
import { describeAll, usedBy } from './kinds.js';

/** @import { Store } from '../state/store.js' */
/** @import { Intake } from './intake.js' */
/** @import { Described } from './kinds.js' */

const ORDER = ['config', 'composite', 'map', 'other'];

export class FilesPanel {
  #shown = '';

  /** @param {Store} store @param {Intake} intake */
  constructor(store, intake) {
    this.store = store;
    this.intake = intake;
    find('button', 'forget-files').onclick = () => this.#remove(Object.keys(store.work.files));
    find('button', 'show-learned').onclick = () => intake.learning.showFindings();
    store.subscribe(() => this.#show());
  }

  /** @param {string[]} paths */
  #remove(paths) {
    const { work } = this.store;
    this.store.change({ ...work, files: Object.fromEntries(Object.entries(work.files).filter(([path]) => !paths.includes(path))) });
    find('button', 'tab-files').focus();
  }

  async #show() {
    const { work, lostFiles, whole } = this.store;
    const shown = JSON.stringify([work.files, work.config, work.origin?.name, lostFiles]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const total = Object.keys(work.files).length;
    fill(find('span', 'file-count'), total > 0 && String(total));
    find('button', 'forget-files').hidden = total === 0;
    find('button', 'show-learned').hidden = !this.intake.learning.hasFindings;

    const files = await describeAll(this.store.jobOf().files, this.intake.schema);
    if (shown !== this.#shown) return;
    const used = usedBy(whole, files);
    files.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.path.localeCompare(b.path));
    fill(find('ul', 'file-list'),
      ...lostFiles.map((path) => this.#row(path, 'drop it again')),
      ...files.map((file) => (used.has(file.path) ? this.#row(file.path)
        : this.#row(file.path, file.path === work.origin?.name ? 'the config' : 'not used', this.#actionFor(file, files)))));
  }

  /** @param {string} path @param {string} [state] @param {HTMLElement | false} [action] */
  #row(path, state, action) {
    const remove = button('×', () => this.#remove([path]), { className: 'quiet', ariaLabel: `Remove ${path}` });
    return h('li', {}, h('span', {}, path, state && h('small', {}, state)), remove, action);
  }

  /** @param {Described} file @param {Described[]} all */
  #actionFor(file, all) {
    const { kind, path } = file;
    if (kind === 'map') return button('Learn from it', () => this.intake.learning.learnFrom(path, all), { ariaLabel: `Learn from ${path}` });
    return kind !== 'other' && button(`Use as ${kind}`, () => this.intake.use(file), { ariaLabel: `Use ${path} as the ${kind}` });
  }
}
