// Prints the mean seconds of a warm call of the npm package, for a preset and so many seeds.

import { createRequire } from 'node:module';

/** @type {typeof import('../../npm/dist/types/node.js')} */
const { generate } = createRequire(import.meta.url)('../../npm');
const [preset, seeds] = [process.argv[2], Number(process.argv[3])];

/** @param {number} first */
async function meanSeconds(first) {
  const start = performance.now();
  for (let seed = first; seed < first + seeds; seed++) await generate({ preset, seed });
  return (performance.now() - start) / 1000 / seeds;
}

await meanSeconds(seeds);
console.log(await meanSeconds(0));
