// A config that is named on the command line, and the folders that it implies.

import fs from 'node:fs';
import path from 'node:path';
import { call } from '../engine.js';
import { reasonOf, TilewrightError } from '../error.js';
import { normalised } from '../sources.js';
import { encode } from '../text.js';

const KEYS = ['rootFolder', 'generatedFolder', 'baseMap', 'mapName', 'pins'];

/** @param {string | undefined} file `-` is standard input. @param {string[][]} [settings] Keys to lay over it, each with its JSON. */
export async function readConfig(file, settings = []) {
  const bytes = file === undefined ? encode('{}') : read(file);
  const isOnDisk = file !== undefined && file !== '-';
  /** @type {Record<string, any>} */
  const keys = await call((engine) => engine.look_up(bytes, JSON.stringify({ settings }), KEYS)).then(({ answer }) => answer, (error) => {
    throw error instanceof TilewrightError ? new TilewrightError({ ...error.toJSON(), file: isOnDisk ? file : 'standard input' }) : error;
  });
  const own = isOnDisk ? path.dirname(file) : '.';
  /** @param {unknown} folder */
  const folderAt = (folder) => {
    if (typeof folder !== 'string' || folder === '') return undefined;
    return path.isAbsolute(folder) ? folder : path.join(own, normalised(folder));
  };
  const root = folderAt(keys.rootFolder);
  const outputFolder = folderAt(keys.generatedFolder) ?? path.join(root ?? '', 'generated');
  return { bytes, keys, realPath: isOnDisk ? fs.realpathSync.native(file) : undefined, artFolder: root ?? own, outputFolder };
}

/** @param {string} file */
function read(file) {
  try {
    return fs.readFileSync(file === '-' ? 0 : file);
  } catch (cause) {
    if (!fs.existsSync(file)) throw new TilewrightError({ code: 'missing-file', message: 'there is no such file', file, hint: 'check its name and letter case' });
    throw new TilewrightError({ code: 'unreadable-file', message: reasonOf(cause), file });
  }
}
