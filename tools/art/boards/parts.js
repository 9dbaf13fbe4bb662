// What both boards are made of: named tiles, raised pieces and the wooden frame.

import { Canvas } from '../lib/canvas.js';
import { CLEAR, SHADOW, WOOD, shift } from '../lib/palette.js';
import { Sheet } from '../lib/sheet.js';
import { ALPHABET, centre, large } from './font.js';

/** @typedef {import('../lib/palette.js').Color} Color */

/** Boards have larger tiles than the rest of the art, so that a letter and its value can both be read. */
export const SIDE = 32;

export const blank = () => new Canvas(SIDE, SIDE);

export class BoardSheet extends Sheet {
  /** @param {string} name */
  constructor(name) {
    super(name, 16, { tile: SIDE, folder: 'boards' });
  }

  /** Adds a tile under the name by which the layouts ask for it. @param {string} name @param {Canvas} picture */
  named(name, picture) {
    this.add(picture, { properties: { boardTile: name } });
  }
}

/**
 * A rectangle without its corner pixels.
 * @param {Canvas} canvas @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {Color} color
 */
export function rounded(canvas, x, y, width, height, color) {
  return canvas.rect(x + 1, y, width - 2, 1, color).rect(x, y + 1, width, height - 2, color)
    .rect(x + 1, y + height - 1, width - 2, 1, color);
}

/**
 * A thick piece that covers some cells, lit from the top left.
 * @param {Color} face @param {Color} edge Its outline. @param {number} [columns] @param {number} [rows]
 */
export function slab(face, edge, columns = 1, rows = 1) {
  const [width, height] = [columns * SIDE - 2, rows * SIDE - 2];
  const piece = rounded(new Canvas(width + 2, height + 2), 2, 2, width, height, SHADOW);
  rounded(piece, 1, 0, width, height + 1, edge);
  rounded(piece, 2, 1, width - 2, height - 1, shift(face, -2));
  rounded(piece, 2, 1, width - 2, height - 3, shift(face, -1));
  rounded(piece, 2, 1, width - 3, height - 4, shift(face, 1));
  return piece.rect(3, 2, width - 4, height - 5, face);
}

/** The frame's eight tiles, and labels for `count` columns and rows. @param {BoardSheet} sheet @param {number} count */
export function addFrame(sheet, count) {
  const size = 3 * SIDE;
  const frame = new Canvas(size, size).fill((x, y) => {
    const [across, down] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
    const [depth, along] = across < down ? [across, y] : [down, x];
    const isLit = across < down ? x < SIDE : y < SIDE;
    if (depth >= SIDE) return CLEAR;
    if (depth === 0 || depth === SIDE - 1) return WOOD[0];
    if (depth < 3) return isLit ? WOOD[6 - depth] : WOOD[depth];
    if (depth > SIDE - 4) return isLit ? WOOD[1] : WOOD[4];
    const isGrain = depth % 5 === 1 && (along + depth * 7) % SIDE < 19;
    return across === down ? WOOD[1] : isGrain ? WOOD[3] : WOOD[2];
  });
  ['top', '', 'bottom'].forEach((row, y) => ['left', '', 'right'].forEach((column, x) => {
    const name = ['frame', row, column].filter(Boolean).join('-');
    if (name !== 'frame') sheet.named(name, frame.crop(x * SIDE, y * SIDE, SIDE, SIDE));
  }));
  for (const label of [...ALPHABET.slice(0, count), ...Array.from({ length: count }, (_, i) => `${i + 1}`)]) {
    const shadow = centre(blank(), large(label, WOOD[0]), 17, 17);
    sheet.named(`label-${label}`, centre(shadow, large(label, WOOD[6]), 16, 16));
  }
}
