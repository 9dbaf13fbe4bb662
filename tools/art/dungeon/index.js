// The dungeon tileset, and the elements of dungeon/.

import { cutElement, mapFile } from '../lib/element.js';
import { Sheet } from '../lib/sheet.js';
import { ALL, addCornerBlock, wangId } from '../lib/wang.js';
import { barrel, chest, crate, solid } from '../shared/goods.js';
import { addWallFace } from '../shared/walls.js';
import { cave } from './cave.js';
import { gate, goal, key, stairsDown, stairsUp } from './fixtures.js';
import { hedge } from './hedge.js';
import * as props from './props.js';
import { roomTemplates } from './rooms.js';
import { stone } from './stone.js';

/** @typedef {import('../lib/canvas.js').Canvas} Canvas */
/**
 * @typedef {object} Theme
 * @property {number[]} colors Of the floor and the wall, in Tiled's terrain brush.
 * @property {() => Canvas[]} floors The first is the plain one.
 * @property {() => Canvas[]} rareFloors
 * @property {(mask: number, variant: number) => Canvas} wallTop The mask holds the corners that touch floor.
 * @property {number[]} [wallVariants] Those of the tile that is all wall.
 * @property {(face: Canvas) => void} wallFace
 */

const [FLOOR, WALL] = [1, 2];

const SPRITES = {
  ...props,
  'stairs-up': stairsUp,
  'stairs-down': stairsDown,
  key,
  gate,
  goal,
  chest: solid(chest),
  barrel: solid(barrel),
  crate: solid(crate),
};

/** @param {Sheet} sheet @param {string} name @param {Theme} theme @returns {number} The id of the plain floor tile. */
export function addTheme(sheet, name, { colors, floors, rareFloors, wallTop, wallFace, wallVariants = [0] }) {
  const common = floors();
  const block = addCornerBlock(sheet, (mask, variant) => (mask === ALL ? common[variant] : wallTop(mask, variant)),
    FLOOR, WALL);
  const [variants, rare] = [sheet.addRow(common.slice(2)), sheet.addRow(rareFloors())];
  sheet.describe(block.fill, { probability: 2 });
  rare.forEach((id) => sheet.describe(id, { probability: 0.125 }));
  const walls = sheet.addRow(wallVariants.map((variant) => wallTop(0, variant)));
  sheet.addWangSet({
    name,
    type: 'corner',
    colors: [{ name: 'floor', color: colors[0], tile: block.fill }, { name: 'wall', color: colors[1], tile: walls[0] }],
    wangtiles: [
      ...block.wangtiles,
      ...[...variants, ...rare].map((tileid) => ({ tileid, wangid: wangId(ALL, FLOOR, WALL) })),
      ...walls.map((tileid) => ({ tileid, wangid: wangId(0, FLOOR, WALL) })),
    ],
  });
  addWallFace(sheet, `${name}-inner-walls`, colors[1], wallFace);
  sheet.startSection();
  return block.fill;
}

export function drawDungeon() {
  const sheet = new Sheet('dungeon', 16);
  const [anchor] = Object.entries({ dungeon: stone, cave, hedge }).map(([name, theme]) => addTheme(sheet, name, theme));
  const elements = Object.fromEntries(Object.entries(SPRITES).map(([name, draw]) => [name, cutElement(sheet, draw())]));
  const maps = Object.entries({ ...elements, ...roomTemplates(sheet, elements, anchor) })
    .map(([name, element]) => mapFile(`dungeon/${name}`, sheet, element));
  return [...sheet.files(), ...maps];
}
