// Draws the built-in art into elements/. With --check it writes nothing, and fails if a stored file differs.

import { fileURLToPath } from 'node:url';
import { drawBoards } from './boards/index.js';
import { drawChambers } from './chambers/index.js';
import { drawCountry } from './country/index.js';
import { drawCreatures } from './creatures/index.js';
import { drawDungeon } from './dungeon/index.js';
import { drawHousehold } from './household/index.js';
import { drawInterior } from './interior/index.js';
import { isCurrent, write } from './lib/files.js';
import { drawOutdoor } from './outdoor/index.js';

/** @type {(() => import('./lib/files.js').ArtFile[])[]} */
const SETS = [
  drawOutdoor,
  drawCountry,
  drawInterior,
  drawDungeon,
  drawChambers,
  drawCreatures,
  drawHousehold,
  drawBoards,
];

const folder = fileURLToPath(new URL('../../elements', import.meta.url));
const options = process.argv.slice(2);
if (options.some((option) => option !== '--check')) {
  console.error('usage: npm run art [-- --check]');
  process.exit(2);
}

const files = SETS.flatMap((draw) => draw());
const stale = files.filter((file) => !isCurrent(folder, file));
if (options.length === 0) {
  stale.forEach((file) => write(folder, file));
  console.log(`${files.length} files drawn, ${stale.length} changed`);
} else if (stale.length === 0) {
  console.log(`${files.length} files are up to date`);
} else {
  stale.forEach(({ path }) => console.error(`elements/${path} differs from what tools/art draws`));
  console.error('Run `npm run art` and commit the result.');
  process.exitCode = 1;
}
