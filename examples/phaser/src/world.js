// To a game, a preset and a seed are a folder of files: a manifest, maps, and their tile sheets.

import { markersOf } from './markers.js';
import { placeName } from './names.js';
import { objectsOf, propertiesOf, startingCell } from './tiled.js';

/** @import { TiledMap } from './tiled.js' */

/** Longer than the service's own deadline, so that its answer comes first. */
const PATIENCE_MS = 15_000;
const NOWHERE = 'It has nowhere to walk. Choose another world.';

/** @typedef {{ chunkSize: number, chunkName: string, farthestChunk: number }} Grid How an endless world is cut up. */
/** @typedef {{ name: string, data: TiledMap, sheets: Map<string, HTMLImageElement> }} Place A map, with all that it needs. */
/** @typedef {{ map: string, title: string }} Goal The name of its map, and that for players. */

/** A failure whose message is meant for the player. */
class WorldError extends Error {}

/** @param {Grid} grid @param {number} x @param {number} y */
export const chunkName = (grid, x, y) => grid.chunkName.replace('{x}', String(x)).replace('{y}', String(y));

/** @param {Place} place */
export const isChunk = ({ data }) => 'chunkX' in propertiesOf(data.properties);

export class World {
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** Many maps share a sheet. @type {Map<string, HTMLImageElement>} */
  #sheets = new Map();
  /** Only an endless world has one. @type {Grid | undefined} */
  grid;
  /** @type {{ maps: { name: string }[], links?: { lock?: string }[] }} */
  #manifest = { maps: [] };
  /** @type {Goal[] | undefined} */
  #goals;

  /** @param {string} folder Its URL. @param {boolean} hasSeeds Whether a service can make others. */
  constructor(folder, hasSeeds) {
    this.folder = folder;
    this.hasSeeds = hasSeeds;
  }

  /** @param {string} preset @param {string} seed */
  static async find(preset, seed) {
    const service = await get('service', (response) => response.text());
    if (!service) return new World('maps/', false);
    return new World(`${service}/v1/maps/${encodeURIComponent(preset)}/${encodeURIComponent(seed)}/`, true);
  }

  /** The place where play starts. @param {number[]} [chunk] In an endless world, its x and y. */
  async loadFirst(chunk) {
    const manifest = await get(`${this.folder}manifest.json`, (response) => response.json());
    this.#manifest = manifest;
    this.grid = manifest.endless;
    if (!this.grid || !chunk) return this.load(manifest.maps[0].name);
    const place = await this.load(chunkName(this.grid, chunk[0], chunk[1]));
    if (startingCell(place.data) === undefined) throw new WorldError(NOWHERE);
    return place;
  }

  /** Gives the whole place or throws, so the game never shows half a map. @param {string} name @param {AbortSignal} [signal] */
  async load(name, signal) {
    const known = this.#places.get(name);
    if (known) return known;
    const data = await this.#fetchMap(name, signal);
    /** @type {Place} */
    const place = { name, data, sheets: new Map() };
    const hasSpawn = objectsOf(data).some(({ type }) => type === 'spawn');
    if (!hasSpawn && !isChunk(place)) throw new WorldError(NOWHERE);
    for (const { image } of data.tilesets) {
      const sheet = this.#sheets.get(image) ?? await get(this.folder + encodeURIComponent(image), readImage, signal);
      this.#sheets.set(image, sheet);
      place.sheets.set(image, sheet);
    }
    signal?.throwIfAborted();
    this.#places.set(name, place);
    return place;
  }

  /** @param {string} name @param {AbortSignal} [signal] @returns {Promise<TiledMap>} */
  #fetchMap(name, signal) {
    return get(`${this.folder}${encodeURIComponent(name)}.json`, (response) => response.json(), signal);
  }

  /** The manifest does not list them, so the first call looks into every map. */
  async goals() {
    this.#goals ??= (await Promise.all((this.grid ? [] : this.#manifest.maps).map(async ({ name }) => {
      const data = this.#places.get(name)?.data ?? await this.#fetchMap(name);
      const goals = markersOf(data).filter(({ type }) => type === 'goal');
      return goals.length > 0 ? [{ map: name, title: placeName(name, propertiesOf(data.properties)) }] : [];
    }))).flat();
    return this.#goals;
  }

  /** Whether it shuts a link between maps, and not a door inside one. @param {string} lock */
  isOfLink(lock) {
    return this.#manifest.links?.some((link) => link.lock === lock) ?? false;
  }

  /** An endless world cannot be kept whole. @param {string} name */
  forget(name) {
    this.#places.delete(name);
  }
}

/** What to tell the player. The console gets the details. @param {unknown} error */
export function explain(error) {
  console.error(error);
  return error instanceof WorldError ? error.message : 'The game cannot use what the map service sent.';
}

/** @template T @param {string} url @param {(response: Response) => Promise<T>} read @param {AbortSignal} [cancel] */
async function get(url, read, cancel) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  /** @param {string} message @returns {(cause: unknown) => never} */
  const failWith = (message) => (cause) => {
    throw new WorldError(timeout.aborted ? 'The map service is taking too long to answer.' : message, { cause });
  };
  const response = await fetch(url, { signal: cancel ? AbortSignal.any([timeout, cancel]) : timeout })
    .catch(failWith('The map service cannot be reached. Check your connection, and that it is running.'));
  if (!response.ok) throw new WorldError(meaningOf(response.status), { cause: await response.text().catch(String) });
  return read(response).catch(failWith('The map arrived damaged.'));
}

/** @param {number} status */
function meaningOf(status) {
  if (status === 401 || status === 403) return 'The map service does not let this game in.';
  if (status === 404) return 'The map service has no such place. Choose another world or seed.';
  if (status === 413 || status === 422) return 'The map service cannot make it. Choose another world or seed.';
  if (status === 429 || status === 503) return 'The map service is busy. Give it a moment.';
  return 'Something went wrong at the map service.';
}

/** @param {Response} response */
async function readImage(response) {
  const image = new Image();
  image.src = URL.createObjectURL(await response.blob());
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
