import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { badArgument, TilewrightError } from '../error.js';
import { writeFiles } from './writing.js';

/** @import { Platform } from '../platform.js' */
/** @import { Source } from '../sources.js' */

/** @type {Platform} */
export const nodePlatform = {
  hasFilesAtHand: true,
  // This is built as CommonJS.
  ownFile: async (name) => fs.readFileSync(path.join(__dirname, name)),
  write: async (folder, files, inputs) => writeFiles(pathOf(folder), files, inputs),

  folder(folder) {
    if (/^https?:\/\//.test(String(folder))) return new URL(folder);
    const [root, stat] = [pathOf(folder), statOf(pathOf(folder) || '.')];
    if (!stat) throw new TilewrightError({ code: 'missing-file', message: 'there is no such folder', file: root });
    if (!stat.isDirectory()) throw badArgument(`${root} is a file, where a folder is wanted`, 'give the folder that has it');
    return onDisk(path.resolve(root));
  },
};

/** @param {unknown} folder */
function pathOf(folder) {
  if (String(folder).startsWith('file:')) return fileURLToPath(String(folder));
  if (typeof folder !== 'string') throw badArgument('a folder must be a path or a file URL');
  return folder;
}

/** Nothing if the path leads nowhere. @param {string} file */
export function statOf(file) {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOTDIR') throw error;
  }
}

/** @param {string} root @returns {Source} */
function onDisk(root) {
  const realPaths = new Set();
  return {
    realPaths,
    read(name) {
      const file = path.resolve(root, name);
      const stat = statOf(file);
      if (!stat) return undefined;
      // Opening a pipe or a device could wait for ever.
      if (!stat.isFile()) throw new Error('this is not a file');
      realPaths.add(fs.realpathSync.native(file));
      return fs.readFileSync(file);
    },
    list(folder) {
      const place = path.resolve(root, folder);
      const entries = statOf(place)?.isDirectory() ? fs.readdirSync(place, { withFileTypes: true }) : [];
      return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => folder + name);
    },
  };
}
