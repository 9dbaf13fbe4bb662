// Files are written beside their places first, so that a full disk or a bad seed leaves the folder as it was.

import fs from 'node:fs';
import path from 'node:path';
import { reasonOf, TilewrightError } from '../error.js';
import { decode } from '../text.js';

/** No file of a job has one of these at its top, and nearly every config does. */
const CONFIG_KEYS = ['preset', 'layout', 'baseMap', 'layerElementsFiles', 'compositeElementsFile'];
/** In bytes. Most maps are larger, and need not be read. */
const LARGEST_CONFIG = 1 << 16;

export class Draft {
  /** @type {string[]} */
  #names = [];
  /** @type {string | undefined} */
  #draft;
  /** The topmost folder that was made for it. @type {string | undefined} */
  #made;

  /** @param {string} folder @param {Set<string>} inputs The real paths of files that must not be replaced. */
  constructor(folder, inputs) {
    this.folder = folder;
    this.inputs = inputs;
  }

  /** @param {string} name It may have folders. @param {Uint8Array} bytes */
  add(name, bytes) {
    const file = path.join(this.folder, name);
    writing(file, () => {
      const existing = fs.statSync(file, { throwIfNoEntry: false });
      if (existing && this.inputs.has(fs.realpathSync.native(file))) {
        throw new TilewrightError({ code: 'overwrites-input', message: "the output would replace one of this run's inputs", file, hint: 'choose another folder' });
      }
      if (existing?.isFile() && isAConfig(file)) {
        throw new TilewrightError({ code: 'overwrites-input', message: 'the output would replace a config', file, hint: 'choose another folder' });
      }
      if (existing && !existing.isFile()) throw new Error('something else has its name');
      this.#made ??= fs.mkdirSync(this.folder, { recursive: true });
      this.#draft ??= fs.mkdtempSync(path.join(this.folder, '.tilewright-writing-'));
      fs.writeFileSync(path.join(this.#draft, String(this.#names.length)), bytes);
    });
    this.#names.push(name);
  }

  commit() {
    this.#names.forEach((name, position) => {
      const file = path.join(this.folder, name);
      writing(file, () => {
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.renameSync(path.join(this.#draft ?? '', String(position)), file);
      });
    });
    this.#made = undefined;
  }

  /** Removes what was not committed. */
  close() {
    for (const folder of [this.#draft, this.#made]) if (folder) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** A caller reads its config itself, so only its look tells that it is an input. @param {string} file */
function isAConfig(file) {
  if (!file.endsWith('.json') || fs.statSync(file).size > LARGEST_CONFIG) return false;
  try {
    const keys = JSON.parse(decode(fs.readFileSync(file)));
    return CONFIG_KEYS.some((key) => key in keys);
  } catch {
    return false;
  }
}

/** @param {string} file @param {() => void} write */
function writing(file, write) {
  try {
    write();
  } catch (cause) {
    if (cause instanceof TilewrightError) throw cause;
    throw new TilewrightError({ code: 'unwritable-file', message: `it cannot be written: ${reasonOf(cause)}`, file }, { cause });
  }
}

/** @param {string} folder @param {Iterable<[string, Uint8Array]>} files @param {Set<string>} inputs */
export function writeFiles(folder, files, inputs) {
  const draft = new Draft(folder, inputs);
  try {
    for (const [name, bytes] of files) draft.add(name, bytes);
    draft.commit();
  } finally {
    draft.close();
  }
}
