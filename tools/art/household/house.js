// The `house` theme: a plank floor and timber-framed walls.

import { wallFace } from '../interior/room.js';
import { Canvas } from '../lib/canvas.js';
import { EARTH, NIGHT, OAK, WOOD } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { depthInWall } from '../shared/walls.js';

/** Where each of a tile's four boards ends, if it does. */
const JOINTS = [[3, -1, -1, -1], [-1, -1, 11, -1], [-1, 7, -1, -1], [-1, -1, -1, 13], [12, -1, 4, -1],
  [-1, -1, -1, -1]];
const MARKS = { d: EARTH[3], k: EARTH[2], l: EARTH[5] };

/** @param {number} variant */
const planks = (variant) => new Canvas().fill((x, y) => {
  const board = y >> 2;
  if (y % 4 === 3 || x === JOINTS[variant][board]) return EARTH[3];
  const grain = x - Math.floor(hash(board, variant, 4) * 20);
  return EARTH[y % 4 === 0 && grain >= 0 && grain < 5 ? 5 : 4];
});

/** From the floor inwards. Only this narrow beam is lit, so that a wall of two tiles still looks thin. */
const BEAM = [WOOD[0], WOOD[5], WOOD[4], WOOD[3], WOOD[3], WOOD[2], NIGHT[0]];

/** Behind the beam lie joists, which meet those of a tile back to back with this one. @param {number} mask */
const wallTop = (mask) => new Canvas().fill((x, y) => {
  if (mask === 0) return NIGHT[0];
  const { depth } = depthInWall(mask, x, y);
  const along = mask === (NW | NE) || mask === (SW | SE) ? x : mask === (NW | SW) || mask === (NE | SE) ? y : 0;
  if (depth < BEAM.length) return depth === 3 && along === 7 ? WOOD[1] : BEAM[depth];
  return WOOD[along > 5 && along < 9 ? 1 : 0];
});

/** @type {import('../dungeon/index.js').Theme} */
export const house = {
  colors: [EARTH[4], OAK[2]],
  floors: () => JOINTS.map((_, variant) => planks(variant)),
  rareFloors: () => [
    planks(5).stamp(5, 4, '.ddd. ddkdd .ddl.', MARKS),
    planks(2).stamp(5, 5, 'k...k', MARKS),
    planks(0).stamp(6, 9, 'dddd... ...dddd', MARKS),
    planks(1).stamp(3, 12, '.dd. dkkd .dd.', MARKS),
  ],
  wallTop,
  wallFace,
};
