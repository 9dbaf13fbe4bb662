// Reads finished maps as a game would. It shares nothing with Tilewright's own validator, so that it can check it.

export const property = (owner, name) => owner.properties?.find((entry) => entry.name === name)?.value;

/** The layers, with each group replaced by what it holds. */
const leaves = ({ layers }) => layers.flatMap((layer) => (layer.type === 'group' ? leaves(layer) : layer));

export const tileLayers = (map, keyword = '') =>
  leaves(map).filter((layer) => layer.type === 'tilelayer' && layer.name.includes(keyword));

/** The indexes of the cells that hold a tile in any of `layers`. */
export function filledCells(layers) {
  const cells = new Set();
  for (const layer of layers) layer.data.forEach((gid, cell) => gid && cells.add(cell));
  return cells;
}

/** The markers of one type, each with `cells`, the indexes that it covers. A drawn map has some on its own layers. */
export function markers(map, type) {
  const objects = leaves(map).flatMap(({ name, objects = [] }) => (name === 'entities' ? [] : objects));
  return objects.filter((object) => object.type === type).map((object) => {
    const cells = [];
    for (let y = object.y; y < object.y + object.height; y += map.tileheight) {
      for (let x = object.x; x < object.x + object.width; x += map.tilewidth) {
        cells.push((y / map.tileheight) * map.width + x / map.tilewidth);
      }
    }
    return { ...object, cells };
  });
}

/** The objects on the layer `entities`. */
export const entities = (map) => map.layers.find((layer) => layer.name === 'entities')?.objects ?? [];

/** The layer properties whose name starts with `prefix`, as `{ room, value, layer }`: `room` is the rest of the name. */
const linkProperties = (map, prefix) => map.layers.flatMap((layer) => (layer.properties ?? [])
  .filter(({ name }) => name.startsWith(prefix))
  .map(({ name, value }) => ({ room: name.slice(prefix.length), value, layer })));

/** In a map for Reldens, every door cell as `{ to, cell }`. */
export const changePoints = (map) =>
  linkProperties(map, 'change-point-for-').map(({ room, value }) => ({ to: room, cell: value }));

/** In a map for Reldens, every arrival as `{ from, cell, body }`: `body` is the two cells that the player covers. */
export const returnPoints = (map) => linkProperties(map, 'return-point-x-').map(({ room, value: x, layer }) => {
  const y = property(layer, `return-point-y-${room}`);
  const rows = property(layer, `return-point-position-${room}`) === 'down' ? [y, y + 1] : [y - 2, y - 1];
  return { from: room, cell: y * map.width + x, body: rows.map((row) => row * map.width + x) };
});

/** The cells above, below and beside a cell, as far as the map goes. */
export function neighbours({ width, height }, cell) {
  const found = [];
  if (cell >= width) found.push(cell - width);
  if (cell % width > 0) found.push(cell - 1);
  if (cell % width < width - 1) found.push(cell + 1);
  if (cell < width * (height - 1)) found.push(cell + width);
  return found;
}

/**
 * Walks from `start` over the cells that `canEnter`, going no further from those where it `stops`.
 * Gives a Map from each cell reached to the one before it, nearest first.
 */
export function flood(map, start, canEnter, stops = () => false) {
  const cameFrom = new Map([[start, undefined]]);
  for (const cell of cameFrom.keys()) {
    if (cell !== start && stops(cell)) continue;
    for (const next of neighbours(map, cell)) {
      if (!cameFrom.has(next) && canEnter(next)) cameFrom.set(next, cell);
    }
  }
  return cameFrom;
}

export const placeOf = (map, cell) => `column ${cell % map.width}, row ${Math.floor(cell / map.width)}`;
