// The prison: bars, chains and straw.

import { Canvas } from '../lib/canvas.js';
import { DUST, GOLD, INK, NIGHT, SAND, SHADOW, STONE, WATER, WOOD } from '../lib/palette.js';
import { cylinder, footed, grounded, masonry } from '../shared/materials.js';
import { BONE, CARVED, HUNG, againstWall, bone, skull } from './parts.js';

const STALKS = `
  ......l.....m...
  ..m....l...m....
  ...mm..l..m..ll.
  .....m.dlm.ll...
  ll..dllddlld....
  ..llddmllddmmmm.
  ...dmmddmlldd...
  .mmmddlldddlll..
  m...lldmdmd...l.
  ..ll..m..dmm....
  .....m..l...mm..
  ....m....l......`;

/** Loose straw, 16 by 12 pixels. @param {Canvas} picture @param {number} x @param {number} y */
const litter = (picture, x, y) => picture.stamp(x, y, STALKS, { l: SAND[3], m: DUST[2], d: SAND[0] });

/** An upright bar. @param {Canvas} picture @param {number} x @param {number} y @param {number} height */
const bar = (picture, x, y, height) => picture.rect(x, y, 1, height, STONE[4]).rect(x + 1, y, 1, height, STONE[1]);

/** A level band of iron. @param {Canvas} picture @param {number} x @param {number} y @param {number} width */
const band = (picture, x, y, width) => picture.rect(x, y, width, 1, STONE[4]).rect(x, y + 1, width, 1, STONE[2])
  .rect(x, y + 2, width, 1, STONE[0]);

/** @param {Canvas} picture @param {number} x @param {number} y */
const padlock = (picture, x, y) => picture.draw(new Canvas(7, 7)
  .stamp(1, 1, 'hhlll hlkld llkld lllld ldddd', { h: GOLD[5], l: GOLD[3], d: GOLD[2], k: INK }).outline(INK), x, y);

export function cell() {
  const picture = Canvas.cells(3, 3).rect(1, 1, 46, 19, masonry(STONE, 1)).rect(1, 20, 46, 26, NIGHT[2]);
  litter(litter(picture, 20, 31), 5, 32).ellipse(13.5, 31, 5, 4, NIGHT[2]);
  skull(picture, 10, 22).stamp(10, 29, '.lllll. l..l..l l.lll.l m..l..m ..mmm..', BONE);
  bone(picture, 17, 35, 8);
  for (let x = 8; x < 42; x += 5) if (x !== 13) bar(picture, x, 11, 33);
  bar(picture, 13, 11, 10);
  bar(picture, 13, 35, 9);
  for (let x = 8; x < 42; x += 5) picture.rect(x, 8, 1, 3, STONE[5]);
  band(band(picture, 4, 12, 40), 4, 41, 40);
  padlock(band(picture, 29, 27, 15), 28, 25);
  for (const x of [1, 42]) {
    picture.rect(x, 12, 5, 34, (px, y) => STONE[y % 6 === 3 ? 1 : px === x ? 3 : 2])
      .rect(x, 1, 5, 11, (px, y) => STONE[y === 6 ? 3 : px === x || y === 11 ? 5 : 4]);
  }
  picture.rect(6, 44, 36, 2, STONE[3]);
  return { picture: footed(picture), plan: '### ### ###', properties: againstWall(1) };
}

export function cage() {
  const picture = Canvas.cells(2, 2).rect(2, 8, 28, 20, SHADOW).rect(2, 19, 28, 9, WOOD[1]);
  litter(picture, 3, 17);
  for (let x = 2; x < 30; x += 5) bar(picture, x + (x > 14 ? 1 : 0), 9, 19);
  picture.rect(2, 2, 28, 7, STONE[0]).frame(1, 1, 30, 8, STONE[4]);
  for (let x = 2; x < 30; x += 5) picture.rect(x + (x > 14 ? 1 : 0), 2, 2, 6, STONE[3]);
  band(band(picture, 1, 8, 30), 1, 27, 30).rect(1, 9, 1, 19, STONE[0]).rect(30, 9, 1, 19, STONE[0]);
  const edge = Canvas.cells(2, 2).frame(0, 0, 32, 31, STONE[0]).rect(2, 31, 30, 1, SHADOW);
  return { picture: padlock(picture.draw(edge), 20, 14), plan: '## ##' };
}

export function shackles() {
  const picture = Canvas.cells(1, 2);
  for (const [x, links] of [[1, 3], [10, 4]]) {
    picture.stamp(x + 1, 5, 'lmd mkd dds', CARVED);
    for (let link = 0; link < links; link++) picture.stamp(x + 1, 8 + link * 3, '.h. m.d .d.', CARVED);
    picture.stamp(x, 8 + links * 3, '.hhl. h...m h...m l...d .mdd.', CARVED);
  }
  return { picture: picture.outline(NIGHT[1]), plan: '. .', properties: HUNG };
}

export function stocks() {
  const picture = Canvas.cells(2, 1).bevel(3, 2, 26, 10, WOOD[4]).rect(3, 7, 26, 1, WOOD[3]);
  const hole = { o: NIGHT[1], l: WOOD[6] };
  picture.stamp(13, 4, '.oooo. oooooo oooooo oooooo oooooo .oooo. ..ll..', hole);
  for (const x of [6, 22]) picture.stamp(x, 5, '.oo. oooo oooo .oo. .ll.', hole);
  for (const x of [1, 28]) picture.bevel(x, 1, 3, 14, WOOD[3]).rect(x, 6, 3, 3, STONE[3]).dot(x + 1, 7, STONE[5]);
  return { picture: footed(picture), plan: '##' };
}

export function straw() {
  return { picture: litter(new Canvas(), 0, 2), plan: '.' };
}

export function bucket() {
  const picture = new Canvas().polygon([[3, 6], [13, 6], [12, 13], [10, 14], [6, 14], [4, 13]], cylinder(WOOD, 3, 3, 10));
  for (const x of [6, 9]) picture.rect(x, 8, 1, 6, picture.shade(-1));
  picture.stamp(4, 10, 'l......s .lmmddd.', CARVED).ellipse(8, 6.5, 5.2, 2.6, WOOD[5]).ellipse(8, 6.5, 4, 1.6, WATER[1])
    .rect(6, 6, 2, 1, WATER[4]).stamp(3, 1, '...llmm... .ll....md. l........d l........d', CARVED);
  return { picture: grounded(picture, 9, 13.5, 6, 2.5), plan: '#' };
}
