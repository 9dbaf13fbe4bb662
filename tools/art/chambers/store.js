// The storeroom: drink and provisions.

import { Canvas } from '../lib/canvas.js';
import { AUTUMN, BLUE, GOLD, LEAF, PLASTER, RED, SAND, SHADOW, STONE, WOOD } from '../lib/palette.js';
import { boards, footed } from '../shared/materials.js';
import { againstWall, shelving } from './parts.js';

const GOODS = { h: AUTUMN[5], l: AUTUMN[4], m: AUTUMN[3], d: AUTUMN[2], k: WOOD[0], w: PLASTER[4], p: PLASTER[2],
  G: LEAF[5], g: LEAF[3], Y: GOLD[5], y: GOLD[4], o: GOLD[2], R: RED[4], r: RED[2], B: BLUE[4], b: BLUE[3],
  S: SAND[4], s: SAND[2], t: SAND[1], v: WOOD[2] };
const JAR = '.ppp. .mdd. hlmmd hlmmd lmmmd lmmdd .mdd.';
const BOTTLE = '.p. .g. .g. Ggg Ggg www Ggg Ggg';
const CHEESE = '.....YYY. ..YYYYYYY YYYYYYYYy yyoyyyyoy yyyyyoyyy oyyyyyyyo';
const BASKET = '...Rr.... .RrrrRr.. RrrRrrrRr SSSSSSSss ststststt .tststst.';
const BAG = '.S.Ss.. ..vv... .SSSs.. SSSSsst SSSSsst SSSsstt .ssstt.';

export function keg() {
  const picture = Canvas.cells(2, 2);
  // The cask lies with its head to the front, so it is a stack of discs from the back forward.
  for (let y = 11; y < 18; y++) {
    picture.ellipse(16, y, 13, 10.5, (x) => (y === 12 || y === 16 ? STONE[x < 19 ? 4 : 2]
      : WOOD[(x < 19 ? 4 : 3) - (x % 4 === 0 ? 1 : 0)]));
  }
  picture.bevel(3, 24, 6, 6, WOOD[2]).bevel(23, 24, 6, 6, WOOD[2]).rect(5, 27, 22, 3, WOOD[1])
    .ellipse(16, 18.5, 12, 10, WOOD[5]).ellipse(16, 18.5, 10.5, 8.5, WOOD[1]).ellipse(16.4, 19, 10, 8, boards(WOOD, 3));
  picture.draw(Canvas.cells(2, 2).stamp(14, 17, 'YYyy .yo. YYyo Yyyo .yo. .yo.', GOODS).outline(WOOD[0]));
  return { picture: footed(picture), plan: '## ##' };
}

export function shelves() {
  const picture = Canvas.cells(2, 3);
  /** @type {[number, string][][]} */
  const stock = [[[4, JAR], [10, JAR], [17, BOTTLE], [21, BOTTLE], [25, BOTTLE]], [[4, CHEESE], [14, BASKET], [24, JAR]],
    [[4, BAG], [11, BAG], [19, BASKET]]];
  shelving(picture, 4, 3, 11).forEach((board, shelf) => stock[shelf].forEach(([x, item]) =>
    picture.stamp(x, board - item.split(' ').length, item, GOODS)));
  return { picture: footed(picture), plan: '## ## ##', properties: againstWall(2) };
}

/**
 * An outlined crate with a braced front.
 * @param {number} width @param {number} height Of the front. @param {number} depth
 */
function box(width, height, depth) {
  const [top, bottom] = [depth + 1, depth + height];
  return new Canvas(width + 2, bottom + 2).rect(1, 1, width, depth, boards(WOOD, 5)).frame(1, 1, width, depth, WOOD[5])
    .rect(1, depth, width, 1, WOOD[6]).rect(1, top, width, height, WOOD[3]).rect(1, top + 1, width, 1, WOOD[2])
    .line(2, bottom - 1, width - 1, top + 1, WOOD[5]).line(3, bottom - 1, width - 1, top + 2, WOOD[2])
    .frame(1, top, width, height, WOOD[4]).outline();
}

export function crateStack() {
  const picture = Canvas.cells(2, 2).draw(box(14, 10, 9), 15, 10).draw(box(14, 10, 9), 0, 10).draw(box(15, 10, 5), 6, 0);
  return { picture: picture.under((floor) => floor.rect(2, 14, 30, 18, SHADOW)), plan: '## ##' };
}

export function sacks() {
  const tied = new Canvas().stamp(1, 1, `
    ..S.Ss..
    ...Ss...
    ...vv...
    ..SSss..
    .SSSSst.
    SwSSSsst
    SSSSSsst
    SSSSSsst
    SSSSsstt
    sSSssstt
    .sssttt.`, GOODS).outline();
  const open = new Canvas().stamp(6, 6, '...YYy... .SYYyyos. SSyyyooss .SSSssst. SStttttst SSSSSssst SSSSssstt .ssstttt.',
    GOODS).outline();
  return { picture: tied.draw(open).under((floor) => floor.ellipse(9, 13.5, 7, 2.5, SHADOW)), plan: '#' };
}

export function jars() {
  const tall = new Canvas().stamp(1, 1, `
    .hllmmd.
    .lkkkkd.
    ..lmmd..
    .hllmmd.
    hhllmmdd
    wwwpppps
    hlllmmdd
    llllmmdd
    .llmmdd.
    .lmmmdd.
    ..mddd..`, GOODS).outline();
  const small = new Canvas().stamp(8, 7, '.wwwpp. ..Bbb.. .BBbbn. BwBbbnn BBBbbnn BBbbbnn .bbnnn.', { ...GOODS, n: BLUE[2] })
    .outline();
  return { picture: tall.draw(small).under((floor) => floor.ellipse(9, 13.5, 7, 2.5, SHADOW)), plan: '#' };
}
