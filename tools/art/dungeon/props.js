// What furnishes and litters dungeons and caves.

import { Canvas } from '../lib/canvas.js';
import { BLUE, GOLD, INK, PLASTER, PURPLE, RED, ROCK, SHADOW, STONE, TEAL, WATER, WHITE, WOOD,
  fade } from '../lib/palette.js';
import { blaze, flame, glow } from '../shared/fire.js';
import { cylinder, footed, grounded } from '../shared/materials.js';

const CARVED = { h: STONE[6], l: STONE[5], m: STONE[4], d: STONE[3], k: STONE[1] };
const HUNG = { base: { backWall: 2 } };

/** @param {Canvas} picture @param {number} y */
const slab = (picture, y) => picture.rect(2, y, 12, 3, STONE[5]).rect(2, y + 2, 12, 1, STONE[6])
  .rect(2, y + 3, 12, 3, cylinder(STONE, 3, 2, 12));

export function pillar() {
  const picture = slab(Canvas.cells(1, 2), 24)
    .rect(4, 6, 8, 20, (x, y) => STONE[[4, 5, 6, 4, 5, 3, 4, 2][x - 4] - (y < 9 ? 1 : 0)]);
  return { picture: footed(slab(picture, 1)), plan: '^ #' };
}

export function statue() {
  const picture = slab(Canvas.cells(1, 2), 24).stamp(2, 2, `
    ....hllm....
    ...hlllmd...
    ...hlllmd...
    ...lkkkkd...
    ...hlkkmd...
    ....lmmd....
    .hhldmmdlmd.
    hhllmhlmdmmd
    hlmdlhlmdkmd
    lm.lllmmd.md
    lmmdkhlkdmmd
    .lllmhlmmmd.
    ..khhhllmk..
    ..lmkhlkmd..
    ..lmkhlkmd..
    ..lmkhlkmd..
    ..lmkhlkmd..
    ..lmkhlkmd..
    .llmkhlkmdd.
    .llmkhlkmdd.
    .lmmkhlkmdd.
    .lmdkklkddd.
    .hlmd..lmdd.`, CARVED);
  return { picture: footed(picture), plan: '^ #' };
}

export function torch() {
  const picture = Canvas.cells(1, 2).stamp(5, 13, 'lmmmmk .mddk. ..wv.. ..wv.. .lmdk. ..wv.. ..wv..',
    { ...CARVED, w: WOOD[4], v: WOOD[2] }).outline();
  return { picture: glow(flame(picture, 5, 4), 8, 11, 11), plan: '. .', properties: HUNG };
}

export function banner() {
  const picture = Canvas.cells(1, 2).polygon([[3, 4], [13, 4], [13, 24], [8, 20], [3, 24]], (x, y) =>
    (y === 6 || y === 17 ? GOLD[3] : RED[x === 3 ? 3 : x > 10 ? 1 : 2]));
  picture.rect(1, 3, 14, 1, GOLD[4]).stamp(5, 9, '..gg.. .gGgg. gGrrgg ggrrgd .gggd. ..gd..',
    { G: GOLD[5], g: GOLD[4], d: GOLD[2], r: RED[1] });
  return { picture: picture.outline(), plan: '. .', properties: HUNG };
}

export function brazier() {
  const picture = Canvas.cells(1, 2).stamp(2, 19, `
    mllmmmmmmmdd
    .mlmmmmdddk.
    ..mdddddkk..
    ....mddk....
    .....mk.....
    .....mk.....
    ....lmdk....
    ..lmm..ddk..
    .lm......dk.`, { l: GOLD[4], m: GOLD[3], d: GOLD[2], k: GOLD[1] });
  return { picture: glow(blaze(grounded(picture, 9, 28, 7, 3), 2, 10), 8, 15, 11), plan: '^ #' };
}

export function bones() {
  const picture = new Canvas().stamp(1, 3, `
    .wwwl.........
    wwwwll........
    wkwkll........
    wwkwlm........
    .wwlm.......w.
    .w.l.......wwl
    ..........wl..
    .........wl...
    ..w....wwl....
    ..lwwl..l.....`, { w: PLASTER[3], l: PLASTER[2], m: PLASTER[1], k: INK });
  return { picture: picture.outline(ROCK[0]), plan: '.' };
}

export function rubble() {
  const picture = new Canvas().stamp(1, 3, `
    .........lm...
    .........md...
    ..lllm........
    .llmmmd.......
    .lmmmdd.......
    .mdddd...llm..
    ........lmmmd.
    ........mdddd.
    ...lm.........
    ...md.........`, { l: ROCK[4], m: ROCK[3], d: ROCK[2] });
  return { picture: picture.outline(), plan: '.' };
}

export function cobweb() {
  const threads = new Canvas();
  const spokes = [[0, -7], [6, -4], [7, 3], [1, 7], [-6, 5], [-7, -3]];
  spokes.forEach(([x, y], i) => {
    const [nextX, nextY] = spokes[(i + 1) % spokes.length];
    threads.line(7, 8, 7 + x, 8 + y, WHITE);
    for (const out of [0.42, 0.78]) threads.line(7 + x * out, 8 + y * out, 7 + nextX * out, 8 + nextY * out, WHITE);
  });
  return { picture: new Canvas().fill((x, y) => (threads.isOpaque(x, y) ? fade(STONE[5], 130) : 0))
    .rect(7, 7, 2, 2, INK), plan: '.' };
}

export function mushrooms() {
  const picture = new Canvas().stamp(1, 2, `
    ..hhlm........
    .hwllmm.......
    hlllwmmd......
    lwlmmmwd......
    .dddddd.......
    ...sp....hlm..
    ...sp...hwlmd.
    ...sp...ddddd.
    ..ssp.....s...
    ..........s...`, { h: TEAL[5], l: TEAL[4], m: TEAL[3], d: TEAL[2], w: WHITE, s: PLASTER[3], p: PLASTER[1] });
  return { picture: glow(picture.outline(), 8, 8, 7, TEAL[4]), plan: '.' };
}

export function crystal() {
  const picture = new Canvas().stamp(1, 1, `
    ......w.......
    .....whm......
    ....whhmd.....
    ....whlmd.....
    ....hhlmd...w.
    .w..hllmd..whp
    whm.hllmd.whpp
    hlmdhllmdwhppq
    .hlmdllmdhppq.
    .hlmdlmmdppq..
    ..lmdlmdhppq..
    ..smdlmdppqs..
    .ssssmmdsssss.`, { w: WATER[7], h: WATER[6], l: WATER[5], m: WATER[4], d: BLUE[2], p: PURPLE[4], q: PURPLE[2], s: ROCK[2] });
  return { picture: glow(picture.outline(), 8, 9, 7, WATER[5]), plan: '#' };
}

export function stalagmite() {
  const picture = Canvas.cells(1, 2);
  for (const [cx, top, foot, half] of [[7, 6, 29, 5.5], [12, 19, 30, 3]]) {
    picture.draw(Canvas.cells(1, 2).polygon([[cx - 1, top], [cx + 1, top], [cx + half, foot - 1], [cx, foot + 1],
      [cx - half, foot - 1]], (x, y) =>
      ROCK[(x < cx - 1 ? 4 : x < cx + 1 ? 3 : 2) - ((y + (x >> 2)) % 6 === 0 ? 1 : 0)]).outline());
  }
  return { picture: picture.under((floor) => floor.ellipse(9, 29, 7, 3, SHADOW)), plan: '^ #' };
}

export function hoard() {
  const picture = new Canvas().ellipse(8, 11, 7, 3.5, GOLD[3]).ellipse(7.5, 9, 4.5, 4, GOLD[3]);
  for (const [x, y] of [[6, 5], [4, 8], [8, 7], [2, 10], [6, 10], [10, 9], [9, 12], [12, 11], [4, 12]]) {
    picture.stamp(x, y, 'hl .d', { h: GOLD[5], l: GOLD[4], d: GOLD[2] });
  }
  return { picture: grounded(picture.bevel(9, 8, 3, 3, RED[3]), 9, 13, 7, 3), plan: '#' };
}

export function throne() {
  const picture = Canvas.cells(3, 3).bevel(2, 20, 44, 22, STONE[4]).rect(2, 42, 44, 4, STONE[2])
    .bevel(7, 18, 34, 17, STONE[5]).rect(7, 35, 34, 3, STONE[3]);
  picture.rect(17, 30, 14, 17, (x, y) => (x === 18 || x === 29 ? GOLD[3] : RED[(y > 34 && y < 38) || y > 41 ? 1 : 2]));
  const seat = Canvas.cells(3, 3).polygon([[15, 5], [19, 7], [24, 1], [29, 7], [33, 5], [33, 30], [15, 30]],
    cylinder(GOLD, 3, 15, 18));
  seat.ellipse(24, 13, 6, 5, RED[2]).rect(18, 13, 12, 9, RED[2]).rect(19, 12, 1, 9, RED[3]).bevel(18, 22, 12, 6, RED[3])
    .bevel(23, 4, 3, 3, WATER[4]);
  for (const x of [13, 31]) seat.bevel(x, 19, 4, 12, GOLD[4]);
  return { picture: footed(picture).draw(footed(seat)), plan: '^^^ ### ...' };
}
