// Draws a map's tiles, and those of its entities.

import { contextOf, h } from './dom.js';
import { areaOf, entitiesOf } from './tiled.js';

/** @import { Area, Layer, LoadedMap } from './tiled.js' */

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL, GID_BITS] = [0x80000000, 0x40000000, 0x20000000, 0x0fffffff];
const LARGEST_OVERVIEW = 4096;
const scratch = h('canvas');

export class Painter {
  /** The whole map in one picture, for when it is seen from afar. @type {HTMLCanvasElement | undefined} */
  #overview;

  /** @param {LoadedMap} loaded @param {Layer[]} layers Those to draw. */
  constructor({ map, sheets }, layers) {
    this.map = map;
    this.sheets = sheets;
    this.layers = layers;
  }

  /** Draws at least `cells`, with the map's corner at the origin. @param {CanvasRenderingContext2D} context @param {Area} cells @param {number} scale */
  draw(context, cells, scale) {
    if (cells.width <= 0 || cells.height <= 0) return;
    if (Number.isInteger(scale)) return this.#drawTiles(context, cells, scale);

    // At any other scale some pixels would come out wider than others, so a larger picture is shrunk smoothly.
    const { width, height, tilewidth, tileheight } = this.map;
    const part = scale < 1 ? { x: 0, y: 0, width, height } : cells;
    const overviewScale = Math.min(1, LARGEST_OVERVIEW / Math.max(width * tilewidth, height * tileheight));
    const picture = scale < 1
      ? (this.#overview ??= this.#drawOn(h('canvas'), part, overviewScale))
      : this.#drawOn(scratch, part, Math.ceil(scale));
    const [across, down] = [tilewidth * scale, tileheight * scale];
    context.imageSmoothingQuality = scale < 1 ? 'high' : 'low';
    context.drawImage(picture, part.x * across, part.y * down, part.width * across, part.height * down);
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

  /** @param {CanvasRenderingContext2D} context @param {number} gid @param {number} x @param {number} y @param {number} scale */
  #drawTile(context, gid, x, y, scale) {
    const { map } = this;
    const plain = gid & GID_BITS;
    const index = map.tilesets.findLastIndex(({ firstgid }) => firstgid <= plain);
    const { firstgid, columns, margin, spacing, tilewidth, tileheight, tileoffset } = map.tilesets[index];
    const sourceX = margin + ((plain - firstgid) % columns) * (tilewidth + spacing);
    const sourceY = margin + Math.floor((plain - firstgid) / columns) * (tileheight + spacing);

    // A tile stands on its cell's bottom-left corner. Its edges are rounded, not its size, so that no seam opens.
    const [footX, footY] = [x * map.tilewidth + (tileoffset?.x ?? 0), (y + 1) * map.tileheight + (tileoffset?.y ?? 0)];
    const [left, top] = [Math.round(footX * scale), Math.round((footY - tileheight) * scale)];
    const [width, height] = [Math.round((footX + tilewidth) * scale) - left, Math.round(footY * scale) - top];
    if (gid === plain) return context.drawImage(this.sheets[index], sourceX, sourceY, tilewidth, tileheight, left, top, width, height);

    context.save();
    context.translate(left + width / 2, top + height / 2);
    context.scale(gid & FLIP_X ? -width : width, gid & FLIP_Y ? -height : height);
    if (gid & FLIP_DIAGONAL) context.transform(0, 1, 1, 0, 0, 0);
    context.drawImage(this.sheets[index], sourceX, sourceY, tilewidth, tileheight, -0.5, -0.5, 1, 1);
    context.restore();
  }
}
