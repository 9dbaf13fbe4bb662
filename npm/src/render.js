import { checkOptions, RULES } from './arguments.js';
import { Bundle } from './bundle.js';
import { call } from './engine.js';
import { badArgument } from './error.js';
import { sourceOf } from './sources.js';

/** @import { Files, Warning } from './types.js' */
/**
 * @typedef {object} RenderOptions
 * @property {number} [maxSide] A picture with a longer side is scaled down to this many pixels; 4096 by default.
 * @property {(warning: Warning) => void} [onWarning] Hears of each layer that is not drawn. By default the console does.
 */

/**
 * Draws any orthogonal Tiled map as Tiled does, and gives the PNG file.
 * @param {Files} files The map, with its tilesets and pictures.
 * @param {string} map Its file, or in a bundle also its name.
 * @param {RenderOptions} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function render(files, map, options = {}) {
  checkOptions(options, { maxSide: RULES.count, onWarning: ['a function', (value) => typeof value === 'function'] });
  if (typeof map !== 'string') throw badArgument("the second argument must be the name of the map's file", "give such as 'village.json'");
  const { maxSide = 4096, onWarning = ({ message }) => console.warn(message) } = options;
  const file = (files instanceof Bundle && files.manifest.maps.find(({ name }) => name === map)?.file) || map;
  const { answer, made } = await call((engine) => engine.render(JSON.stringify({ map: file, maxSide })), { maps: sourceOf(files) });
  for (const warning of answer) onWarning(warning);
  return /** @type {Uint8Array<ArrayBuffer>} */ (made.get(file));
}
