import path from 'node:path';
import { statOf } from '../node/platform.js';
import { validate } from '../validate.js';
import { readConfig } from './config-file.js';
import { counted, printable } from './console.js';
import { UsageError } from './flags.js';

/** @type {import('./flags.js').Subcommand} */
export const validateCommand = {
  summary: 'Check that maps are whole and playable',
  usage: '[OPTIONS] <DIR | MAP...>',
  flags: {
    config: { value: 'CONFIG', help: 'Also hold the maps to this config: its copies, clearances, anchors and frame' },
    json: { help: 'Print the report as JSON' },
  },

  async run({ words, one, has }) {
    const isFolder = words.some((word) => statOf(word)?.isDirectory());
    if (isFolder ? words.length > 1 : new Set(words.map((word) => path.resolve(word, '..'))).size !== 1) {
      throw new UsageError('give one folder, or maps that lie in one');
    }
    const config = has('config') ? await readConfig(one('config')) : undefined;
    const report = await validate(isFolder ? words[0] : '.', { maps: isFolder ? undefined : words, config: config?.bytes, configFiles: config?.artFolder });
    console.log(has('json') ? JSON.stringify(report, null, 2) : linesOf(report).map(printable).join('\n'));
    if (!report.valid) process.exitCode = 1;
  },
};

/** @param {import('../types.js').Report} report */
function linesOf({ faults, unchecked, maps }) {
  const lines = faults.map(({ map, layer, cell, message, code }) => (
    `${map}${layer ? `, layer ${layer}` : ''}${cell ? `, column ${cell[0]}, row ${cell[1]}` : ''}: ${message} [${code}]`));
  const summary = `${faults.length > 0 ? counted(faults.length, 'fault') : 'no faults'} in ${counted(maps.length, 'map')}`;
  return [...lines, ...unchecked.map((what) => `not checked in ${what}`), summary];
}
