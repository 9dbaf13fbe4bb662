// The one config that the page is about, and the making of its maps. It knows nothing of the page's elements.

import { merge } from './json.js';
import { rollSeed } from './seeds.js';
import { fetchBundle, Problem } from './service.js';

/** @import { Json } from './json.js' */
/** @import { Bundle, Job, Preset } from './service.js' */
/** @import { LoadedMap } from './tiled.js' */

/** @typedef {{ bundle: Bundle, first: LoadedMap, milliseconds: number }} Result */
/**
 * @typedef {object} Listener
 * @property {(source: unknown) => void} changed The config is new; `source` is the control that changed it, if one did.
 * @property {(isBusy: boolean) => void} busy
 * @property {(result: Result) => void} made
 * @property {(problem: Problem) => void} refused
 */

const TYPING_PAUSE_MS = 200;

export class Session {
  /** The user's own keys, always with a seed. @type {Json} */
  config = { seed: rollSeed() };
  /** @type {Map<string, File>} */
  files = new Map();
  isBusy = false;
  #request = new AbortController();

  /** @param {Preset[]} presets @param {Listener} listener */
  constructor(presets, listener) {
    this.presets = presets;
    this.listener = listener;
  }

  /** @returns {Job} */
  get job() {
    return { config: this.config, files: new Map(this.files) };
  }

  /** A config laid over its preset, and that over its own. @param {Json} config @param {Preset[]} presets @returns {Json} */
  whole(config = this.config, presets = this.presets) {
    const preset = presets.find(({ name }) => name === config.preset);
    if (!preset) return config;
    const base = { layout: preset.layout, ...this.whole(preset.config, presets.filter((other) => other !== preset)) };
    // As in the service, a whole graph or `cycles` replaces the preset's way to its rooms.
    const hasOwnRooms = (config.dungeon?.graph?.links ?? config.dungeon?.cycles ?? null) !== null;
    const whole = merge(hasOwnRooms ? merge(base, { dungeon: { graph: null, cycles: null } }) : base, config);
    // And a map of a world that names its preset or its file replaces the preset's map.
    const ownMaps = Object.entries(config.world?.maps ?? {}).filter(([, map]) => map?.preset || map?.file);
    if (ownMaps.length === 0) return whole;
    return { ...whole, world: { ...whole.world, maps: { ...whole.world.maps, ...Object.fromEntries(ownMaps) } } };
  }

  /** Takes a config and makes its maps. While the user types into `source`, it waits for a pause. @param {Json} config @param {unknown} [source] */
  async change(config, source) {
    this.config = { ...config, seed: config.seed ?? this.config.seed };
    this.listener.changed(source);
    const result = await this.#make(this.job, source ? TYPING_PAUSE_MS : 0);
    if (result instanceof Problem) this.listener.refused(result);
    else if (result) this.listener.made(result);
  }

  /** Takes a config only if the service accepts it, as for a move in a game. Gives the refusal, if any. @param {Json} config */
  async propose(config) {
    const result = await this.#make({ ...this.job, config }, 0);
    if (!result || result instanceof Problem) return result;
    this.config = config;
    this.listener.changed(undefined);
    this.listener.made(result);
  }

  /** The maps of a config that is only being tried out; nothing if it fails or is overtaken. @param {Json} config */
  async preview(config) {
    if (this.isBusy) return undefined;
    const result = await this.#fetch({ ...this.job, config }, 0);
    return result instanceof Problem ? undefined : result;
  }

  /** Drops the request under way, if there is one. */
  cancel() {
    this.#request.abort();
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.isBusy = isBusy;
    this.listener.busy(isBusy);
  }

  /** @param {Job} job @param {number} delay */
  async #make(job, delay) {
    this.#setBusy(true);
    const result = await this.#fetch(job, delay);
    if (result) this.#setBusy(false);
    return result;
  }

  /** Gives nothing if a later request has taken over. @param {Job} job @param {number} delay @returns {Promise<Result | Problem | undefined>} */
  async #fetch(job, delay) {
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, delay));
    const started = performance.now();
    const result = await fetchBundle(job, signal).then(async (bundle) => {
      const first = await bundle.loadMap(bundle.manifest.maps[0].name);
      return { bundle, first, milliseconds: performance.now() - started };
    }).catch(Problem.from);
    return signal.aborted ? undefined : result;
  }
}
