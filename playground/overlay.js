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
  secret: '#f08cff',
  'one-way': '#7d9bff',
  entity: '#ff5c4d',
  goal: '#ffffff',
  room: '#c9a4ff',
  spot: '#69e0c0',
  element: '#fff6dfb0',
};

/** Markers that are only outlined, so that what they lie on can be seen. */
const REGIONS = ['room', 'spot', 'element', 'entity'];

/** Clockwise, from that of an arrow that is not turned. */
const DIRECTIONS = ['right', 'down', 'left', 'up'];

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
      if (marker.toward) drawArrow(frame, marker, marker.toward);
    }
  }
}

/** @param {Frame} frame @param {Area} area @param {string} toward */
function drawArrow({ context, rectOf }, area, toward) {
  const [x, y, width, height] = rectOf(area);
  const size = Math.min(width, height) / 3;
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.rotate((DIRECTIONS.indexOf(toward) * Math.PI) / 2);
  context.scale(size, size);
  context.fillStyle = '#ffffff';
  context.fill(new Path2D('M1 0L-1 1V-1Z'));
  context.restore();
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
