// The geometry that all walls share: tops that lie beside the floor, and faces that hang under them.

import { Canvas, TILE } from '../lib/canvas.js';
import { NE, NW, SE, SW, wangId } from '../lib/wang.js';

/**
 * How far a pixel of a wall's top is from the floor, which begins just outside the tile at the corners of the mask.
 * @param {number} mask @param {number} x @param {number} y @param {boolean} [round] Whether it turns corners in an arc.
 * @returns {{depth: number, side: number}} `side` is the mask of the nearest side or corner.
 */
export function depthInWall(mask, x, y, round = false) {
  const [east, south] = [TILE - 1 - x, TILE - 1 - y];
  const corner = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    (round ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy));
  return [
    [NW | NE, y], [SW | SE, south], [NW | SW, x], [NE | SE, east],
    [NW, corner(x, y)], [NE, corner(east, y)], [SE, corner(east, south)], [SW, corner(x, south)],
  ].reduce((best, [side, depth]) => ((mask & side) === side && depth < best.depth ? { depth, side } : best),
    { depth: TILE, side: 0 });
}

/**
 * How far a pixel is inside a wall whose two upper outer corners are rounded. Only there is the neighbour sure to be
 * floor: below and beside a wall there may be a face.
 * @param {number} mask @param {number} x @param {number} y @param {number} radius
 */
export function depthInRoundedWall(mask, x, y, radius) {
  const found = depthInWall(mask, x, y, true);
  const inset = mask === (SW | NW | NE) ? x : mask === (NW | NE | SE) ? TILE - 1 - x : radius;
  const [dx, dy] = [radius - inset, radius - y];
  return dx > 0 && dy > 0 ? { depth: radius - Math.sqrt(dx * dx + dy * dy), side: NW | NE } : found;
}

/**
 * The Wang ids of a face are slots, not geometry: left end, middle and right end of the upper row, then of the foot
 * .
 */
const FACE_SLOTS = [NW | SW, NW | NE | SE | SW, NE | SE, NW | SW | SE, SW | SE, NE | SE | SW];
/** An outer face has its upper ends the other way round. */
const OUTER_FACE_SLOTS = [2, 1, 0, 3, 4, 5].map((slot) => FACE_SLOTS[slot]);

/**
 * Adds a wall's face and its Wang set.
 * @param {import('../lib/sheet.js').Sheet} sheet @param {string} name @param {number} color
 * @param {(face: Canvas) => void} draw Fills three tiles by two. @returns {number[][]} The tile ids.
 */
export function addWallFace(sheet, name, color, draw) {
  const face = Canvas.cells(3, 2);
  draw(face);
  const ids = sheet.addBlock(face);
  const slots = name.endsWith('-outer-walls') ? OUTER_FACE_SLOTS : FACE_SLOTS;
  sheet.addWangSet({
    name,
    type: 'mixed',
    colors: [{ name: 'face', color, tile: ids[0][1] }],
    wangtiles: ids.flat().map((tileid, slot) => ({ tileid, wangid: wangId(slots[slot], 1, 0) })),
  });
  return ids;
}
