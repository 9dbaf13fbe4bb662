// What the tools do to a config. A round is a config whose base is the config before it, so the command makes the same map.

import { around, grown, isSameCell, overlapOf } from '../lib/cells.js';
import { isObject, withoutUndefined } from '../lib/json.js';
import { rollSeed } from '../lib/seeds.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Json } from '../lib/json.js' */
/** @typedef {Cell & { element: string }} Pin */

/** Only the outdoors can fill an area of an overworld, and `village` has the art that the built-in ones are drawn with. */
const VILLAGE_IN_A_TOWN = { preset: 'village', terrain: { path: 'road' }, surfaces: { paving: 'paving' } };
/** The cells around a building that may change when it goes, and when it comes with its lane. */
const [MARGIN_LEFT, MARGIN_TAKEN] = [2, 5];

/** @param {Json} whole */
const layoutOf = (whole) => whole.layout ?? (whole.baseMap ? 'outdoors' : 'overworld');

/** Why no area of such a map can be rolled, if none can. @param {Json} whole */
export function whyNoAreas(whole) {
  if (whole.endless) return 'An endless world has no base map, so no area of it can be rolled';
  if (['outdoors', 'dungeon'].includes(layoutOf(whole))) return undefined;
  if (layoutOf(whole) === 'world') return 'The maps of a world take no base map. Direct one of its presets alone';
  const hasTownArt = whole.terrain?.path === 'road' && String(whole.tilesets).includes('tilesets/outdoor.tsj');
  return hasTownArt ? undefined : 'Only the layouts outdoors and dungeon can fill an area, and this config has the art of neither';
}

/** @param {Json} whole */
export function whyNoPins(whole) {
  if (whole.endless || !['outdoors', 'overworld'].includes(layoutOf(whole))) return 'Only a map of the layouts outdoors and overworld takes pins';
  return whole.target === 'reldens' ? 'A map for Reldens does not mark its buildings. Set the target to tiled while you pin them' : undefined;
}

/** Whether the config only holds a base, for the next area or pin. @param {Json} config */
export const isKept = ({ baseMap, areas }) => Boolean(baseMap) && areas?.length === 0;

/** @param {Json} config @param {Json} whole @returns {Json} */
export function kept(config, whole) {
  if (isKept(config)) return config;
  // Without markers, a pin could not tell that its building stands there already.
  const pins = whole.target === 'reldens' ? undefined : config.pins;
  return withoutUndefined({ seed: config.seed, areas: [], pins, ...(layoutOf(whole) === 'overworld' && VILLAGE_IN_A_TOWN), baseMap: config });
}

/** @param {Json} config @param {Json} whole @param {Area[]} areas @returns {Json} */
export const withAreas = (config, whole, areas) => ({ ...kept(config, whole), seed: rollSeed(), areas });

/** @param {Json} config @returns {Pin[]} */
export const pinsOf = ({ pins }) => (Array.isArray(pins) ? pins.filter(isObject).map(({ element, x, y }) => ({ element, x, y })) : []);

/** @param {Json} config @param {Cell} cell */
export function withoutPin(config, cell) {
  const pins = pinsOf(config).filter((pin) => !isSameCell(pin, cell));
  return withoutUndefined({ ...config, pins: pins.length > 0 ? pins : undefined });
}

/** @param {Json} config @param {Cell} from Where the building stood. @param {Pin} pin */
export const withPin = (config, from, pin) => ({ ...config, pins: [...pinsOf(withoutPin(config, from)), pin] });

/** On a base, only the ground that a building leaves and takes may change. @param {Area} left @param {Area} taken @param {Area} map */
export function areasOfMove(left, taken, map) {
  const [from, to] = [grown(left, MARGIN_LEFT), grown(taken, MARGIN_TAKEN)];
  return (overlapOf(from, to) ? [around(from, to)] : [from, to]).flatMap((area) => overlapOf(area, map) ?? []);
}
