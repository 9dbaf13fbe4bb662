// The files of one job, and its maps ready to draw.

import { nameOf } from '../lib/paths.js';
import { loadMap } from '../map/loading.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Engine, Job, Output } from './engine.js' */

/** @typedef {{ code: string, message: string, pointer?: string }} Warning */
/** @typedef {{ link: string, from: string, to: string, lock?: string, oneWay?: boolean }} Link */
/**
 * @typedef {object} Manifest
 * @property {{ name: string, file: string, width: number, height: number }[]} maps
 * @property {Warning[]} warnings
 * @property {Link[]} [links]
 * @property {Json} [graph]
 * @property {{ chunkSize: number, chunkName: string, farthestChunk: number }} [endless]
 * @property {any} [game]
 */

export class Bundle {
  /** @type {Map<string, Promise<ImageBitmap>>} */
  #pictures = new Map();

  /** @param {Engine} engine @param {Job} job @param {AbortSignal} signal */
  static async make(engine, job, signal) {
    const output = await engine.generate(job, signal);
    const manifest = await output.files.get('manifest.json')?.();
    return new Bundle(engine, job, output, JSON.parse(await manifest?.text() ?? ''));
  }

  /** @param {Engine} engine @param {Job} job @param {Output} output @param {Manifest} manifest */
  constructor(engine, job, output, manifest) {
    this.engine = engine;
    this.job = job;
    this.output = output;
    this.manifest = manifest;
  }

  /** An endless world has every map that one of its doors names. @param {string} name */
  has(name) {
    return Boolean(this.manifest.endless) || this.manifest.maps.some((map) => map.name === name);
  }

  async loadMap(name = this.manifest.maps[0].name, signal = new AbortController().signal) {
    const file = this.manifest.maps.find((map) => map.name === name)?.file;
    const content = await (file ? this.#read(file) : this.engine.endlessMap(this.job, name, signal));
    return loadMap(name, await content.text(), { read: (path) => this.#read(path), picture: (path) => this.#picture(path) });
  }

  /** With `basePaths: keep`, a map names the user's own files. @param {string} path */
  async #read(path) {
    const file = await this.output.files.get(path)?.() ?? [...this.job.files].find(([own]) => nameOf(own) === nameOf(path))?.[1];
    if (!file) throw new Error(`The map names ${path}, which is not in the bundle`);
    return file;
  }

  /** @param {string} path */
  #picture(path) {
    const picture = this.#pictures.get(path) ?? this.#read(path).then((file) => createImageBitmap(file));
    this.#pictures.set(path, picture);
    return picture;
  }
}
