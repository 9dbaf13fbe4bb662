// What a game sees and a player does not: collisions and markers, drawn over the map.

/** @import { Area, Marker } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/** @type {Record<string, string | undefined>} */
export const MARKER_COLOURS = {
  spawn: '#8ef06a',
  door: '#ffd84d',
  arrival: '#6cd9ff',
  key: '#ffa94d',
  lock: '#ff6f91',
  goal: '#ffffff',
  room: '#c9a4ff',
  spot: '#69e0c0',
  element: '#fff6dfb0',
};

/** Markers that cover ground, and are only outlined. */
const REGIONS = ['room', 'spot', 'element'];

/** @param {Frame} frame @param {Uint8Array} blocked @param {number} mapWidth */
export function drawCollisions({ context, cells, rectOf }, blocked, mapWidth) {
  context.fillStyle = '#ff285a80';
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      if (blocked[y * mapWidth + x]) context.fillRect(...rectOf({ x, y, width: 1, height: 1 }));
    }
  }
}

/** @param {Frame} frame @param {Marker[]} markers */
export function drawMarkers(frame, markers) {
  for (const isRegion of [true, false]) {
    for (const marker of markers.filter(({ type }) => REGIONS.includes(type) === isRegion)) {
      outline(frame, marker, MARKER_COLOURS[marker.type] ?? '#ffffff', isRegion ? { thickness: 1, fill: 0 } : {});
    }
  }
}

/** @param {Frame} frame @param {Area} area @param {string} colour */
export function outline({ context, rectOf }, area, colour, { thickness = 2, fill = 0.35 } = {}) {
  const [x, y, width, height] = rectOf(area);
  const line = Math.round(thickness * devicePixelRatio);
  context.save();
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = line;
  context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
  context.globalAlpha = fill;
  context.fillRect(x, y, width, height);
  context.restore();
}
