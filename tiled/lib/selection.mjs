/** @import { LayerData, MapData } from './merge.mjs' */

/**
 * Makes the selection the only area that is drawn on `base`. It is one polygon, since a list of areas is filled one by one.
 * @param {MapData} base @param {rect[]} rects In cells.
 */
export function markSelection(base, rects) {
  if (rects.length === 0) return;
  base.layers.forEach(unmark);
  const point = (/** @type {number} */ x, /** @type {number} */ y) => ({ x: x * base.tilewidth, y: y * base.tileheight });
  const [home, polygon] = [point(rects[0].x, rects[0].y), /** @type {point[]} */ ([])];
  // The way to each rectangle and back encloses nothing.
  for (const { x, y, width, height } of rects) {
    polygon.push(point(x, y), point(x + width, y), point(x + width, y + height), point(x, y + height), point(x, y), home);
  }
  const object = { id: base.nextobjectid++, name: 'selection', type: 'generate', x: 0, y: 0, width: 0, height: 0, polygon };
  base.layers.push({ id: base.nextlayerid++, name: 'selection', type: 'objectgroup', opacity: 1, visible: true, objects: [object] });
}

/** @param {LayerData} layer */
function unmark({ layers = [], objects = [] }) {
  layers.forEach(unmark);
  // An object without a class may be an area by its name.
  for (const object of objects.filter((own) => /^generate$/i.test(own.type || own.class || own.name))) Object.assign(object, { type: 'idle', class: 'idle' });
}
