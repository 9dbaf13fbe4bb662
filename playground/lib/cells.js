// Cells and rectangles of them.

/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { width: number, height: number }} Area */

/** @type {Record<string, Cell>} */
export const STEPS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/** @param {KeyboardEvent} event @returns {Cell | undefined} */
export const stepOf = ({ key }) => (key.startsWith('Arrow') ? STEPS[key.slice(5).toLowerCase()] : undefined);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @template {Cell} Place @param {Place} place @param {Cell} by @returns {Place} */
export const moved = (place, by, times = 1) => ({ ...place, x: place.x + by.x * times, y: place.y + by.y * times });

/** @param {Cell} a @param {Cell} b */
export const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

/** @param {Cell} cell @returns {Area} */
export const areaAt = ({ x, y }) => ({ x, y, width: 1, height: 1 });

/** @param {Area} area @param {Cell} cell */
export const contains = (area, { x, y }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** @param {Area} area @param {number} by @returns {Area} */
export const grown = ({ x, y, width, height }, by) => ({ x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by });

/** @param {Area} area @returns {Cell} */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Area} a @param {Area} b @returns {Area | undefined} */
export function overlapOf(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The least that holds both. @param {Area} a @param {Area} b @returns {Area} */
export function around(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** In cells; 0 inside. @param {Area} area @param {Cell} cell */
export const distanceTo = (area, { x, y }) =>
  Math.hypot(x - clamp(x, area.x, area.x + area.width - 1), y - clamp(y, area.y, area.y + area.height - 1));

/** @template {Area} Place @param {Place[]} areas @param {Cell} cell @returns {Place | undefined} */
export const nearest = (areas, cell) => areas.toSorted((a, b) => distanceTo(a, cell) - distanceTo(b, cell))[0];
