// Rectangles of the world's cells. `right` and `bottom` lie just outside.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */

/** @param {Area} area @param {number} cells @returns {Area} */
export const grown = ({ left, top, right, bottom }, cells) =>
  ({ left: left - cells, top: top - cells, right: right + cells, bottom: bottom + cells });

/** @param {Area} a @param {Area} b */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Area} area @param {number} x @param {number} y */
export const contains = ({ left, top, right, bottom }, x, y) => left <= x && x < right && top <= y && y < bottom;

/** An order for `sort`: nearest to the middle of the view first. @param {Area} view @returns {(a: { area: Area }, b: { area: Area }) => number} */
export function nearestTo(view) {
  const [x, y] = [(view.left + view.right) / 2, (view.top + view.bottom) / 2];
  /** @param {Area} area */
  const distance = ({ left, top, right, bottom }) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return (a, b) => distance(a.area) - distance(b.area);
}
