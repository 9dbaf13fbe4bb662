// Tufts, flowers and pebbles to scatter over grass.

import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, GRASS, PINK, RED, ROCK, WHITE, fade } from '../lib/palette.js';
import { blossom } from '../shared/foliage.js';

const LEGEND = {
  k: GRASS[1], d: GRASS[2], l: GRASS[5], h: GRASS[6], s: fade(GRASS[0], 80),
  W: WHITE, L: ROCK[5], M: ROCK[4], D: ROCK[2], R: RED[3], r: RED[2], Y: GOLD[4],
};
const TUFT = '...h... h..l..h l.ld.ld dl.dld. .dddkd. .skkks.';
const SMALL_TUFT = '.h..h .l.ld ldld. .kdk.';
const CLOVER = '.ll. lhld .dd.';

/** @param {...[number, number, string]} marks */
const marked = (...marks) => marks.reduce((tile, [x, y, text]) => tile.stamp(x, y, text, LEGEND), new Canvas());

/** @param {number} color @param {number[][]} places */
function flowers(color, places) {
  return places.reduce((tile, [x, y]) => blossom(tile.stamp(x - 1, y + 2, 'dk. .kd', LEGEND), x, y, color),
    new Canvas());
}

/** @param {import('../lib/sheet.js').Sheet} sheet */
export function addScatter(sheet) {
  const ids = sheet.addRow([
    marked([4, 6, TUFT]),
    marked([1, 2, SMALL_TUFT], [8, 8, TUFT]),
    marked([8, 3, SMALL_TUFT], [3, 10, SMALL_TUFT]),
    marked([6, 9, SMALL_TUFT]),
    marked([3, 4, CLOVER], [9, 6, CLOVER], [5, 10, CLOVER]),
    marked([3, 5, 'W d'], [10, 3, 'W d'], [8, 10, 'W d'], [12, 12, 'Y d']),
    flowers(WHITE, [[4, 4], [11, 7], [6, 11]]),
    flowers(WHITE, [[9, 6]]),
    flowers(GOLD[4], [[5, 9], [11, 4]]),
    flowers(PINK[4], [[4, 5], [10, 10]]),
    flowers(BLUE[5], [[10, 4], [5, 8], [12, 11]]),
    marked([4, 7, '.LLM. LMMMD sDDDs'], [11, 11, 'LM Ds']),
  ]);
  ids.forEach((id) => sheet.describe(id, { properties: { key: 'groundVariation' } }));
}
