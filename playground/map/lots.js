// The fenced lots of a generated map. One that an area cuts stays whole, so a pin's areas must hold those in its way.

import { areaAt, around, grown, overlapOf } from '../lib/cells.js';

/** @import { Area } from '../lib/cells.js' */
/** @import { Piece } from './piece.js' */

/** How far a fence may stand from its house. */
const REACH = 2;

/** @param {Piece} piece */
export function fencesOf({ loaded: { map } }) {
  const layers = map.layers.filter(({ name }) => name.startsWith('fences-'));
  return layers.flatMap(({ data = [] }) => data.flatMap((gid, cell) => (gid ? areaAt({ x: cell % map.width, y: Math.floor(cell / map.width) }) : [])));
}

/** The least area that holds `area` and each fence near it. @param {Area[]} fences Their cells. @param {Area} area */
export function withItsLots(fences, area) {
  const [posts, reached] = [new Set(fences), [grown(area, REACH - 1)]];
  for (const own of reached) {
    for (const post of posts) if (overlapOf(grown(own, 1), post) && posts.delete(post)) reached.push(post);
  }
  return reached.reduce(around);
}
