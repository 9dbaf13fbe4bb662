// What a game sees and a player does not, drawn over the map.

import { middleOf, overlapOf } from '../lib/cells.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Piece } from './piece.js' */
/** @import { Marker } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/** @typedef {{ lock?: string, secret?: boolean, oneWay?: boolean, label?: string }} LinkStyle */

const [INK, PAPER] = ['#12101c', '#fff6df'];
const CLASS_COLOURS = ['#ff5c4d', '#ffd84d', '#6cd9ff', '#8ef06a', '#f08cff', '#ffa94d'];
/** With fewer CSS pixels than this to a cell, the names of entities would hide each other. */
const ROOM_FOR_NAMES = 20;

/** @type {Record<string, string | undefined>} */
export const MARKER_COLOURS = {
  spawn: '#8ef06a',
  door: '#ffd84d',
  arrival: '#6cd9ff',
  key: '#ffa94d',
  lock: '#ff6f91',
  secret: '#f08cff',
  'one-way': '#7d9bff',
  goal: '#ffffff',
  room: '#c9a4ff',
  spot: '#69e0c0',
  element: '#fff6dfb0',
};

/** Markers that are only outlined, so that what they lie on can be seen. */
const REGIONS = ['room', 'spot', 'element'];

/** Clockwise, from that of an arrow that is not turned. */
const DIRECTIONS = ['right', 'down', 'left', 'up'];

/** @param {Frame} frame @param {Piece} piece */
export function drawCollisions({ context, cells: inSight, rectOf }, piece) {
  const cells = overlapOf(inSight, piece.area);
  context.fillStyle = '#ff285a80';
  for (let y = cells?.y ?? 0; cells && y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      if (piece.isBlocked({ x, y })) context.fillRect(...rectOf({ x, y, width: 1, height: 1 }));
    }
  }
}

/** A colour for each class among `entities`. @param {Marker[]} entities */
export const coloursOfClasses = (entities) => new Map(
  [...new Set(['enemy', 'loot', 'person', 'animal', ...entities.map(({ role = '' }) => role).sort()])]
    .map((role, index) => [role, CLASS_COLOURS[index % CLASS_COLOURS.length]]));

/** @param {Frame} frame @param {Marker[]} entities */
export function drawEntities(frame, entities) {
  const colours = coloursOfClasses(entities);
  for (const entity of entities) {
    const colour = colours.get(entity.role ?? '') ?? PAPER;
    drawRing(frame, entity, colour, 5);
    if (frame.cellSize >= ROOM_FOR_NAMES) drawLabel(frame, { ...middleOf(entity), y: entity.y }, entity.name, { colour, rise: 13 });
  }
}

/** @param {Frame} frame @param {Area} area @param {string} colour @param {number} leastRadius In CSS pixels. */
export function drawRing({ context, rectOf }, area, colour, leastRadius) {
  const [x, y, width, height] = rectOf(area);
  const ring = new Path2D();
  ring.arc(x + width / 2, y + height / 2, Math.max(leastRadius * devicePixelRatio, 0.7 * Math.min(width, height)), 0, 2 * Math.PI);
  stroke(context, ring, colour);
}

/** With a dark rim, to be seen on any ground. @param {CanvasRenderingContext2D} context @param {Path2D} path @param {string} colour */
function stroke(context, path, colour) {
  for (const [style, width] of /** @type {const} */ ([[INK, 4], [colour, 2]])) {
    Object.assign(context, { strokeStyle: style, lineWidth: width * devicePixelRatio, lineJoin: 'round' }).stroke(path);
  }
}

/** @param {Frame} frame @param {Area} area */
export function drawCursor({ context, rectOf }, area, colour = PAPER) {
  const path = new Path2D();
  path.rect(...rectOf(area));
  stroke(context, path, colour);
}

/** Of one size at any zoom. @param {Frame} frame @param {Cell} place @param {string} text @param {{ colour?: string, rise?: number }} style */
export function drawLabel({ context, rectOf }, place, text, { colour = PAPER, rise = 0 } = {}) {
  const [x, y] = rectOf({ ...place, width: 0, height: 0 });
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x, y - rise * devicePixelRatio);
  Object.assign(context, { font: '600 11px system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle', fillStyle: `${INK}e0` });
  const width = context.measureText(text).width + 10;
  context.beginPath();
  context.roundRect(-width / 2, -8, width, 16, 4);
  context.fill();
  Object.assign(context, { fillStyle: colour }).fillText(text, 0, 0.5);
  context.restore();
}

/** @param {Frame} frame @param {Cell} from @param {Cell} to @param {LinkStyle} style */
export function drawLink(frame, from, to, { lock, secret, oneWay, label }) {
  const { context, rectOf } = frame;
  const colour = MARKER_COLOURS[lock ? 'lock' : secret ? 'secret' : oneWay ? 'one-way' : label ? 'door' : ''] ?? PAPER;
  const [[x, y], [endX, endY]] = [from, to].map((place) => rectOf({ ...place, width: 0, height: 0 }));
  const [length, unit] = [Math.hypot(endX - x, endY - y), devicePixelRatio];
  const path = new Path2D(`M0 0H${length}${oneWay ? `M${0.75 * length - 8 * unit} ${-6 * unit}l${8 * unit} ${6 * unit}l${-8 * unit} ${6 * unit}` : ''}`);
  for (const end of [0, length]) {
    path.moveTo(end + 3 * unit, 0);
    path.arc(end, 0, 3 * unit, 0, 2 * Math.PI);
  }
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(endY - y, endX - x));
  context.setLineDash(secret ? [5 * unit, 4 * unit] : []);
  stroke(context, path, colour);
  context.restore();
  const words = [lock && `lock: ${lock}`, secret && 'secret'].filter(Boolean).join(', ');
  if (words) drawLabel(frame, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, words, { colour });
  if (label) drawLabel(frame, to, label, { colour, rise: endY > y ? -15 : 15 });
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
