// To a game, a world is a folder of files: a manifest, maps, and their sheets.

import { checkOptions, RULES } from '../arguments.js';
import { logWarning, reasonOf, TilewrightError } from '../error.js';
import { decode, isObject } from '../text.js';
import { storeAt, storeOf } from './stores.js';

/** @import { Config, Files, Manifest, TiledMap, Widened } from '../types.js' */
/** @import { Store } from './stores.js' */
/** @typedef {{ name: string, data: TiledMap, sheets: Map<string, HTMLImageElement> }} Place A map, with all that it needs. */

export class World {
  #store;
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** Many maps share a sheet. @type {Map<string, HTMLImageElement>} */
  #sheets = new Map();

  /** @param {Store} store @param {Manifest} manifest */
  constructor(store, manifest) {
    this.#store = store;
    this.manifest = manifest;
  }

  /**
   * Gives the whole place or throws, so that a game never shows half a map. It is kept until it is forgotten.
   * @param {string} [nameOrFile] By default, that of the map on which play starts. @param {AbortSignal} [signal]
   */
  async load(nameOrFile = this.manifest.maps[0].file, signal) {
    const name = String(nameOrFile).replace(/\.json$/, '');
    const known = this.#places.get(name);
    if (known) return known;
    /** @type {Place} */
    const place = { name, data: await this.read(name, signal), sheets: new Map() };
    for (const { image } of place.data.tilesets) {
      const sheet = this.#sheets.get(image) ?? await pictureOf(await this.#store.file(image, signal), image);
      if (!this.#sheets.has(image)) this.#sheets.set(image, sheet);
      place.sheets.set(image, this.#sheets.get(image) ?? sheet);
    }
    signal?.throwIfAborted();
    this.#places.set(name, place);
    return place;
  }

  /** A map without its sheets. @param {string} name @param {AbortSignal} [signal] @returns {Promise<TiledMap>} */
  async read(name, signal) {
    const file = `${name}.json`;
    const data = this.#places.get(name)?.data ?? parsed(await this.#store.file(file, signal), file);
    if (Array.isArray(data?.layers) && data.tilesets?.every?.((/** @type {any} */ own) => own.image)) return data;
    throw new TilewrightError({ code: 'not-a-tiled-file', message: 'it is not a map whose tilesets are embedded, with one picture each', file });
  }

  /** An endless world cannot be kept whole. @param {string} name */
  forget(name) {
    this.#places.delete(name);
  }

  /** In an endless world, the name of a chunk. @param {number} x @param {number} y */
  chunkName(x, y) {
    return this.manifest.endless?.chunkName.replace('{x}', String(x)).replace('{y}', String(y));
  }
}

/**
 * Opens the maps of a config, which are made in a worker; of a bundle; or of the folder at a URL.
 * @param {Widened<Config> | Store | URL | string} source @param {{ files?: Files }} [options] Those that the config names.
 */
export async function openWorld(source, options = {}) {
  checkOptions(options, { files: RULES.checkedLater });
  const isStore = (/** @type {any} */ own) => typeof own?.file === 'function';
  const store = typeof source === 'string' || source instanceof URL ? storeAt(source)
    : isStore(source) ? /** @type {Store} */ (source) : await storeOf(/** @type {Widened<Config>} */ (source), options.files);
  const world = new World(store, parsed(await store.file('manifest.json'), 'manifest.json'));
  // Whoever made a bundle or a folder has seen its warnings.
  if (store !== source && isObject(source)) world.manifest.warnings.forEach(logWarning);
  return world;
}

/** @param {Uint8Array} bytes @param {string} file */
function parsed(bytes, file) {
  try {
    return JSON.parse(decode(bytes));
  } catch (cause) {
    throw new TilewrightError({ code: 'bad-json', message: reasonOf(cause), file });
  }
}

/** @param {Uint8Array} bytes @param {string} file */
async function pictureOf(bytes, file) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]));
  await image.decode().catch((cause) => {
    throw new TilewrightError({ code: 'bad-image', message: 'the browser cannot read it as a picture', file }, { cause });
  }).finally(() => URL.revokeObjectURL(image.src));
  return image;
}
