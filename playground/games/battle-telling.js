// A move of a battle in words.

import { listed } from '../lib/dom.js';
import { nameOfKind, WILDCARD } from './fleet.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Shot } from './battle-squares.js' */

/** @param {Shot} shot */
function harmOf({ letter = '', special, damage }) {
  const unit = special || letter === WILDCARD ? `the ${nameOfKind({ letter, special })}${special === 'charged' ? ' unit' : ''}` : letter;
  return damage === 'damaged' ? `damaged ${unit}` : damage === 'cell-destroyed' ? `hit half of ${unit}` : `destroyed ${unit}`;
}

/** @param {string} target */
const placeOf = (target) => (/^\d+$/.test(target) ? `row ${target}` : /^\D$/.test(target) ? `column ${target}` : target);

/** @param {Json} move */
function outcomeOf({ kind, effect, cells, found, stolen }) {
  const hits = /** @type {Shot[]} */ (cells).filter(({ result }) => result === 'hit');
  if (kind === 'strike') return hits.length > 0 ? harmOf(hits[0]) : 'a miss';
  if (effect === 'blast' && hits.length > 0) return harmOf(hits[0]);
  if (effect === 'spark') return found ? 'a unit stands there' : 'no unit stands there';
  if (effect === 'surge') return cells.length > 0 ? `found units on ${listed(cells.map((/** @type {Shot} */ { at }) => at))}` : 'found no unit';
  if (effect === 'tempest') return stolen ? `stole ${stolen}` : 'found nothing to steal';
  return hits.length > 0 ? listed(hits.map((hit) => `${harmOf(hit)} on ${hit.at}`)) : 'hit nothing';
}

/** @param {Json} move */
export function tell(move) {
  if (move.kind === 'skip') return 'skipped';
  const action = move.kind === 'strike' ? `struck ${move.at}` : `fired ${move.word}, ${move.effect === 'obliterate' ? 'an' : 'a'} ${move.effect}`;
  const more = [move.harvested && `banked ${move.harvested}`, move.lost && `lost ${move.lost} to it`, move.earnedBonus && 'earned a bonus shot',
    move.result === 'miss' && move.goesOn && 'forgiven by a bonus shot'];
  return `${action}${move.target ? `, at ${placeOf(move.target)}` : ''}: ${[outcomeOf(move), ...more].filter(Boolean).join(', ')}`;
}
