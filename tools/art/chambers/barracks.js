// The barracks: where soldiers sleep, eat and keep their arms.

import { Canvas } from '../lib/canvas.js';
import { AUTUMN, BLUE, GOLD, INK, PLASTER, RED, STONE, WOOD } from '../lib/palette.js';
import { boards, cylinder, footed, grounded } from '../shared/materials.js';
import { CARVED, HUNG, againstWall, table } from './parts.js';

const ARMS = { ...CARVED, g: GOLD[4], y: GOLD[2], w: WOOD[4], v: WOOD[2], r: RED[3], q: RED[2], b: BLUE[3], n: BLUE[2],
  o: INK };

export function bunk() {
  const picture = Canvas.cells(1, 2).bevel(1, 1, 14, 4, WOOD[3]).rect(1, 5, 14, 23, WOOD[2])
    .rect(2, 5, 12, 8, PLASTER[1]).rect(4, 5, 8, 5, PLASTER[4]).rect(3, 6, 10, 3, PLASTER[4])
    .rect(4, 9, 8, 1, PLASTER[2]).rect(2, 13, 12, 13, cylinder(BLUE, 2, 2, 12)).rect(2, 11, 12, 2, PLASTER[3])
    .rect(2, 13, 12, 1, BLUE[1]);
  for (const y of [21, 23]) picture.rect(2, y, 12, 1, cylinder(BLUE, 4, 2, 12));
  picture.bevel(1, 26, 14, 3, WOOD[3]).rect(1, 29, 2, 2, WOOD[2]).rect(13, 29, 2, 2, WOOD[2]);
  return { picture: footed(picture), plan: '# #' };
}

export function weaponRack() {
  const frame = Canvas.cells(2, 3).rect(3, 18, 26, 22, boards(WOOD, 1)).bevel(1, 16, 30, 3, WOOD[3])
    .bevel(1, 14, 3, 31, WOOD[3]).bevel(28, 14, 3, 31, WOOD[3]).rect(1, 38, 30, 3, WOOD[4]);
  const arms = Canvas.cells(2, 3).rect(6, 12, 1, 28, WOOD[5]).rect(24, 9, 1, 31, WOOD[5])
    .stamp(4, 3, '..h.. ..h.. .hhm. .hhm. hhlmd hhlmd .hlm. ..m.. .rrq. .r.q.', ARMS)
    .stamp(20, 4, '....h.... ....h.... .h..l..m. hh..w..md hllmwllmd hllmwllmd hllmwllmd hl..w..md .l..w..d.', ARMS);
  for (const [x, y] of [[9, 13], [16, 17]]) {
    arms.stamp(x, y, '..gy.. ..wv.. ..wv.. ..wv.. gggggy', ARMS).rect(x + 2, y + 5, 1, 32 - y, STONE[6])
      .rect(x + 3, y + 5, 1, 31 - y, STONE[4]);
  }
  frame.draw(arms.outline(INK)).bevel(1, 41, 30, 5, WOOD[3]);
  return { picture: footed(frame), plan: '## ## ##', properties: againstWall(2) };
}

export function wallShield() {
  const swords = Canvas.cells(1, 2).line(1, 5, 11, 20, STONE[6]).line(2, 5, 12, 20, STONE[4])
    .stamp(10, 19, '...gg .gg.. g.wv. ...wg', ARMS);
  const shield = Canvas.cells(1, 2).stamp(3, 9, `
    hhhhhhhhhm
    hbbbggnnnm
    hbbbggnnnm
    hggggggyym
    hggggggyym
    hbbbggnnnm
    hbbbggnnnm
    .lbbgynnd.
    .lbbgynnd.
    ..lbgynd..
    ...lmmd...
    ....md....`, ARMS).outline(INK);
  return { picture: swords.draw(swords.mirrored()).outline(INK).draw(shield), plan: '. .', properties: HUNG };
}

export function armourStand() {
  const picture = Canvas.cells(1, 2).bevel(3, 27, 10, 3, WOOD[3]).stamp(1, 2, `
    ......rrrq....
    .....rrq.qq...
    .....hlmd.q...
    ....hhlmds....
    ....hhlmds....
    ....oooooo....
    ....hloods....
    ....hlmmds....
    .....kkkk.....
    .hhlgggggyhmd.
    hhlmkhhlmkhmds
    lmmskhhlmkmdss
    .kkhhhlmmdskk.
    .lmkhhlmmdkms.
    .lmk.lmmd.kms.
    .ms.vvggvv.ds.
    ...rrrrqqqq...
    ...rrrrqqqq...
    ...rrrrqqqq...
    ...gggggyyy...
    ......wv......
    ......wv......
    ......wv......
    ......wv......
    ......wv......`, ARMS);
  return { picture: footed(picture), plan: '^ #' };
}

export function messTable() {
  const picture = table(Canvas.cells(3, 1), 4);
  const meal = Canvas.cells(3, 1);
  const food = { ...ARMS, a: AUTUMN[4], c: AUTUMN[2], p: PLASTER[4] };
  for (const x of [4, 37]) meal.stamp(x, 4, '.hhhhl. haacchl lhcchlm .mmmmm.', food);
  for (const x of [13, 31]) meal.stamp(x, 3, 'ppp. lmdd lmdd lmd.', food);
  meal.stamp(20, 3, '.aaaa.... aapaac..p aaaaccppp caaccc..p .cccc....', food);
  return { picture: footed(picture.draw(meal.outline(WOOD[1]))), plan: '###' };
}

export function stool() {
  const picture = new Canvas().rect(3, 8, 2, 5, WOOD[3]).rect(11, 8, 2, 5, WOOD[2]).rect(7, 9, 2, 5, WOOD[3])
    .ellipse(8, 7, 5.6, 3.2, WOOD[2]).ellipse(8, 5.5, 5.6, 3.2, WOOD[4]).ellipse(7.5, 5, 3.5, 1.6, WOOD[5]);
  return { picture: grounded(picture, 9, 13, 7, 2.5), plan: '#' };
}

export function footlocker() {
  const picture = new Canvas().bevel(1, 3, 14, 6, WOOD[4]).rect(1, 9, 14, 5, WOOD[2]).rect(1, 9, 14, 1, WOOD[1])
    .rect(2, 6, 12, 1, WOOD[3]);
  for (const x of [3, 11]) picture.rect(x, 3, 2, 6, STONE[3]).rect(x, 9, 2, 5, STONE[2]).dot(x, 4, STONE[5]);
  return { picture: footed(picture.stamp(7, 8, 'hl lm om', ARMS)), plan: '#' };
}
