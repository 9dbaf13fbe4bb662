// One job for Reldens. As its own generator does, it writes maps and sheets and nothing else.

import path from 'node:path';
import { Bundle } from '../bundle.js';
import { logWarning } from '../error.js';
import { generateFiles } from '../generate.js';
import { writeFiles } from '../node/writing.js';
import { sourceOf } from '../sources.js';
import { encode } from '../text.js';

/** @import { TiledMap, TiledProperty } from '../types.js' */
/** @typedef {Record<string, any>} MapData The keys of a config. */
/** @typedef {{ name: string, file: string, folder: string, seed?: string, data: TiledMap }} MadeMap */

const OF_THE_WHOLE_JOB = ['manifest.json', 'reldens-import.json'];

/** @param {MapData} config @param {TiledProperty[]} [properties] To add to the first map. @returns {Promise<MadeMap[]>} */
export async function runJob({ rootFolder = '.', generatedFolder, ...config }, properties = []) {
  const [art, folder] = [sourceOf(rootFolder), generatedFolder || path.join(rootFolder, 'generated')];
  const files = await generateFiles({ target: 'reldens', ...config }, art, {});
  const bundle = new Bundle(files);
  const maps = bundle.manifest.maps.map(({ name, file }) => ({ name, file, folder, seed: bundle.seed, data: bundle.map(name) }));
  if (properties.length > 0) {
    const [{ data, file }] = maps;
    data.properties = [...(data.properties ?? []).filter((own) => !properties.some(({ name }) => name === own.name)), ...properties];
    files.set(file, encode(`${JSON.stringify(data)}\n`));
  }
  writeFiles(folder, [...files].filter(([name]) => !OF_THE_WHOLE_JOB.includes(name)), art.realPaths ?? new Set());
  bundle.warnings.forEach(logWarning);
  return maps;
}
