// The maps of a world side by side, with a line for each link.

import { around, grown, middleOf, moved, overlapOf, STEPS } from '../lib/cells.js';
import { count } from '../lib/dom.js';
import { drawLabel, drawLink, outline } from './overlay.js';
import { Piece, tileSizeOf } from './piece.js';

/** @import { Bundle, Link } from '../engine/bundle.js' */
/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Scene } from './piece.js' */
/** @import { Frame } from './viewport.js' */

export const ATLAS = 'All maps and links';
const GAP = 14;
/** @type {Record<string, Cell | undefined>} */
const SIDES = { north: STEPS.up, south: STEPS.down, west: STEPS.left, east: STEPS.right };

/** Of `map:port`. @param {string} place */
export const mapOf = (place) => place.slice(0, place.indexOf(':'));

/** Interiors are left out, but for those that a link of the world leads to. @param {Bundle} bundle @param {Json} whole */
function linksOfWorld({ manifest }, { world }) {
  const links = manifest.links ?? [];
  const ofWorld = links.slice(0, world.links?.length ?? 0).flatMap(({ from, to }) => [from, to].map(mapOf));
  const isShown = (/** @type {string} */ name) => ofWorld.includes(name) || name.replace(/-floor-\d+$/, '') in world.maps;
  return {
    maps: manifest.maps.filter(({ name }) => isShown(name)),
    links: links.filter(({ from, to }) => isShown(mapOf(from)) && isShown(mapOf(to))),
  };
}

/** @implements {Scene} */
export class Atlas {
  name = ATLAS;

  /** @param {Bundle} bundle @param {Json} whole @param {Json | undefined} dialect */
  static async load(bundle, whole, dialect) {
    const { maps, links } = linksOfWorld(bundle, whole);
    const places = arrange(maps, links);
    return new Atlas(await Promise.all(maps.map(async ({ name }) => new Piece(await bundle.loadMap(name), dialect, places.get(name)))), links);
  }

  /** @param {Piece[]} pieces @param {Link[]} links */
  constructor(pieces, links) {
    this.pieces = pieces;
    this.links = links;
    this.tile = tileSizeOf(pieces[0].loaded);
    this.home = grown(pieces.map(({ area }) => area).reduce(around), GAP / 2);
    this.facts = count(links.length, 'link');
  }

  /** @param {Area} area */
  piecesIn(area) {
    return this.pieces.filter((piece) => overlapOf(piece.area, area));
  }

  /** @param {Frame} frame */
  drawOver(frame) {
    for (const { area } of this.pieces) outline(frame, area, '#56536e', { thickness: 1, fill: 0 });
    for (const link of this.links) drawLink(frame, this.#endOf(link, link.from, link.to), this.#endOf(link, link.to, link.from), link);
    for (const { name, area } of this.pieces) drawLabel(frame, { x: area.x + area.width / 2, y: area.y }, name, { rise: 12 });
  }

  /** @param {Link} link @param {string} place @param {string} other */
  #endOf({ link }, place, other) {
    const { markers, area } = this.pieces.filter(({ name }) => name === mapOf(place))[0];
    const own = markers.find((marker) => marker.link === link) ?? markers.find(({ to, from }) => (to ?? from) === mapOf(other));
    return middleOf(own ?? area);
  }
}

/**
 * Each map lies beside one that it is linked to: on the side of the link, or else where that keeps the whole compact.
 * @param {{ name: string, width: number, height: number }[]} maps @param {Link[]} links
 */
function arrange(maps, links) {
  /** @type {Map<string, Area>} */
  const places = new Map();
  const ways = links.flatMap(({ from, to }) => [[from, to], [to, from]]).map(([from, to]) => ({ from: mapOf(from), to: mapOf(to), side: SIDES[from.split(':')[1]] }));
  ways.sort((a, b) => Number(Boolean(b.side)) - Number(Boolean(a.side)));
  while (places.size < maps.length) {
    const way = ways.find(({ from, to }) => places.has(from) && !places.has(to));
    const { name, width, height } = maps.filter((map) => (way ? map.name === way.to : !places.has(map.name)))[0];
    const taken = [...places.values()];
    const beside = places.get(way?.from ?? '') ?? taken.at(0);
    const choices = beside ? (way?.side ? [way.side] : Object.values(STEPS)).map((step) => slide({ ...beside, width, height }, step, taken)) : [];
    // Screens are wider than they are high.
    const costOf = (/** @type {Area} */ area) => {
      const all = taken.reduce(around, area);
      return Math.max(all.width, 1.3 * all.height) + Math.hypot(area.x - (beside?.x ?? 0), area.y - (beside?.y ?? 0)) / 4;
    };
    places.set(name, choices.sort((a, b) => costOf(a) - costOf(b)).at(0) ?? { x: 0, y: 0, width, height });
  }
  return new Map([...places].map(([name, { x, y }]) => [name, { x, y }]));
}

/** @param {Area} area @param {Cell} step @param {Area[]} taken */
function slide(area, step, taken) {
  let place = area;
  while (taken.some((other) => overlapOf(grown(other, GAP), place))) place = moved(place, step);
  return place;
}
