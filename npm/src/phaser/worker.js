// Generates beside the game, so that no frame waits for a chunk.

import { reasonOf, TilewrightError } from '../error.js';
import { generate } from '../generate.js';

/** @param {MessageEvent} event */
globalThis.onmessage = async ({ data: { id, config, files, options } }) => {
  try {
    const bundle = await generate(config, files, options);
    const made = new Map(bundle.fileNames.map((name) => [name, bundle.file(name)]));
    postMessage({ id, made }, { transfer: [...made.values()].map(({ buffer }) => buffer) });
  } catch (error) {
    postMessage({ id, problem: error instanceof TilewrightError ? error.toJSON() : { code: 'engine-failed', message: reasonOf(error) } });
  }
};
