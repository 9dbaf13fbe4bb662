// Puts a map's tiles on the screen, below and above the hero.

import { isRoof } from './tiled.js';

/** @import { Place } from './world.js' */

export const HERO_DEPTH = 1;

/** @param {Phaser.Tilemaps.Tilemap} map @param {Place} place */
export function addSheets(map, { data, sheets }) {
  const { textures } = map.scene;
  for (const [file, image] of sheets) if (!textures.exists(file)) textures.addImage(file, image);
  for (const { name, image } of data.tilesets) map.addTilesetImage(name, image);
}

/** @param {Phaser.Tilemaps.Tilemap} map */
export const createLayers = (map) => map.layers.map((data) => {
  const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(data.name, map.tilesets));
  return layer.setDepth(HERO_DEPTH + (isRoof(data) ? 1 : -1));
});
