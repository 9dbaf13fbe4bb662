// Callers of these classes look for `false` and expect the reason in the log.

import { TilewrightError } from '../error.js';

/** Gives what `work` does, or false after a refusal. @template T @param {{ error?: TilewrightError }} owner @param {() => Promise<T>} work */
export async function reported(owner, work) {
  owner.error = undefined;
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TilewrightError)) throw error;
    owner.error = error;
    console.error(`tilewright: error[${error.code}]: ${error.message}`);
    return /** @type {const} */ (false);
  }
}

/** @param {string} key @param {string} hint */
export const missingKey = (key, hint) => new TilewrightError({ code: 'missing-key', message: `"${key}" is missing`, hint });
