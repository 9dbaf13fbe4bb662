// What the page reads from a Tiled map, for either target.

/** @typedef {{ name: string, value: any }} Property */
/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { width: number, height: number }} Area */
/** @typedef {Area & { name: string, type: string, gid?: number, properties?: Property[] }} TiledObject */
/**
 * @typedef {{ name: string, opacity: number, data?: number[], objects?: TiledObject[], layers?: Layer[],
 *   properties?: Property[] }} Layer
 */
/**
 * @typedef {{ firstgid: number, image: string, columns: number, margin: number, spacing: number, tilewidth: number,
 *   tileheight: number, tileoffset?: Cell }} Tileset
 */
/**
 * @typedef {{ width: number, height: number, tilewidth: number, tileheight: number, layers: Layer[], tilesets: Tileset[],
 *   properties?: Property[] }} TiledMap
 */
/** @typedef {{ name: string, map: TiledMap, sheets: ImageBitmap[] }} LoadedMap */
/** @typedef {Area & { type: string, label: string, to?: string, from?: string, link?: string, toward?: string }} Marker In cells. */

/** @param {{ properties?: Property[] }} owner @param {string} name */
export const property = (owner, name) => owner.properties?.find((entry) => entry.name === name)?.value;

/** @param {Area} area @param {Cell} cell */
export const contains = (area, { x, y }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** A drawn map may have groups. Each is replaced by its layers. @param {Layer[]} layers @returns {Layer[]} */
export const ungrouped = (layers) => layers.flatMap((layer) => (layer.layers
  ? ungrouped(layer.layers).map((inner) => ({ ...inner, opacity: inner.opacity * layer.opacity }))
  : layer));

/** On a drawn map, any object that shows a tile counts as one. @param {Layer} layer */
export const entitiesOf = ({ name, objects = [] }) => (name === 'entities' ? objects : objects.filter(({ gid }) => gid));

/** 1 for each cell that a player cannot enter. @param {TiledMap} map */
export function blockedCells(map) {
  const blocked = new Uint8Array(map.width * map.height);
  for (const { name, data } of map.layers) {
    if (name.includes('collisions')) data?.forEach((gid, cell) => (blocked[cell] |= Number(gid !== 0)));
  }
  return blocked;
}

/** @param {TiledMap} map @param {string} mapName @returns {Marker[]} */
export const markersOf = (map, mapName) => map.layers.flatMap((layer) => [
  // A drawn map has doors on layers of its own.
  ...(layer.objects ?? []).map((object) => (layer.name === 'entities' ? fromEntity : fromObject)(map, object)),
  ...(layer.properties ?? []).flatMap((link) => fromReldensLink(map, mapName, layer, link)),
]);

/** @param {TiledMap} map @param {TiledObject} object @returns {Marker} */
function fromObject(map, object) {
  const [to, from, link, toward, role, lock, theme, optional] =
    ['map', 'from', 'link', 'toward', 'role', 'lock', 'theme', 'optional'].map((name) => property(object, name));
  const words = [object.name, to && `to ${to}`, from && `from ${from}`, role, lock, toward, theme && `(${theme})`, optional && '(optional)'];
  return { type: object.type, label: words.filter(Boolean).join(' '), to, from, link, toward, ...cellsUnder(areaOf(map, object)) };
}

/** An object that was drawn may be a point, or lie off the grid. @param {Area} area @returns {Area} */
function cellsUnder({ x, y, width, height }) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left || 1, height: Math.ceil(y + height) - top || 1 };
}

/** Its class is the user's, and may be any marker's too. @param {TiledMap} map @param {TiledObject} object @returns {Marker} */
const fromEntity = (map, object) => ({ type: 'entity', label: `${object.name} (${object.type})`, ...areaOf(map, object) });

/** In cells. An object that shows a tile is anchored at its bottom left. @param {TiledMap} map @param {TiledObject} object @returns {Area} */
export const areaOf = ({ tilewidth, tileheight }, { gid, x, y, width, height }) =>
  ({ x: x / tilewidth, y: (gid ? y - height : y) / tileheight, width: width / tilewidth, height: height / tileheight });

/** @param {TiledMap} map @param {string} mapName @param {Layer} layer @param {Property} link @returns {Marker[]} */
function fromReldensLink(map, mapName, layer, { name, value }) {
  const [, kind, room] = /^(change-point-for|return-point-x)-(.+)$/s.exec(name) ?? [];
  const size = { width: 1, height: 1 };
  if (kind === 'change-point-for') {
    return [{ type: 'door', label: `door to ${room}`, to: room, x: value % map.width, y: Math.floor(value / map.width), ...size }];
  }
  if (!kind) return [];
  const area = { x: value, y: property(layer, `return-point-y-${room}`), ...size };
  return [room === mapName ? { type: 'spawn', label: 'spawn', ...area } : { type: 'arrival', label: `arrival from ${room}`, from: room, ...area }];
}
