// What marks a doorway: a secret door and one-way ledges. Each is one tile that repeats across the opening.

import { Canvas, TILE } from '../lib/canvas.js';
import { GOLD, NIGHT, STONE, fade } from '../lib/palette.js';
import { CARVED } from './parts.js';

export function crackedStones() {
  const picture = new Canvas().stamp(0, 0, `
    mmmmmmokmmmmmdsk
    mdddddsomddddssk
    mddddddomddddssk
    mdddddoomddoossk
    sssssoomdssssook
    kkkkookkkkkkkkko
    mmkmoommmmdkmmmm
    ddkmdsoomdskmddd
    ddkmddsooookmddd
    ssksssoolsooosss
    kkkkkookkkkkookk
    mmmmoommkmmmdoom
    mddoolddkmdddsod
    moolddssomddddso
    ossssssskossssss
    kkkkkkkkkkkkkkkk`, { ...CARVED, o: NIGHT[0] });
  return { picture, plan: '.' };
}

/** A ledge from its high side to its low one: the tread, its lip, the riser, and the shadow on the floor below. */
const PROFILE = [STONE[1], STONE[4], STONE[4], STONE[4], STONE[4], STONE[4], STONE[4], STONE[4], STONE[6], STONE[2],
  STONE[2], STONE[1], STONE[0], fade(NIGHT[0], 140), fade(NIGHT[0], 90), fade(NIGHT[0], 40)];

/**
 * A drop, with an arrow that points down it.
 * @param {(x: number, y: number) => number[]} turn Gives a pixel's place in the ledge that drops to the south.
 */
const ledge = (turn) => () => {
  const arrow = new Canvas().stamp(3, 2, 'hhhhhlllll .hhhhllll. ..hhhlll.. ...hhll... ....hl....',
    { h: GOLD[5], l: GOLD[4] }).outline(STONE[0]);
  const south = new Canvas().fill((x, y) => (x === TILE - 1 && y > 0 && y < 11 ? STONE[y < 9 ? 3 : 1] : PROFILE[y]))
    .draw(arrow);
  const picture = new Canvas().fill((x, y) => {
    const [along, down] = turn(x, y);
    return south.get(along, down);
  });
  return { picture, plan: '.' };
};

export const ledgeSouth = ledge((x, y) => [x, y]);
export const ledgeNorth = ledge((x, y) => [x, TILE - 1 - y]);
export const ledgeEast = ledge((x, y) => [y, x]);
export const ledgeWest = ledge((x, y) => [y, TILE - 1 - x]);
