// The files of one call. The engine cannot wait, so a file that comes late counts as missing, and the call is made again.

import { reasonOf, TilewrightError } from './error.js';

/** @import { Source } from './sources.js' */

const ANY_PROJECT = '*.tiled-project';

export class Shelf {
  /** @type {Map<string, Uint8Array | undefined>} */
  #known = new Map();
  /** @type {Promise<unknown>[]} */
  #coming = [];
  /** @type {TilewrightError | undefined} */
  #failure;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /** It never throws, since that would leave the engine in the middle of its work. @param {string} path */
  read(path) {
    if (!this.#known.has(path)) {
      this.#known.set(path, undefined);
      const fail = (/** @type {unknown} */ cause) => {
        this.#failure ??= new TilewrightError({ code: 'unreadable-file', message: reasonOf(cause), file: path }, { cause });
      };
      try {
        const bytes = this.#ask(path);
        if (bytes instanceof Promise) this.#coming.push(bytes.then((late) => this.#known.set(path, late), fail));
        else this.#known.set(path, bytes);
      } catch (cause) {
        fail(cause);
      }
    }
    return this.#known.get(path);
  }

  /** Waits for what was asked for, and tells whether any of it came late. */
  async restock() {
    const coming = await Promise.all(this.#coming.splice(0));
    if (this.#failure) throw this.#failure;
    return coming.length > 0;
  }

  /** @param {string} path */
  #ask(path) {
    if (!path.endsWith(ANY_PROJECT)) return this.source.read(path);
    const beside = this.source.list?.(path.slice(0, -ANY_PROJECT.length)) ?? [];
    const [project] = beside.filter((own) => own.endsWith(ANY_PROJECT.slice(1))).sort();
    return project === undefined ? undefined : this.source.read(project);
  }
}
