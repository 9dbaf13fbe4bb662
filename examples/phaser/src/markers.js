// The art that lies under markers.

import { propertiesOf } from 'tilewright/phaser';

/** @import { Marker } from 'tilewright/phaser' */

/** The markers of the elements that a marker lies on. @param {Marker[]} markers @param {Marker} marker */
export const elementsAt = (markers, marker) =>
  markers.filter(({ type, area }) => type === 'element' && area.overlaps(marker.area));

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
