// What hangs flat on the back wall.

import { hung } from '../interior/wall-pieces.js';
import { Canvas } from '../lib/canvas.js';
import { FIRE, GOLD, LEAF, LIME, PLASTER, PURPLE, RED, SAND, STONE, WATER, WHITE, WOOD, fade,
  shift } from '../lib/palette.js';
import { glow } from '../shared/fire.js';

export function herbs() {
  const picture = Canvas.cells(1, 2).rect(1, 5, 14, 1, WOOD[4]).rect(1, 6, 14, 1, WOOD[2]);
  for (const [x, drop, color] of [[0, 1, LEAF[3]], [10, 2, LIME[2]], [5, 5, PURPLE[3]]]) {
    picture.rect(x + 2, 7, 1, drop, WOOD[2]).stamp(x, 7 + drop, '.gsg. ..r.. .lmd. .lmd. lmlmd lmmdd mdmdd m.d.d',
      { l: shift(color, 1), m: color, d: shift(color, -1), r: RED[2], g: LEAF[2], s: LEAF[4] });
  }
  return hung(picture);
}

export function nets() {
  const picture = Canvas.cells(2, 2).polygon([[2, 5], [9, 7], [16, 5], [23, 7], [30, 5], [29, 17], [23, 23], [16, 19],
    [9, 24], [3, 18]], (x, y) => ((x + y) % 4 === 0 || (x + 32 - y) % 4 === 0 ? SAND[0] : fade(PLASTER[3], 110)));
  const rope = [[2, 5], [9, 7], [16, 5], [23, 7], [29, 5], [28, 17], [23, 22], [16, 18], [9, 23], [3, 17]];
  rope.forEach(([x, y], i) => {
    const [nextX, nextY] = rope[(i + 1) % rope.length];
    picture.line(x, y, nextX, nextY, WOOD[2]);
  });
  for (const x of [1, 15, 28]) picture.bevel(x, 4, 3, 3, STONE[2]);
  for (const [x, y] of [[2, 16], [7, 21], [21, 20], [26, 15]]) {
    picture.stamp(x, y, '.lm. lwmd mmmd .dd.', { w: WHITE, l: RED[4], m: RED[3], d: RED[1] });
  }
  picture.stamp(11, 10, '..dddd...d .dllmmd.dd dwkllmmdmd .dwwwld.dd ..dddd...d',
    { w: WATER[7], l: WATER[5], m: WATER[3], d: WATER[0], k: STONE[0] });
  return hung(picture, '.. ..');
}

export function sconce() {
  const picture = Canvas.cells(1, 2).stamp(5, 10, '..wp.. ..wp.. ..wp.. hhggdd .hggd. ..gd.. .hggd. ..gd..',
    { w: WHITE, p: PLASTER[2], h: GOLD[4], g: GOLD[3], d: GOLD[2] }).outline(WOOD[1]);
  picture.stamp(6, 4, '..r. .ro. royr oywo oyyo .rr.', { r: FIRE[1], o: FIRE[2], y: FIRE[3], w: FIRE[4] });
  return hung(glow(picture, 8, 10, 9));
}
