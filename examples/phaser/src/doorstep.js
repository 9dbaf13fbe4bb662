// The wait at a door. The hero stays on the old map until the new one has come in full, so a failure loses nothing.

import { hud } from './hud.js';
import { explain } from './world.js';

/** @import { Place, World } from 'tilewright/phaser' */

/** A load that takes longer than this is worth a word. */
const SLOW_MS = 1000;

/** Gives the place, or nothing if the player turns back. @param {World} world @param {string} name @returns {Promise<Place | undefined>} */
export const waitAtDoor = (world, name) => new Promise((resolve) => {
  const loading = new AbortController();

  function turnBack() {
    loading.abort();
    resolve(undefined);
  }

  async function knock() {
    const slow = setTimeout(() => hud.ask('Loading…', 'The next place is slow to come.', { 'Turn back': turnBack }), SLOW_MS);
    try {
      resolve(await world.load(name, loading.signal));
    } catch (error) {
      if (!loading.signal.aborted) hud.ask('The next place did not load', explain(error), { 'Try again': knock, 'Turn back': turnBack });
    }
    clearTimeout(slow);
  }

  knock();
});
