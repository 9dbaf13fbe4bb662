// What an example of @reldens/tile-map-generator asks for, read from its own files and told in looks (see looks.js).

import path from 'node:path';
import { readJson } from './folders.js';
import { looksOf } from './looks.js';
import { property } from './maps.js';

// For each road tile: its tag in a composite, its place in an object config, and which of its corners the road touches,
// in the order top-left, top-right, bottom-left, bottom-right.
const ROAD_EDGES = [
  ['top-left', 'surroundingTiles', '-1,-1', '0001'],
  ['top-center', 'surroundingTiles', '-1,0', '0011'],
  ['top-right', 'surroundingTiles', '-1,1', '0010'],
  ['middle-left', 'surroundingTiles', '0,-1', '0101'],
  ['middle-right', 'surroundingTiles', '0,1', '1010'],
  ['bottom-left', 'surroundingTiles', '1,-1', '0100'],
  ['bottom-center', 'surroundingTiles', '1,0', '1100'],
  ['bottom-right', 'surroundingTiles', '1,1', '1000'],
  ['corner-top-left', 'corners', '-1,-1', '0111'],
  ['corner-top-right', 'corners', '-1,1', '1011'],
  ['corner-bottom-left', 'corners', '1,-1', '1101'],
  ['corner-bottom-right', 'corners', '1,1', '1110'],
];
export const ALL_ROAD = '1111';

/**
 * `{ grain, elements, roadCorners }`. An element is `{ name, quantity, tiles, anchors }`, with places counted from its
 * first tile; `roadCorners` maps the look of each road tile to its corners, as `wangCorners` does for the
 * terrains of a composite.
 */
export function readSourceArt(configFile) {
  const config = readJson(configFile);
  const folder = path.dirname(configFile);
  return config.compositeElementsFile ? readComposite(folder, config.compositeElementsFile) : readObjects(folder, config);
}

function readObjects(folder, config) {
  const { tileSize: grain, tileSheetPath: image, columns, margin, spacing } = config;
  const lookOf = looksOf([{ firstgid: 1, image, columns, margin, spacing, tilewidth: grain, tileheight: grain }], folder, grain);
  const edges = ROAD_EDGES.map(([, key, place, corners]) => [lookOf(config[key][place]), corners]);
  const elements = Object.entries(config.layerElementsFiles).map(([name, file]) =>
    element(name, config.elementsQuantity[name], readJson(folder, file).layers, lookOf));
  return { grain, elements, roadCorners: new Map([[lookOf(config.pathTile), ALL_ROAD], ...edges]) };
}

export function readComposite(folder, file) {
  const { tilesets, layers, tilewidth: grain } = readJson(folder, file);
  const lookOf = looksOf(tilesets, folder, grain);

  const cornersByTag = new Map([['pathTile', ALL_ROAD], ...ROAD_EDGES.map(([tag, , , corners]) => [tag, corners])]);
  const roadCorners = new Map(tilesets.flatMap(({ firstgid, tiles = [] }) => tiles
    .filter((tile) => cornersByTag.has(property(tile, 'key')))
    .map((tile) => [lookOf(firstgid + tile.id), cornersByTag.get(property(tile, 'key'))])));

  // The ids in sets of wall faces name slots, not corners.
  const wangCorners = new Map(tilesets.flatMap(({ firstgid, wangsets = [] }) => wangsets
    .filter(({ name }) => !name.includes('walls'))
    .flatMap(({ wangtiles }) => wangtiles)
    .map(({ tileid, wangid }) => [lookOf(firstgid + tileid), [7, 1, 5, 3].map((corner) => wangid[corner]).join('')])));

  const nameOf = (layer) => layer.name.split('-', 2).join('-');
  const elements = layers.filter((layer) => property(layer, 'quantity') > 0).map((counted) =>
    element(nameOf(counted), property(counted, 'quantity'), layers.filter((layer) => nameOf(layer) === nameOf(counted)), lookOf));
  return { grain, elements, roadCorners, wangCorners };
}

function element(name, quantity, layers, lookOf) {
  const tilesOf = (chosen) => chosen.flatMap(({ data, width }) => data
    .map((gid, cell) => ({ x: cell % width, y: Math.floor(cell / width), look: lookOf(gid) }))
    .filter(({ look }) => look));
  const isPath = (layer) => layer.name.includes('path');
  const tiles = tilesOf(layers.filter((layer) => !isPath(layer) && !layer.name.includes('return-point')));
  const fromFirst = ({ x, y, look }) => ({ x: x - tiles[0].x, y: y - tiles[0].y, look });
  return { name, quantity, tiles: tiles.map(fromFirst), anchors: tilesOf(layers.filter(isPath)).map(fromFirst) };
}
