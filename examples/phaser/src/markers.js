// Tilewright says what is where with rectangles on one object layer, `markers`.

import * as Phaser from 'phaser';

/** @typedef {{ name: string, type: string, area: Phaser.Geom.Rectangle, properties: Record<string, string> }} Marker */

/** Tiled's list of properties, as an object. @param {unknown} list @returns {Record<string, string>} */
export const propertiesOf = (list) =>
  Object.fromEntries(Array.isArray(list) ? list.map(({ name, value }) => [name, value]) : []);

/** @param {Phaser.Tilemaps.Tilemap} map @returns {Marker[]} */
export const markersOf = (map) => (map.getObjectLayer('markers')?.objects ?? []).map((object) => ({
  name: object.name,
  type: object.type,
  area: new Phaser.Geom.Rectangle(object.x, object.y, object.width, object.height),
  properties: propertiesOf(object.properties),
}));

/** The markers of the elements that a marker lies on. @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker */
export const elementsAt = (map, marker) =>
  markersOf(map).filter(({ type, area }) => type === 'element' && Phaser.Geom.Rectangle.Overlaps(area, marker.area));

/**
 * Rubs out the element that shows a key or a lock. Layers with the property `elements` hold nothing but elements, so
 * the floor beneath stays.
 * @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker
 */
export function erase(map, marker) {
  // In a room that is itself an element, it lies on layers of its own.
  const { x: left, y: top, width, height } = marker.area;
  const own = map.layers.filter(({ name }) => name.startsWith('fixtures-'))
    .flatMap(({ tilemapLayer }) => tilemapLayer.getTilesWithinWorldXY(left, top, width, height, { isNotEmpty: true }));
  for (const tile of own) tile.layer.tilemapLayer.removeTileAt(tile.x, tile.y, false);
  if (own.length > 0) return;
  const drawn = elementsAt(map, marker);
  for (const layer of map.layers.filter(({ properties }) => propertiesOf(properties).elements)) {
    for (const { area } of drawn) {
      const tiles = layer.tilemapLayer.getTilesWithinWorldXY(area.x, area.y, area.width, area.height);
      for (const { x, y } of tiles) layer.tilemapLayer.removeTileAt(x, y, false);
    }
  }
}
