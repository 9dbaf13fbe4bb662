// A part of a chunk, as Phaser's layers and sprites. Phaser makes an object of each tile, so a whole chunk would take several frames.

import { createEntities, createLayers, makeTilemap } from '../layers.js';
import { isWall } from '../tiled.js';
import { contains } from './area.js';

/** @import * as Phaser from 'phaser' */
/** @import { Area } from './area.js' */
/** @import { Chunk } from './chunks.js' */

export class Patch {
  /** @param {Phaser.Scene} scene @param {Chunk} chunk @param {Area} area */
  constructor(scene, chunk, area) {
    this.area = area;
    const [width, height] = [area.right - area.left, area.bottom - area.top];
    const { name, data } = chunk.place;
    const first = (area.top - chunk.area.top) * data.width + area.left - chunk.area.left;
    const layers = data.layers.flatMap((layer) => {
      const tiles = layer.data ? cut(layer.data, data.width, first, width, height) : [];
      return tiles.some(Boolean) ? [{ ...layer, width, height, data: tiles }] : [];
    });
    this.walls = layers.filter(isWall);

    const [key, part] = [`a patch of ${name}`, { ...data, width, height, layers: [...layers, ...entitiesIn(chunk, area)] }];
    this.map = makeTilemap(scene, key, { ...chunk.place, data: part }, true);
    scene.cache.tilemap.remove(key);
    this.layers = createLayers(this.map);
    this.entities = createEntities(this.map);
  }

  /** @param {number} x @param {number} y A cell of the world that lies in this patch. */
  isBlocked(x, y) {
    const cell = (y - this.area.top) * this.map.width + x - this.area.left;
    return this.walls.some(({ data }) => data[cell]);
  }

  /** @param {{ x: number, y: number }} origin The world's cell that lies at the scene's 0, 0. @param {number} time */
  update(origin, time) {
    const [x, y] = [(this.area.left - origin.x) * this.map.tileWidth, (this.area.top - origin.y) * this.map.tileHeight];
    this.entities.setPosition(x, y);
    for (const layer of this.layers) {
      layer.setPosition(x, y);
      // Phaser 4 animates a layer from when it was made, so the waves of two patches would be out of step.
      layer.timeElapsed = time;
    }
  }

  destroy() {
    this.entities.destroy();
    this.map.destroy();
  }
}

/** The chunk's layer `entities`, if it has one, cut down to an area and measured from its corner. @param {Chunk} chunk @param {Area} area */
function entitiesIn({ area: { left, top }, place: { data: { layers, tilewidth, tileheight } } }, area) {
  return layers.filter(({ name }) => name === 'entities').map((layer) => ({
    ...layer,
    // A tile object is anchored at its bottom left.
    objects: layer.objects?.filter(({ x, y }) => contains(area, left + x / tilewidth, top + Math.max(0, y / tileheight - 1))),
    offsetx: (left - area.left) * tilewidth,
    offsety: (top - area.top) * tileheight,
  }));
}

/** @param {number[]} tiles @param {number} stride @param {number} first @param {number} width @param {number} height */
function cut(tiles, stride, first, width, height) {
  const part = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) part.push(tiles[first + row * stride + column]);
  }
  return part;
}
