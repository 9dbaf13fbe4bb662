// Lines that block: `fence`, `hedge` and `town-wall`, and the gate that stands in them.

import { Canvas, TILE } from '../lib/canvas.js';
import { INK, LEAF, ROCK, SHADOW, WHITE, WOOD, tone } from '../lib/palette.js';
import { hash, wrap } from '../lib/random.js';
import { dropFrom } from '../lib/wang.js';
import { masonry } from '../shared/materials.js';
import { E, N, S, W } from './sets.js';

const TIMBER = { k: WOOD[1], d: WOOD[2], m: WOOD[3], l: WOOD[4], h: WOOD[5], w: WOOD[6], s: SHADOW };
const POST = `.kkkk.. kwwhhk. khhhlk. kllmdk. kllmdk. klmmdk. kllmdk. kllmdk. kllmdk. klmmdk. kllmdks kmmddks
  .kkkkss`;
const STOUT_POST = `.kkkkk.. kwwwhhk. kwhhhlk. kmmmddk. klhlmdk. klhlmdk. kllmmdk. klhlmdk. klhlmdk. klhmmdk. klllmdks
  klhlmdks kmmmddks .kkkkkss ..sssss.`;

/** @param {number} mask @param {number} variant */
export function fence(mask, variant) {
  const tile = new Canvas();
  const rails = (/** @type {number} */ x, width = 8) => tile.rect(x, 4, width, 11, (px, y) => {
    const mark = 'khmk.khmk.s'[y - 4];
    const knot = mark === 'h' && hash(px >> 1, y, variant) > 0.7;
    return mark === '.' ? 0 : TIMBER[/** @type {keyof TIMBER} */ (knot ? 'l' : mark)];
  });
  const rail = (/** @type {number} */ y, /** @type {number} */ height) => tile.rect(6, y, 6, height, (x, py) =>
    [WOOD[1], WOOD[hash(py >> 1, variant) > 0.7 ? 4 : 5], WOOD[3], WOOD[1], SHADOW, SHADOW][x - 6]);
  if (mask & W) rails(0);
  if (mask & E) rails(8);
  if (mask & N) rail(0, 6);
  if (mask === (N | S)) {
    return rail(6, 10).stamp(5, 3, '.kkkk. kwwhhk khhhlk klmmdk klmmdk klmmdk kmdddk .kkkk.', TIMBER);
  }
  // A gatepost stands at the far side of its cell, so that the gap looks as wide as it is.
  if (mask === E || mask === W) rails(mask === E ? 6 : 8, 2).stamp(mask === E ? 0 : 9, 1, STOUT_POST, TIMBER);
  else if (mask === N || mask === S) tile.stamp(4, 1, STOUT_POST, TIMBER);
  else tile.stamp(5, 2, POST, TIMBER);
  return mask & S ? rail(11, 5) : tile;
}

export function gardenGate() {
  const picture = new Canvas().stamp(0, 3, `
    kk..............
    wkkk............
    wkwkkk.........k
    wwwkwk........kw
    wkwwwk........kh
    wkwkwk........kh
    hkwkwk........kh
    hhhkwk........kh
    hkhhhk........kl
    kkhkhk.........k
    .skkhks.........
    ...skkss........`, TIMBER);
  return { picture, plan: '.' };
}

/** @param {number} mask @param {number} variant */
export function hedge(mask, variant) {
  const top = (/** @type {number} */ x, /** @type {number} */ y) => {
    const [left, right, above, below] = [x < 2, x > 13, y < 1, y > 8];
    if ((left || right) && (above || below)) return false;
    if (left || right || above || below) return Boolean(mask & (left ? W : right ? E : above ? N : S));
    const [dx, dy] = [x < 8 ? x - 2 : 13 - x, y < 5 ? y - 1 : 8 - y];
    return dx + dy > 1 || Boolean(mask & ((x < 8 ? W : E) | (y < 5 ? N : S)));
  };
  const body = (/** @type {number} */ x, /** @type {number} */ y) => top(x, y) || dropFrom(top, x, y, 5) > 0;
  const tile = new Canvas().fill((x, y) => {
    if (!body(x, y)) {
      if ([[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dy]) => body(x + dx, y + dy))) {
        return LEAF[hash(x, y) > 0.75 && !body(x, y - 1) ? 2 : 0];
      }
      return body(x - 2, y - 1) || body(x, y - 2) ? SHADOW : 0;
    }
    const [u, v] = [wrap(x + (y >> 2) * 2, 4), wrap(y + (hash(x >> 2, 1) > 0.5 ? 1 : 0), 4)];
    const chance = hash((x + (y >> 2) * 2) >> 2, y >> 2, variant);
    const leaf = v === 0 && u < 2 && chance > 0.25 ? 1
      : (v === 2 && u > 1) || (v === 3 && u === 1 && chance > 0.5) ? -1 : 0;
    if (!top(x, y)) return tone(LEAF, Math.max(1, (dropFrom(top, x, y, 5) > 3 ? 1 : 2) + Math.max(0, leaf)));
    return tone(LEAF, (!top(x + 2, y) ? 3 : !top(x, y - 1) || !top(x - 1, y) ? 5 : 4)
      + Math.min(leaf, top(x, y - 1) ? 1 : 0));
  });
  return variant === 2 ? tile.dot(6, 4, WHITE).dot(10, 6, WHITE) : tile;
}

const STONES = { k: ROCK[0], e: ROCK[1], d: ROCK[2], m: ROCK[3], l: ROCK[4], h: ROCK[5], w: ROCK[6], i: INK,
  s: SHADOW };
const TOWER = `
  kkkkk.kkkk.kkkkk
  kwwwkkkwwkkkwwhk
  kwhheeehleeehhlk
  khedddddddddddlk
  kwwwddmwwmmdwwhk
  kwhhmmmwhmmmwhlk
  khllwwwllhhhlmdk
  klmmlllmmmmmmddk
  keeeeeeeeeeeeeek
  kkldmmmddmmddekk
  .khlllmiimmdddk.
  .klmdmmiidddeek.
  .khlmlmiimdmddk.
  .kldmmmdmdddeek.
  kmlmmdmmmddddeek
  kkkkkkkkkkkkkkkk`;
/** Half a tile of wall that runs from west to east, down to where its face begins, and of one from north to south. */
const PARAPET = '.kkkkk.. kkwwhkkk llhlllll dddddddd mwwwhmmm mhhllemm llmmmlll';
const WALK = `.kwwkdmmmmkwhks. .kwhedlllmewhks. .khledllllehlks. .kddedmmmmeddks. .kledmllmllemks. .kledmllmllemks.
  .kledmllmllemks. .kkkkdmmmmkkkks.`;

/** @param {number} mask @param {number} variant */
export function townWall(mask, variant) {
  const tile = new Canvas();
  const courses = masonry(ROCK, 2, { width: 8, height: 3, seed: variant, period: TILE });
  const level = (/** @type {number} */ x) => tile.stamp(x, 1, PARAPET, STONES)
    .rect(x, 8, 8, 6, (px, y) => courses(px, y + 1)).rect(x, 14, 8, 1, ROCK[0]).rect(x, 15, 8, 1, SHADOW);
  const upright = (/** @type {number} */ y) => tile.stamp(0, y, WALK, STONES);
  if (mask === (N | S)) return upright(0).stamp(0, 8, WALK, STONES);
  if (mask & W) level(0);
  if (mask & E) level(8);
  if (mask === (E | W)) {
    return variant === 2 ? tile.stamp(3, 11, '.g... gGg.g GgGgG', { g: LEAF[3], G: LEAF[2] }) : tile;
  }
  if (mask & N) upright(0);
  tile.stamp(0, 0, TOWER, STONES);
  return mask & S ? upright(13) : tile;
}
