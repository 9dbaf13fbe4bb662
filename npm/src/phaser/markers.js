// Tilewright says what is where with rectangles on the object layer `markers`. A drawn map has some on its own layers.

import { objectsOf, propertiesOf, startingCell } from './tiled.js';

/** @import { TiledMap } from '../types.js' */
/** @typedef {{ name: string, type: string, area: Area, properties: Record<string, any> }} Marker */
/** @typedef {{ from?: string, link?: string }} Way The name of the map that the player comes from, and the `link` of its door. */
/** @typedef {{ x: number, y: number, facing: 'up' | 'down' | 'left' | 'right' }} Start In pixels. */

/** In pixels. Its right and bottom edges lie just outside. */
export class Area {
  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  constructor(x, y, width, height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.centerX = x + width / 2;
    this.centerY = y + height / 2;
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return this.x <= x && x < this.x + this.width && this.y <= y && y < this.y + this.height;
  }

  /** @param {Area} other */
  overlaps({ x, y, width, height }) {
    return this.x < x + width && x < this.x + this.width && this.y < y + height && y < this.y + this.height;
  }
}

/** @param {TiledMap} data @param {number} left @param {number} top Where the map lies, in pixels. @returns {Marker[]} */
export function markersOf(data, left = 0, top = 0) {
  const { tilewidth, tileheight } = data;
  // An entity's class is the user's, and may be any marker's too.
  return objectsOf({ layers: data.layers.filter(({ name }) => name !== 'entities') }).map((object) => {
    // One that was drawn may be a point, a tile, or off the grid. It counts for the cells that it touches.
    const { name, type, gid, x, width, height } = object;
    const y = gid ? object.y - height : object.y;
    const [column, row] = [Math.floor(x / tilewidth), Math.floor(y / tileheight)];
    const [columns, rows] = [Math.ceil((x + width) / tilewidth) - column || 1, Math.ceil((y + height) / tileheight) - row || 1];
    const area = new Area(left + column * tilewidth, top + row * tileheight, columns * tilewidth, rows * tileheight);
    return { name, type, area, properties: propertiesOf(object.properties) };
  });
}

/** Two stairs may join the same maps, and `link` tells them apart. @param {Marker[]} markers @param {Way} way */
export function arrivalOf(markers, { from, link }) {
  const arrivals = markers.filter(({ type, properties }) => type === 'arrival' && properties.from === from);
  if (from !== undefined && arrivals.length === 0) console.warn(`tilewright: there is no arrival from "${from}", so the player starts elsewhere`);
  return arrivals.find(({ properties }) => properties.link === link) ?? arrivals.at(0);
}

/** At `arrival`, else at the map's spawn, else on a free cell; nothing if it has none. @param {TiledMap} data @param {Marker} [arrival] @returns {Start | undefined} */
export function startOn(data, arrival) {
  const marker = arrival ?? markersOf(data).find(({ type }) => type === 'spawn');
  if (marker) return { x: marker.area.centerX, y: marker.area.centerY, facing: marker.properties.facing ?? 'down' };
  const cell = startingCell(data);
  if (cell === undefined) return undefined;
  return { x: ((cell % data.width) + 0.5) * data.tilewidth, y: (Math.floor(cell / data.width) + 0.5) * data.tileheight, facing: 'down' };
}
