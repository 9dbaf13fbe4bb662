// Which rooms of a dungeon's floor lead to which, drawn over it.

import { contains, middleOf, moved, STEPS } from '../lib/cells.js';
import { drawLabel, drawLink, MARKER_COLOURS } from './overlay.js';

/** @import { Json } from '../lib/json.js' */
/** @import { LinkStyle } from './overlay.js' */
/** @import { Piece } from './piece.js' */
/** @import { Marker } from './tiled.js' */
/** @import { Frame } from './viewport.js' */
/** @typedef {LinkStyle & { from: Marker, to: Marker }} Edge */

/** In CSS pixels. From farther off, the names would hide the map. */
const SMALLEST_LABELLED_CELL = 4;

export class RoomGraph {
  /** @param {Piece} piece @param {Json | undefined} graph The manifest's. */
  constructor(piece, graph) {
    this.rooms = piece.markers.filter(({ type }) => type === 'room');
    this.keys = piece.markers.filter(({ type }) => type === 'key');
    const isPlanned = graph && this.rooms.every(({ name }) => name in graph.rooms);
    this.edges = isPlanned ? planned(graph.links, this.rooms) : traced(piece, this.rooms);
    for (const stairs of piece.markers.filter(({ to }) => to)) {
      const room = this.rooms.find((own) => contains(own, stairs));
      if (room) this.edges.push({ from: room, to: stairs, label: `to ${stairs.to?.replace(/^.*-(floor)-/, '$1 ')}` });
    }
  }

  /** @param {Frame} frame */
  draw(frame) {
    for (const edge of this.edges) drawLink(frame, middleOf(edge.from), middleOf(edge.to), edge);
    for (const room of frame.cellSize < SMALLEST_LABELLED_CELL ? [] : this.rooms) {
      const title = room.name === 'room' ? room.role?.replace('ordinary', '') : room.name;
      if (title) drawLabel(frame, middleOf(room), title);
      const keys = this.keys.filter((key) => contains(room, key)).map(({ lock }) => lock);
      if (keys.length > 0) drawLabel(frame, middleOf(room), `key: ${keys.join(', ')}`, { colour: MARKER_COLOURS.key, rise: -17 });
    }
  }
}

/** @param {any[]} links @param {Marker[]} rooms @returns {Edge[]} */
const planned = (links, rooms) => links.flatMap((link) => {
  const [from, to] = (link.between ?? link).map((/** @type {string} */ name) => rooms.find((room) => room.name === name));
  return from && to ? [{ from, to, lock: link.lock, secret: link.secret, oneWay: link.oneWay }] : [];
});

/** With no graph to go by, each room spreads over the floor, and those that meet are joined. @param {Piece} piece @param {Marker[]} rooms */
function traced(piece, rooms) {
  const { width, height } = piece.area;
  const owners = new Int32Array(width * height).fill(-1);
  const locks = piece.markers.filter(({ type }) => type === 'lock');
  /** Each with the lock that it lies behind, as seen from its room. @type {{ x: number, y: number, lock?: string }[]} */
  const queue = [];
  /** @type {Map<number, string>} */
  const lockAt = new Map();
  /** @param {typeof queue[number]} cell @param {number} room */
  const claim = (cell, room) => {
    const lock = cell.lock ?? locks.find((own) => contains(own, cell))?.lock;
    owners[cell.y * width + cell.x] = room;
    if (lock) lockAt.set(cell.y * width + cell.x, lock);
    queue.push({ ...cell, lock });
  };
  rooms.forEach((room, index) => {
    for (let y = room.y; y < room.y + room.height; y++) {
      for (let x = room.x; x < room.x + room.width; x++) if (piece.isOpen({ x, y })) claim({ x, y }, index);
    }
  });
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (const cell of queue) {
    for (const next of Object.values(STEPS).map((step) => moved(cell, step)).filter((own) => piece.isOpen(own))) {
      const [own, other] = [cell, next].map(({ x, y }) => owners[y * width + x]);
      const key = `${Math.min(own, other)} ${Math.max(own, other)}`;
      if (other < 0) claim(next, own);
      else if (other !== own) edges.set(key, { from: rooms[own], to: rooms[other], lock: edges.get(key)?.lock ?? cell.lock ?? lockAt.get(next.y * width + next.x) });
    }
  }
  return [...edges.values()];
}
