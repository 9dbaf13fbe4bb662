// Puts Wang sets of one colour on a sheet: by corners for areas, and by edges for lines.

import { Canvas, TILE } from '../lib/canvas.js';
import { ALL, addCornerBlock, wangId } from '../lib/wang.js';

/** @typedef {import('../lib/sheet.js').Sheet} Sheet */
/**
 * @typedef {object} Terrain
 * @property {string} name
 * @property {number} color In Tiled's terrain brush.
 * @property {(mask: number, variant: number) => Canvas} draw
 * @property {number} [fills] How many variants the all-inside tile has; 8 by default.
 */

/** The mask of a line's tile says which of its sides are joined. */
export const [N, E, S, W] = [1, 2, 4, 8];

/** @param {Sheet} sheet @param {Terrain} terrain @returns {number} The id of the plain all-inside tile. */
export function addArea(sheet, { name, color, draw, fills = 8 }) {
  const { fill, wangtiles } = addCornerBlock(sheet, draw, 1, 0);
  for (let variant = 2; variant < fills; variant++) {
    wangtiles.push({ tileid: sheet.add(draw(ALL, variant)), wangid: wangId(ALL, 1, 0) });
  }
  sheet.addWangSet({ name, type: 'corner', colors: [{ name, color, tile: fill }], wangtiles });
  return fill;
}

/** A grid, an upright line and a level one, which a person can stamp whole; then more cuts of the straights. */
const LINE_LAYOUT = [
  [E | S, E | S | W, S | W, S, E, E | W, W],
  [N | E | S, N | E | S | W, N | S | W, N | S, N | S, E | W, E | W],
  [N | E, N | E | W, N | W, N, N | S],
];

/** @param {Sheet} sheet @param {Terrain} terrain */
export function addLine(sheet, { name, color, draw }) {
  const masks = LINE_LAYOUT.flat();
  const columns = LINE_LAYOUT[0].length;
  const block = Canvas.cells(columns, LINE_LAYOUT.length);
  masks.forEach((mask, i) => {
    const variant = masks.slice(0, i).filter((earlier) => earlier === mask).length;
    block.draw(draw(mask, variant), (i % columns) * TILE, Math.floor(i / columns) * TILE);
  });
  const ids = sheet.addBlock(block).flat();
  sheet.addWangSet({
    name,
    type: 'edge',
    colors: [{ name, color, tile: ids[masks.indexOf(E | W)] }],
    wangtiles: masks.map((mask, i) =>
      ({ tileid: ids[i], wangid: [N, E, S, W].flatMap((side) => [mask & side ? 1 : 0, 0]) })),
  });
}
