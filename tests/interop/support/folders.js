import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** A path inside an npm package installed for these tests. */
export const installed = (...parts) => path.join(ROOT, 'tests/interop/node_modules', ...parts);

let scratch;

/** A new empty folder, which lasts until the test file ends. */
export function tempFolder() {
  if (!scratch) {
    scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tilewright-interop-'));
    process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  }
  return fs.mkdtempSync(scratch + path.sep);
}

export const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'));

/** The bytes of each file at any depth, by its path, in order. */
export const filesUnder = (folder) => Object.fromEntries(fs.readdirSync(folder, { recursive: true }).sort()
  .filter((name) => fs.statSync(path.join(folder, name)).isFile()).map((name) => [name, fs.readFileSync(path.join(folder, name))]));
