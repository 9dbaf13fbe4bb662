// The binary under test.

import path from 'node:path';
import { readJson, ROOT, tempFolder } from './folders.js';
import { mustRun, runProgram, startProgram } from './process.js';

export const BINARY = process.env.TILEWRIGHT_BIN ?? path.join(ROOT, 'target/release/tilewright');

export const PRESETS = [
  'town', 'island', 'village', 'wilds', 'dungeon', 'crypt', 'house', 'caves', 'maze', 'word-board', 'battle-grid',
];

/** Runs the command, whatever comes of it: `{ status, stdout, stderr }`. */
export const tilewright = (args, options) => runProgram(BINARY, args.map(String), options);

/** Runs `tilewright generate ...args` into a new folder, which it gives. A failure throws. */
export async function generateFolder(...args) {
  const folder = path.join(tempFolder(), 'generated');
  await mustRun(BINARY, ['generate', ...args.map(String), '--out', folder]);
  return folder;
}

/** Runs `tilewright generate ...args` and reads the bundle. */
export const generate = async (...args) => readBundle(await generateFolder(...args));

/** `{ folder, manifest, maps }`, where `maps` is a Map from name to Tiled JSON, in the manifest's order. */
export function readBundle(folder) {
  const manifest = readJson(folder, 'manifest.json');
  const written = manifest.maps.filter(({ file }) => file.endsWith('.json'));
  return { folder, manifest, maps: new Map(written.map(({ name, file }) => [name, readJson(folder, file)])) };
}

/** Starts `tilewright serve ...args` on a free port of loopback: `{ url, child, output, stop(signal) }`. */
export const startServer = (args = [], options = {}) =>
  startProgram(BINARY, ['serve', '--listen', '127.0.0.1:0', ...args], /listening on (http:\/\/\S+)\s/, options);
