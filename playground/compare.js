// One config under a dozen seeds, side by side.

import { contextOf, fill, find, h } from './dom.js';
import { seedAfter } from './seeds.js';
import { fetchPicture, Problem } from './service.js';

/** @import { Seed } from './seeds.js' */
/** @import { Job } from './service.js' */

const SEEDS = 12;
const REQUESTS_AT_ONCE = 3;
const THUMBNAIL_SIZE = 512;

/** @param {Job} job @param {(seed: Seed) => void} onChoose */
export function compareSeeds(job, onChoose) {
  const dialog = find('dialog', 'compare');
  let requests = new AbortController();

  /** @param {number} offset */
  const showDozen = (offset) => {
    requests.abort();
    requests = new AbortController();
    const { signal } = requests;
    const cards = Array.from({ length: SEEDS }, (_, index) => {
      const seed = seedAfter(job.config.seed, offset + index);
      const picture = h('span', { className: 'picture' });
      const onclick = () => {
        dialog.close();
        onChoose(seed);
      };
      return { seed, picture, card: h('button', { type: 'button', onclick }, picture, `Seed ${seed}`) };
    });
    fill(find('div', 'dozen'), ...cards.map(({ card }) => card));
    find('button', 'next-dozen').onclick = () => showDozen(offset + SEEDS);

    const waiting = cards.values();
    Array.from({ length: REQUESTS_AT_ONCE }, async () => {
      for (const { seed, picture } of waiting) {
        if (signal.aborted) return;
        const request = fetchPicture({ ...job, config: { ...job.config, seed } }, signal);
        fill(picture, await request.then(thumbnailOf, (error) => Problem.from(error).message));
      }
    });
  };

  dialog.onclose = () => requests.abort();
  showDozen(0);
  dialog.showModal();
}

/** @param {ImageBitmap} picture */
function thumbnailOf(picture) {
  const scale = Math.min(1, THUMBNAIL_SIZE / Math.max(picture.width, picture.height));
  const canvas = h('canvas', { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const context = contextOf(canvas);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas;
}
