// A config as an address. It goes after the `#`, which a browser sends to no server.

import { Problem } from '../lib/problem.js';
import { seedFrom } from '../lib/seeds.js';
import { readConfig } from '../lib/syntax.js';

/** @import { Json } from '../lib/json.js' */

/** A link that begins with the first ends with the second, so one that was cut off anywhere can be told. Neither is needed. */
const [OPENING, ENDING] = ['map', 'end'];

/** @param {Json} config */
export function linkTo({ preset, seed, ...rest }) {
  const fields = new URLSearchParams({ ...(preset && { preset }), seed });
  if (Object.keys(rest).length > 0) fields.set('config', JSON.stringify(rest));
  return new URL(`#${OPENING}&${fields}&${ENDING}`, location.href).href;
}

/** As much of the config as can be read, and what is wrong with the link. @param {string} hash @returns {{ config: Json, problem?: Problem }} */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const { preset, seed, config: text = '{}' } = Object.fromEntries(fields);
  const { config: rest, mistake } = readConfig(text);
  const config = { ...(preset && { preset }), ...(seed && { seed: seedFrom(seed) }), ...rest };
  const isCutOff = fields.has(OPENING) && !fields.has(ENDING);
  if (!isCutOff && !mistake && (preset || fields.has('config'))) return { config };
  const detail = isCutOff ? 'This link is cut off, so it does not give the map that was shared' : 'This link is damaged or cut off';
  return { config, problem: new Problem({ detail, hint: 'ask for the whole link again, or choose a preset to start afresh' }) };
}
