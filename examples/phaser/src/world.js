// Opens the world that the page asks for, and puts failures in plain words.

import { isChunk, markersOf, openWorld, propertiesOf, startingCell, TilewrightError } from 'tilewright/phaser';
import { placeName } from './names.js';
import { storeAt, WorldError } from './service.js';

/** @import { World } from 'tilewright/phaser' */

const NOWHERE = 'It has nowhere to walk. Choose another world.';
/** @type {Record<string, string>} */
const MEANINGS = {
  'bad-json': 'The map arrived damaged.',
  'bad-image': 'The map arrived damaged.',
  'not-a-tiled-file': 'The game cannot use what the map service sent.',
  'unknown-preset': 'There is no such world. Choose another.',
  'engine-not-loaded': 'A part of the game did not load. Check your connection.',
};

/** `serve.js` may name a service or a folder there. With neither, the maps are made in the page. @param {string} name */
const setting = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute('content');

/** A folder is one world of one seed. */
export const hasSeeds = !setting('folder');

/** @param {string} preset @param {string} seed */
export function findWorld(preset, seed) {
  const service = setting('service') && `${setting('service')}/v1/maps/${encodeURIComponent(preset)}/${encodeURIComponent(seed)}/`;
  const folder = setting('folder') || service;
  return openWorld(folder ? storeAt(folder) : { preset, seed });
}

/** The place where play starts. @param {World} world @param {number[]} [chunk] In an endless world, its x and y. */
export async function loadFirst(world, chunk) {
  const place = await world.load(chunk && world.chunkName(chunk[0], chunk[1]));
  const canStart = isChunk(place) ? startingCell(place.data) !== undefined : markersOf(place.data).some(({ type }) => type === 'spawn');
  if (!canStart) throw new WorldError(NOWHERE);
  return place;
}

/** The manifest does not list them, so it looks into every map. Each has its map's name, and one for players. @param {World} world */
export async function findGoals(world) {
  const { endless, maps } = world.manifest;
  const goalsOn = async (/** @type {{ name: string }} */ { name }) => {
    const data = await world.read(name);
    return markersOf(data).some(({ type }) => type === 'goal') ? [{ map: name, title: placeName(name, propertiesOf(data.properties)) }] : [];
  };
  return (await Promise.all((endless ? [] : maps).map(goalsOn))).flat();
}

/** What to tell the player. @param {unknown} error */
export function inPlainWords(error) {
  if (error instanceof WorldError) return error.message;
  return (error instanceof TilewrightError && MEANINGS[error.code]) || 'This world cannot be made. Choose another world or seed.';
}

/** The same, and the console gets the details. @param {unknown} error */
export function explain(error) {
  console.error(error);
  return inPlainWords(error);
}
