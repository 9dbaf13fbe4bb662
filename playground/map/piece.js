// One map, at its place on the plane that the stage shows.

import { contains, moved } from '../lib/cells.js';
import { blockedCells, isAbovePlayer } from './dialect.js';
import { Painter } from './painter.js';
import { markersOf } from './tiled.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { LoadedMap } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/**
 * @typedef {object} Scene What the stage shows: one map, the maps of a world, or the chunks of an endless one.
 * @property {string} name As in the choice of maps.
 * @property {string} facts
 * @property {{ width: number, height: number }} tile In pixels.
 * @property {Area} home What "Fit" shows.
 * @property {number} [mostCellsAcross] Only if it has no edges.
 * @property {(area: Area) => Piece[]} piecesIn Those that are at hand.
 * @property {(frame: Frame) => void} [drawOver]
 */

export class Piece {
  /** By the layers that each draws. @type {Map<string, Painter>} */
  #painters = new Map();
  #blocked;

  /** @param {LoadedMap} loaded @param {Json | undefined} dialect @param {Cell} origin */
  constructor(loaded, dialect, origin = { x: 0, y: 0 }) {
    this.loaded = loaded;
    this.dialect = dialect;
    this.name = loaded.name;
    /** @type {Area} */
    this.area = { ...origin, width: loaded.map.width, height: loaded.map.height };
    this.markers = markersOf(loaded.map, loaded.name).map((marker) => moved(marker, origin));
    this.#blocked = blockedCells(loaded, dialect);
  }

  /** @param {Cell} cell */
  isBlocked(cell) {
    return this.#blocked[this.#indexOf(cell)] === 1;
  }

  /** Neither blocked nor void. @param {Cell} cell */
  isOpen(cell) {
    return contains(this.area, cell) && !this.isBlocked(cell) && this.loaded.map.layers.some(({ data }) => data?.[this.#indexOf(cell)]);
  }

  /** @param {Frame} frame @param {Set<string>} switched The layers whose visibility the user has turned round. @param {'below' | 'above'} [part] Of a figure. */
  draw(frame, switched, part) {
    const all = this.loaded.map.layers;
    const layers = all.filter((layer) => layer.visible !== switched.has(layer.name) && (!part || isAbovePlayer(layer, this.dialect) === (part === 'above')));
    const key = layers.map((layer) => all.indexOf(layer)).join();
    // Each may hold a large picture, and no more than two are drawn at a time.
    if (!this.#painters.has(key) && this.#painters.size > 2) this.#painters.clear();
    const painter = this.#painters.get(key) ?? new Painter(this.loaded, layers);
    this.#painters.set(key, painter);
    painter.draw(frame, this.area);
  }

  /** @param {Cell} cell */
  #indexOf({ x, y }) {
    return (y - this.area.y) * this.area.width + x - this.area.x;
  }
}

/** @param {LoadedMap} loaded */
export const tileSizeOf = ({ map }) => ({ width: map.tilewidth, height: map.tileheight });
