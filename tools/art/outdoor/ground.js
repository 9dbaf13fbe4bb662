// The plain ground of each terrain. Marks stay clear of a tile's sides, so all variants meet without a seam.

import { Canvas } from '../lib/canvas.js';
import { EARTH, GRASS, ROCK, SAND, WATER, shift } from '../lib/palette.js';
import { speckled } from '../shared/materials.js';

const BLADES = ['d.d .d.', 'l.. dl. .d.', '..l l.d d.d', '.l. .d.', 'l.l d.d', 'l...l d.l.d .ddd.'];
const RIPPLES = ['.ll. l..l', 'lll', 'l..l .ll.', 'llll. ...ll', 'dddd'];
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
  return ['..ll... .lbbll. l.....l', '...ll.. .ll..ll', '....... ..lll..', '..ll... .l..l..'].map((wave) =>
    new Canvas().fill(color).stamp(x, y, wave, { l: shift(color, 1), b: shift(color, 2) }));
}

/** Outcrops that break up the highland. */
export function crags() {
  const legend = { h: ROCK[6], l: ROCK[5], m: ROCK[3], d: ROCK[2], k: ROCK[1], g: GRASS[2], G: GRASS[3] };
  return [
    rock(0).stamp(2, 3, `....dd...... ...dhld..... ..dhllmd.... ..dhlmmd.... .dhllmmddd.. .dlllmddhld. dhllmmdhlmdm
      dllmmmdlmmdm kdmmdddmmdkm .kkkkkkkkkm.`, legend),
    rock(5).stamp(6, 7, '..dddd.. .dhhlld. dhlllmmd dllmmmdk kdmmddkm .kkkkkmm', legend),
    rock(6).stamp(2, 2, '.ddd.. dhlmd. dlmmkm .kkkmm', legend).stamp(9, 10, '.dd.. dhmd. .kkmm', legend),
    rock(1).stamp(4, 6, '..G.G... .GGGGG.G GGgGGgGG .gg.ggg.', legend),
  ];
}
