// Makes the open map like the result of a roll. Layers and objects are matched by their ids.

import { writeText } from './files.mjs';
import { mergeObjects } from './objects.mjs';
import { mergeProperties } from './properties.mjs';

/** @typedef {Record<string, any>} Data Any part of Tiled's JSON. */
/** @typedef {Data & { layers?: LayerData[], objects?: Data[] }} LayerData */
/** @typedef {Data & { layers: LayerData[], tilesets: Data[] }} MapData */
/** @typedef {(gid: number) => { tile: Tile | null, flags: number }} Tiles */

/** @param {TileMap} map @param {MapData} base What the roll started from. @param {MapData} result @param {string} scratch */
export function merge(map, base, result, scratch) {
  for (const data of result.tilesets.slice(base.tilesets.length)) {
    writeText(`${scratch}/tileset.json`, JSON.stringify(Object.assign({ type: 'tileset' }, data)));
    map.addTileset(/** @type {Required<TilesetFormat>} */ (tiled.tilesetFormat('json')).read(`${scratch}/tileset.json`));
  }
  mergeProperties(map, base, result);
  mergeLayers(map, base.layers, result.layers, tilesOf(Array.from(map.tilesets), result));
}

/** @param {Tileset[]} tilesets @param {MapData} result @returns {Tiles} */
function tilesOf(tilesets, result) {
  const known = new Map([[0, { tile: /** @type {Tile | null} */ (null), flags: 0 }]]);
  return (gid) => {
    const number = gid & 0x0fffffff;
    const find = () => {
      const position = result.tilesets.filter(({ firstgid }) => firstgid <= number).length - 1;
      const flags = [Tile.FlippedHorizontally, Tile.FlippedVertically, Tile.FlippedAntiDiagonally].filter((_, bit) => (gid >>> (31 - bit)) & 1);
      return { tile: tilesets[position].tile(number - result.tilesets[position].firstgid), flags: flags.reduce((all, flag) => all | flag, 0) };
    };
    const found = known.get(gid) || find();
    known.set(gid, found);
    return found;
  };
}

/** @param {TileMap | GroupLayer} parent @param {LayerData[]} before @param {LayerData[]} after @param {Tiles} tiles */
function mergeLayers(parent, before, after, tiles) {
  const shown = Array.from(parent.layers);
  let position = 0;
  for (const data of after) {
    const old = before.find(({ id }) => id === data.id);
    const layer = old ? shown.find(({ id }) => id === data.id) : newLayer(data);
    // The selection has a layer only in the copy.
    if (!layer) continue;
    if (!old) parent.insertLayerAt(position, layer);
    position++;
    const was = old || {};
    mergeProperties(layer, was, data);
    if (layer.isTileLayer) mergeCells(/** @type {TileLayer} */ (layer), was, data, tiles);
    else if (layer.isObjectLayer) mergeObjects(/** @type {ObjectGroup} */ (layer), was.objects || [], data.objects || [], tiles);
    else if (layer.isGroupLayer) mergeLayers(/** @type {GroupLayer} */ (layer), was.layers || [], data.layers || [], tiles);
  }
}

/** @param {LayerData} data @returns {Layer} */
function newLayer({ type, name, opacity, visible, width, height }) {
  const layer = type === 'tilelayer' ? Object.assign(new TileLayer(), { width, height }) : type === 'group' ? new GroupLayer() : new ObjectGroup();
  return Object.assign(layer, { name, opacity, visible });
}

/** @param {TileLayer} layer @param {LayerData} before @param {LayerData} after @param {Tiles} tiles */
function mergeCells(layer, before, { data, width }, tiles) {
  const edit = layer.edit();
  for (let index = 0; index < data.length; index++) {
    if (data[index] === (before.data ? before.data[index] : 0)) continue;
    const { tile, flags } = tiles(data[index]);
    edit.setTile(index % width, Math.floor(index / width), tile, flags);
  }
  edit.apply();
}
