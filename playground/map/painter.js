// Draws a map's tiles, and those of its entities.

import { moved, overlapOf } from '../lib/cells.js';
import { contextOf, h } from '../lib/dom.js';
import { areaOf, entitiesOf, GID_BITS } from './tiled.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { LoadedMap } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];
const LARGEST_OVERVIEW = 4096;
/** With fewer pixels than this to a cell, each tile is drawn as its mean colour, which is many times as fast. */
const FEWEST_PIXELS = 4.5;
/** So many can be drawn tile by tile for each frame. */
const MOST_CELLS = 16_000;
const scratch = h('canvas');

export class Painter {
  /** The whole map in one picture, for when it is seen from afar. @type {HTMLCanvasElement | undefined} */
  #overview;

  /** @param {LoadedMap} loaded */
  constructor({ map, tileOf }, layers = map.layers.filter(({ visible }) => visible)) {
    this.map = map;
    this.tileOf = tileOf;
    this.layers = layers;
    this.all = { x: 0, y: 0, width: map.width, height: map.height };
  }

  /** @param {Frame} frame @param {Cell} origin Of the map, in the frame's cells. */
  draw({ context, cells: inSight, scale, rectOf }, origin) {
    const { map, all } = this;
    const cells = overlapOf(moved(inSight, origin, -1), all);
    if (!cells) return;
    context.save();
    if (Number.isInteger(scale)) {
      const [x, y] = rectOf(moved(all, origin));
      context.translate(x, y);
      this.#drawTiles(context, cells, scale);
    } else {
      // At any other scale some pixels would come out wider than others, so a larger picture is shrunk smoothly.
      const isFar = scale < 1 && (scale * map.width * map.tilewidth < LARGEST_OVERVIEW || cells.width * cells.height > MOST_CELLS);
      const picture = isFar ? (this.#overview ??= this.#whole(LARGEST_OVERVIEW)) : this.#drawOn(scratch, cells, Math.ceil(scale));
      context.imageSmoothingQuality = scale < 1 ? 'high' : 'low';
      context.drawImage(picture, ...rectOf(moved(isFar ? all : cells, origin)));
    }
    context.restore();
  }

  /** The whole map, with no side longer than this. @param {number} side */
  picture(side) {
    const large = this.#whole(4 * side);
    const scale = Math.min(1, side / Math.max(large.width, large.height));
    const canvas = h('canvas', { width: Math.ceil(large.width * scale), height: Math.ceil(large.height * scale) });
    Object.assign(contextOf(canvas), { imageSmoothingQuality: 'high' }).drawImage(large, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  /** @param {number} side */
  #whole(side) {
    const { width, height, tilewidth, tileheight } = this.map;
    const scale = Math.min(1, side / Math.max(width * tilewidth, height * tileheight));
    return scale * tilewidth < FEWEST_PIXELS ? this.#inMeanColours() : this.#drawOn(h('canvas'), this.all, scale);
  }

  #inMeanColours() {
    const { width, height } = this.map;
    const picture = new ImageData(width, height);
    /** @type {Map<number, number[]>} */
    const colours = new Map();
    for (const { data = [], opacity } of this.layers) {
      data.forEach((gid, cell) => {
        if (!gid) return;
        const colour = colours.get(gid) ?? this.#meanColour(gid);
        colours.set(gid, colour);
        const cover = colour[3] * opacity;
        for (let part = 0; part < 4; part++) picture.data[4 * cell + part] += cover * ((part < 3 ? colour[part] : 255) - picture.data[4 * cell + part]);
      });
    }
    const canvas = h('canvas', { width, height });
    contextOf(canvas).putImageData(picture, 0, 0);
    return canvas;
  }

  /** Red, green, blue, and from 0 to 1 how much it covers. @param {number} gid */
  #meanColour(gid) {
    const { tilewidth: width, tileheight: height } = this.map;
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }));
    this.#drawTile(context, gid, 0, 0, 1);
    const [{ data }, sums] = [context.getImageData(0, 0, width, height), [0, 0, 0, 0]];
    data.forEach((value, at) => (sums[at % 4] += at % 4 < 3 ? value * data[at | 3] : value));
    return sums.map((sum, part) => (part < 3 ? sum / (sums[3] || 1) : sum / (255 * width * height)));
  }

  /** Sizes a canvas to `cells` and draws them on it. @param {HTMLCanvasElement} canvas @param {Area} cells @param {number} scale */
  #drawOn(canvas, cells, scale) {
    const [across, down] = [this.map.tilewidth * scale, this.map.tileheight * scale];
    canvas.width = Math.ceil(cells.width * across);
    canvas.height = Math.ceil(cells.height * down);
    const context = contextOf(canvas);
    context.translate(-cells.x * across, -cells.y * down);
    this.#drawTiles(context, cells, scale);
    return canvas;
  }

  /** @param {CanvasRenderingContext2D} context @param {Area} cells @param {number} scale */
  #drawTiles(context, cells, scale) {
    context.imageSmoothingEnabled = false;
    for (const layer of this.layers) {
      const { data, opacity } = layer;
      context.globalAlpha = opacity;
      for (const entity of entitiesOf(layer)) {
        const { x, y, height } = areaOf(this.map, entity);
        if (entity.gid) this.#drawTile(context, entity.gid, x, y + height - 1, scale);
      }
      if (!data) continue;
      for (let y = cells.y; y < cells.y + cells.height; y++) {
        for (let x = cells.x; x < cells.x + cells.width; x++) {
          const gid = data[y * this.map.width + x];
          if (gid) this.#drawTile(context, gid, x, y, scale);
        }
      }
    }
    context.globalAlpha = 1;
  }

  /** @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context @param {number} gid @param {number} x @param {number} y @param {number} scale */
  #drawTile(context, gid, x, y, scale) {
    const tile = this.tileOf(gid & GID_BITS);
    if (!tile) return;
    // A tile stands on its cell's bottom-left corner. Its edges are rounded, not its size, so that no seam opens.
    const [footX, footY] = [x * this.map.tilewidth + tile.offset.x, (y + 1) * this.map.tileheight + tile.offset.y];
    const [left, top] = [Math.round(footX * scale), Math.round((footY - tile.height) * scale)];
    const [width, height] = [Math.round((footX + tile.width) * scale) - left, Math.round(footY * scale) - top];
    if (gid <= GID_BITS) return context.drawImage(tile.image, tile.x, tile.y, tile.width, tile.height, left, top, width, height);

    context.save();
    context.translate(left + width / 2, top + height / 2);
    context.scale(gid & FLIP_X ? -width : width, gid & FLIP_Y ? -height : height);
    if (gid & FLIP_DIAGONAL) context.transform(0, 1, 1, 0, 0, 0);
    context.drawImage(tile.image, tile.x, tile.y, tile.width, tile.height, -0.5, -0.5, 1, 1);
    context.restore();
  }
}
