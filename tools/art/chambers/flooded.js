// The flooded hall: ruin, and what the water brings.

import { Canvas } from '../lib/canvas.js';
import { CRAG, LEAF, LIME, NIGHT, PINK, STONE, WATER, fade } from '../lib/palette.js';
import { hash } from '../lib/random.js';
import { cylinder, footed } from '../shared/materials.js';
import { CARVED, HUNG } from './parts.js';

const GREENS = { G: LIME[3], g: LEAF[3], e: LEAF[2], L: LEAF[5] };

export function brokenPillar() {
  const picture = Canvas.cells(1, 2).rect(2, 24, 12, 3, STONE[5]).rect(2, 27, 12, 3, cylinder(STONE, 3, 2, 12))
    .rect(4, 12, 8, 14, (x) => STONE[[4, 5, 6, 4, 5, 3, 4, 2][x - 4]])
    .stamp(4, 7, '.h...... hhl...h. hlm..hlm hlmdhlmd hdddlmdd ddssddss .s..ss..', CARVED)
    .stamp(4, 16, '.....k.. ....k... ....kk.. ......k.', CARVED)
    .stamp(2, 19, `
      ..G.........
      ..Gg........
      ..gg........
      ..Ggg....e..
      ..gGg...ge..
      GGgg....gge.
      Ggg..G...gge
      gg...g....ee
      e..........e`, GREENS);
  return { picture: footed(picture), plan: '^ #' };
}

export function spout() {
  const picture = Canvas.cells(1, 3).stamp(2, 4, `
    hl..hhll..md
    hlhhllllmmmd
    .hllllllmmd.
    hlkkllmmkkmd
    hlloklmkomdd
    .llllhmmmdd.
    .lllsddsmdd.
    .llhoooohdd.
    ..looooood..
    ..looooood..
    ..lmoooomd..
    ...mmmddd...`, { ...CARVED, o: NIGHT[0] }).outline();
  picture.under((wall) => wall.rect(4, 16, 8, 13, fade(LEAF[1], 120)))
    .ellipse(8, 40, 8, 5.5, fade(WATER[3], 150)).ellipse(8, 39.5, 6.5, 4, fade(WATER[6], 170))
    .ellipse(8, 39.2, 5.3, 3, WATER[4]);
  for (let y = 12; y < 39; y++) {
    const half = y < 22 ? 2 : 3;
    picture.rect(8 - half, y, 2 * half, 1, (x) =>
      WATER[(x > 8 ? 4 : 5) + (hash(x, Math.floor((y + x * 3) / 4), 4) > 0.62 ? 2 : 0)]);
  }
  picture.stamp(2, 34, '.w........w. ...w....w... w.wwf.wfww.w ..fwwwwwwf.. ...ffwwff...', { w: WATER[7], f: WATER[6] });
  return { picture, plan: '. . .', properties: HUNG };
}

export function driftwood() {
  const wood = { h: CRAG[6], l: CRAG[5], m: CRAG[4], d: CRAG[3], k: CRAG[1], ...GREENS };
  const picture = Canvas.cells(2, 1).stamp(2, 3, `
    ..............hhllll.........
    ......hhhlllllllmmmm.........
    hhllllllmmdddmmmmd...........
    .lkmmdmmmmmm.................
    lmmmGg.......................
    .....g.......................
    ..............llhhlll........
    ...............mmmmllllhhll..
    ..................mmddmmmkm..
    .......................gGmmm.`, wood).outline(CRAG[1]);
  const ripple = fade(WATER[6], 130);
  return { picture: picture.rect(9, 9, 4, 1, ripple).rect(24, 5, 4, 1, ripple).rect(15, 13, 4, 1, ripple), plan: '..' };
}

export function weed() {
  const picture = new Canvas().stamp(1, 2, `
    ..LLL.g.......
    .LLLg.gg......
    .LLgggge...LL.
    ..gggee...Lgge
    ...........ee.
    ..............
    ......LLpLg...
    .G...LLpwpgg..
    GGg..LLgpg....
    .g....gggeee..
    ...G..........`, { ...GREENS, p: PINK[4], w: PINK[5] });
  return { picture: picture.outline(fade(LEAF[0], 130)), plan: '.' };
}
