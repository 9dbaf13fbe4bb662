// The rim of a plateau, and the face that hangs under its south side.

import { Canvas, TILE } from '../lib/canvas.js';
import { CRAG, GRASS, SHADOW, SOFT_SHADOW, fade, tone } from '../lib/palette.js';
import { hash, noise, wrap } from '../lib/random.js';
import { ALL, NE, NW, SE, SW, teeth } from '../lib/wang.js';
import { TUFT, TUFT_LEGEND, rimRock, wallRock } from './rock.js';

const CORNERS = [[NW, 0, 0], [NE, TILE, 0], [SW, 0, TILE], [SE, TILE, TILE]];

/** How far out a pixel is: 0 where the plateau's top ends, 16 at the lowland. @param {number} mask @param {number} x @param {number} y */
function outwards(mask, x, y) {
  const from = (/** @type {number[]} */ [, cx, cy]) => {
    const [dx, dy] = [cx ? cx - x - 0.5 : x + 0.5, cy ? cy - y - 0.5 : y + 0.5].map((way) => Math.max(0, way));
    return 0.8 * Math.sqrt(dx * dx + dy * dy) + 0.2 * Math.max(dx, dy);
  };
  const [held, open] = [true, false].map((want) => CORNERS.filter(([corner]) => Boolean(mask & corner) === want));
  if (open.length === 1) return TILE - from(open[0]);
  const straight = { [NW | NE]: y + 0.5, [SW | SE]: TILE - y - 0.5, [NW | SW]: x + 0.5, [NE | SE]: TILE - x - 0.5 }[mask];
  return straight ?? Math.min(...held.map(from));
}

/** How far the rock stands back from the side of its tile, in each row. @param {number} y */
const inset = (y) => [1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1][wrap(y, TILE)];

/** The light on a face that curves away at its left (-1) or right (1) end. @param {number} end @param {number} x */
const turning = (end, x) => (end < 0 ? (x < 3 ? -0.6 : 0) : end > 0 ? (x > 11 ? -1.6 : x > 5 ? -0.8 : 0) : 0);

/** @param {number} mask @param {number} variant */
export function cliff(mask, variant) {
  if (mask === ALL) return new Canvas();
  const end = mask === NE ? -1 : mask === NW ? 1 : 0;
  const facing = end !== 0 || [NW | NE, ALL - SW, ALL - SE].includes(mask);
  const shaded = mask === (NW | SW) || mask === SW;
  const turf = (/** @type {number} */ x, /** @type {number} */ y) => {
    const middle = Math.max(0, x * (15 - x)) * Math.max(0, y * (15 - y)) / 3136;
    return outwards(mask, x, y) < (end ? 6.5 : 5.5) + (end ? 2 * middle : 0) + 1.1 * teeth(x, y) + [0, 2, -1.2][variant % 3] * middle;
  };
  const body = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (end) return end < 0 ? x >= inset(y) : x < TILE - inset(y);
    if (facing) return true;
    const north = !(mask & (NW | NE));
    const bay = north ? [2, 1, 0, 0, 0, 1, 2, 3, 2, 1, 1, 1, 1, 2, 3, 3][wrap(x, TILE)] : 0;
    return outwards(mask, x, y) < TILE - (north ? bay * Math.max(0, 1 - y / 12) : inset(y));
  };
  return new Canvas().fill((x, y) => {
    if (!body(x, y)) return body(x - 1, y) || body(x + 1, y) ? SHADOW : 0;
    const out = outwards(mask, x, y);
    if (turf(x, y)) {
      if (!turf(x, y + 1) || !turf(x + 1, y)) return GRASS[2];
      if (!turf(x, y - 1) || !turf(x - 1, y)) return GRASS[6];
      return out > 0.5 + 3 * noise(x, y, 2, 4, TILE) ? fade(GRASS[5], 220) : 0;
    }
    const beside = [[-1, 0], [1, 0], [0, -1]];
    if (beside.some(([dx, dy]) => !body(x + dx, y + dy))) return CRAG[0];
    if (turf(x, y - 1)) return GRASS[0];
    if (turf(x - 1, y) || turf(x + 1, y) || turf(x, y + 1)) return GRASS[1];
    const overhang = turf(x, y - 2) || turf(x, y - 3) ? -1.3 : 0;
    if (facing) return tone(CRAG, Math.max(1, wallRock(x, y) + overhang + turning(end, x)));
    const slope = out > 12 && mask & (NW | NE) ? -1 : 0;
    return tone(CRAG, Math.max(1, rimRock(x, y) + overhang + slope - (shaded && x > 7 ? 0.6 : 0)));
  });
}

/** One column of the face, two tiles high. @param {number} end -1 for the left end, 1 for the right, else 0. */
export function faceColumn(end) {
  const foot = (/** @type {number} */ x) => {
    const out = end ? Math.max(0, end < 0 ? 8 - x : x - 7) : 0;
    return 29 - [1, 1, 2, 1, 0, 0, 0, 0, 0, 0, 1, 2, 1, 0, 0, 0][wrap(x, TILE)] - Math.round((out * out) / 9);
  };
  const body = (/** @type {number} */ x, /** @type {number} */ y) =>
    y <= foot(x) && (end < 0 ? x >= inset(y) : end === 0 || x < TILE - inset(y));
  const column = Canvas.cells(1, 2).fill((x, y) => {
    if (!body(x, y)) return body(x, y - 2) || body(x - 1, y) || body(x + 1, y) ? SHADOW : body(x, y - 4) ? SOFT_SHADOW : 0;
    if (!body(x - 1, y) || !body(x + 1, y) || !body(x, y + 1)) return CRAG[0];
    const damp = foot(x) - y < 3 + hash(x >> 1) * 2 ? -1 : 0;
    return tone(CRAG, Math.max(1, wallRock(x, y + TILE) + turning(end, x) + damp));
  });
  return column.stamp(end < 0 ? 7 : 1, 27, TUFT, TUFT_LEGEND).stamp(10, foot(11), end ? '.' : 'l.h dkd', TUFT_LEGEND);
}

/** @param {Canvas} face Three tiles by two. */
export function cliffFace(face) {
  [-1, 0, 1].forEach((end, column) => face.draw(faceColumn(end), column * TILE, 0));
}
