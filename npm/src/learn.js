import { checkOptions, RULES } from './arguments.js';
import { call } from './engine.js';
import { badArgument } from './error.js';
import { sourceOf } from './sources.js';
import { decode } from './text.js';

/** @import { Config, Files, Warning } from './types.js' */
/**
 * @typedef {object} LearnOptions
 * @property {string[]} [solid] Tile layers, groups and object layers that are solid.
 * @property {string} [solidProperty] Tiles with this bool property are solid.
 * @property {string[]} [above] Tile layers and groups that are drawn above the player.
 * @property {string[]} [door] Objects with one of these in their class or name are doors.
 * @property {string[]} [ignore] Layers from which nothing is learned.
 */
/**
 * @typedef {object} Learned
 * @property {Map<string, Uint8Array>} files What `tilewright learn` writes.
 * @property {Config} config That of `config.json`. Give it to `generate` with `files`.
 * @property {string} summary How much was found, in words.
 * @property {Warning[]} warnings
 */

/** @type {import('./arguments.js').Rule} */
const NAMES = ['a list of names', RULES.names[1]];

/**
 * Makes art and a config from finished maps.
 * @param {Files} files The maps, with their tilesets and pictures.
 * @param {string[]} maps Their paths.
 * @param {LearnOptions} [options]
 * @returns {Promise<Learned>}
 */
export async function learn(files, maps, options = {}) {
  checkOptions(options, { solid: NAMES, solidProperty: RULES.text, above: NAMES, door: NAMES, ignore: NAMES });
  if (!RULES.names[1](maps)) throw badArgument('the second argument must list the files of the maps', "give such as ['town.tmx']");
  const { answer, made } = await call((engine) => engine.learn(JSON.stringify({ ...options, maps })), { maps: sourceOf(files) });
  return { ...answer, files: made, config: JSON.parse(decode(/** @type {Uint8Array} */ (made.get('config.json')))) };
}
