// A window of the preset `endless`, as the command writes it, read as one large map.

import path from 'node:path';
import { PNG } from 'pngjs';
import { filledCells, markers, property, tileLayers } from './maps.js';
import { readPicture } from './pictures.js';
import { generate } from './tilewright.js';

/** @typedef {{ x: number, y: number }} Point */

export class EndlessWindow {
  /** @param {number} seed @param {number[]} window X, Y, COLUMNS and ROWS, in chunks. @param {string[]} flags */
  static async generate(seed, window, ...flags) {
    return new EndlessWindow(seed, window, await generate('--preset', 'endless', '--seed', seed, '--chunks', window.join(), ...flags));
  }

  /** @param {number} seed @param {number[]} window @param {{ folder: string, manifest: object, maps: Map<string, object> }} bundle */
  constructor(seed, [x, y, columns, rows], { folder, manifest, maps }) {
    const size = manifest.endless.chunkSize;
    Object.assign(this, { seed, folder, manifest, maps, size, left: x * size, top: y * size, width: columns * size, height: rows * size });
    /** `left` and `top` are cells of the world. */
    this.chunks = [...maps].filter(([, map]) => property(map, 'chunkX') !== undefined)
      .map(([name, map]) => ({ name, map, left: property(map, 'chunkX') * size, top: property(map, 'chunkY') * size }));
    this.tilewidth = this.chunks[0].map.tilewidth;
    this.tileheight = this.chunks[0].map.tileheight;
  }

  /** The index in the window of a cell of the world. @param {Point} point */
  cellAt({ x, y }) {
    return (y - this.top) * this.width + x - this.left;
  }

  /** @param {number} cell @returns {Point} */
  pointOf(cell) {
    return { x: this.left + (cell % this.width), y: this.top + Math.floor(cell / this.width) };
  }

  /** The name of the chunk that has a cell. @param {number} cell */
  chunkOf(cell) {
    const { x, y } = this.pointOf(cell);
    return `endless_${Math.floor(x / this.size)}_${Math.floor(y / this.size)}`;
  }

  /** The cells that hold a tile on a layer with this word in its name. @param {string} keyword */
  filled(keyword) {
    return new Set(this.chunks.flatMap(({ map, left, top }) => [...filledCells(tileLayers(map, keyword))]
      .map((cell) => this.cellAt({ x: left + (cell % this.size), y: top + Math.floor(cell / this.size) }))));
  }

  /** The markers of one type, each with its `chunk` and with `cells` of the window. @param {string} type */
  markers(type) {
    return this.chunks.flatMap(({ name, map, left, top }) => {
      const objects = markers(map, type).map((marker) => ({
        ...marker, chunk: name, x: marker.x + (left - this.left) * this.tilewidth, y: marker.y + (top - this.top) * this.tileheight,
      }));
      const { width, tilewidth, tileheight } = this;
      return markers({ width, tilewidth, tileheight, layers: [{ name: 'markers', objects }] }, type);
    });
  }

  /** The chunks' previews, side by side. It needs `--preview`. */
  picture() {
    const whole = new PNG({ width: this.width * this.tilewidth, height: this.height * this.tileheight });
    for (const { name, left, top } of this.chunks) {
      const part = readPicture(path.join(this.folder, `${name}.preview.png`));
      PNG.bitblt(part, whole, 0, 0, part.width, part.height, (left - this.left) * this.tilewidth, (top - this.top) * this.tileheight);
    }
    return whole;
  }
}
