// Puts a map's tiles and entities on the screen, below and above the player.

import { isRoof } from './tiled.js';

/** @import * as Phaser from 'phaser' */
/** @import { Place } from './world.js' */

export const DEPTHS = Object.freeze({ ground: 0, entities: 0.5, player: 1, roofs: 2 });
/** Phaser.Tilemaps.Formats.TILED_JSON */
const TILED_JSON = 1;

/** Its data stays in Phaser's cache under `key`. An empty cell gets no object if it `isSparse`. @param {Phaser.Scene} scene @param {string} key @param {Place} place */
export function makeTilemap(scene, key, { data, sheets }, isSparse = false) {
  scene.cache.tilemap.add(key, { format: TILED_JSON, data });
  const map = scene.make.tilemap({ key, insertNull: isSparse });
  for (const { name, image } of data.tilesets) {
    const sheet = /** @type {HTMLImageElement} */ (sheets.get(image));
    // Two worlds may have different sheets of one name.
    const texture = `${image} ${sheet.src}`;
    if (!scene.textures.exists(texture)) scene.textures.addImage(texture, sheet);
    map.addTilesetImage(name, texture);
  }
  return map;
}

/** @param {Phaser.Tilemaps.Tilemap} map */
export const createLayers = (map) => map.layers.map((data, index) => {
  // By index, since two layers of a drawn map may share a name.
  const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(index, map.tilesets));
  return layer.setDepth(isRoof(data) ? DEPTHS.roofs : DEPTHS.ground);
});

/** A sprite for each object that shows a tile, all in one container. @param {Phaser.Tilemaps.Tilemap} map */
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
  return add.container(0, 0, sprites).setDepth(DEPTHS.entities);
}

/** A second texture of a sheet, cut into frames. Phaser 4 mismeasures a tileset whose own is cut. @param {Phaser.Tilemaps.Tileset} tileset */
function framesOf({ image, tileWidth: frameWidth, tileHeight: frameHeight, tileMargin: margin, tileSpacing: spacing }) {
  const sheet = /** @type {Phaser.Textures.Texture} */ (image);
  const [key, source] = [`${sheet.key} frames`, /** @type {HTMLImageElement} */ (sheet.getSourceImage())];
  if (!sheet.manager.exists(key)) sheet.manager.addSpriteSheet(key, source, { frameWidth, frameHeight, margin, spacing });
  return key;
}
