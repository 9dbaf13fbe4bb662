// JavaScript checks no types, so the functions do.

import { badArgument, reasonOf } from './error.js';
import { normalised } from './sources.js';
import { asBytes, encode, isObject } from './text.js';

/** @typedef {[wanted: string, test: (value: any) => boolean]} Rule */

/** @param {unknown} value */
const isInt32 = (value) => value === (Number(value) | 0);

/** @satisfies {Record<string, Rule>} */
export const RULES = {
  flag: ['true or false', (value) => typeof value === 'boolean'],
  text: ['text', (value) => typeof value === 'string'],
  names: ['a list of file names', (value) => Array.isArray(value) && value.every((own) => typeof own === 'string')],
  count: ['a whole number above 0', (value) => isInt32(value) && value > 0],
  format: ['"json" or "tmx"', (value) => value === 'json' || value === 'tmx'],
  window: ['[x, y, columns, rows] in chunks', (value) => Array.isArray(value) && value.length === 4 && value.every(isInt32) && value[2] > 0 && value[3] > 0],
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  checkedLater: ['', () => true],
};

/** @param {unknown} options @param {Record<string, Rule>} rules */
export function checkOptions(options, rules) {
  if (!isObject(options)) throw badArgument('the options must be an object', `such as { ${Object.keys(rules)[0]}: ... }`);
  for (const [name, value] of Object.entries(options).filter(([, own]) => own !== undefined)) {
    if (!Object.hasOwn(rules, name)) throw badArgument(`there is no option "${name}"`, `the options are ${Object.keys(rules).join(', ')}`);
    if (!rules[name][1](value)) throw badArgument(`the option "${name}" must be ${rules[name][0]}`);
  }
}

/** @param {unknown} config */
export function configBytes(config) {
  if (typeof config === 'string' && !/^\s*[{[]/.test(config)) {
    throw badArgument('a config is an object or its JSON, and not a name or a path', "give such as { preset: 'village' }, or what the file holds");
  }
  const bytes = asBytes(config);
  if (bytes) return bytes;
  if (!isObject(config)) throw badArgument('a config must be an object', "give such as { preset: 'village', seed: 42 }");
  try {
    return encode(JSON.stringify(config, exactly));
  } catch (cause) {
    throw badArgument(`the config cannot be written as JSON: ${reasonOf(cause)}`);
  }
}

/** JSON would make `null` of NaN, which is the default, and has no big integers. @param {string} key @param {unknown} value */
function exactly(key, value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`"${key}" is ${value}`);
  return typeof value === 'bigint' ? String(value) : value;
}

/** The Tiled files that a config plainly names, so that they can be fetched side by side. @param {unknown} config */
export function artNamedIn(config) {
  const { layerElementsFiles, tilesets, compositeElementsFile } = isObject(config) ? config : {};
  const named = [compositeElementsFile, ...[layerElementsFiles, tilesets].flatMap((own) => Object.values(own ?? {}))];
  return named.flatMap((path) => (typeof path === 'string' && !path.startsWith('builtin:') ? [normalised(path)] : []));
}
