// Tilewright says what is where with rectangles on one object layer, `markers`.

import * as Phaser from 'phaser';
import { propertiesOf } from './tiled.js';

/** @import { TiledMap } from './tiled.js' */
/** @import { Place } from './world.js' */
/** @typedef {{ place: Place, from?: string, link?: string }} Trip To a place, from the map with that name. */
/** @typedef {{ name: string, type: string, area: Phaser.Geom.Rectangle, properties: Record<string, string> }} Marker */

/** @param {TiledMap} data @param {number} left @param {number} top Where the map lies, in pixels. @returns {Marker[]} */
export const markersOf = (data, left = 0, top = 0) => (data.layers.find(({ name }) => name === 'markers')?.objects ?? []).map((object) => ({
  name: object.name,
  type: object.type,
  area: new Phaser.Geom.Rectangle(left + object.x, top + object.y, object.width, object.height),
  properties: propertiesOf(object.properties),
}));

/** Where a trip ends. Two stairs may join the same maps, and `link` tells them apart. @param {Marker[]} markers @param {Trip} trip */
export function arrivalOf(markers, { from, link }) {
  const arrivals = markers.filter(({ type, properties }) => type === 'arrival' && properties.from === from);
  return arrivals.find(({ properties }) => properties.link === link) ?? arrivals.at(0);
}

/** The markers of the elements that a marker lies on. @param {Marker[]} markers @param {Marker} marker */
export const elementsAt = (markers, marker) =>
  markers.filter(({ type, area }) => type === 'element' && Phaser.Geom.Rectangle.Overlaps(area, marker.area));

/**
 * Rubs out the element that shows a key, a lock or a secret door. Layers with the property `elements` hold nothing but
 * elements, so the floor beneath stays.
 * @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Marker[]} markers All of the map's.
 */
export function erase(map, marker, markers) {
  // In a room that is itself an element, it lies on layers of its own.
  const { x: left, y: top, width, height } = marker.area;
  const own = map.layers.filter(({ name }) => name.startsWith('fixtures-'))
    .flatMap(({ tilemapLayer }) => tilemapLayer.getTilesWithinWorldXY(left, top, width, height, { isNotEmpty: true }));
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
