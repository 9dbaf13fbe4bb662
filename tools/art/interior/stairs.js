// Stairs between floors. Both flights have one plan, so that they line up.

import { Canvas } from '../lib/canvas.js';
import { GOLD, NIGHT, RED, WOOD, tone } from '../lib/palette.js';
import { cylinder, footed } from '../shared/materials.js';

/** @param {Canvas} picture @param {number} x @param {number} y @param {number} height */
const newel = (picture, x, y, height) =>
  picture.rect(x - 1, y, 6, height, WOOD[0]).rect(x, y, 4, height - 1, cylinder(WOOD, 3, x, 4))
    .bevel(x - 1, y - 1, 6, 4, WOOD[5]);

/** @param {Canvas} picture */
function flight(picture) {
  footed(picture).rect(14, 35, 20, 9, RED[2]).frame(15, 36, 18, 7, GOLD[3]).frame(13, 34, 22, 11, RED[0]);
  return { picture, plan: '### #D# .R.' };
}

export function stairsUp() {
  const picture = Canvas.cells(3, 3);
  // Steps widen towards the foot, and the rails splay with them.
  for (let step = 0; step < 6; step++) {
    const [x, y] = [14 - step, 2 + step * 5];
    picture.rect(x, y, 48 - 2 * x, 5, (px, py) => {
      const light = [0, 1, -2, -1, -1][py - y] + (step < 3 ? 1 : 0);
      return px > 18 && px < 29 ? tone(RED, 2.6 + light * 0.7) : tone(WOOD, 4 + light);
    });
  }
  const rail = Canvas.cells(3, 3).polygon([[11, 2], [14, 2], [9, 25], [6, 25]], (x, y) =>
    WOOD[x + y * 0.22 < 12 ? 5 : 3]).outline();
  newel(newel(picture.draw(rail).draw(rail.mirrored()), 5, 22, 10), 39, 22, 10);
  return flight(picture);
}

export function stairsDown() {
  const picture = Canvas.cells(3, 3).rect(6, 6, 36, 26, NIGHT[0]);
  for (let step = 0; step < 5; step++) {
    const [x, y, width] = [9 + step, 28 - step * 4, 30 - 2 * step];
    picture.rect(x, y, width, 4, (px, py) => {
      const light = (py === y ? 1 : 0) - step * 0.8;
      return px > 16 && px < 31 ? tone(RED, 2.4 + light) : tone(WOOD, 3.8 + light);
    });
  }
  for (let x = 11; x < 38; x += 5) picture.rect(x, 5, 2, 6, WOOD[3]);
  picture.bevel(6, 3, 36, 3, WOOD[4]);
  for (const x of [5, 39]) newel(newel(picture.rect(x, 4, 4, 26, cylinder(WOOD, 4, x, 4)), x, 2, 8), x, 22, 10);
  return flight(picture);
}
