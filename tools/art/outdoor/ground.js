// The plain ground of each terrain. Marks stay clear of a tile's sides, so all variants meet without a seam.

import { Canvas } from '../lib/canvas.js';
import { EARTH, GRASS, PINK, RED, ROCK, SAND, WATER, WHITE, shift } from '../lib/palette.js';
import { speckled } from '../shared/materials.js';

const BLADES = ['d.d .d.', 'l.. dl. .d.', '..l l.d d.d', '.l. .d.', 'l.l d.d', 'l...l d.l.d .ddd.'];
const RIPPLES = ['llll', 'lll', 'll.l', 'llll. ...ll', 'dddd'];
const GRAINS = ['d', 'l', 'dd', 'll', '.ddd. d...d', 'l d'];
const RUTS = ['dd', 'd', 'lll', 'll dd', 'ddd', 'l'];
const CRACKS = ['dd... ..ddd ..ll.', 'll dd', '...d .dd. dll.', 'lll', 'd', '.ll. llld .dd.'];

export const deepWater = speckled(WATER[2], RIPPLES, [0, 0, 1, 1, 2, 0, 1, 0]);
export const water = speckled(WATER[4], RIPPLES.slice(0, 4), [0, 0, 1, 1, 2, 0, 1, 0]);
export const sand = speckled(SAND[4], GRAINS, [0, 2, 3, 1, 2, 3, 1, 2]);
export const grass = speckled(GRASS[4], BLADES, [0, 1, 2, 1, 2, 3, 1, 2]);
export const forest = speckled(GRASS[2], BLADES, [1, 2, 2, 3, 2, 3, 1, 2]);
export const rock = speckled(ROCK[4], CRACKS, [1, 2, 2, 3, 2, 1, 1, 2]);
export const road = speckled(EARTH[5], RUTS, [0, 2, 3, 2, 1, 3, 2, 2]);

/** The frames of a wave that swells and fades. @param {number} color @param {number} x @param {number} y */
export function waveFrames(color, x, y) {
  return ['.lbbbl. ll..lll', '..lbll. .l...ll', '...ll.. .......', '.llbl.. l...l..'].map((wave) =>
    new Canvas().fill(color).stamp(x, y, wave, { l: shift(color, 1), b: shift(color, 2) }));
}

const FINDS = {
  k: GRASS[0], d: GRASS[1], l: GRASS[3], h: GRASS[4], r: RED[3], R: RED[4], w: WHITE, p: PINK[4], s: SAND[2],
    b: EARTH[2], B: EARTH[3],
};

export const forestFinds = () => [
  forest(0).stamp(3, 5, '....h.... .h..l..h. ..l.l.l.. hl.lll.lh .dlldlld. ..dkkkd..', FINDS),
  forest(6).stamp(8, 9, 'h..h..h .l.l.l. ldlldl. .dkkd..', FINDS),
  forest(0).stamp(5, 6, '.RRr.... RwRrr... rrrwr... .kwk..Rr .dwd..wd', FINDS),
  forest(1).stamp(4, 8, '.....B.. BBB.Bb.. .bbBBbBB ..dddddd', FINDS),
];

export const beachFinds = () => [
  sand(0).stamp(6, 5, '..R.. RRRRr .RRrs .Rsr. .s..s', FINDS),
  sand(3).stamp(4, 9, '.ww. wpwp wpwp .sss', FINDS),
];

/** Peaks of each crag, back to front: `[x, top, foot, half its width]`. */
const CRAGS = [
  [[7, 1, 13, 6]],
  [[10, 1, 11, 4], [6, 5, 14, 5]],
  [[6, 1, 10, 5], [11, 8, 14, 3]],
  [[9, 5, 14, 5]],
  [[5, 2, 8, 4]],
  [[8, 2, 12, 6], [4, 9, 14, 3]],
  [[10, 4, 9, 3], [5, 10, 13, 2]],
];

/** Outcrops that show the highland to be impassable. */
export const crags = () => CRAGS.map((peaks) => peaks.reduce((tile, [cx, top, foot, half]) => {
  const shoulder = (top + foot) / 2;
  const peak = new Canvas().polygon(
    [[cx - 1, top], [cx + 1, top], [cx + half * 0.7, shoulder], [cx + half, foot - 1], [cx + 1, foot + 1],
      [cx - half, foot], [cx - half * 0.7, shoulder - 1]],
    (x, y) => {
      const ridge = cx + [0, 0, -1, -1, 0, 0, 1, 1][(y - top) % 8];
      if (x >= ridge) return ROCK[y > foot - 2 || x > ridge + 2 ? 2 : 3];
      return ROCK[y < shoulder ? 6 : y > foot - 3 ? 4 : 5];
    });
  tile.ellipse(cx + 1, foot, half, 2, ROCK[3]);
  return tile.fill((x, y) => (peak.isOpaque(x + 1, y) || peak.isOpaque(x, y + 1) ? ROCK[2] : peak.isOpaque(x - 1, y)
    ? ROCK[1] : 0)).draw(peak);
}, new Canvas().fill(ROCK[4])));
