// Loads the WebAssembly module, and calls it until it has all that the call needs.

import * as glue from '#glue';
import { reasonOf, TilewrightError } from './error.js';
import { during } from './host.js';
import { whole } from './parts.js';
import { platform } from './platform.js';
import { Shelf } from './shelf.js';
import { sourceOf } from './sources.js';
import { decode } from './text.js';

/** @import { Source } from './sources.js' */

const HINT = "serve the files of the package's dist/ beside its scripts; before Vite 8, name tilewright in optimizeDeps.exclude";

/** @type {'stopped' | 'core' | 'whole'} */
let state = 'stopped';
let needsWhole = false;
/** @type {Promise<void> | undefined} */
let starting;

/** Keeps a result, but not a failure: the network may come back. @template T @param {() => Promise<T>} make */
function once(make) {
  /** @type {Promise<T> | undefined} */
  let made;
  return () => (made ??= make().catch((error) => {
    made = undefined;
    throw error;
  }));
}

/** @param {Uint8Array} bytes */
const compile = (bytes) => WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
const coreBytes = once(() => platform.ownFile('engine.wasm'));
const modules = {
  core: once(async () => compile(await coreBytes())),
  whole: once(async () => compile(whole(...await Promise.all([coreBytes(), platform.ownFile('engine-rest.wasm')])))),
};
const words = once(async () => decode(await platform.ownFile('words.txt')));

async function start() {
  const part = needsWhole || platform.hasFilesAtHand ? 'whole' : 'core';
  try {
    await glue.start(await modules[part]());
    state = part;
  } catch (cause) {
    // The core still serves the calls that need no more.
    needsWhole = false;
    throw new TilewrightError({ code: 'engine-not-loaded', message: reasonOf(cause), hint: HINT }, { cause });
  } finally {
    starting = undefined;
  }
}

/**
 * Gives the answer of `run`, parsed, and the files that it made.
 * @param {(engine: typeof glue) => string} run
 * @param {{ art?: Source, maps?: Source, expected?: string[], signal?: AbortSignal }} [options] `expected` art is fetched at once.
 * @returns {Promise<{ answer: any, made: Map<string, Uint8Array> }>}
 */
export async function call(run, { art = sourceOf(null), maps = sourceOf(null), expected = [], signal } = {}) {
  const shelves = { art: new Shelf(art), maps: new Shelf(maps) };
  if (!art.list) expected.forEach((path) => shelves.art.read(path));
  await shelves.art.restock();
  /** @type {string | undefined} */
  let lent;
  for (;;) {
    while (state === 'stopped') await (starting ??= start());
    signal?.throwIfAborted();
    const made = new Map();
    const outcome = attempt(() => during({ ...shelves, made }, () => {
      if (lent) glue.lend_words(lent);
      return run(glue);
    }));
    const cameLate = await Promise.all([shelves.art.restock(), shelves.maps.restock()]);
    if (!outcome || cameLate.includes(true)) continue;
    if (!(outcome instanceof TilewrightError)) return { answer: JSON.parse(outcome), made };
    if (outcome.code !== 'word-list-not-loaded' || lent !== undefined) throw outcome;
    lent = await words().catch((cause) => {
      throw new TilewrightError({ code: outcome.code, message: reasonOf(cause), hint: HINT }, { cause });
    });
  }
}

/** Nothing if the call needs the rest of the engine. @param {() => string} run */
function attempt(run) {
  try {
    return run();
  } catch (thrown) {
    if (typeof thrown === 'string') return new TilewrightError(JSON.parse(thrown));
    // After a trap, the module's memory is in no state to go on from.
    const wasWhole = state === 'whole';
    [state, needsWhole] = ['stopped', true];
    const message = `the engine failed (${reasonOf(thrown)}), most likely for want of memory`;
    return wasWhole ? new TilewrightError({ code: 'engine-failed', message, hint: 'ask for less, or use the native command' }, { cause: thrown }) : undefined;
  }
}
