// The homes and working buildings of a village.

import { Canvas } from '../lib/canvas.js';
import { AUTUMN, BLUE, CRAG, GOLD, INK, PINK, PLASTER, PURPLE, RED, ROCK, STONE, TEAL, WATER, WHITE, WOOD,
  shift } from '../lib/palette.js';
import { building, casement, door, gableWall, lantern, plaster, plinth, porthole,
  timberWall } from '../outdoor/facades.js';
import { creeper, dormer } from '../outdoor/houses.js';
import { hay } from '../outdoor/props.js';
import { chimney, gableRoof, layOn, sideRoof, thatch } from '../outdoor/roofs.js';
import { barrel, sack } from '../shared/goods.js';
import { boards, cylinder, masonry, turned } from '../shared/materials.js';

/** @param {string} elementTitle */
const home = (elementTitle) => ({ compositeFileNames: 'interiors/cottage', elementTitle });

export function stoneCottage() {
  const house = Canvas.cells(5, 6).rect(5, 46, 70, 34, masonry(ROCK, 4, { width: 7, height: 4 }));
  plinth(house, 5, 80, 70);
  casement(house, 13, 58, { shutters: RED[2], flowers: WHITE });
  casement(house, 57, 58, { shutters: RED[2], flowers: GOLD[4] });
  door(house, 2, RED);
  sideRoof(house, STONE, { x: 1, y: 11, width: 78, height: 40 }, 12);
  gableWall(house, { x: 29, y: 44, width: 22, height: 11 });
  gableRoof(house, STONE, { x: 26, y: 43, width: 28, height: 13 }, 14, true);
  chimney(house, { x: 15, y: 3, width: 11, height: 21 });
  creeper(house, [[72, 64, 5, 4], [71, 73, 6, 4.6]]);
  return building(house, 2, 2, home('Stone cottage'));
}

export function timberHouse() {
  const house = Canvas.cells(6, 7);
  timberWall(house, { x: 56, y: 66, width: 35, height: 26 });
  plinth(house, 56, 96, 35);
  casement(house, 69, 75, { shutters: TEAL[2], flowers: RED[3] });
  sideRoof(house, AUTUMN, { x: 46, y: 36, width: 48, height: 34 });
  chimney(house, { x: 72, y: 26, width: 10, height: 21 });
  timberWall(house, { x: 6, y: 70, width: 52, height: 22 }, [33]);
  plinth(house, 6, 96, 52);
  gableWall(house, { x: 4, y: 25, width: 56, height: 26 });
  timberWall(house, { x: 4, y: 50, width: 56, height: 22 }, [18, 43]);
  for (const dx of [0, 1]) house.line(7 + dx, 69, 16 + dx, 52, WOOD[2]).line(55 + dx, 69, 46 + dx, 52, WOOD[2]);
  porthole(house, 32, 42);
  casement(house, 27, 55, { shutters: TEAL[2], flowers: PINK[3] });
  casement(house, 41, 76);
  door(house, 1, TEAL);
  lantern(house, 9, 77);
  gableRoof(house, AUTUMN, { x: 1, y: 28, width: 62, height: 26 }, 25);
  return building(house, 1, 3, { ...home('Timber house'), upperFloors: 1 });
}

export function longHouse() {
  const house = Canvas.cells(7, 6);
  timberWall(house, { x: 5, y: 48, width: 102, height: 28 }, [43, 66]);
  plinth(house, 5, 80, 102);
  for (const x of [11, 28, 73, 90]) casement(house, x, 59, { flowers: x % 2 ? PURPLE[4] : WHITE });
  door(house, 3, BLUE);
  sideRoof(house, WOOD, { x: 1, y: 13, width: 110, height: 40 }, 15);
  for (const x of [34, 78]) dormer(house, WOOD, x, 34);
  chimney(house, { x: 51, y: 4, width: 11, height: 19 }, RED);
  return building(house, 3, 2, home('Long house'));
}

/** A tall window of stained glass. @param {Canvas} house @param {number} x @param {number} y */
const lancet = (house, x, y) => house.stamp(x, y, `
  ...ww... ..wkkw.. .wkbbkw. wkbyybkw wkbyybkw wkkkkkkw wkrbbrkw
  wkblbbkw wkbbrbkw wkkkkkkw wkbrlbkw wkbbbbkw wkkkkkkw wwwwwwww`,
{ w: ROCK[6], k: STONE[1], b: BLUE[3], l: WATER[6], y: GOLD[4], r: RED[3] });

export function chapel() {
  const house = Canvas.cells(7, 8);
  const stones = masonry(ROCK, 4, { width: 8, height: 4 });
  house.rect(36, 80, 71, 32, stones);
  plinth(house, 36, 112, 71);
  for (const x of [50, 70, 90]) lancet(house, x, 89);
  for (const x of [62, 82, 102]) {
    layOn(house, (pier) => pier.rect(x, 94, 4, 18, cylinder(ROCK, 4, x, 4)).rect(x, 94, 4, 3, ROCK[6]), 1);
  }
  sideRoof(house, BLUE, { x: 34, y: 46, width: 76, height: 39 });
  house.rect(42, 46, 5, 66, house.shade(-1));
  layOn(house, (tower) => {
    tower.rect(7, 40, 34, 72, stones).rect(36, 40, 5, 72, tower.shade(-1));
    plinth(tower, 6, 112, 36);
    tower.rect(6, 66, 36, 2, ROCK[6]).rect(7, 68, 34, 1, ROCK[2]);
    tower.ellipse(24, 54, 8, 7, ROCK[6]).rect(16, 54, 16, 10, ROCK[6]).ellipse(24, 54, 6, 5, INK)
      .rect(18, 54, 12, 9, INK);
    tower.stamp(20, 51, '...dd... ..lhmd.. ..hlmd.. .lhlmmd. .lhlmmd. .hllmmd. lhllmmdd ...dd...',
      { h: GOLD[5], l: GOLD[4], m: GOLD[3], d: GOLD[2] });
    tower.ellipse(24, 78, 6, 6, ROCK[6]);
    porthole(tower, 24, 78);
  });
  door(house, 1, RED);
  layOn(house, (spire) => spire.polygon([[24, 7], [35, 35], [44, 44], [4, 44], [13, 35]], (x, y) => {
    const across = (x + 0.5 - 24) / Math.max(1, y < 35 ? (y - 7) * 0.4 : y - 24);
    const seam = y % 4 === 3 || (x + (y >> 2) * 2) % 4 === 0 && y % 4 === 2;
    return BLUE[(across < -0.45 ? 4 : across > 0.45 ? 2 : 3) - (seam ? 1 : 0)];
  }).ellipse(24, 7, 2, 2, GOLD[4]).rect(23, 1, 2, 5, GOLD[4]).rect(25, 1, 4, 2, GOLD[3]));
  creeper(house, [[8, 105, 6, 4.6]]);
  return building(house, 1, 4, home('Chapel'));
}

export function windmill() {
  const house = Canvas.cells(5, 8);
  const stones = masonry(ROCK, 4, { width: 6, height: 4 });
  house.polygon([[26, 42], [54, 42], [63, 112], [17, 112]], (x, y) => {
    const across = (x + 0.5 - 40) / (14 + (9 * (y - 42)) / 70);
    const course = y + 3 * across * across;
    const color = course > 88 ? stones(x, y) : course > 85 ? WOOD[3] : plaster(x, y);
    return shift(color, across > 0.8 ? -2 : across > 0.45 ? -1 : 0);
  });
  casement(house, 35, 69);
  door(house, 2, WOOD);
  layOn(house, (cap) => cap.polygon([[40, 20], [50, 26], [56, 36], [58, 46], [40, 49], [22, 46], [24, 36], [30, 26]],
    (x, y) => shift(cylinder(RED, 3, 22, 36)(x, y), y % 4 === 0 ? -1 : 0)));
  layOn(house, (sails) => sails.fill((x, y) => {
    // Turned by an eighth, the sails lie along the pixel grid's diagonals.
    const [u, v] = [x - 40 + (y - 40), x - 40 - (y - 40)];
    for (const [along, across] of [[u, v], [v, -u], [-u, -v], [-v, u]]) {
      if (along < 0 || along > 62 || across < -1 || across > 13) continue;
      if (across < 2) return WOOD[across < 0 ? 4 : 2];
      if (along > 15) return along % 9 === 7 || along === 62 || across === 13 ? WOOD[4] : PLASTER[across < 5 ? 3 : 4];
    }
    return 0;
  }).ellipse(40.5, 40.5, 3.5, 3.5, WOOD[1]).ellipse(40.5, 40.5, 2, 2, STONE[4]), 4);
  house.draw(sack(), 49, 97);
  return { ...building(house, 2, 5, home('Windmill')), plan: '^^^^^ ^^^^^ ^^^^^ ^^^^^ ^###^ .###. .#D#. ..A..' };
}

export function fisherHut() {
  const house = Canvas.cells(5, 5).rect(5, 34, 56, 30, turned(boards(BLUE, 3)));
  for (const x of [5, 58]) house.rect(x, 34, 3, 30, cylinder(PLASTER, 2, x, 3));
  porthole(house, 45, 49);
  door(house, 1, WOOD);
  thatch(house, { x: 1, y: 5, width: 64, height: 34 });
  chimney(house, { x: 42, y: 1, width: 9, height: 14 });
  house.rect(76, 38, 2, 26, cylinder(WOOD, 3, 76, 2)).rect(61, 40, 17, 2, WOOD[4]);
  for (const x of [63, 69]) {
    house.stamp(x, 42, '.d.d ..d. .lmd .lmd .lmd .lkd ..m.', { l: STONE[6], m: STONE[4], d: STONE[3], k: INK });
  }
  house.draw(barrel(), 60, 49);
  return building(house, 1, 2, home('Fisher\'s hut'));
}

export function barn() {
  const house = Canvas.cells(5, 7);
  house.polygon([[5, 96], [5, 58], [40, 31], [75, 58], [75, 96]], boards(RED, 2));
  plinth(house, 5, 96, 70);
  house.rect(5, 62, 70, 2, PLASTER[2]).rect(5, 64, 70, 1, RED[1]);
  for (const x of [5, 73]) house.rect(x, 58, 2, 32, PLASTER[2]);
  house.rect(23, 67, 34, 29, RED[0]).rect(24, 68, 32, 28, boards(RED, 3));
  for (const x of [24, 40]) {
    house.frame(x, 68, 16, 28, PLASTER[3]).line(x, 68, x + 15, 95, PLASTER[2]).line(x + 15, 68, x, 95, PLASTER[2]);
  }
  house.rect(40, 68, 1, 28, RED[0]).rect(33, 45, 14, 14, INK).frame(33, 45, 14, 14, PLASTER[3])
    .ellipse(40, 57, 6, 4, hay);
  gableRoof(house, CRAG, { x: 1, y: 32, width: 78, height: 30 }, 30);
  const { picture, plan } = building(house, 2, 2);
  return { picture, plan: plan.replace('D', '#').replace('A', 'P') };
}
