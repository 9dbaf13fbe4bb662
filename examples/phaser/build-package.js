// The game takes the package `tilewright` from this repository, where it must be built once.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const folder = new URL('../../npm/', import.meta.url);
if (!existsSync(new URL('dist/words.txt', folder))) {
  console.log('Building the package tilewright. That takes some minutes, once.');
  process.exitCode = spawnSync('npm run build', { cwd: folder, shell: true, stdio: 'inherit' }).status ?? 1;
}
