// What each of the user's files is, and which of them a config comes to use.

import { mapTexts, textsIn } from '../lib/json.js';
import { nameOf, resolve } from '../lib/paths.js';
import { readConfig } from '../lib/syntax.js';

/** @import { Json } from '../lib/json.js' */

/**
 * @typedef {object} Described
 * @property {string} path
 * @property {'config' | 'composite' | 'map' | 'other'} kind A `map` is a finished one, too large for an element.
 * @property {string} text Empty unless it can name other files.
 * @property {number} cells Of a map.
 */

const TEXT = /\.(json|tmj|tsj|tj|tmx|tsx|tx|xml)$/i;
const NO_CONFIG = /(^|\/)(.*\.schema|manifest|reldens-import|package(-lock)?|[jt]sconfig)\.json$/i;
const FEWEST_CELLS = 256;

/** @type {WeakMap<Blob, Promise<string>>} */
const texts = new WeakMap();

/** @param {Blob} file */
async function decode(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
}

/** @param {Map<string, Blob>} files @param {Json} schema @returns {Promise<Described[]>} */
export const describeAll = (files, schema) => Promise.all([...files].map(async ([path, file]) => {
  if (TEXT.test(path) && !texts.has(file)) texts.set(file, decode(file));
  const text = TEXT.test(path) ? await texts.get(file) ?? '' : '';
  return { path, text, cells: cellsOf(text), kind: kindOf(path, text, schema) };
}));

/** @param {string} path @param {string} text @param {Json} schema @returns {Described['kind']} */
function kindOf(path, text, schema) {
  const isTiled = /"(tiledversion|tilewidth|tilecount)"\s*:|<map\s/.test(text) && !/"(tileMapJSON|layerElements)"\s*:/.test(text);
  if (isTiled && /"?name"?\s*[:=]\s*"quantity"/.test(text)) return 'composite';
  if (isTiled) return cellsOf(text) >= FEWEST_CELLS || /"?infinite"?\s*[:=]\s*("1"|true)/.test(text) ? 'map' : 'other';
  if (!/\.json$/i.test(path) || NO_CONFIG.test(path)) return 'other';
  // One that cannot be read counts as a config, so that its mistake is shown.
  const { config } = readConfig(text);
  return !config || Object.keys(config).some((key) => key !== '$schema' && key in schema.properties) ? 'config' : 'other';
}

/** @param {string} text */
function cellsOf(text) {
  if (/<map\s/.test(text)) return Number(/<map[^>]*\swidth="(\d+)"/.exec(text)?.[1]) * Number(/<map[^>]*\sheight="(\d+)"/.exec(text)?.[1]) || 0;
  try {
    const { width, height, layers } = JSON.parse(text);
    return (layers && width * height) || 0;
  } catch {
    return 0;
  }
}

/**
 * The files that are named in `start`, and so on from those. It goes by mention, and so may count too many. A door names
 * its interior without an ending.
 * @param {string} start @param {Described[]} files
 */
function namedFrom(start, files) {
  /** @type {Set<string>} */
  const used = new Set();
  for (const queue = [start]; queue.length > 0;) {
    const text = queue.pop() ?? '';
    for (const { path, text: own } of files.filter((file) => !used.has(file.path))) {
      const name = nameOf(path);
      const spellings = [name, name.replaceAll('&', '&amp;'), ...(own && text !== start ? [`${name.replace(/\.\w+$/, '')}"`] : [])];
      if (!name.endsWith('.tiled-project') && !spellings.some((spelling) => text.includes(spelling))) continue;
      used.add(path);
      queue.push(own);
    }
  }
  return used;
}

/** @param {Json} config @param {Described[]} files */
export const usedBy = (config, files) =>
  namedFrom(textsIn({ ...config, $schema: null }).filter((text) => !text.startsWith('builtin:')).join('\n'), files.filter(({ kind }) => kind !== 'config'));

/** Its paths count from its own folder, and those of a job from the top. @param {Pick<Described, 'path' | 'text'>} file @param {{ files: Record<string, string> }} work @returns {Json | undefined} */
export function configOf({ path, text }, { files }) {
  const { config } = readConfig(text);
  return config && mapTexts(config, (own) => (/\.\w+$/.test(own) && resolve(path, own) in files ? resolve(path, own) : own));
}
