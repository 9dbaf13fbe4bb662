// The config is a game's record: a move is one more entry in its `moves`.

import { isObject, mapValues, withoutUndefined } from '../lib/json.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Work } from '../state/work.js' */

/** By layout. @type {Record<string, string | undefined>} */
export const GAME_KEYS = { 'word-board': 'wordBoard', 'battle-grid': 'battleGrid' };

/** Undefined removes a key. @param {Json} config @param {string} key @param {Json} keys @returns {Json} */
export const withKeys = (config, key, keys) => ({ ...config, [key]: withoutUndefined({ ...config[key], ...keys }) });

/** Those that led to the position on show. @param {Json} whole @param {string} key @returns {Json[]} */
export const movesOf = (whole, key) => (whole[key]?.moves ?? []).slice(0, whole[key]?.upTo ?? undefined);

/** @param {Json[]} moves */
export const keysForMoves = (moves) => ({ moves, upTo: undefined, staged: undefined });

/** @param {Json} config */
export const withoutMoves = (config) => mapValues(config, (value, key) => (Object.values(GAME_KEYS).includes(key) && isObject(value) && value.moves?.length > 0
  ? withoutUndefined({ ...value, ...keysForMoves([]) })
  : value));

/** Later games sort after earlier ones. */
export const newGameId = () => String(Date.now());

/** A link that asks for one seat's view opens as a hidden game. @param {Work} work @param {Json} whole @returns {Work} */
export const hiddenIfSecret = (work, whole) =>
  ((whole[GAME_KEYS[whole.layout] ?? '']?.view ?? 'all') === 'all' ? work : { ...work, hidden: { id: newGameId() } });

/** Without the move's number, which means nothing to the player who has just made it. @param {Error} problem */
export const reasonOf = ({ message }) => message.replace(/^move \d+: /, '');
