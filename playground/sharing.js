// Ways to take a map away: the page's address, the zip, and text to copy.

import { fill, find, h } from './dom.js';
import { parseConfig } from './json.js';
import { seedFrom } from './seeds.js';

/** @import { Json } from './json.js' */

/** The config goes after the `#`, which a browser sends to no server. @param {Json} config */
export function linkTo({ preset, seed, ...rest }) {
  const fields = new URLSearchParams({ ...(preset && { preset }), seed });
  if (Object.keys(rest).length > 0) fields.set('config', JSON.stringify(rest));
  return new URL(`#${fields}`, location.href).href;
}

/** The address bar is on screen too, so a secret config is kept only where a reload finds it. @param {Json} config @param {boolean} isSecret */
export function remember(config, isSecret) {
  history.replaceState(isSecret ? config : null, '', isSecret ? location.pathname : linkTo(config));
}

/** The config that the page was opened with, if any. Throws if the link is damaged. @returns {Json | undefined} */
export function recall() {
  const { preset, seed, config } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!preset && !config) return history.state ?? undefined;
  return { ...(preset && { preset }), ...(seed && { seed: seedFrom(seed) }), ...(config && parseConfig(config)) };
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies `text`, and shows it too: the clipboard is closed to pages on plain HTTP. @param {string} title @param {string} text @param {string} note */
export async function copy(title, text, note) {
  const box = find('textarea', 'copied-text');
  const outcome = find('span', 'copied-outcome');
  fill(find('h2', 'copied-title'), title);
  fill(find('span', 'copied-note'), note);
  fill(outcome);
  box.value = text;
  box.rows = Math.min(12, text.split('\n').length + 2);
  find('dialog', 'copied').showModal();
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, 'Copied.');
  } catch {
    fill(outcome, 'Selected, for you to copy.');
  }
}
