// Room templates, put together from the props. A template's rectangle is the room's whole floor.

import { Canvas } from '../lib/canvas.js';
import { LAYER_ORDER, moved } from '../lib/element.js';
import { BLUE, RED } from '../lib/palette.js';
import { rug } from '../shared/rugs.js';

/** @typedef {import('../lib/element.js').Element} Element */

/** The mark of a prop is its top left cell; `+` is an entrance. */
const MARKS = { P: 'pillar', S: 'statue', F: 'brazier', T: 'throne', C: 'chest', $: 'hoard', B: 'barrel', X: 'crate',
  b: 'bones' };

/** A carpet is `[column, row, width, height]`. */
const ROOMS = [
  { name: 'entry-hall', color: BLUE, carpet: [2, 2, 3, 3],
    plan: 'SF.+.FS ....... ....... +.....+ ....... P.....P ...+...' },
  { name: 'vault', color: BLUE, carpet: [2, 1, 3, 3], plan: '$C.+.C$ $...... +.....+ ......$ XB.+.$C' },
  {
    name: 'throne-room',
    color: RED,
    carpet: [4, 3, 3, 6],
    plan: 'S..FT..F..S ........... ..P.....P.. ........... +.........+ ........... ..P.....P.. ........... C$...+...bC',
  },
];

/** Stretches a picture of three tiles by three. @param {number[][]} ids @param {number[]} box */
function stretched(ids, [left, top, width, height]) {
  const slice = (/** @type {number} */ at, /** @type {number} */ size) => (at === 0 ? 0 : at === size - 1 ? 2 : 1);
  return Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return { column: left + x, row: top + y, id: ids[slice(y, height)][slice(x, width)] };
  });
}

/**
 * @param {import('../lib/sheet.js').Sheet} sheet @param {Record<string, Element>} props
 * @param {number} anchor The floor tile that marks an entrance. @returns {Record<string, Element>}
 */
export function roomTemplates(sheet, props, anchor) {
  const carpets = Object.fromEntries([BLUE, RED].map((ramp) =>
    [ramp[0], sheet.addBlock(rug(Canvas.cells(3, 3), ramp, 1))]));
  /** @type {Record<string, import('../lib/element.js').Layer[]>} */
  const marked = {
    '+': [{ name: 'path', cells: [{ column: 0, row: 0, id: anchor }] }],
    ...Object.fromEntries(Object.entries(MARKS).map(([mark, name]) => [mark, props[name].layers])),
  };
  return Object.fromEntries(ROOMS.map(({ name, color, carpet, plan }) => {
    const rows = plan.split(' ');
    const parts = [
      { name: 'base', cells: stretched(carpets[color[0]], carpet) },
      ...rows.flatMap((line, row) => [...line].flatMap((mark, column) =>
        (marked[mark] ?? []).map((layer) => moved(layer, column, row)))),
    ];
    const layers = LAYER_ORDER.map((role) => ({ name: role, cells: parts.flatMap((part) =>
      (part.name === role ? part.cells : [])) }));
    return [name, { width: rows[0].length, height: rows.length, layers: layers.filter(({ cells }) =>
      cells.length > 0) }];
  }));
}
