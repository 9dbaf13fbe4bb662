// Puts a map's tiles and entities on the screen, below and above the hero.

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
export const createLayers = (map) => map.layers.map((data, index) => {
  // By index, since two layers of a drawn map may share a name.
  const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(index, map.tilesets));
  return layer.setDepth(HERO_DEPTH + (isRoof(data) ? 1 : -1));
});

/** A sprite for each object that shows a tile, all in one container. Here they only stand. @param {Phaser.Tilemaps.Tilemap} map */
export function createEntities(map) {
  const { add } = map.scene;
  const objects = map.objects.flatMap((layer) => (layer.visible ? layer.objects : []));
  const sprites = objects.flatMap(({ gid = 0, name, x = 0, y = 0, flippedHorizontal = false, flippedVertical = false }) => {
    const tileset = map.tilesets.findLast(({ firstgid }) => firstgid <= gid);
    if (!tileset) return [];
    const sprite = add.sprite(x, y, framesOf(tileset), gid - tileset.firstgid);
    // A tile object is anchored at its bottom left.
    return sprite.setOrigin(0, 1).setFlip(flippedHorizontal, flippedVertical).setName(name);
  });
  return add.container(0, 0, sprites).setDepth(HERO_DEPTH - 0.5);
}

/** A second texture of a sheet, cut into frames. Phaser 4 mismeasures a tileset whose own is cut. @param {Phaser.Tilemaps.Tileset} tileset */
function framesOf({ image, tileWidth: frameWidth, tileHeight: frameHeight, tileMargin: margin, tileSpacing: spacing }) {
  const sheet = /** @type {Phaser.Textures.Texture} */ (image);
  const [key, source] = [`${sheet.key} frames`, /** @type {HTMLImageElement} */ (sheet.getSourceImage())];
  if (!sheet.manager.exists(key)) sheet.manager.addSpriteSheet(key, source, { frameWidth, frameHeight, margin, spacing });
  return key;
}
