// Tiled's JSON, as far as a game reads it. A layer's name says how it treats the player.

/** @import { TiledLayer, TiledMap, TiledObject } from '../types.js' */

/** Tiled's list of properties, as an object. @param {unknown} list @returns {Record<string, any>} */
export const propertiesOf = (list) =>
  Object.fromEntries(Array.isArray(list) ? list.map(({ name, value }) => [name, value]) : []);

/** Those of all layers, also in groups. @param {{ layers?: TiledLayer[], objects?: TiledObject[] }} owner @returns {TiledObject[]} */
export const objectsOf = ({ layers = [], objects = [] }) => [...objects, ...layers.flatMap(objectsOf)];

/** Phaser puts the names of its groups before a layer's own. @param {{ name: string }} layer */
const ownName = ({ name }) => name.slice(name.lastIndexOf('/') + 1);

/** @param {{ name: string }} layer */
export const isWall = (layer) => ownName(layer).includes('collisions');

/** @param {{ name: string }} layer */
export const isRoof = (layer) => ownName(layer).includes('over-player');

/** For a map with no spawn, the index of a free cell, on a road if there is one. @param {TiledMap} map */
export function startingCell({ layers }) {
  const walls = layers.filter(isWall);
  return [...layers.filter(({ name }) => name === 'path'), ...layers]
    .map(({ data = [] }) => data.findIndex((tile, cell) => tile && !walls.some((wall) => wall.data?.[cell])))
    .find((cell) => cell >= 0);
}

/** Whether it is a chunk of an endless world, and not one of its interiors. @param {{ data: TiledMap }} place */
export const isChunk = ({ data }) => 'chunkX' in propertiesOf(data.properties);
