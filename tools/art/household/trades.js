// What a baker, a miller, a spinner and a smith work at.

import { setDown } from '../interior/trinkets.js';
import { against, hearth } from '../interior/wall-pieces.js';
import { Canvas } from '../lib/canvas.js';
import { FIRE, GOLD, PLASTER, RED, ROCK, SHADOW, STONE, WHITE, WOOD } from '../lib/palette.js';
import { anvil } from '../shared/goods.js';
import { boards, cylinder, footed, grounded, masonry } from '../shared/materials.js';

export function oven() {
  const picture = Canvas.cells(2, 3).rect(11, 0, 10, 12, masonry(RED, 3, { width: 5, height: 3 }));
  const bricks = masonry(RED, 3, { width: 6, height: 3, seed: 2 });
  picture.ellipse(16, 23, 14, 15, bricks).rect(2, 23, 28, 8, bricks);
  picture.fill((x, y) => (y > 9 && (x - 12) ** 2 + (Math.min(y, 24) - 22) ** 2 > 190 ? picture.shade(-1)(x, y) : 0));
  picture.ellipse(16, 22, 9, 8, (x, y) => ROCK[(x + y) % 4 === 0 ? 3 : 5])
    .rect(7, 22, 18, 9, (_, y) => ROCK[y % 3 ? 5 : 3]);
  hearth(picture, 16, 31, 7);
  picture.rect(2, 35, 28, 9, masonry(ROCK, 3, { width: 7, height: 4 })).rect(1, 30, 30, 5, ROCK[5])
    .rect(1, 35, 30, 1, ROCK[2]);
  setDown(setDown(picture, 'loaf', 3, 34, GOLD[3]), 'loaf', 22, 34, GOLD[3]);
  return against(footed(picture), '## ## ##');
}

export function millstone() {
  const picture = Canvas.cells(2, 2).ellipse(16, 23, 15, 7.5, boards(WOOD, 3)).rect(1, 17, 30, 6, boards(WOOD, 3))
    .ellipse(16, 17, 15, 8.5, WOOD[5]).ellipse(16, 17, 13.5, 7.2, PLASTER[3]);
  picture.ellipse(16, 15.5, 12, 7, STONE[1]).ellipse(16, 15, 11.5, 6.6, cylinder(STONE, 3, 4, 24))
    .rect(4, 10, 24, 5, cylinder(STONE, 3, 4, 24)).ellipse(16, 10, 12, 7, STONE[5]);
  for (const [x, y] of [[6, 8], [12, 4], [21, 5], [26, 10], [20, 15], [10, 14]]) picture.line(16, 10, x, y, STONE[4]);
  picture.ellipse(16, 10, 3.6, 2.4, STONE[1]).ellipse(16, 10.6, 2.6, 1.5, GOLD[4]);
  picture.draw(Canvas.cells(2, 2).bevel(22, 2, 3, 8, WOOD[4]).outline());
  picture.stamp(12, 24, '.kkkkkk. .kwwwpk. .kwwwpk. ..wwp... .wwwwpp. wwwwwppp',
    { k: WOOD[1], w: WHITE, p: PLASTER[2] });
  return { picture: grounded(picture, 17, 26, 15, 5.5), plan: '## ##' };
}

export function spinningWheel() {
  const picture = Canvas.cells(1, 2).stamp(1, 22, `
    hhhhhhhhhhhhhl
    mmmmmmmmmmmmdd
    ..md..md..md..
    ..md..md..md..
    .md...dd...md.
    .md........md.
    md..........md`, { h: WOOD[5], l: WOOD[4], m: WOOD[3], d: WOOD[2] });
  picture.rect(12, 8, 1, 14, WOOD[3])
    .stamp(11, 2, '.ww. wwwp wwwp wwpp rrrr .wp.', { w: WHITE, p: PLASTER[2], r: RED[3] }).outline();
  const ring = (/** @type {number} */ x, /** @type {number} */ y) => {
    const squared = (x - 7) ** 2 + (y - 14) ** 2;
    if (squared > 40) return WOOD[0];
    if (squared > 26) return WOOD[x + y < 21 ? 5 : 4];
    return squared > 18 || x === 7 || y === 14 || Math.abs(x - 7) === Math.abs(y - 14) ? WOOD[1] : 0;
  };
  picture.ellipse(7.5, 14.5, 7.4, 7.4, ring).rect(7, 14, 1, 8, WOOD[3]).dot(7, 14, GOLD[4]);
  return { picture: picture.under((floor) => floor.ellipse(9, 28, 7, 3, SHADOW)), plan: '^ #' };
}

export const hotAnvil = () => anvil().rect(6, 3, 6, 1, FIRE[3]).rect(7, 4, 6, 1, FIRE[1]);
