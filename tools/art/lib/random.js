// Repeatable randomness from integer arithmetic, which is the same in every JavaScript engine.

/** A number in [0, 1) decided by three integers. @param {number} x @param {number} [y] @param {number} [seed] */
export function hash(x, y = 0, seed = 0) {
  let h = Math.imul(x + 101, 0x27d4eb2d) ^ Math.imul(y + 37, 0x165667b1) ^ Math.imul(seed + 11, 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 0x100000000;
}

/** A stream of integers, each from `low` to `high` inclusive. @param {number} seed */
export function dice(seed) {
  let count = 0;
  return (/** @type {number} */ low, /** @type {number} */ high) =>
    low + Math.floor(hash(count++, 0, seed) * (high - low + 1));
}

/** The remainder that is never negative. @param {number} value @param {number} period */
export const wrap = (value, period) => ((value % period) + period) % period;

/** Eases 0 to 1 with flat ends. @param {number} t */
export const ease = (t) => t * t * (3 - 2 * t);

/** @param {number} from @param {number} to @param {number} t */
export const mix = (from, to, t) => from + (to - from) * t;

/**
 * Smooth noise in [0, 1) with features `size` pixels across, repeating every `period` pixels.
 * @param {number} x @param {number} y @param {number} size @param {number} seed @param {number} [period]
 */
export function noise(x, y, size, seed, period = size * 1024) {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [u, v] = [ease(x / size - column), ease(y / size - row)];
  const at = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    hash(wrap(column + dx, period / size), wrap(row + dy, period / size), seed);
  return mix(mix(at(0, 0), at(1, 0), u), mix(at(0, 1), at(1, 1), u), v);
}
