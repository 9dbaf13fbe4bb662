import { artNamedIn, checkOptions, configBytes, RULES } from './arguments.js';
import { Bundle } from './bundle.js';
import { call } from './engine.js';
import { TilewrightError } from './error.js';
import { sourceOf } from './sources.js';

/** @import { Source } from './sources.js' */
/** @import { ConfigInput, Files } from './types.js' */
/**
 * @typedef {object} GenerateOptions
 * @property {'json' | 'tmx'} [format] Of the maps: `json`, or that of a base map, by default.
 * @property {boolean} [preview] Adds `<map>.preview.png` for each map.
 * @property {boolean} [strict] Makes every warning an error.
 * @property {[x: number, y: number, columns: number, rows: number]} [chunks] Of an endless world, these and their interiors.
 * @property {string} [onlyMap] Of an endless world, the one chunk or interior with this name.
 * @property {AbortSignal} [signal] Gives up while the call waits for files. A job that runs cannot be stopped.
 */

const OPTIONS = { format: RULES.format, preview: RULES.flag, strict: RULES.flag, chunks: RULES.window, onlyMap: RULES.text, signal: RULES.signal };

/**
 * Generates and validates the maps of a config. The same config, seed and art give the bytes that the command gives.
 * @param {ConfigInput} config
 * @param {Files | null} [files] Those that the config names. The built-in art needs none.
 * @param {GenerateOptions} [options]
 * @returns {Promise<Bundle>}
 */
export async function generate(config, files, options = {}) {
  checkOptions(options, OPTIONS);
  const art = sourceOf(files);
  try {
    return new Bundle(await generateFiles(config, art, options), art.realPaths);
  } catch (error) {
    if (!(error instanceof TilewrightError) || error.code !== 'missing-file' || error.file?.startsWith('builtin:')) throw error;
    const hint = !files ? 'give your own files, or their folder: as the second argument of generate, or as { files } to openWorld'
      : art.url ? `it was looked for under ${art.url}` : `${error.hint}, and rootFolder counts only for the command`;
    throw new TilewrightError({ ...error.toJSON(), hint });
  }
}

/** @param {ConfigInput} config @param {Source} art @param {GenerateOptions & { settings?: string[][] }} options */
export async function generateFiles(config, art, { signal, ...request }) {
  const [bytes, spareSeed] = [configBytes(config), [...crypto.getRandomValues(new Uint32Array(2))]];
  const run = call((engine) => engine.generate(bytes, JSON.stringify({ ...request, spareSeed })), { art, expected: artNamedIn(config), signal });
  return (await run).made;
}
