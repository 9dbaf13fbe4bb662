// The figure that walks a map.

/** @import { Cell } from '../lib/cells.js' */
/** @import { Frame } from './viewport.js' */

/** @type {Record<string, string | undefined>} */
const COLOURS = { o: '#2b1d2e', h: '#8a4b2f', s: '#f2c9a0', c: '#d8433f', d: '#9c2f3a', b: '#3a3550' };
const CROWN = ['...oooooo...', '..ohhhhhho..', '.ohhhhhhhho.'];
const FACES = {
  front: ['.ohssssssho.', '.ossossosso.', '..osssssso..'],
  side: ['.ohhhssssso.', '.ohhssssoso.', '..ohssssso..'],
  back: ['.ohhhhhhhho.', '.ohhhhhhhho.', '..ohhhhhho..'],
};
const BODY = ['..occcccco..', '.occcccccco.', '.osccccccso.', '..oddddddo..'];
const LEGS = [['..obboobbo..', '..obboobbo..', '...oo..oo...'], ['..obboobbo..', '..obbo.oo...', '...oo.......'], ['..obboobbo..', '...oo.obbo..', '.......oo...']];
/** The sprite's pixels to a cell. */
const PIXELS = 14;

/** @param {Frame} frame @param {Cell} place It may lie between cells. @param {Cell} facing @param {number} stride 0 at rest, else 1 or 2. */
export function drawFigure({ context, rectOf }, place, facing, stride) {
  const [x, y, width, height] = rectOf({ ...place, width: 1, height: 1 });
  const rows = [...CROWN, ...FACES[facing.x ? 'side' : facing.y < 0 ? 'back' : 'front'], ...BODY, ...LEGS[stride]];
  const unit = Math.max(1, Math.round(width / PIXELS));
  const [left, top] = [Math.round(x + (width - rows[0].length * unit) / 2), y + height - rows.length * unit];
  rows.forEach((row, down) => (facing.x < 0 ? [...row].reverse() : [...row]).forEach((sign, across) => {
    const colour = COLOURS[sign];
    if (colour) Object.assign(context, { fillStyle: colour }).fillRect(left + across * unit, top + down * unit, unit, unit);
  }));
}
