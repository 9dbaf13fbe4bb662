// What is built of planks over water: bridges and docks.

import { Canvas } from '../lib/canvas.js';
import { PLASTER, SHADOW, WATER, WOOD, fade, tone } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';

const LEGEND = { k: WOOD[0], e: WOOD[1], d: WOOD[2], m: WOOD[3], l: WOOD[4], h: WOOD[5], w: WOOD[6], r: PLASTER[2],
  f: fade(WATER[7], 170) };
const POST = '.kkkk. kwwhhk khhhlk klmmdk klmddk klmmdk klmmdk klmddk klmmdk kmdddk';
const NEWEL = `.kkkkkk. kwwwhhhk kwhhhhlk kmmmdddk kllmmdek kllmmdek klmmmdek kllmmdek kllmddek kllmmdek kllmmdek
  klmmmdek kmmddeek .kkkkkk.`;
const PILE = '.kkkk. kwwwhk kwhhlk kmddek kmddek krrrlk kmddek kmdeek .kkkk.';

/** Planks laid across a way. @param {number} along @param {number} across @param {number} [period] */
function plank(along, across, period = 1024) {
  const [board, line] = [wrap(along, period) >> 2, wrap(along, 4)];
  if (line === 3) return WOOD[board % 2 ? 2 : 3];
  if (line === 1 && [3, 28].includes(wrap(across, 32))) return WOOD[3];
  return tone(WOOD, line === 0 && hash(board, (across + board * 3) >> 3) > 0.35 ? 5 : 4);
}

export function bridge() {
  const picture = Canvas.cells(3, 4).rect(0, 16, 48, 32, (x, y) => plank(x, y - 16, 16));
  picture.rect(0, 16, 48, 2, picture.shade(-1)).rect(2, 59, 46, 5, SHADOW);
  picture.stamp(21, 58, '.kddek. .kmdek. .kmdek. .kmdek. fkddekf .fffff.', LEGEND);
  const band = (/** @type {number} */ y, /** @type {string} */ rows) =>
    picture.rect(3, y, 42, rows.length, (_, py) => LEGEND[/** @type {keyof LEGEND} */ (rows[py - y])]);
  band(12, 'kmde');
  band(52, 'emmdek');
  for (const top of [4, 48]) {
    for (let x = 2; x < 46; x += 4) picture.rect(x, top + 4, 2, top > 16 ? 3 : 5, (px) => WOOD[px > x ? 1 : 3]);
    band(top, 'kwhmk');
    picture.stamp(21, top > 16 ? top : top - 1, `${POST} ${top > 16 ? '.kkkk.' : 'klmmdk kmdddk .kkkk.'}`, LEGEND);
    for (const x of [0, 40]) picture.stamp(x, top > 16 ? top : top - 2, NEWEL, LEGEND);
  }
  return { picture, plan: '### ... ... ###' };
}

export function bridgeUpright() {
  const picture = Canvas.cells(4, 3).rect(16, 0, 32, 48, (x, y) => plank(y, x - 16, 16));
  picture.rect(16, 0, 2, 48, picture.shade(-1)).rect(55, 6, 5, 42, SHADOW);
  for (const x of [9, 48]) {
    picture.rect(x, 6, 7, 34, (px, y) => WOOD[[0, 5, 6, 4, 1, y % 4 < 2 ? 3 : 1, 0][px - x]]);
    picture.stamp(x, 19, `${POST} .kkkk.`, LEGEND);
    for (const y of [0, 34]) picture.stamp(x < 16 ? 8 : 48, y, NEWEL, LEGEND);
  }
  return { picture, plan: '#..# #..# #..#' };
}

/** @param {'north' | 'east' | 'south' | 'west'} reach The way it runs from the land. */
function dock(reach) {
  const upright = reach === 'north' || reach === 'south';
  const picture = upright ? Canvas.cells(2, 6) : Canvas.cells(6, 2);
  const { width, height } = picture;
  picture.fill((x, y) => (upright ? plank(y, x) : plank(x, y)));
  // The land's end has no edge, so that the way onto it looks open.
  if (reach !== 'north') picture.rect(0, height - 4, width, 4, (_, y) => WOOD[[5, 2, 1, 0][y - height + 4]]);
  if (reach !== 'south') picture.rect(0, 0, width, 1, WOOD[1]);
  if (reach !== 'east') picture.rect(0, 0, 1, height, WOOD[1]);
  if (reach !== 'west') picture.rect(width - 1, 0, 1, height, WOOD[0]);
  for (const step of [0, 1, 2]) {
    const out = step * 32 + (reach === 'south' ? 23 : reach === 'east' ? 26 : 0);
    for (const [x, y] of upright ? [[0, out], [26, out]] : [[out, 0], [out, 23]]) {
      picture.rect(x + 2, y + 4, 6, 6, picture.shade(-1)).stamp(x, y, PILE, LEGEND);
    }
  }
  const plans = { south: 'P. .. .. .. .. ..', north: '.. .. .. .. .. P.', east: 'P..... ......',
    west: '.....P ......' };
  return { picture, plan: plans[reach] };
}

export const dockNorth = () => dock('north');
export const dockEast = () => dock('east');
export const dockSouth = () => dock('south');
export const dockWest = () => dock('west');
