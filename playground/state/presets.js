// What a config comes to with its preset. It serves the form and the tools; the maps come from the engine's own merge.

import { isObject, mapValues, merge, overlay, withoutUndefined } from '../lib/json.js';

/** @import { Preset } from '../engine/engine.js' */
/** @import { Json } from '../lib/json.js' */

/** Of a config that is a base, these keys are not passed on. */
const OF_ONE_ROUND = { baseMap: undefined, areas: undefined, pins: undefined, keep: undefined, basePaths: undefined };

export class Presets {
  /** @param {Preset[]} list */
  constructor(list) {
    this.list = list;
  }

  /** A config laid over its preset, or over the config that is its base. @param {Json} config @returns {Json} */
  whole(config, list = this.list) {
    if (!config.preset && !config.layout && isObject(config.baseMap)) {
      return merge(withoutUndefined({ ...this.whole(config.baseMap, list), ...OF_ONE_ROUND }), config);
    }
    const preset = list.find(({ name }) => name === config.preset);
    if (!preset) return config;
    const base = { layout: preset.layout, ...this.whole(preset.config, list.filter((other) => other !== preset)) };
    // A whole graph or `cycles` replaces the preset's way to its rooms.
    const hasOwnRooms = (config.dungeon?.graph?.links ?? config.dungeon?.cycles ?? null) !== null;
    const whole = merge(hasOwnRooms ? merge(base, { dungeon: { graph: null, cycles: null } }) : base, config);
    // And a map of a world that names its preset or its file replaces the preset's map.
    const ownMaps = Object.entries(config.world?.maps ?? {}).filter(([, map]) => standsAlone(map));
    if (ownMaps.length === 0) return whole;
    return { ...whole, world: { ...whole.world, maps: { ...whole.world.maps, ...Object.fromEntries(ownMaps) } } };
  }

  /** The same config with its preset's keys spelt out. Only the user's nulls are: the preset's would now delete. @param {Json} config */
  writtenOut(config) {
    return { ...config, ...overlay(withoutNulls({ ...this.whole(config), preset: null }), config) };
  }
}

/** The preset that the first of all rounds began with. @param {Json} config @returns {string | undefined} */
export const firstPreset = (config) => (isObject(config.baseMap) ? firstPreset(config.baseMap) : config.preset);

/** @param {any} config */
const standsAlone = (config) => Boolean(config?.preset || config?.file);

/** An inner config that stands alone replaces the preset's, and so needs its nulls. @param {any} value @returns {any} */
function withoutNulls(value) {
  if (!isObject(value) || standsAlone(value)) return value;
  return withoutUndefined(mapValues(value, (inner) => withoutNulls(inner) ?? undefined));
}
