// Places in the wild that a trail leads to.

import { Canvas, TILE } from '../lib/canvas.js';
import { CRAG, DUST, GRASS, INK, LEAF, NIGHT, PLASTER, RED, ROCK, SHADOW, STONE, TEAL, WOOD, fade, shift,
  tone } from '../lib/palette.js';
import { hash, noise } from '../lib/random.js';
import { layOn } from '../outdoor/roofs.js';
import { blaze } from '../shared/fire.js';
import { foliage } from '../shared/foliage.js';
import { barrel, crate } from '../shared/goods.js';
import { cylinder, footed, masonry } from '../shared/materials.js';
import { daisies, fern } from './plants.js';
import { log, woodpile } from './props.js';
import { TUFT, TUFT_LEGEND, wallRock } from './rock.js';
import { pebbles, stone } from './stones.js';

/**
 * Ground worn bare, behind what is drawn.
 * @param {Canvas} picture @param {number[]} oval `[cx, cy, rx, ry]` @param {number} alpha
 */
const worn = (picture, [cx, cy, rx, ry], alpha) => picture.under((floor) => floor.fill((x, y) => {
  const [u, v] = [(x - cx) / rx, (y - cy) / ry];
  const out = u * u + v * v + 0.3 * noise(x, y, 7, 1) + 0.25 * noise(x, y, 2, 2);
  return out < 1.2 ? fade(DUST[hash(x >> 1, y) > 0.96 ? 2 : 3], out < 1 ? alpha : alpha / 2) : 0;
}));

/** Casts the shadow of parts that are outlined already. @param {Canvas} picture */
const shadowed = (picture) =>
  picture.under((floor) => floor.fill((x, y) => (picture.isOpaque(x - 2, y - 2) ? SHADOW : 0)));

/** A ridge tent, three tiles each way. @param {number} color */
function tent(color) {
  const picture = Canvas.cells(3, 3);
  picture.polygon([[24, 4], [44, 28], [45, 45], [3, 45], [4, 28]], (x, y) => {
    const seam = Math.floor(y - Math.abs(x - 23.5) * 1.2) % 8 === 3;
    return shift(color, (x < 24 ? 1 : -1) - (seam ? 1 : 0));
  });
  picture.polygon([[24, 20], [45, 45], [3, 45]], color).line(23, 20, 3, 44, shift(color, -1))
    .line(24, 20, 44, 44, shift(color, -2))
    .polygon([[24, 24], [31, 45], [17, 45]], INK).polygon([[24, 24], [17, 45], [12, 41]], shift(color, 1))
    .polygon([[24, 24], [31, 45], [36, 41]], shift(color, -1));
  for (const y of [1, 17]) picture.rect(23, y, 2, 5, (x) => WOOD[27 - x]);
  return footed(picture);
}

export function camp() {
  const picture = Canvas.cells(7, 6).draw(tent(PLASTER[2]), 0, 0).draw(tent(TEAL[3]), 64, 0).draw(barrel(), 48, 16)
    .draw(log().picture, 0, 64).draw(woodpile().picture, 80, 64).draw(crate(), 96, 48);
  picture.ellipse(56, 58, 8, 5.5, CRAG[0]);
  const ring = (/** @type {number[][]} */ places) =>
    places.forEach(([x, y]) => picture.stamp(x, y, '.ll. lmmd .dd.', { l: STONE[5], m: STONE[3], d: STONE[1] }));
  ring([[49, 53], [59, 53], [48, 57], [60, 57]]);
  blaze(picture, 50, 50);
  ring([[50, 60], [54, 60], [58, 60]]);
  picture.rect(54, 48, 1, 2, RED[4]);
  return { picture: worn(picture, [56, 58, 50, 34], 230), plan: '^^^.^^^ ####### ###.### ...#..# ##...## ...P...' };
}

/**
 * A column on its base, in the cell at a column and row.
 * @param {Canvas} picture @param {number} column @param {number} row @param {number} height
 */
function pillar(picture, column, row, height) {
  const [x, foot] = [column * TILE, (row + 1) * TILE - 1];
  layOn(picture, (part) => {
    part.bevel(x + 1, foot - 6, 14, 6, ROCK[4]).rect(x + 3, foot - height, 10, height - 4, (px, py) =>
      shift(cylinder(ROCK, 4, x + 3, 10)(px, py), (px - x) % 3 === 2 ? -1 : 0));
    if (height > 22) part.bevel(x + 1, foot - height - 2, 14, 5, ROCK[5]);
    else part.ellipse(x + 8, foot - height, 5, 2.5, ROCK[6]).rect(x + 7, foot - height, 4, 1, ROCK[4]);
    part.stamp(x + 2, foot - 8, '.l... lml.. mmdl.', { l: LEAF[4], m: LEAF[3], d: LEAF[2] });
  }, 0);
}

/** The height of the ruin's wall in each half cell, along its back and its front; 0 where it has fallen. */
const BACK = [22, 26, 26, 22, 26, 26, 26, 26, 22, 18, 10, 6, 10, 14, 18, 14];
const FRONT = [14, 18, 14, 10, 6, 10, 0, 0, 0, 0, 10, 14, 10, 6, 10, 10];

export function ruin() {
  const picture = Canvas.cells(8, 7);
  const stones = masonry(ROCK, 3, { width: 8, height: 4 });
  const mossy = (/** @type {import('../shared/materials.js').Surface} */ surface, /** @type {number} */ level) =>
    (/** @type {number} */ x, /** @type {number} */ y) =>
      (noise(x, y, 6, 3) + 0.3 * hash(x, y >> 1) > 0.85 ? LEAF[level + (hash(x, y) > 0.7 ? 1 : 0)] : surface(x, y));
  const top = mossy((x, y) => ROCK[x % 8 === 7 || y % 8 === 7 ? 4 : 5], 4);
  const wall = (/** @type {number[]} */ heights, /** @type {number} */ foot) => layOn(picture, (part) => {
    heights.forEach((height, i) => {
      const [x, width] = [Math.max(1, i * 8), i === 0 || i === 15 ? 7 : 8];
      if (height === 0) return;
      part.rect(x, foot - height, width, height, mossy(stones, 2)).rect(x, foot - height - 5, width, 5, top);
    });
  }, 0);
  wall(BACK, 32);
  picture.ellipse(48, 17, 5, 5, ROCK[5]).ellipse(48, 17, 3.5, 3.5, ROCK[0]).rect(44, 17, 8, 9, ROCK[0])
    .rect(43, 26, 10, 1, ROCK[5]);
  for (const [x, from, to] of [[2, 22, 84], [114, 24, 47], [114, 66, 86]]) {
    layOn(picture, (part) => part.rect(x, from, 12, to - from, (px, y) =>
      (y >= to - 8 ? stones(px, y) : shift(top(px, y), px > x + 9 ? -2 : 0))), 0);
  }
  wall(FRONT, 95);
  for (const [column, row, height] of [[2, 3, 26], [5, 3, 13]]) pillar(picture, column, row, height);
  layOn(picture, (part) => foliage(part, LEAF, [[9, 12, 7, 4], [19, 22, 6, 4], [8, 88, 6, 4.4], [119, 88, 6, 4]]), 1);
  shadowed(picture).draw(pebbles().picture, 110, 48).draw(fern().picture, 92, 32).draw(fern().picture, 20, 96)
    .draw(pebbles().picture, 82, 96);
  const flags = masonry(ROCK, 4, { width: 8, height: 8 });
  picture.under((floor) => floor.rect(8, 30, 112, 72, (x, y) => {
    const kept = noise(x >> 3, y >> 3, 2, 7) + (Math.abs(x - 63.5) < 16 ? 0.4 : y > 88 ? -1 : 0) > 0.42;
    return kept && flags(x, y) !== ROCK[3] ? flags(x, y) : y < 90 ? fade(GRASS[1], 70) : 0;
  }));
  return { picture, plan: '^^^^^^^^ ######## #.^....# #.#..#.. #......# ###..### ...P....' };
}

export function stoneCircle() {
  const picture = Canvas.cells(7, 6);
  const standing = [[2, 1, 25], [4, 1, 25], [0, 2, 22], [6, 2, 26], [0, 4, 20], [6, 4, 14], [2, 5, 14], [4, 5, 14]];
  for (const [column, row, height] of standing) {
    const [x, foot] = [column * TILE, (row + 1) * TILE - 2];
    picture.ellipse(x + 9, foot - 1, 7, 3, SHADOW);
    stone(picture, x + 2, foot - height + 1, 12, height - 1, 0.35, STONE).stamp(x + 1, foot - 2, TUFT, TUFT_LEGEND);
  }
  stone(picture, 31, 3, 50, 9, 0.4, STONE);
  stone(picture.ellipse(57, 61, 7, 3, SHADOW), 49, 51, 14, 11, 0, STONE)
    .stamp(54, 53, '.rr. r..r .rr.', { r: TEAL[5] });
  picture.draw(daisies().picture, 24, 44).draw(daisies().picture, 72, 60);
  return { picture: worn(picture, [56, 57, 42, 28], 110), plan: '.^^^^^. ^.#.#.^ #.....# ^..#..^ #.....# ..#P#..' };
}

export function caveMouth() {
  const picture = Canvas.cells(5, 5);
  stone(stone(picture, 3, 9, 28, 34, 0.3, CRAG), 50, 12, 27, 34, 0.3, CRAG);
  const turf = (/** @type {number} */ x, /** @type {number} */ y) =>
    Math.abs(y - 10) < 4 - ((x - 40) * (x - 40)) / 55 + 3 * noise(x, y, 3, 2);
  const mound = [[12, 63], [13, 34], [17, 28], [18, 14], [25, 5], [36, 2], [50, 3], [58, 9], [62, 18], [62, 29],
    [67, 36], [68, 63]];
  layOn(picture, (part) => part.polygon(mound, (x, y) => {
    if (turf(x, y)) return GRASS[!turf(x, y + 1) ? 2 : !turf(x, y - 2) ? 5 : hash(x, y >> 1) > 0.94 ? 3 : 4];
    if (turf(x, y - 1) || turf(x, y + 1)) return GRASS[y > 10 ? 0 : 1];
    const rock = wallRock(x, Math.round(y - 12 + ((x - 40) * (x - 40)) / 110));
    return tone(CRAG, Math.max(1, rock - (turf(x, y - 3) ? 1 : 0) - (x > 53 ? 1 : 0)));
  }), 2);
  const arch = (/** @type {number} */ inset) => [[27 + inset, 64], [28 + inset, 46], [34 + inset / 2, 35 + inset],
    [45 - inset / 2, 35 + inset], [52 - inset, 46], [53 - inset, 64]];
  picture.polygon(arch(-2), picture.shade(1)).polygon(arch(0), CRAG[1]).polygon(arch(2), CRAG[0])
    .polygon(arch(4), (_, y) => (y > 60 ? CRAG[y > 62 ? 2 : 1] : y > 57 ? CRAG[0] : NIGHT[0]));
  shadowed(picture);
  for (const [x, y, width, height] of [[1, 37, 21, 25], [59, 41, 20, 21], [18, 54, 11, 9], [52, 56, 10, 7]]) {
    stone(picture, x, y, width, height, 0.2, CRAG);
  }
  for (const x of [5, 13, 66]) picture.stamp(x, 60, TUFT, TUFT_LEGEND);
  return { picture: worn(picture, [40, 66, 17, 11], 230), plan: '##### ##### ##### ##D## ..A..' };
}
