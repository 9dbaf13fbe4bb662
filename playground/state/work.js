// All that the user has made. It is plain data and is never changed, so undo, Back and a reload need only keep copies.

import { format, isSame, rebased } from '../lib/json.js';
import { readConfig } from '../lib/syntax.js';

/** @import { Unit } from '../games/fleet.js' */
/** @import { Json } from '../lib/json.js' */

/**
 * @typedef {object} Work
 * @property {Json} config The user's own keys, always with a seed. While the text is broken, the last that could be read.
 * @property {Record<string, string>} files For each path, the key of its content in the store.
 * @property {string} [text] The config as it was typed.
 * @property {Json} [brokenSince] Only while the text is broken: the config at the time when it broke.
 * @property {{ name: string, config: Json, wasBroken?: boolean }} [origin] The dropped file that the config began as, and what that held.
 * @property {string} [learnedFrom] The map that the art was learned from.
 * @property {{ id: string, placing?: { seat: number, units: Unit[] } }} [hidden] For a game whose seed must stay off the screen.
 */

/** @param {Work} work */
export const textOf = ({ text, config }) => text ?? format(config);

/** A broken text stays as it is, and gets the change once it is mended. @param {Work} work @param {Json} config @returns {Work} */
export const withConfig = (work, config) =>
  ({ ...work, config: { ...config, seed: config.seed ?? work.config.seed }, text: work.brokenSince ? work.text : undefined });

/** Here the text gives way, even if it is broken. @param {Work} work @param {Json} config */
export const withOnlyConfig = (work, config) => withConfig({ ...work, brokenSince: undefined }, config);

/** @param {Work} work @param {string} text @returns {Work} */
export function withText(work, text) {
  const { config: typed } = readConfig(text);
  const since = work.brokenSince ?? work.config;
  if (!typed) return { ...work, text, brokenSince: since };
  const config = rebased(typed, since, work.config);
  return { ...withOnlyConfig(work, config), text: isSame(config, typed) ? text : undefined };
}
