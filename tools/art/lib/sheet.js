// A tileset being filled: its picture, what is known of each tile, and its Wang sets.

import { Canvas, TILE } from './canvas.js';
import { FORMAT_VERSION, propertyList, toJson } from './tiled.js';

/** @typedef {import('./files.js').ArtFile} ArtFile */
/**
 * @typedef {object} TileFacts
 * @property {import('./tiled.js').Properties} [properties]
 * @property {number} [probability]
 * @property {{tileid: number, duration: number}[]} [animation]
 */
/**
 * @typedef {object} WangSet
 * @property {string} name
 * @property {'corner' | 'edge' | 'mixed'} type
 * @property {{name: string, color: number, tile: number}[]} colors
 * @property {{tileid: number, wangid: number[]}[]} wangtiles
 */

export class Sheet {
  /** @type {Map<number, Canvas>} */
  #tiles = new Map();
  /** @type {Map<number, TileFacts>} */
  #facts = new Map();
  /** @type {WangSet[]} */
  #wangSets = [];
  #firstOpenRow = 0;

  /**
   * @param {string} name @param {number} columns
   * @param {{tile?: number, folder?: string}} [options] The side of a tile, and where under elements/ the files go.
   */
  constructor(name, columns, { tile = TILE, folder = 'tilesets' } = {}) {
    this.tile = tile;
    this.folder = folder;
    this.name = name;
    this.columns = columns;
  }

  get rows() {
    return Math.floor(Math.max(-1, ...this.#tiles.keys()) / this.columns) + 1;
  }

  /** Keeps whatever is added next below all that is there, so that like stays with like. */
  startSection() {
    this.#firstOpenRow = this.rows;
  }

  /**
   * Puts a picture, in one piece, in the first place where it fits.
   * @param {Canvas} picture @returns {number[][]} Its tile ids, by row and column.
   */
  addBlock(picture) {
    const { tile } = this;
    const [width, height] = [picture.width / tile, picture.height / tile];
    if (width > this.columns) throw new Error(`a picture ${width} tiles wide does not fit the sheet ${this.name}`);
    for (let corner = this.#firstOpenRow * this.columns; ; corner++) {
      const ids = Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, column) => corner + row * this.columns + column));
      if ((corner % this.columns) + width > this.columns || ids.flat().some((id) => this.#tiles.has(id))) continue;
      ids.forEach((line, row) => line.forEach((id, column) =>
        this.#tiles.set(id, picture.crop(column * tile, row * tile, tile, tile))));
      return ids;
    }
  }

  /** Adds one tile and returns its id. @param {Canvas} picture @param {TileFacts} [facts] */
  add(picture, facts) {
    const [[id]] = this.addBlock(picture);
    if (facts) this.describe(id, facts);
    return id;
  }

  /** Adds tiles side by side and returns their ids. @param {Canvas[]} pictures */
  addRow(pictures) {
    const strip = new Canvas(pictures.length * this.tile, this.tile);
    pictures.forEach((picture, column) => strip.draw(picture, column * this.tile, 0));
    return this.addBlock(strip)[0];
  }

  /** @param {number} id @param {TileFacts} facts */
  describe(id, facts) {
    this.#facts.set(id, { ...this.#facts.get(id), ...facts });
  }

  /** @param {WangSet} set */
  addWangSet(set) {
    this.#wangSets.push(set);
  }

  /** The tileset and its picture, as `<name>.tsj` and `.png`. @returns {ArtFile[]} */
  files() {
    const picture = new Canvas(this.columns * this.tile, this.rows * this.tile);
    for (const [id, tile] of this.#tiles) {
      picture.draw(tile, (id % this.columns) * this.tile, Math.floor(id / this.columns) * this.tile);
    }
    const tileset = {
      type: 'tileset',
      version: FORMAT_VERSION,
      name: this.name,
      image: `${this.name}.png`,
      imagewidth: picture.width,
      imageheight: picture.height,
      tilewidth: this.tile,
      tileheight: this.tile,
      margin: 0,
      spacing: 0,
      columns: this.columns,
      tilecount: this.columns * this.rows,
      tiles: [...this.#facts].sort(([a], [b]) => a - b)
        .map(([id, { properties, ...rest }]) => ({ id, ...rest, ...propertyList(properties) })),
      wangsets: this.#wangSets.map(({ name, type, colors, wangtiles }) => ({
        name,
        type,
        tile: colors[0].tile,
        colors: colors.map((entry) =>
          ({ ...entry, color: `#${(entry.color >>> 8).toString(16).padStart(6, '0')}`, probability: 1 })),
        wangtiles,
      })),
    };
    return [
      { path: `${this.folder}/${this.name}.tsj`, content: toJson(tileset) },
      { path: `${this.folder}/${this.name}.png`, content: picture },
    ];
  }
}
