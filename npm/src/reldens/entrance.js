/** @import { TiledMap } from '../types.js' */

/** The cells of the map's edge that its entrance road meets, in the form of the key `previousMainPath`. @param {TiledMap} map @param {number} size */
export function entranceOf({ width, height, layers }, size) {
  const start = layers.flatMap(({ properties = [] }) => properties).find(({ name }) => name.startsWith('return-point-for-default-'));
  if (!start || !(size > 0)) return [];
  const [column, row] = [start.value % width, Math.floor(start.value / width)];
  const gaps = [row, height - 1 - row, column, width - 1 - column];
  const side = gaps.indexOf(Math.min(...gaps));
  return Array.from({ length: size }, (_, step) => {
    const along = step - Math.floor(size / 2);
    const [x, y] = [[column + along, 0], [column + along, height - 1], [0, row + along], [width - 1, row + along]][side];
    return { index: y * width + x, x, y };
  }).filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
}
