// Tilewright says what is where with rectangles on the object layer `markers`. A drawn map has some on its own layers.

import * as Phaser from 'phaser';
import { objectsOf, propertiesOf } from './tiled.js';

/** @import { TiledMap } from './tiled.js' */
/** @import { Place } from './world.js' */
/** @typedef {{ place: Place, from?: string, link?: string }} Trip To a place, from the map with that name. */
/** @typedef {{ name: string, type: string, area: Phaser.Geom.Rectangle, properties: Record<string, string> }} Marker */

/** @param {TiledMap} data @param {number} left @param {number} top Where the map lies, in pixels. @returns {Marker[]} */
export function markersOf(data, left = 0, top = 0) {
  const { tilewidth, tileheight } = data;
  // An entity's class is the user's, and may be any marker's too.
  return objectsOf({ layers: data.layers.filter(({ name }) => name !== 'entities') }).map((object) => {
    // One that was drawn may be a point, a tile, or off the grid. It counts for the cells that it touches.
    const { name, type, gid, x, width, height } = object;
    const y = gid ? object.y - height : object.y;
    const [column, row] = [Math.floor(x / tilewidth), Math.floor(y / tileheight)];
    const [columns, rows] = [Math.ceil((x + width) / tilewidth) - column || 1, Math.ceil((y + height) / tileheight) - row || 1];
    const area = new Phaser.Geom.Rectangle(left + column * tilewidth, top + row * tileheight, columns * tilewidth, rows * tileheight);
    return { name, type, area, properties: propertiesOf(object.properties) };
  });
}

/** Where a trip ends. Two stairs may join the same maps, and `link` tells them apart. @param {Marker[]} markers @param {Trip} trip */
export function arrivalOf(markers, { from, link }) {
  const arrivals = markers.filter(({ type, properties }) => type === 'arrival' && properties.from === from);
  return arrivals.find(({ properties }) => properties.link === link) ?? arrivals.at(0);
}

/** The markers of the elements that a marker lies on. @param {Marker[]} markers @param {Marker} marker */
export const elementsAt = (markers, marker) =>
  markers.filter(({ type, area }) => type === 'element' && Phaser.Geom.Rectangle.Overlaps(area, marker.area));

/** In a room that is itself an element, a key or a door lies on layers of its own. @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker */
const fixturesAt = (map, { area: { x, y, width, height } }) => map.layers.filter(({ name }) => name.startsWith('fixtures-'))
  .flatMap(({ tilemapLayer }) => tilemapLayer.getTilesWithinWorldXY(x, y, width, height, { isNotEmpty: true }));

/** Whether `erase` would find anything. @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Marker[]} markers */
export const liesOnArt = (map, marker, markers) => fixturesAt(map, marker).length > 0 || elementsAt(markers, marker).length > 0;

/**
 * Rubs out the element that shows a key, a lock or a secret door. Layers with the property `elements` hold nothing but
 * elements, so the floor beneath stays.
 * @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Marker[]} markers All of the map's.
 */
export function erase(map, marker, markers) {
  const own = fixturesAt(map, marker);
  for (const tile of own) tile.layer.tilemapLayer.removeTileAt(tile.x, tile.y, false);
  if (own.length > 0) return;
  const drawn = elementsAt(markers, marker);
  for (const layer of map.layers.filter(({ properties }) => propertiesOf(properties).elements)) {
    for (const { area } of drawn) {
      const tiles = layer.tilemapLayer.getTilesWithinWorldXY(area.x, area.y, area.width, area.height);
      for (const { x, y } of tiles) layer.tilemapLayer.removeTileAt(x, y, false);
    }
  }
}
