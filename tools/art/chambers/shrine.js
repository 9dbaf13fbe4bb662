// The shrine: gold, white linen and coloured light.

import { Canvas } from '../lib/canvas.js';
import { BLUE, FIRE, GOLD, LEAF, PLASTER, PURPLE, RED, STONE, WATER, WOOD, fade } from '../lib/palette.js';
import { footed, grounded } from '../shared/materials.js';
import { CARVED, GILT, HUNG, againstWall, candle } from './parts.js';

export function altar() {
  const picture = Canvas.cells(2, 2).bevel(1, 26, 30, 4, STONE[4]).rect(3, 19, 26, 8, STONE[3])
    .rect(2, 9, 28, 9, PLASTER[4]).rect(2, 18, 28, 4, PLASTER[2]).rect(2, 22, 28, 1, (x) => GOLD[x % 2 ? 2 : 4])
    .rect(10, 9, 12, 19, (x, y) => (x === 10 || x === 21 || y === 27 ? GOLD[y < 18 ? 4 : 3] : PURPLE[y < 18 ? 3 : 2]))
    .stamp(13, 20, '..hl.. ..hl.. hhllll ..ll.. ..ll.. ..lm..', GILT);
  const sun = Canvas.cells(2, 2).stamp(11, 1, `
    ....hl....
    .h.hhll.l.
    ..hhlllm..
    .hhlrrlmm.
    hhllrrlmmd
    ..lllmmd..
    .l.lmmd.d.
    ....ld....
    ....ld....
    ...hlmd...
    ....ld....
    ..hllmmd..`, { ...GILT, r: RED[3] }).outline();
  footed(picture).draw(sun);
  for (const x of [5, 25]) candle(picture.stamp(x - 1, 12, 'hlmd .md. lmmd', GILT), x, 6, 5);
  return { picture, plan: '## ##' };
}

export function idol() {
  const picture = Canvas.cells(2, 3).bevel(1, 41, 30, 5, STONE[3]).rect(1, 30, 30, 11, STONE[4])
    .rect(1, 40, 30, 1, STONE[5]).rect(7, 31, 18, 5, STONE[5]).rect(7, 36, 18, 3, STONE[3]).rect(7, 36, 18, 1, GOLD[4]);
  const wing = Canvas.cells(2, 3).stamp(1, 3, `
    .hl.........
    hhll........
    hhlll.......
    lhhlll......
    mlhhlll.....
    hmlhhlll....
    hlmlhhlll...
    lhlmlhhlll..
    mlhlmlhhlll.
    hmlhlmlhllll
    hlmlhlmlllll
    .hlmlhlmllll
    .mllmlllmlll
    .hmllmlllmll
    ..hmllmllmll
    ..hlmlmllmll
    ...lmlmllmll
    ...l.lmlmmll
    .....lmlmlm.
    .....l.lml..
    .......l.l..
    .......l....`, GILT);
  const figure = Canvas.cells(2, 3).stamp(10, 6, `
    ....hhll....
    ...hhhllm...
    ...hhhhlm...
    ...hdhldm...
    ...hhhllm...
    ....hllm....
    ..hhdmmdlm..
    .hhhhlllllm.
    .hhllhllllm.
    .hhllgyllmm.
    .hhmlgylmmm.
    .lhhhhlllmd.
    ..ddgggydd..
    ..hhlhllmm..
    ..hhmhlmlm..
    ..hhmhlmlm..
    ..hhmhlmlm..
    ..hhmhlmlm..
    ..hhmhlmlm..
    ..hhmhlmlm..
    .hhlmhlmlmm.
    .hhmhhlmlmm.
    .hhmhhlmlmm.
    .hhmhhlmlmm.
    hhlmhhlmllmd
    hhmhhllmllmd
    hlmhllmmlmmd
    .mmmmmmmddd.`, { ...CARVED, g: GOLD[4], y: GOLD[3] }).outline(STONE[1]);
  const halo = Canvas.cells(2, 3).ellipse(16, 7.5, 6.4, 6.4, FIRE[3]).ellipse(16, 7.5, 5.2, 5.2, FIRE[4]);
  footed(picture).draw(wing.draw(wing.mirrored()).outline()).draw(halo).draw(figure);
  return { picture, plan: '## ## ##', properties: againstWall(1) };
}

export function stainedWindow() {
  const picture = Canvas.cells(1, 2).stamp(1, 2, `
    ......hl......
    ....hhllmm....
    ...hloBBomd...
    ..hloBBBBomd..
    .hloBBooBBomd.
    .hoBBoYYoBBod.
    hlobowYYyobomd
    hlRoYYwYyyoRmd
    hlRoYYYYyyoRmd
    hlrRoYyyyoRrmd
    hlrrRoooorrrmd
    hloooobboooomd
    hlGGoBBbboGgmd
    hlGgoBBbboggmd
    hlgoRoBboRogmd
    hloRRrooRRromd
    hlPoRroYorojmd
    hlPPooYYoojjmd
    hlPjoYYyyojjmd
    hljoBoYyoBojmd
    hloBBbooBBbomd
    hlBBbbobBbbbmd
    hhhhhhhllllllm
    dddddddddddddd`, { ...CARVED, o: BLUE[0], B: WATER[5], b: WATER[3], Y: GOLD[5], y: FIRE[3], w: PLASTER[4], R: FIRE[1],
    r: FIRE[0], G: LEAF[5], g: LEAF[4], P: PURPLE[4], j: PURPLE[3] }).outline();
  return { picture: picture.rect(3, 27, 10, 5, fade(GOLD[5], 44)), plan: '. .', properties: HUNG };
}

export function pew() {
  const picture = Canvas.cells(2, 1).rect(2, 2, 28, 4, WOOD[4]).rect(4, 2, 24, 3, PURPLE[3]).rect(4, 2, 24, 1, PURPLE[4])
    .rect(2, 6, 28, 7, WOOD[3]).rect(2, 5, 28, 1, WOOD[5]).rect(2, 6, 28, 1, WOOD[4]);
  for (let x = 5; x < 28; x += 6) picture.stamp(x, 8, '.kk. kddd kddd kddd', { k: WOOD[1], d: WOOD[2] });
  for (const x of [1, 28]) picture.bevel(x, 1, 3, 14, WOOD[3]).rect(x, 4, 3, 2, WOOD[5]);
  return { picture: footed(picture), plan: '##' };
}

export function candelabra() {
  const picture = Canvas.cells(1, 2).rect(7, 12, 1, 15, GOLD[4]).rect(8, 12, 1, 15, GOLD[2]).stamp(1, 11, `
    .....hlmd.....
    ..............
    hlmd......hlmd
    .ld........ld.
    .lm........md.
    ..lllm..lmmd..
    .....hlmd.....`, GILT).stamp(3, 22, '...hlmd... .......... .......... .......... ...hlmd... .hhllmmdd. hllmmmdddk', GILT);
  grounded(picture, 9, 28.5, 7, 2.5);
  for (const [x, y] of [[2, 9], [7, 6], [12, 9]]) candle(picture, x, y, x === 7 ? 5 : 4);
  return { picture, plan: '^ #' };
}
