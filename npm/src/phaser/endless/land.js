// Which patches are in the scene: those in and near the view, one new one a frame.

import { contains, grown, nearestTo, overlap } from './area.js';
import { Patch } from './patch.js';

/** @import * as Phaser from 'phaser' */
/** @import { Area } from './area.js' */
/** @import { Chunk, Chunks } from './chunks.js' */

/** In cells. It bounds the work of a frame, whatever the size of a chunk. */
const LARGEST_PATCH = 24;
/** Cells beyond the view. */
const [BUILD_WITHIN, KEEP_WITHIN] = [8, 16];

export class Land {
  /** @type {Set<Patch>} */
  patches = new Set();

  /** @param {Phaser.Scene} scene @param {Chunks} chunks */
  constructor(scene, chunks) {
    this.scene = scene;
    this.chunks = chunks;
  }

  /** @param {Area} view @param {{ x: number, y: number }} origin The world's cell that lies at the scene's 0, 0. */
  update(view, origin) {
    const kept = grown(view, KEEP_WITHIN);
    for (const patch of this.patches) {
      if (overlap(patch.area, kept)) continue;
      patch.destroy();
      this.patches.delete(patch);
    }
    const [next] = this.#unbuilt(grown(view, BUILD_WITHIN));
    if (next) this.patches.add(new Patch(this.scene, next.chunk, next.area));
    for (const patch of this.patches) patch.update(origin, this.scene.time.now);
  }

  destroy() {
    for (const patch of this.patches) patch.destroy();
    this.patches.clear();
  }

  /** @param {Area} area */
  covers(area) {
    return this.chunks.missing(area).length === 0 && this.#unbuilt(area).length === 0;
  }

  /** What is not there blocks too, so that nobody walks into the void. @param {number} x @param {number} y */
  isBlocked(x, y) {
    return this.#patchAt(x, y)?.isBlocked(x, y) ?? true;
  }

  /** @param {number} x @param {number} y */
  #patchAt(x, y) {
    for (const patch of this.patches) if (contains(patch.area, x, y)) return patch;
  }

  /** Nearest first. @param {Area} wanted */
  #unbuilt(wanted) {
    const found = [];
    for (const chunk of this.chunks.loaded.values()) {
      if (!overlap(chunk.area, wanted)) continue;
      for (const area of partsOf(chunk)) {
        if (overlap(area, wanted) && !this.#patchAt(area.left, area.top)) found.push({ chunk, area });
      }
    }
    return found.sort(nearestTo(wanted));
  }
}

/** @param {Chunk} chunk @returns {Generator<Area>} */
function* partsOf({ area, place: { data: { width } } }) {
  const side = Math.ceil(width / Math.ceil(width / LARGEST_PATCH));
  for (let top = area.top; top < area.bottom; top += side) {
    for (let left = area.left; left < area.right; left += side) {
      yield { left, top, right: Math.min(left + side, area.right), bottom: Math.min(top + side, area.bottom) };
    }
  }
}
