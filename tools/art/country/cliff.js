// The rim of a plateau, and the face that hangs under its south side.

import { Canvas, TILE } from '../lib/canvas.js';
import { CRAG, GRASS, SHADOW, SOFT_SHADOW, fade, tone } from '../lib/palette.js';
import { noise, wrap } from '../lib/random.js';
import { ALL, NE, NW, SE, SW, teeth } from '../lib/wang.js';
import { TUFT, TUFT_LEGEND, rimRock, wallRock } from './rock.js';

const CORNERS = [[NW, 0, 0], [NE, TILE, 0], [SW, 0, TILE], [SE, TILE, TILE]];

/**
 * Where a pixel lies on the rim. `out` is 0 where the plateau's top ends and 16 at the lowland; `east` and `south`,
 * from -1 to 1, say which way the rim falls there.
 * @param {number} mask @param {number} x @param {number} y
 */
function onRim(mask, x, y) {
  const [u, v] = [x + 0.5, y + 0.5];
  if (mask === (NW | NE)) return { out: v, along: x, east: 0, south: 1 };
  if (mask === (SW | SE)) return { out: TILE - v, along: x, east: 0, south: -1 };
  if (mask === (NW | SW)) return { out: u, along: y, east: 1, south: 0 };
  if (mask === (NE | SE)) return { out: TILE - u, along: y, east: -1, south: 0 };
  const around = (/** @type {number[]} */ [, cx, cy]) => {
    const [dx, dy] = [cx ? cx - u : u, cy ? cy - v : v].map((way) => Math.max(0.01, way));
    const radius = Math.sqrt(dx * dx + dy * dy);
    return { out: 0.85 * radius + 0.15 * Math.max(dx, dy), along: (TILE * dy) / (dx + dy),
      east: (cx ? -dx : dx) / radius, south: (cy ? -dy : dy) / radius };
  };
  const open = CORNERS.filter(([corner]) => !(mask & corner));
  if (open.length > 1) return CORNERS.filter(([corner]) => mask & corner).map(around).sort((a, b) => a.out - b.out)[0];
  const { out, along, east, south } = around(open[0]);
  return { out: TILE - out, along, east: -east, south: -south };
}

/** How far the rock stands back from the side of its tile. @param {number} along */
const inset = (along) => Number('0000110000012100'[wrap(Math.floor(along), TILE)]);

/**
 * A face that curves away at its left (-1) or right (1) end: its beds rise, and it turns to or from the sun.
 * @param {number} end @param {number} x @param {number} y
 */
function curved(end, x, y) {
  const out = end ? Math.max(0, end < 0 ? 11 - x : x - 4) : 0;
  return wallRock(x, y + Math.round((out * out) / 26)) + (end < 0 ? out / 14 : -out / 7);
}

/** Dark enough to hide the ground in the gap where a face runs into a side rim. */
const NOTCH = fade(CRAG[0], 150);
const CREEPERS = ['.', 'dldd kdlk .kd. .dlk .kk. .d.. .k..', 'dlld kddk .kdk ..k.'];

/** @param {number} mask @param {number} variant */
export function cliff(mask, variant) {
  if (mask === ALL) return new Canvas();
  const end = mask === NE ? -1 : mask === NW ? 1 : 0;
  const facing = end !== 0 || [NW | NE, ALL - SW, ALL - SE].includes(mask);
  const swell = (/** @type {number} */ along) => Math.max(0, along * (15 - along)) / 56;
  const turf = (/** @type {number} */ x, /** @type {number} */ y) => {
    const { out, along, south } = onRim(mask, x, y);
    const bulge = [NW, NE, SE, SW].includes(mask) ? 1 : [0, 1.6, -1.2][variant % 3];
    return out < 3.6 + 1.6 * south * south + (1 + 0.7 * Math.max(0, south)) * teeth(x, y) + bulge * swell(along);
  };
  const body = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (end) return end < 0 ? x >= inset(y) : x < TILE - inset(y);
    const { out, along, south } = onRim(mask, x, y);
    return facing || out < TILE - inset(along) + Math.min(0, south) * [1, 0, 2][variant % 3] * swell(along);
  };
  const tile = new Canvas().fill((x, y) => {
    if (!body(x, y)) return body(x - 1, y) || body(x + 1, y) ? NOTCH : 0;
    const { out, along, east, south } = onRim(mask, x, y);
    if (turf(x, y)) {
      if (!turf(x, y + 1) || !turf(x + 1, y)) return GRASS[3];
      if (!turf(x, y - 1) || !turf(x - 1, y)) return GRASS[6];
      return out > 0.5 + 3 * noise(x, y, 2, 4, TILE) ? fade(GRASS[5], 220) : 0;
    }
    if (!body(x - 1, y) || !body(x + 1, y) || !body(x, y - 1)) return CRAG[south < -0.5 ? 1 : 0];
    if (turf(x, y - 1) || turf(x - 1, y) || turf(x + 1, y) || turf(x, y + 1)) return GRASS[south > 0.5 ? 0 : 1];
    const overhang = turf(x, y - 2) ? -2 : turf(x, y - 3) || turf(x - 2, y) ? -1 : 0;
    const front = end ? south > 0.3 : facing && south > 0.55;
    const level = front ? curved(end, x, y)
      : rimRock(along + variant * 5, out) - Math.max(0, east) * 1.2 + Math.min(0, south) * 0.6;
    return tone(CRAG, Math.max(1, level + overhang));
  });
  return mask === (NW | NE) ? tile.stamp(11 - variant * 4, 9 - variant * 2, CREEPERS[variant], TUFT_LEGEND) : tile;
}

/** One column of the face, two tiles high. @param {number} end -1 for the left end, 1 for the right, else 0. */
export function faceColumn(end) {
  const foot = (/** @type {number} */ x) => {
    const out = end ? Math.max(0, end < 0 ? 10 - x : x - 5) : 0;
    return 29 - Number('0001221000012210'[wrap(x, TILE)]) - Math.round((out * out) / 14);
  };
  const body = (/** @type {number} */ x, /** @type {number} */ y) =>
    y <= foot(x) && (end < 0 ? x >= inset(y) : end === 0 || x < TILE - inset(y));
  const column = Canvas.cells(1, 2).fill((x, y) => {
    if (!body(x, y)) {
      return body(x, y - 2) || body(x - 1, y) || body(x + 1, y) ? SHADOW : body(x, y - 4) ? SOFT_SHADOW : 0;
    }
    if (!body(x - 1, y) || !body(x + 1, y) || !body(x, y + 1)) return CRAG[0];
    return tone(CRAG, Math.max(1, curved(end, x, y + TILE) - (body(x, y + 3) ? 0 : 1)));
  });
  return column.stamp(end < 0 ? 9 : 2, 26, TUFT, TUFT_LEGEND);
}

/** @param {Canvas} face Three tiles by two. */
export function cliffFace(face) {
  [-1, 0, 1].forEach((end, column) => face.draw(faceColumn(end), column * TILE, 0));
}
