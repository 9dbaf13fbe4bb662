// What the page reads from a Tiled map, for either target.

/** @import { Area, Cell } from '../lib/cells.js' */

/** @typedef {{ name: string, value: any }} Property */
/** @typedef {Area & { name: string, type: string, gid?: number, properties?: Property[] }} TiledObject */
/**
 * @typedef {{ name: string, opacity: number, visible: boolean, data?: number[], objects?: TiledObject[], properties?: Property[],
 *   groups: string[] }} Layer `groups` are those that it lay in.
 */
/** @typedef {{ width: number, height: number, tilewidth: number, tileheight: number, layers: Layer[], properties?: Property[] }} TiledMap */
/** @typedef {Area & { image: ImageBitmap, offset: Cell, hasShape: boolean, properties?: Property[] }} Tile Its area is in `image`. */
/** @typedef {{ name: string, map: TiledMap, tileOf: (gid: number) => Tile | undefined }} LoadedMap */
/**
 * @typedef {Area & { type: string, name: string, label: string, to?: string, from?: string, link?: string, toward?: string,
 *   lock?: string, role?: string }} Marker In cells. For an entity, `role` is its class.
 */

export const GID_BITS = 0x0fffffff;

/** @param {{ properties?: Property[] }} owner @param {string} name */
export const property = (owner, name) => owner.properties?.find((entry) => entry.name === name)?.value;

/** On a drawn map, any object that shows a tile counts as one. @param {Layer} layer */
export const entitiesOf = ({ name, objects = [] }) => (name === 'entities' ? objects : objects.filter(({ gid }) => gid));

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
  const label = words.filter(Boolean).join(' ');
  return { type: object.type, name: object.name, label, to, from, link, toward, lock, role, ...cellsUnder(areaOf(map, object)) };
}

/** An object that was drawn may be a point, or lie off the grid. @param {Area} area @returns {Area} */
function cellsUnder({ x, y, width, height }) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left || 1, height: Math.ceil(y + height) - top || 1 };
}

/** Its class is the user's, and may be any marker's too. @param {TiledMap} map @param {TiledObject} object @returns {Marker} */
const fromEntity = (map, object) =>
  ({ type: 'entity', name: object.name, role: object.type, label: `${object.name} (${object.type})`, ...areaOf(map, object) });

/** In cells. An object that shows a tile is anchored at its bottom left. @param {TiledMap} map @param {TiledObject} object @returns {Area} */
export const areaOf = ({ tilewidth, tileheight }, { gid, x, y, width, height }) =>
  ({ x: x / tilewidth, y: (gid ? y - height : y) / tileheight, width: width / tilewidth, height: height / tileheight });

/** @param {TiledMap} map @param {string} mapName @param {Layer} layer @param {Property} link @returns {Marker[]} */
function fromReldensLink(map, mapName, layer, { name, value }) {
  const [, kind, room] = /^(change-point-for|return-point-x)-(.+)$/s.exec(name) ?? [];
  const size = { name: room, width: 1, height: 1 };
  if (kind === 'change-point-for') {
    return [{ type: 'door', label: `door to ${room}`, to: room, x: value % map.width, y: Math.floor(value / map.width), ...size }];
  }
  if (!kind) return [];
  const area = { x: value, y: property(layer, `return-point-y-${room}`), ...size };
  return [room === mapName ? { type: 'spawn', label: 'spawn', ...area } : { type: 'arrival', label: `arrival from ${room}`, from: room, ...area }];
}
