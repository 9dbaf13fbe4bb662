// The shell of a room: floors, the frame (the walls' tops, seen from above) and the face of the back wall.

import { Canvas } from '../lib/canvas.js';
import { COBBLE, EARTH, NIGHT, OAK, PLASTER, SHADOW, SLATE, SOFT_SHADOW, TEAL, WOOD } from '../lib/palette.js';
import { NE, NW, SE, SW } from '../lib/wang.js';
import { boards, cylinder, masonry } from '../shared/materials.js';
import { addWallFace, depthInWall } from '../shared/walls.js';

/** @param {import('../lib/palette.js').Ramp} ramp @param {number} level */
const planks = (ramp, level) => new Canvas().fill((x, y) => {
  const board = y >> 2;
  if (y % 4 === 3 || x === [3, -1, 11, -1][board]) return ramp[level - 1];
  return ramp[y % 4 === 0 && (x + [12, 7, 4, 14][board]) % 16 < 5 ? level + 1 : level];
});

const FLOORS = {
  pine: () => planks(EARTH, 4),
  oak: () => planks(OAK, 2),
  tiles: () => new Canvas().fill((x, y) => (x % 8 === 7 || y % 8 === 7 ? COBBLE[1]
    : COBBLE[(x >> 3) === (y >> 3) ? 4 : 2])),
  stone: () => new Canvas().fill(masonry(SLATE, 4, { width: 16, height: 8, period: 16 })),
};

/** The frame's tiles as they lie on the sheet: the tag of each, and the corners at which it touches floor. */
const FRAME = [
  { 'top-left': SE, top: SE | SW, 'top-right': SW, 'inner-corner-top-left': NW | NE | SW,
    'inner-corner-top-right': NW | NE | SE },
  { left: NE | SE, '': 0, right: NW | SW, 'inner-corner-bottom-left': NW | SW | SE,
    'inner-corner-bottom-right': NE | SE | SW },
  { 'bottom-left': NE, bottom: NW | NE, 'bottom-right': NW },
];
const BEAM = [WOOD[0], WOOD[5], WOOD[4], WOOD[3], WOOD[3], WOOD[2], WOOD[1], WOOD[0]];

/** @param {Canvas} face */
export function wallFace(face) {
  face.rect(0, 0, 48, 20, (x, y) => PLASTER[y < 5 || x % 8 === 0 || (x % 8 === 4 && y % 5 === 3) ? 2 : 3]);
  face.rect(0, 0, 48, 3, (_, y) => [WOOD[2], WOOD[1], PLASTER[1]][y]);
  face.rect(0, 20, 48, 10, boards(TEAL, 2)).rect(0, 19, 48, 3, (_, y) => [WOOD[5], WOOD[3], TEAL[1]][y - 19]);
  face.rect(0, 27, 48, 5, (_, y) => [WOOD[3], WOOD[2], WOOD[1], SHADOW, SOFT_SHADOW][y - 27]);
  for (const x of [0, 44]) face.rect(x, 0, 4, 30, cylinder(WOOD, 2, x, 4));
  face.rect(4, 3, 1, 24, face.shade(-1));
}

/**
 * @param {import('../lib/sheet.js').Sheet} sheet
 * @returns {{floors: Record<string, number>, frame: number[][]}} Tile ids; `frame` has the wall's face below the frame.
 */
export function addRoom(sheet) {
  const block = Canvas.cells(5, 3);
  FRAME.forEach((line, row) => Object.values(line).forEach((mask, column) =>
    block.draw(new Canvas().fill((x, y) => BEAM[depthInWall(mask, x, y).depth] ?? NIGHT[0]), column * 16, row * 16)));
  const ids = sheet.addBlock(block);
  FRAME.forEach((line, row) => Object.keys(line).forEach((place, column) => {
    if (place) sheet.describe(ids[row][column], { properties: { key: `border-${place}` } });
  }));
  const face = addWallFace(sheet, 'map-border-inner-walls', PLASTER[3], wallFace);
  const floors = Object.entries(FLOORS).map(([name, draw]) =>
    [name, sheet.add(draw(), { properties: { key: 'groundTile' } })]);
  const frame = FRAME.map((line, row) => ids[row].slice(0, Object.keys(line).length));
  return { floors: Object.fromEntries(floors), frame: [...frame, ...face] };
}
