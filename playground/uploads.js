// The user's own files. They stay in the page, and go along with each request.

import { button, fill, find, h } from './dom.js';
import { parseConfig } from './json.js';

/** @import { Json } from './json.js' */
/** @typedef {[name: string, file: File]} NamedFile */

export class Uploads {
  /** @type {Map<string, File>} */
  files = new Map();
  /** For each file that can start a job, the config that does. @type {Map<string, { config: Json, isComposite: boolean }>} */
  #starters = new Map();

  /** @param {(config?: Json) => void} onChange With a config when the files bring one. */
  constructor(onChange) {
    this.onChange = onChange;
    for (const input of [find('input', 'pick-files'), find('input', 'pick-folder')]) {
      input.onchange = async () => {
        await this.#add([...input.files ?? []].map((file) => [file.webkitRelativePath || file.name, file]));
        input.value = '';
      };
    }
    find('button', 'forget-files').onclick = () => this.#remove([...this.files.keys()]);

    /** @param {DragEvent} event @param {boolean} isOver */
    const track = (event, isOver) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', isOver);
    };
    document.ondragover = (event) => track(event, true);
    document.ondragleave = (event) => track(event, false);
    document.ondrop = async (event) => {
      track(event, false);
      const dropped = await Promise.all([...event.dataTransfer?.items ?? []].map(readItem));
      await this.#add(dropped.flat());
    };
  }

  /** @param {NamedFile[]} chosen */
  async #add(chosen) {
    const added = withoutSharedFolder(chosen).filter(([name]) => !/(^|\/)\./.test(name));
    if (added.length === 0) return;
    const configs = [];
    for (const [name, file] of added) {
      const starter = await starterOf(name, file);
      this.files.set(name, file);
      if (starter) this.#starters.set(name, starter);
      else this.#starters.delete(name);
      if (starter && !starter.isComposite) configs.push(starter.config);
    }
    this.#list();
    find('button', 'tab-files').click();
    // Among several configs, the user chooses.
    this.onChange(configs.length === 1 ? configs[0] : undefined);
  }

  /** @param {string[]} names */
  #remove(names) {
    for (const name of names) this.files.delete(name);
    this.#list();
    find('button', 'tab-files').focus();
    this.onChange();
  }

  #list() {
    /** Configs first, then composites. @param {string} name */
    const rank = (name) => Number(this.#starters.get(name)?.isComposite ?? 2);
    const names = [...this.files.keys()].sort().sort((a, b) => rank(a) - rank(b));
    fill(find('ul', 'file-list'), ...names.map((name) => {
      const starter = this.#starters.get(name);
      const role = starter?.isComposite ? 'composite' : 'config';
      return h('li', {},
        h('span', { title: name }, name),
        button('×', () => this.#remove([name]), { className: 'quiet', ariaLabel: `Remove ${name}` }),
        starter && button(`Use as ${role}`, () => this.onChange(starter.config), { ariaLabel: `Use ${name} as the ${role}` }));
    }));
    find('button', 'forget-files').hidden = this.files.size === 0;
    fill(find('span', 'file-count'), this.files.size > 0 && String(this.files.size));
  }
}

/** A config starts a job, and so does a Tiled map whose layers ask for copies. @param {string} name @param {File} file */
async function starterOf(name, file) {
  if (!/\.(json|tmj|tmx)$/i.test(name)) return undefined;
  const text = await file.text();
  if (/"?name"?\s*[:=]\s*"quantity"/.test(text) && !text.includes('"tileMapJSON"')) {
    return { config: { compositeElementsFile: name }, isComposite: true };
  }
  if (!/\.json$/i.test(name)) return undefined;
  try {
    const config = parseConfig(text);
    return 'tilewidth' in config || 'layers' in config ? undefined : { config, isComposite: false };
  } catch {
    // If a config names this file, the service will say what is wrong with it.
    return undefined;
  }
}

/** Configs name files from inside their folder. @param {NamedFile[]} files @returns {NamedFile[]} */
function withoutSharedFolder(files) {
  const folder = /^[^/]+\//.exec(files[0]?.[0] ?? '')?.[0];
  return folder && files.every(([name]) => name.startsWith(folder)) ? files.map(([name, file]) => [name.slice(folder.length), file]) : files;
}

/** @param {DataTransferItem} item @returns {Promise<NamedFile[]>} */
async function readItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return readEntry(entry);
  return file ? [[file.name, file]] : [];
}

/** @param {FileSystemEntry} entry @returns {Promise<NamedFile[]>} */
async function readEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder is read in batches, and an empty one is the last.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(readEntry))).flat());
  }
}
