import { mergeProperties } from './properties.mjs';

/** @import { Data, Tiles } from './merge.mjs' */

/** A roll takes objects away and adds others, and changes none. @param {ObjectGroup} layer @param {Data[]} before @param {Data[]} after @param {Tiles} tiles */
export function mergeObjects(layer, before, after, tiles) {
  const [oldIds, newIds] = [before, after].map((objects) => new Set(objects.map(({ id }) => id)));
  // Tiled 1.8 shows the names of objects that come onto a hidden layer, until that is hidden anew.
  const isHidden = !layer.visible && before.length + after.length > 2 * after.filter(({ id }) => oldIds.has(id)).length;
  if (isHidden) layer.visible = true;
  for (const object of Array.from(layer.objects).filter(({ id }) => !newIds.has(id))) layer.removeObject(object);
  const added = after.filter(({ id }) => !oldIds.has(id)).map((data) => ({ data, object: newObject(data, tiles) }));
  for (const { object } of added) layer.addObject(object);
  // Tiled gives them ids of its own.
  const ids = new Map(added.map(({ data, object }) => [data.id, object.id]));
  for (const { data, object } of added) mergeProperties(object, {}, data, ids);
  if (isHidden) layer.visible = false;
}

/** @param {Data} data @param {Tiles} tiles */
function newObject(data, tiles) {
  const { name, x, y, width, height, rotation = 0, visible = true } = data;
  const object = Object.assign(new MapObject(), { name, x, y, width, height, rotation, visible });
  // Tiled 1.9 renamed it.
  Object.assign(object, { ['className' in object ? 'className' : 'type']: data.type || data.class || '' });
  const shapes = { ellipse: MapObject.Ellipse, point: MapObject.Point, polygon: MapObject.Polygon, polyline: MapObject.Polyline, text: MapObject.Text };
  for (const [key, shape] of Object.entries(shapes)) if (data[key]) Object.assign(object, { shape });
  if (data.polygon || data.polyline) object.polygon = data.polygon || data.polyline;
  if (data.text) object.text = data.text.text;
  if (data.gid) {
    const { tile, flags } = tiles(data.gid);
    const flipped = { tileFlippedHorizontally: Boolean(flags & Tile.FlippedHorizontally), tileFlippedVertically: Boolean(flags & Tile.FlippedVertically) };
    Object.assign(object, { tile }, flipped, { width, height });
  }
  return object;
}
