// Times the bare grid of rot-js's Digger. Arguments: width, height, runs.
// Prints the median seconds of one run, and the median number of rooms.

import { createRequire } from 'node:module';

/**
 * @typedef {{ create(dig: (x: number, y: number, wall: number) => void): void, getRooms(): unknown[] }} Digger
 * @type {{ RNG: { setSeed(seed: number): void }, Map: { Digger: new (width: number, height: number, options: object) => Digger } }}
 */
const rot = createRequire(import.meta.url)('rot-js');
const [width, height, runs] = process.argv.slice(2).map(Number);

/** @param {number} seed */
function dig(seed) {
  rot.RNG.setSeed(seed);
  const start = process.hrtime.bigint();
  const grid = new Uint8Array(width * height);
  // By default the Digger gives up after a second and leaves the map half dug.
  const digger = new rot.Map.Digger(width, height, { timeLimit: 3_600_000 });
  digger.create((x, y, wall) => (grid[y * width + x] = wall));
  return { seconds: Number(process.hrtime.bigint() - start) / 1e9, rooms: digger.getRooms().length };
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// The first half warms up the compiler.
const results = Array.from({ length: 2 * runs }, (_, index) => dig(index + 1)).slice(runs);
console.log(median(results.map((result) => result.seconds)), median(results.map((result) => result.rooms)));
