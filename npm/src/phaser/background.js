// `generate`, in a worker where that can be, and else in the page.

import { Bundle } from '../bundle.js';
import { TilewrightError } from '../error.js';
import { generate } from '../generate.js';
import { isObject } from '../text.js';

/** @import { GenerateOptions } from '../generate.js' */
/** @import { ConfigInput, Files } from '../types.js' */
/** @typedef {{ made?: Map<string, Uint8Array>, problem?: import('../error.js').Problem }} Reply Neither if there is no worker. */

/** It is null once it has failed to start, as it does when the package comes from another origin. @type {Worker | null | undefined} */
let worker;
/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
let lastId = 0;

function startWorker() {
  try {
    const started = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }) => waiting.get(data.id)?.(data);
    started.onerror = () => {
      worker = null;
      for (const answer of waiting.values()) answer({});
    };
    return started;
  } catch {
    return null;
  }
}

/** @param {ConfigInput} config @param {Files | undefined} files @param {GenerateOptions} options */
export async function generateInBackground(config, files, options) {
  const id = ++lastId;
  /** @type {Reply} */
  const { made, problem } = await new Promise((resolve) => {
    if (worker === undefined) worker = startWorker();
    if (!worker || !canBeSent(files)) return resolve({});
    waiting.set(id, resolve);
    // The worker's own URL is not the page's.
    const sent = typeof files === 'string' || files instanceof URL ? new URL(files, location.href).href : files;
    try {
      worker.postMessage({ id, config, files: sent, options });
    } catch {
      resolve({});
    }
  });
  waiting.delete(id);
  if (problem) throw new TilewrightError(problem);
  return made ? new Bundle(made) : generate(config, files, options);
}

/** @param {Files | undefined} files */
function canBeSent(files) {
  const contents = files instanceof Map ? [...files.values()] : isObject(files) ? Object.values(files) : [];
  return typeof files !== 'function' && !(files instanceof Bundle) && !contents.some((own) => own instanceof URL);
}
