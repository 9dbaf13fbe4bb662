// Which chunks are in memory: it asks for those ahead, asks again after a failure, and drops those behind.

import { markersOf } from '../markers.js';
import { propertiesOf } from '../tiled.js';
import { grown, nearestTo, overlap } from './area.js';

/** @import { Marker } from '../markers.js' */
/** @import { Place, World } from '../world.js' */
/** @import { Area } from './area.js' */
/** @typedef {{ place: Place, area: Area, markers: Marker[] }} Chunk Its markers are in the world's pixels. */
/** @typedef {{ area: Area, loading?: AbortController, failures: number, retryAt: number, error?: unknown }} Request */

/** Cells beyond the view. The first is six seconds' walk; the gap keeps a player who paces from loading anything twice. */
const [LOAD_WITHIN, KEEP_WITHIN] = [32, 48];
/** The wait doubles with each failure. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 4000];

export class Chunks {
  /** Both by name. @type {Map<string, Chunk>} */
  loaded = new Map();
  /** @type {Map<string, Request>} */
  awaited = new Map();
  /** Goes up whenever `loaded` changes. */
  version = 0;

  /** @param {World} world An endless one. */
  constructor(world) {
    this.world = world;
    this.grid = /** @type {NonNullable<World['manifest']['endless']>} */ (world.manifest.endless);
  }

  /** @param {Place} place */
  add(place) {
    const { chunkX, chunkY } = propertiesOf(place.data.properties);
    const area = this.#areaOf(Number(chunkX), Number(chunkY));
    const chunk = { place, area, markers: markersOf(place.data, area.left * place.data.tilewidth, area.top * place.data.tileheight) };
    this.#cancel(place.name);
    this.loaded.set(place.name, chunk);
    this.version++;
    return chunk;
  }

  /** @param {Area} view */
  update(view) {
    const kept = grown(view, KEEP_WITHIN);
    for (const [name, { area }] of this.awaited) if (!overlap(area, kept)) this.#cancel(name);
    for (const [name, { area }] of this.loaded) {
      if (overlap(area, kept)) continue;
      this.loaded.delete(name);
      this.world.forget(name);
      this.version++;
    }
    for (const { name, area } of this.missing(grown(view, LOAD_WITHIN))) {
      const request = this.awaited.get(name) ?? { area, failures: 0, retryAt: 0 };
      this.awaited.set(name, request);
      if (!request.loading && performance.now() >= request.retryAt) this.#ask(name, request);
    }
  }

  /** The chunks of an area that the world has and the game has not, nearest first. @param {Area} area */
  missing(area) {
    const { chunkSize, farthestChunk } = this.grid;
    /** @param {number} from @param {number} to */
    const span = (from, to) => [Math.max(-farthestChunk, Math.floor(from / chunkSize)), Math.min(farthestChunk, Math.ceil(to / chunkSize) - 1)];
    const [[west, east], [north, south]] = [span(area.left, area.right), span(area.top, area.bottom)];
    const found = [];
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) {
        const name = String(this.world.chunkName(x, y));
        if (!this.loaded.has(name)) found.push({ name, area: this.#areaOf(x, y) });
      }
    }
    return found.sort(nearestTo(area));
  }

  /** @param {string} name @param {Request} request */
  async #ask(name, request) {
    const { signal } = (request.loading = new AbortController());
    try {
      this.add(await this.world.load(name, signal));
    } catch (error) {
      if (signal.aborted) return;
      console.error((request.error = error));
      request.retryAt = performance.now() + Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** request.failures++);
      request.loading = undefined;
    }
  }

  /** @param {string} name */
  #cancel(name) {
    this.awaited.get(name)?.loading?.abort();
    this.awaited.delete(name);
  }

  /** @param {number} x @param {number} y @returns {Area} */
  #areaOf(x, y) {
    const size = this.grid.chunkSize;
    return { left: x * size, top: y * size, right: (x + 1) * size, bottom: (y + 1) * size };
  }
}
