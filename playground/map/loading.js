// Reads a map with its tilesets. A generated one is plain, but a base map comes in whatever form it was drawn in.

import { resolve } from '../lib/paths.js';
import { piped } from '../lib/zip.js';
import { parseTiled } from './tmx.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Layer, LoadedMap, Tile } from './tiled.js' */
/** @typedef {{ read: (path: string) => Promise<Blob>, picture: (path: string) => Promise<ImageBitmap> }} Files */

/** @param {string} name @param {string} text @param {Files} files @returns {Promise<LoadedMap>} */
export async function loadMap(name, text, files) {
  const { width, height, tilewidth, tileheight, properties, ...map } = parseTiled(text);
  const layers = await Promise.all(ungrouped(map.layers).map(async (layer) => ({ ...layer, data: await cellsOf(layer) })));
  const tilesets = await Promise.all(/** @type {Json[]} */ (map.tilesets).map((tileset) => loadTileset(tileset, files)));
  /** @type {Map<number, Tile | undefined>} */
  const tiles = new Map();
  /** @param {number} gid */
  const tileOf = (gid) => {
    if (!tiles.has(gid)) tiles.set(gid, tilesets.findLast(({ firstgid }) => firstgid <= gid)?.tileOf(gid));
    return tiles.get(gid);
  };
  return { name, map: { width, height, tilewidth, tileheight, properties, layers }, tileOf };
}

/** Each group is replaced by its layers. @param {Json[]} layers @returns {Layer[]} */
function ungrouped(layers) {
  return layers.flatMap(({ layers: inner, name = '', opacity = 1, visible = true, objects, ...layer }) => (inner
    ? ungrouped(inner).map((own) => ({ ...own, opacity: own.opacity * opacity, visible: own.visible && visible, groups: [name, ...own.groups] }))
    : { ...layer, name, opacity, visible, groups: [], objects: objects?.map(withDefaults) }));
}

/** @param {Json} object */
const withDefaults = (object) => ({ name: '', x: 0, y: 0, width: 0, height: 0, ...object, type: object.type ?? object.class ?? '' });

/** @param {Json} layer @returns {Promise<number[] | undefined>} */
async function cellsOf({ data, compression }) {
  if (typeof data !== 'string') return data;
  const packed = new Blob([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))]);
  if (compression === 'zstd') throw new Error('The page cannot show layers that are compressed with Zstandard');
  const bytes = compression ? await piped(packed, new DecompressionStream(compression === 'gzip' ? 'gzip' : 'deflate')) : packed;
  return [...new Uint32Array(await bytes.arrayBuffer())];
}

/** @param {Json} entry @param {Files} files */
async function loadTileset({ firstgid, source = '', ...embedded }, files) {
  const { image, tilewidth, tileheight, columns, margin = 0, spacing = 0, tileoffset, tiles = [] } =
    source ? parseTiled(await (await files.read(resolve('', source))).text()) : embedded;
  /** @param {string | undefined} path */
  const pictureOf = async (path) => (path ? files.picture(resolve(source, path)) : undefined);
  const sheet = await pictureOf(image);
  /** @type {Map<number, Json>} */
  const described = new Map(await Promise.all(tiles.map(async (/** @type {Json} */ tile) => [tile.id, { ...tile, image: await pictureOf(tile.image) }])));

  /** @param {number} gid @returns {Tile | undefined} */
  const tileOf = (gid) => {
    const id = gid - firstgid;
    const own = described.get(id) ?? {};
    const facts = { offset: { x: tileoffset?.x ?? 0, y: tileoffset?.y ?? 0 }, hasShape: own.objectgroup?.objects?.length > 0, properties: own.properties };
    if (!sheet) return own.image && { ...facts, image: own.image, x: own.x ?? 0, y: own.y ?? 0, width: own.width ?? own.image.width, height: own.height ?? own.image.height };
    const across = columns || Math.floor((sheet.width - margin + spacing) / (tilewidth + spacing));
    const [x, y] = [margin + (id % across) * (tilewidth + spacing), margin + Math.floor(id / across) * (tileheight + spacing)];
    return { ...facts, image: sheet, x, y, width: tilewidth, height: tileheight };
  };
  return { firstgid, tileOf };
}
