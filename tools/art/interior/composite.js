// Lays pieces of furniture out on one map, under the layer names that make it a composite.

import { moved } from '../lib/element.js';

/** @typedef {import('../lib/element.js').Sprite & {backWall?: number}} Piece */
/** @typedef {import('../lib/element.js').Element} Element */
/** @typedef {{id: string, element: Element, properties: import('../lib/tiled.js').Properties}} Entry */

const WIDTH = 20;
/** The palettes take the first columns. */
const LEFT = 6;

/** A composite has no `shadow` role, so shadows go with the base. @param {Element} element */
function roles({ layers }) {
  const base = layers.filter(({ name }) => name === 'shadow' || name === 'base');
  const others = layers.filter((layer) => !base.includes(layer));
  return base.length > 0 ? [{ name: 'base', cells: base.flatMap(({ cells }) => cells) }, ...others] : others;
}

/** @param {number} floor @param {number[][]} frame Tile ids. @param {Entry[]} entries @returns {Element} */
export function composite(floor, frame, entries) {
  let [column, row, height] = [LEFT, 0, frame.length];
  const furniture = entries.flatMap(({ id, element, properties }) => {
    if (column + element.width > WIDTH) [column, row] = [LEFT, row + 4];
    const layers = roles(element).map((layer, i) => ({
      ...moved(layer, column, row),
      name: `${id}-${layer.name}`,
      properties: { ...layer.properties, ...(i === 0 ? properties : {}) },
    }));
    column += element.width + 1;
    height = Math.max(height, row + element.height);
    return layers;
  });
  const ground = Array.from({ length: WIDTH * height }, (_, i) =>
    ({ column: i % WIDTH, row: Math.floor(i / WIDTH), id: floor }));
  const borders = frame.flatMap((ids, y) => ids.map((id, x) => ({ column: x, row: y, id })));
  return { width: WIDTH, height, layers: [{ name: 'ground', cells: ground }, { name: 'borders', cells: borders },
    ...furniture] };
}
