// One config under several seeds, side by side.

import { Bundle } from '../engine/bundle.js';
import { openDialog, untilClosed } from '../lib/dialogs.js';
import { button, fill, h } from '../lib/dom.js';
import { Problem } from '../lib/problem.js';
import { seedAfter } from '../lib/seeds.js';
import { Painter } from '../map/painter.js';

/** @import { Engine, Job } from '../engine/engine.js' */
/** @import { Seed } from '../lib/seeds.js' */

const DOZEN = 12;
const REQUESTS_AT_ONCE = 2;
const THUMBNAIL_SIZE = 512;

/** @param {Engine} engine @param {Job} job @param {(seed: Seed) => void} onChoose */
export function compareSeeds(engine, job, onChoose) {
  const cards = h('div', { id: 'dozen', className: 'cards' });
  let [first, requests] = [-DOZEN, new AbortController()];
  const showNext = () => {
    requests.abort();
    [first, requests] = [first + DOZEN, new AbortController()];
    fill(cards, ...seedCards(engine, job, { first, count: DOZEN }, AbortSignal.any([requests.signal, closed]), (seed) => {
      dialog.close();
      onChoose(seed);
    }));
  };
  const dialog = openDialog('compare', 'A dozen seeds', cards);
  const closed = untilClosed(dialog);
  dialog.querySelector('h2')?.after(button('Next dozen', showNext));
  showNext();
}

/**
 * A button for each seed, whose picture follows. The page draws those itself: the engine's are at full size, and limited.
 * @param {Engine} engine @param {Job} job @param {{ first: number, count: number }} steps From the job's seed.
 * @param {AbortSignal} signal @param {(seed: Seed) => void} onChoose
 */
export function seedCards(engine, job, { first, count }, signal, onChoose) {
  const cards = Array.from({ length: count }, (_, index) => ({ seed: seedAfter(job.config.seed, first + index), picture: h('span', { className: 'picture' }) }));
  const waiting = cards.values();
  Array.from({ length: REQUESTS_AT_ONCE }, async () => {
    for (const { seed, picture } of waiting) {
      if (signal.aborted) return;
      try {
        const bundle = await Bundle.make(engine, { ...job, config: { ...job.config, seed } }, signal);
        fill(picture, new Painter(await bundle.loadMap()).picture(THUMBNAIL_SIZE));
      } catch (error) {
        fill(picture, Problem.from(error).message);
      }
    }
  });
  return cards.map(({ seed, picture }) => h('button', { type: 'button', onclick: () => onChoose(seed) }, picture, `Seed ${seed}`));
}
