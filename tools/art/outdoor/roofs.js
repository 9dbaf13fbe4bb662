// Roofs and what stands on them. Each is drawn apart and outlined, then laid on the house with its shadow.

import { Canvas } from '../lib/canvas.js';
import { GOLD, INK, ROCK, WOOD, tone } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';
import { masonry } from '../shared/materials.js';

/** @typedef {import('../lib/palette.js').Ramp} Ramp */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Rows of round-ended shingles, counted up from the eaves at `y` = 0.
 * @param {Ramp} ramp @param {number} level @param {number} x @param {number} y
 */
function shingle(ramp, level, x, y) {
  const row = Math.floor(y / 5);
  const along = x + row * 3;
  const [u, v] = [wrap(along, 6), wrap(y, 5)];
  const chance = hash(Math.floor(along / 6), row, 2);
  const own = Math.round(level + (chance - 0.5) * 0.75);
  if (v === 0 || (v === 1 && u === 0)) return tone(ramp, Math.max(1, own - (v === 0 && (u === 0 || u === 5) ? 2 : 1)));
  if (u === 0 && v < 4) return tone(ramp, own - 1);
  return tone(ramp, own + (v === 1 && u < 4 && chance > 0.35 ? 1 : 0));
}

/**
 * Lays an outlined part on a house, and shades what lies just under it.
 * @param {Canvas} house @param {(part: Canvas) => void} draw @param {number} [depth]
 */
export function layOn(house, draw, depth = 3) {
  const part = new Canvas(house.width, house.height);
  draw(part);
  part.outline();
  house.rect(0, 0, house.width, house.height, (x, y) =>
    (part.isOpaque(x - 1, y - depth) && !part.isOpaque(x, y) ? house.shade(-1)(x, y) : 0));
  return house.draw(part);
}

/**
 * A roof whose ridge runs from side to side. With `hip`, its ends slope too, by that many pixels.
 * @param {Canvas} house @param {Ramp} ramp @param {Box} box @param {number} [hip]
 */
export function sideRoof(house, ramp, { x, y, width, height }, hip = 0) {
  const [right, eaves] = [x + width, y + height];
  const ridge = y + (hip ? 2 : 7);
  layOn(house, (roof) => {
    const slope = (/** @type {number} */ level) => (/** @type {number} */ px, /** @type {number} */ py) =>
      shingle(ramp, level + 0.35 - (0.7 * (py - y)) / height, px, eaves - 2 - py);
    if (hip) {
      const end = (/** @type {number} */ level, /** @type {number} */ side) =>
        (/** @type {number} */ px, /** @type {number} */ py) =>
        shingle(ramp, level, py, Math.abs(px - side));
      roof.polygon([[x, y + hip], [x + hip, y], [x + hip, eaves], [x, eaves]], end(4, x));
      roof.polygon([[right, y + hip], [right - hip, y], [right - hip, eaves], [right, eaves]], end(2, right));
      roof.polygon([[x + hip, y], [right - hip, y], [right, eaves], [x, eaves]], slope(3));
      for (const dx of [0, 1]) {
        roof.line(x + hip + dx - 1, y + 1, x + dx, eaves - 2, ramp[5 - dx]);
        roof.line(right - hip - dx, y + 1, right - 1 - dx, eaves - 2, ramp[1 + dx * 3]);
      }
    } else {
      roof.rect(x, y, width, ridge - y, (px, py) => shingle(ramp, 2, px, py - y + 2));
      roof.rect(x, ridge, width, eaves - ridge, slope(3));
      roof.rect(x, y, 2, height, (px) => WOOD[px === x ? 5 : 3]).rect(right - 2, y, 2, height, (px) =>
        WOOD[right - px + 1]);
    }
    roof.rect(x + hip, ridge - 2, width - 2 * hip, 4, (px, py) =>
      ramp[py === ridge + 1 ? 1 : px % 6 === 0 ? 3 : py === ridge - 2 ? 5 : 4]);
    roof.rect(x, eaves - 1, width, 1, WOOD[3]);
  });
}

/**
 * A roof whose ridge runs away from the viewer. The box holds the gable's triangle; the roof reaches `depth` above it.
 * @param {Canvas} house @param {Ramp} ramp @param {Box} box @param {number} depth
 * @param {boolean} [joined] Whether it runs into another roof, and so narrows to a point at the back.
 */
export function gableRoof(house, ramp, { x, y, width, height }, depth, joined = false) {
  const middle = x + width / 2;
  layOn(house, (roof) => roof.fill((px, py) => {
    const out = Math.abs(px + 0.5 - middle);
    const fall = Math.floor((out * height * 2) / width);
    const behind = y + fall - py;
    if (out > width / 2 || behind < 0 || behind > (joined ? depth - fall * 0.3 : depth)) return 0;
    const lit = px < middle;
    if (behind < 3) return WOOD[[2, 4, 5][behind] - (lit ? 0 : 1)];
    if (behind === 3) return ramp[1];
    if (out < 2) return ramp[behind % 6 === 0 ? 3 : lit ? 5 : 4];
    return shingle(ramp, lit ? 3.8 : 2.2, behind, Math.floor(width / 2 - out));
  }));
}

/** A plump roof of straw in overlapping tiers. @param {Canvas} house @param {Box} box */
export function thatch(house, { x, y, width, height }) {
  const middle = x + width / 2;
  layOn(house, (roof) => roof.fill((px, py) => {
    const down = (py - y) / height;
    const half = width / 2 - 13 * (1 - down) * (1 - down) - (py - y < 3 ? 3 - (py - y) : 0) - Math.max(0,
      py - y - height + 5) * 0.5;
    const across = (px + 0.5 - middle) / half;
    const straw = Math.round(across * width * 0.45);
    const sag = Math.round(3 * across * across * across * across);
    const up = y + height - py - sag - (hash(straw >> 1, 1) > 0.55 ? 1 : 0);
    if (down < 0 || Math.abs(across) > 1 || up < 1) return 0;
    const light = 3.5 - across * 0.45 - (across > 0.72 ? 0.7 : 0) + (across < -0.75 ? 0.5 : 0);
    const cap = 7 + Math.abs(wrap(px, 8) - 4) * 0.7 - (py - y);
    if (cap > 0) return py - y === 3 && px % 4 !== 0 ? WOOD[3] : tone(GOLD, light + (cap < 1.5 ? 0 : 0.9));
    if (cap > -1.5) return GOLD[2];
    const [tier, within] = [Math.floor(up / 11), up % 11];
    const streak = hash(straw, tier * 4 + Math.floor((within + hash(straw) * 4) / 5));
    if (up < 3) return GOLD[2];
    return tone(GOLD, Math.max(2, light + (within === 0 || within > 9 ? -1.2 : within < 4 ? 0.5
      : -0.15) + (streak - 0.5) * 0.9));
  }), 4);
}

/** @param {Canvas} house @param {Box} box @param {Ramp} [ramp] */
export function chimney(house, { x, y, width, height }, ramp = ROCK) {
  layOn(house, (stack) => {
    stack.rect(x + 1, y, width - 2, height, masonry(ramp, 3, { width: 5, height: 3 }));
    stack.rect(x + width - 3, y, 2, height, stack.shade(-1)).rect(x + 1, y + 6, width - 2, 1, ramp[1]);
    stack.rect(x, y, width, 5, ramp[5]).rect(x, y + 4, width, 2, ramp[4]).rect(x + 2, y + 1, width - 4, 2, INK);
  });
}
