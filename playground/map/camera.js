// Where the plane of cells lies on a canvas.

import { clamp, middleOf } from '../lib/cells.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Scene } from './piece.js' */

const [SMALLEST_SCALE, LARGEST_SCALE] = [1 / 64, 16];
const MARGIN = 16;

export class Camera {
  /** Device pixels for each pixel of the map. */
  scale = 1;
  /** The place, in cells, that lies in the middle of the canvas. */
  middle = { x: 0, y: 0 };
  /** @type {Pick<Scene, 'tile' | 'home' | 'mostCellsAcross'>} */
  scene = { tile: { width: 1, height: 1 }, home: { x: 0, y: 0, width: 1, height: 1 } };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** In device pixels. */
  get cellSize() {
    return { x: this.scene.tile.width * this.scale, y: this.scene.tile.height * this.scale };
  }

  /** @returns {Area} */
  get cellsInSight() {
    const [first, last] = [this.cellAt({ x: 0, y: 0 }), this.cellAt({ x: this.canvas.width, y: this.canvas.height })];
    return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  fit() {
    const { canvas, scene: { home, tile } } = this;
    const margin = 2 * MARGIN * devicePixelRatio;
    const room = Math.min((canvas.width - margin) / (home.width * tile.width), (canvas.height - margin) / (home.height * tile.height), 4 * devicePixelRatio);
    // Pixel art is sharpest at a whole scale, which is worth a little room.
    this.#setScale(Math.floor(room) >= 0.8 * room ? Math.floor(room) : room);
    this.middle = middleOf(home);
  }

  /** @param {number} factor @param {Cell} point It stays where it is. */
  zoomBy(factor, point = { x: this.canvas.width / 2, y: this.canvas.height / 2 }) {
    const before = this.scale;
    this.#setScale(before * factor);
    const shift = 1 - this.scale / before;
    this.panBy((point.x - this.canvas.width / 2) * shift, (point.y - this.canvas.height / 2) * shift);
  }

  /** @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    const { canvas, cellSize, middle, scene: { home, mostCellsAcross } } = this;
    const [x, y] = [middle.x - dx / cellSize.x, middle.y - dy / cellSize.y];
    // A map may leave the middle, but not be lost from sight.
    const [across, down] = [(canvas.width / 2 - MARGIN) / cellSize.x, (canvas.height / 2 - MARGIN) / cellSize.y];
    this.middle = mostCellsAcross ? { x, y }
      : { x: clamp(x, home.x - across, home.x + home.width + across), y: clamp(y, home.y - down, home.y + home.height + down) };
  }

  /** @param {Area} area @returns {[number, number, number, number]} */
  rectOf({ x, y, width, height }) {
    const [size, corner] = [this.cellSize, this.#corner];
    const [left, top] = [Math.round(x * size.x), Math.round(y * size.y)];
    return [corner.x + left, corner.y + top, Math.round((x + width) * size.x) - left, Math.round((y + height) * size.y) - top];
  }

  /** @param {Cell} point On the canvas. */
  cellAt({ x, y }) {
    return { x: Math.floor((x - this.#corner.x) / this.cellSize.x), y: Math.floor((y - this.#corner.y) / this.cellSize.y) };
  }

  /** That of the cell 0, 0. */
  get #corner() {
    const { canvas, middle, cellSize } = this;
    return { x: Math.round(canvas.width / 2 - middle.x * cellSize.x), y: Math.round(canvas.height / 2 - middle.y * cellSize.y) };
  }

  /** @param {number} scale */
  #setScale(scale) {
    const { canvas, scene: { tile, mostCellsAcross = Infinity } } = this;
    const least = Math.max(SMALLEST_SCALE, Math.max(canvas.width / tile.width, canvas.height / tile.height) / mostCellsAcross);
    this.scale = clamp(scale, least, LARGEST_SCALE * devicePixelRatio);
  }
}
