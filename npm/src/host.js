// What the engine calls while it runs.

/** @import { Shelf } from './shelf.js' */
/** @typedef {{ art: Shelf, maps: Shelf, made: Map<string, Uint8Array> }} Exchange */

/** @type {Exchange | undefined} */
let current;

/** @template T @param {Exchange} exchange @param {() => T} run */
export function during(exchange, run) {
  current = exchange;
  try {
    return run();
  } finally {
    current = undefined;
  }
}

/** @param {number} isArt @param {string} path */
export const readFile = (isArt, path) => current?.[isArt ? 'art' : 'maps'].read(path);

/** @param {string} name @param {Uint8Array} bytes A view of the engine's memory. */
export const giveFile = (name, bytes) => void current?.made.set(name, bytes.slice());
