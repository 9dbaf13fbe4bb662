// The buildings.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, INK, LEAF, PINK, PLASTER, PURPLE, RED, ROCK, STONE, TEAL, WATER, WHITE, WOOD,
  shift } from '../lib/palette.js';
import { blaze } from '../shared/fire.js';
import { foliage } from '../shared/foliage.js';
import { anvil, barrel, produce } from '../shared/goods.js';
import { boards, cylinder, masonry, turned } from '../shared/materials.js';
import { awning, building, casement, door, gableWall, lantern, plaster, plinth, porthole,
  timberWall } from './facades.js';
import { chimney, gableRoof, layOn, sideRoof, thatch } from './roofs.js';

/**
 * @param {Canvas} house @param {import('../lib/palette.js').Ramp} ramp @param {number} middle @param {number} y Of the window's top.
 */
export function dormer(house, ramp, middle, y) {
  layOn(house, (part) => casement(part.rect(middle - 7, y - 5, 14, 15, plaster), middle - 5, y), 2);
  gableRoof(house, ramp, { x: middle - 10, y: y - 7, width: 20, height: 8 }, 10, true);
}

/** @param {Canvas} house @param {number[][]} boughs */
export const creeper = (house, boughs) => layOn(house, (part) => foliage(part, LEAF, boughs), 1);

export function cottage() {
  const house = Canvas.cells(5, 6);
  timberWall(house, { x: 5, y: 46, width: 70, height: 30 }, [28, 49]);
  plinth(house, 5, 80, 70);
  casement(house, 13, 58, { flowers: PINK[3] });
  casement(house, 57, 58, { flowers: RED[3] });
  door(house, 2, TEAL);
  thatch(house, { x: 1, y: 7, width: 78, height: 46 });
  chimney(house, { x: 52, y: 2, width: 10, height: 19 });
  creeper(house, [[8, 73, 6, 4.6]]);
  return building(house, 2, 2, { compositeFileNames: 'interiors/cottage', elementTitle: 'Cottage' });
}

export function farmhouse() {
  const house = Canvas.cells(7, 6);
  timberWall(house, { x: 5, y: 46, width: 102, height: 30 }, [30]);
  plinth(house, 5, 80, 102);
  casement(house, 14, 57, { shutters: TEAL[3], flowers: GOLD[4] });
  sideRoof(house, RED, { x: 2, y: 8, width: 100, height: 43 });
  chimney(house, { x: 12, y: 2, width: 10, height: 20 });
  dormer(house, RED, 38, 33);
  gableWall(house, { x: 55, y: 24, width: 54, height: 27 });
  timberWall(house, { x: 57, y: 49, width: 50, height: 27 }, [67, 94]);
  porthole(house, 82, 41);
  casement(house, 77, 57, { shutters: TEAL[3], flowers: PINK[3] });
  gableRoof(house, RED, { x: 53, y: 26, width: 58, height: 27 }, 24);
  door(house, 2, WOOD);
  lantern(house, 50, 60);
  return building(house, 2, 2, { compositeFileNames: 'interiors/cottage', elementTitle: 'Farmhouse', downFloors: 1 });
}

export function townhouse() {
  const house = Canvas.cells(4, 7);
  house.rect(6, 70, 52, 26, masonry(RED, 3, { width: 6, height: 3 }));
  plinth(house, 6, 96, 52);
  house.rect(6, 72, 52, 2, house.shade(-1));
  gableWall(house, { x: 4, y: 25, width: 56, height: 26 });
  timberWall(house, { x: 4, y: 50, width: 56, height: 22 }, [30]);
  porthole(house, 32, 42);
  casement(house, 14, 55, { flowers: PURPLE[4] });
  casement(house, 40, 55, { flowers: PINK[3] });
  casement(house, 40, 78, { shutters: BLUE[3] });
  door(house, 1, BLUE);
  lantern(house, 9, 77);
  gableRoof(house, BLUE, { x: 1, y: 28, width: 62, height: 26 }, 26);
  chimney(house, { x: 45, y: 8, width: 9, height: 18 }, RED);
  return building(house, 1, 2, { compositeFileNames: 'interiors/cottage', elementTitle: 'Townhouse', upperFloors: 1 });
}

export function inn() {
  const house = Canvas.cells(8, 8);
  house.rect(6, 82, 104, 30, masonry(ROCK, 4)).rect(6, 84, 104, 2, house.shade(-1));
  timberWall(house, { x: 4, y: 52, width: 108, height: 32 }, [34, 75]);
  for (const x of [17, 87]) {
    casement(house, x, 65, { flowers: x < 50 ? PINK[3] : GOLD[4] });
    casement(house, x, 93, { shutters: RED[2], lit: true });
  }
  sideRoof(house, RED, { x: 1, y: 10, width: 114, height: 48 }, 16);
  chimney(house, { x: 84, y: 3, width: 12, height: 22 });
  gableWall(house, { x: 34, y: 37, width: 44, height: 22 });
  timberWall(house, { x: 35, y: 58, width: 42, height: 26 });
  porthole(house, 56, 52);
  for (const x of [43, 59]) casement(house, x, 65, { flowers: WHITE, lit: true });
  gableRoof(house, RED, { x: 31, y: 38, width: 50, height: 23 }, 21, true);
  door(house, 3, WOOD);
  for (const x of [40, 67]) lantern(house, x, 92);
  house.rect(112, 72, 14, 1, STONE[2]).dot(116, 73, STONE[2]).dot(123, 73, STONE[2]).rect(116, 74, 1, 2, STONE[2])
    .rect(123, 74, 1, 2, STONE[2]);
  house.bevel(114, 76, 12, 12, TEAL[2]).stamp(116, 78,
    'wwwww... wwwww... gGGgdoo. gGGgd.o. gGGgd.o. gGGgdoo. gGggd... ddddd...',
    { w: WHITE, G: GOLD[5], g: GOLD[4], d: GOLD[3], o: GOLD[4] });
  house.draw(barrel(), 110, 96);
  creeper(house, [[8, 105, 6, 4.6]]);
  return building(house, 3, 2, { compositeFileNames: 'interiors/inn', elementTitle: 'Inn', upperFloors: 1,
    downFloors: 1 });
}

export function shop() {
  const house = Canvas.cells(6, 6);
  timberWall(house, { x: 5, y: 42, width: 86, height: 34 }, [34]);
  plinth(house, 5, 80, 86);
  house.rect(40, 54, 46, 16, (x, y) => ((x - 40) % 15 === 0 ? WOOD[1] : (x + y) % 11 < 2 ? WATER[5]
    : BLUE[y < 65 ? 2 : 3]));
  door(house, 1, RED);
  sideRoof(house, TEAL, { x: 1, y: 6, width: 94, height: 41 }, 14);
  dormer(house, TEAL, 64, 26);
  chimney(house, { x: 22, y: 1, width: 9, height: 17 }, RED);
  layOn(house, (part) => awning(part, { x: 37, y: 49, width: 52, height: 13 }, RED[3]));
  [RED[3], GOLD[4], LEAF[4]].forEach((color, i) => layOn(house, (part) => produce(part, 41 + i * 15, 70, color), 1));
  layOn(house, (part) => part.bevel(16, 46, 16, 9, WOOD[4]).stamp(21, 47, '.kkkk. ..kk.. .kggk. kgGggk kggggk .kkkk.',
    { k: WOOD[1], g: GOLD[4], G: GOLD[5] }), 1);
  return building(house, 1, 2, { compositeFileNames: 'interiors/shop', elementTitle: 'Shop' });
}

export function smithy() {
  const house = Canvas.cells(7, 6);
  house.rect(62, 50, 44, 30, masonry(STONE, 2)).rect(70, 54, 24, 26, masonry(RED, 2, { width: 6, height: 3 }));
  house.ellipse(82, 68, 8, 7, INK).rect(74, 68, 16, 6, INK).ellipse(82, 72, 7, 6, FIRE[0])
    .rect(72, 74, 20, 6, masonry(ROCK, 3));
  blaze(house, 76, 65);
  house.rect(103, 50, 3, 30, cylinder(WOOD, 3, 103, 3));
  layOn(house, (part) => part.rect(60, 30, 49, 25, boards(WOOD, 3, 5)).rect(60, 36, 49, 2, WOOD[4])
    .rect(60, 54, 49, 2, WOOD[2]));
  chimney(house, { x: 74, y: 12, width: 16, height: 33 }, RED);
  house.rect(5, 48, 58, 32, masonry(ROCK, 4));
  house.polygon([[5, 51], [34, 26], [63, 51]], boards(WOOD, 4)).rect(5, 50, 58, 3, (_, y) => WOOD[y === 50 ? 3 : 2]);
  house.stamp(30, 38, 'hh...hm hk...hk hk...hk hk...hk hmk.hmk .hmmmk. ..kkk..',
    { h: STONE[5], m: STONE[3], k: STONE[0] });
  casement(house, 43, 60, { shutters: WOOD[3], lit: true });
  door(house, 1, WOOD);
  gableRoof(house, STONE, { x: 1, y: 29, width: 66, height: 25 }, 26);
  house.draw(anvil(), 90, 66);
  return building(house, 1, 2, { compositeFileNames: 'interiors/smithy', elementTitle: 'Smithy' });
}

export function hut() {
  const house = Canvas.cells(4, 5);
  house.rect(6, 36, 52, 28, turned(boards(WOOD, 3)));
  for (let y = 40; y < 64; y += 4) {
    for (const x of [4, 56]) house.stamp(x, y, '.ll. lmml lmml .dd.', { l: WOOD[5], m: WOOD[4], d: WOOD[2] });
  }
  casement(house, 39, 47, { lit: true });
  door(house, 1, WOOD);
  thatch(house, { x: 1, y: 4, width: 62, height: 36 });
  return building(house, 1, 1);
}

export function lighthouse() {
  const house = Canvas.cells(3, 8);
  house.polygon([[13, 40], [35, 40], [42, 112], [6, 112]], (x, y) => {
    const half = 11 + (7 * (y - 40)) / 72;
    const across = (x + 0.5 - 24) / half;
    const band = Math.floor((y + 3 * across * across - 36) / 15);
    const color = band > 3 ? masonry(ROCK, 4, { width: 6, height: 4 })(x, y) : band % 2 ? RED[3] : PLASTER[3];
    return shift(color, across > 0.8 ? -2 : across > 0.4 ? -1 : across > -0.7 && across < -0.3 ? 1 : 0);
  });
  for (const y of [53, 72]) house.stamp(21, y, '.kkkk. kddmlk kdmlmk kmlmmk kmmmlk kkkkkk',
    { k: WOOD[1], d: BLUE[2], m: WATER[4], l: WATER[6] });
  door(house, 1, BLUE);
  layOn(house, (part) => part.ellipse(24, 39, 16, 6, STONE[2]).ellipse(24, 37, 16, 5, STONE[4]));
  house.rect(16, 20, 16, 17, (x) => ((x - 16) % 5 === 0 ? STONE[1] : FIRE[x > 21 && x < 26 ? 4 : 3]));
  for (let x = 8; x < 40; x++) {
    const y = Math.round(36 - ((x - 23.5) * (x - 23.5)) / 60);
    house.dot(x, y, STONE[1]).rect(x, y, 1, x % 3 === 2 || x === 39 ? 5 : 0, STONE[1]);
  }
  layOn(house, (part) => part.polygon([[24, 7], [33, 15], [36, 21], [24, 23], [12, 21], [15, 15]],
    cylinder(RED, 3, 12, 24))
    .ellipse(24, 6, 2, 2, GOLD[4]), 2);
  return building(house, 1, 5);
}
