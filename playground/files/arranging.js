// Puts a map's files where it looks for them. A drop does not tell how its parts lay to each other on disk.

import { nameOf, resolve } from '../lib/paths.js';

/** @import { Described } from './kinds.js' */

const REFERENCE = /(?:\b(?:source|template)=|"(?:source|image|template)"\s*:\s*)"([^"]+)"/g;
const MOST_FOLDERS_ABOVE = 6;

/** The place for each file that the map needs, by its present path. @param {string} map @param {Described[]} files */
export function placesAround(map, files) {
  for (let depth = 0; ; depth++) {
    const places = follow(map, 'maps/'.repeat(depth) + map, files);
    if (depth === MOST_FOLDERS_ABOVE || [...places.values()].every((place) => !place.startsWith('../'))) return places;
  }
}

/** @param {string} map @param {string} place @param {Described[]} files */
function follow(map, place, files) {
  const places = new Map([[map, place]]);
  for (const [path, own] of places) {
    for (const [, written] of files.find((file) => file.path === path)?.text.matchAll(REFERENCE) ?? []) {
      const wanted = resolve(own, written.replaceAll('\\/', '/').replaceAll('&amp;', '&'));
      const alike = files.filter((file) => nameOf(file.path) === nameOf(wanted));
      const found = alike.sort((a, b) => likeness(b.path, wanted) - likeness(a.path, wanted)).at(0);
      if (found && !places.has(found.path)) places.set(found.path, wanted);
    }
  }
  return places;
}

/** In how many parts two paths end alike; most, if they are the same. @param {string} path @param {string} other */
function likeness(path, other) {
  const [own, others] = [path, other].map((each) => [...each.split('/').reverse(), '']);
  return own.findIndex((part, index) => part !== others[index] || !part) + Number(path === other);
}
