import { checkOptions, configBytes, RULES } from './arguments.js';
import { call } from './engine.js';
import { badArgument } from './error.js';
import { sourceOf } from './sources.js';

/** @import { ConfigInput, Files, Report } from './types.js' */
/**
 * @typedef {object} ValidateOptions
 * @property {string[]} [maps] Only these files, and not all maps at the top of the folder. A door to another is then no fault.
 * @property {ConfigInput} [config] Also holds the maps to what this config asks for.
 * @property {Files} [configFiles] Those that the config names.
 */

const OPTIONS = { maps: RULES.names, config: RULES.checkedLater, configFiles: RULES.checkedLater };

/**
 * Checks that finished maps are whole and playable. Their faults are in the report, and are not thrown.
 * @param {Files} files The maps, with their tilesets and pictures.
 * @param {ValidateOptions} [options]
 * @returns {Promise<Report>}
 */
export async function validate(files, options = {}) {
  checkOptions(options, OPTIONS);
  const [maps, art] = [sourceOf(files), sourceOf(options.configFiles)];
  const names = options.maps ?? maps.list?.('');
  if (!names) throw badArgument('these files cannot be listed', 'name the maps in the option `maps`');
  const config = options.config === undefined ? undefined : configBytes(options.config);
  const request = JSON.stringify({ names, isTheFolder: !options.maps });
  return (await call((engine) => engine.validate(config, request), { maps, art })).answer;
}
