// Stone stairs through each side of a plateau.

import { Canvas, TILE } from '../lib/canvas.js';
import { CRAG, ROCK, tone } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { layOn } from '../outdoor/roofs.js';
import { cliff, faceColumn } from './cliff.js';
import { TUFT, TUFT_LEGEND } from './rock.js';

/**
 * A flight of steps.
 * @param {number[]} profile The tone of each line of a step. @param {number} along @param {number} across
 * @param {number} shade Added to the tone.
 */
function step(profile, along, across, shade) {
  const [number, line] = [Math.floor(along / profile.length), along % profile.length];
  const slab = across + Math.floor(hash(number, 5) * 11);
  const tread = profile[line] > 2;
  const worn = profile[line] === 4 && hash(Math.floor(slab / 11), number, 2) > 0.65;
  return tone(ROCK, Math.max(1, profile[line] + shade + (tread && slab % 11 === 0 ? -1 : worn ? 0.6 : 0)));
}

/** The low wall beside an upright flight. @param {Canvas} picture @param {number} height */
function cheeks(picture, height) {
  for (const x of [11, 49]) {
    layOn(picture, (wall) => wall.rect(x, 1, 4, height - 2, (px, y) =>
      (y > height - 6 ? CRAG[px > x + 2 ? 2 : 3] : CRAG[y % 8 === 0 ? 3 : px === x ? 6 : px > x + 2 ? 4 : 5])), 0);
  }
  return picture;
}

export function rampSouth() {
  const picture = Canvas.cells(4, 3);
  for (const x of [0, 48]) picture.draw(cliff(NW | NE, 0), x, 0).draw(faceColumn(0), x, TILE);
  picture.rect(16, 0, 32, 48, (x, y) => step([3, 4, 4, 5, 2, 2], y, x, x < 19 + (y % 6 < 2 ? 1 : 0) ? -1 : 0));
  cheeks(picture, 48).stamp(7, 44, TUFT, TUFT_LEGEND).stamp(52, 44, TUFT, TUFT_LEGEND);
  return { picture, plan: '#..# #..# #..#' };
}

export function rampNorth() {
  const picture = Canvas.cells(4, 1).draw(cliff(SW | SE, 0)).draw(cliff(SW | SE, 0), 48, 0);
  picture.rect(16, 0, 32, 16, (x, y) => step([2, 5, 4, 4, 4], y, x, x < 18 || y < 5 ? -1 : 0));
  return { picture: cheeks(picture, 16), plan: '#..#' };
}

/** @param {boolean} west Whether the lowland is to the west. */
function sideRamp(west) {
  const rim = cliff(west ? NE | SE : NW | SW, 0);
  const picture = Canvas.cells(1, 4).draw(rim).draw(rim, 0, 48);
  picture.rect(0, 16, 16, 32, (x, y) => {
    const up = west ? x : 15 - x;
    // The wall's shadow is longer on the lower steps.
    return step([2, 5, 4, 4, 4], up, y, y < 22 - Math.floor(up / 5) * 2 || up < 5 ? -1 : 0);
  });
  for (const y of [8, 49]) {
    layOn(picture, (wall) => wall.rect(1, y, 14, 7, (x, py) =>
      CRAG[py > y + 3 ? (x === 8 ? 2 : 3) : x === 8 ? 4 : py === y ? 6 : 5]), 0);
  }
  return { picture, plan: '# . . #' };
}

export const rampWest = () => sideRamp(true);
export const rampEast = () => sideRamp(false);
