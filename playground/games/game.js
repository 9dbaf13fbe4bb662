// What the two board games share: the manifest's `game`, and what the page needs to know of each kind.

import { h } from '../lib/dom.js';

/** @import { Cell } from '../lib/cells.js' */
/** @import { Child } from '../lib/dom.js' */
/** @import { Json } from '../lib/json.js' */

/** @typedef {{ count: number, letters?: string }} Hand A rack or a bank; `letters` only if the view may know them. */
/**
 * @typedef {object} Game Seats count from 1.
 * @property {'word-board' | 'battle-grid'} kind
 * @property {number | 'all'} view
 * @property {string[]} players
 * @property {number[]} scores
 * @property {number | null} turn
 * @property {number[]} winners
 * @property {Json[]} moves
 */
/**
 * @typedef {object} Host What the controls for a turn can do.
 * @property {(move: Json) => Promise<string | undefined>} play Gives the reason if the move is refused.
 * @property {(keys: Json, signal: AbortSignal) => Promise<any>} tryOut The `game` with these further keys. It changes nothing.
 */
/** @typedef {{ cursor?: string, isDown?: boolean }} Memory What lasts from one turn to the next. */
/** @typedef {{ boards: HTMLElement[], controls?: HTMLElement, focus: () => void }} Position The first board is the one to play on. */
/**
 * @typedef {object} Lesson A page of the codex.
 * @property {string} title
 * @property {string} text
 * @property {string} task What to try.
 * @property {Json} [keys] Of the game to try it in. Without them, a fleet is placed.
 */
/**
 * @template {Game} Kind
 * @typedef {object} Rules How the page presents one kind of game.
 * @property {string} key Its key in a config.
 * @property {(game: Kind) => string[]} seatsOf For each seat `human`, `easy` or `hard`.
 * @property {(game: Kind, seat: number) => string} nameOf
 * @property {(game: Kind, seat: number) => string} factsOf
 * @property {(game: Kind) => string} factsOfGame
 * @property {(move: Json) => string} tell
 * @property {(game: Kind) => Child} endingOf
 * @property {(game: Kind, host: Host | undefined, memory: Memory) => Position} show With no host, nobody at the screen may move.
 * @property {(game: Kind) => { fields: Child[], read: () => Json | string }} setUp For a new game: its keys, or what is wrong.
 * @property {(game: Kind) => Lesson[]} lessonsFor
 */

/** `H8`. @param {Cell} cell */
export const squareAt = ({ x, y }) => `${String.fromCharCode(65 + x)}${y + 1}`;

/** @param {string} square @returns {Cell} */
export const cellOf = (square) => ({ x: square.charCodeAt(0) - 65, y: Number(square.slice(1)) - 1 });

/** As it lies on a board or a rack. @param {string} letter @param {number} [value] */
export const tileFace = (letter, value) => h('span', { className: 'tile' }, letter, value !== undefined && h('sub', {}, String(value)));

/** The letter that a key types, as a capital. @param {KeyboardEvent} event */
export const letterOf = ({ key }) => (/^\p{L}$/u.test(key) ? capitalOf(key) : undefined);

/** As the engine has it: `ß` stays. @param {string} letter */
export const capitalOf = (letter) => ([...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter);

/** @param {string} text */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @param {string} ariaLabel @param {Record<string, string>} choices The words for each value. @param {string} value */
export const choiceOf = (ariaLabel, choices, value) =>
  h('select', { ariaLabel }, ...Object.entries(choices).map(([own, words]) => h('option', { value: own, selected: own === value }, words)));
