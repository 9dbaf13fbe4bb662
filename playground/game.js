// What the two board games share: the manifest's `game`, squares, and letter tiles.

import { h } from './dom.js';
import { contains } from './tiled.js';

/** @import { Json } from './json.js' */
/** @import { Board } from './stage.js' */
/** @import { Area, Cell } from './tiled.js' */

/** @typedef {{ count: number, letters?: string }} Hand A rack or a bank; `letters` only if the view may know them. */
/**
 * @typedef {object} Game Seats count from 1.
 * @property {'word-board' | 'battle-grid'} kind
 * @property {number | 'all'} view
 * @property {string[]} players
 * @property {(Area & { shotsOf?: number })[]} grids
 * @property {number[]} scores
 * @property {number | null} turn
 * @property {number[]} winners
 * @property {Json[]} moves
 */
/**
 * @typedef {object} Host What the controls for a turn can do.
 * @property {(move: Json) => void} play
 * @property {(keys: Json) => void} preview Draws the position with these further keys, and changes nothing.
 * @property {(message: string) => void} say
 * @property {(cell?: Cell) => void} focusMap And move its cursor.
 * @property {() => Cell} cursor
 */
/**
 * @template {Game} Kind
 * @typedef {object} Rules How the page presents one kind of game.
 * @property {string} key Its key in a config.
 * @property {(game: Kind, seat: number) => string} nameOf
 * @property {(game: Kind, seat: number) => string} factsOf
 * @property {(game: Kind) => string} factsOfGame
 * @property {(move: Json) => string} tell
 * @property {(game: Kind) => boolean} isPassedAround Whether several people play.
 * @property {(game: Kind, start: (keys: Json) => void) => Node[]} openings
 * @property {(game: Kind, seat: number, host: Host) => Board & { controls: HTMLElement }} beginTurn
 */

/** `H8`, if the cell is on the grid. @param {Area} grid @param {Cell} cell */
export const squareAt = (grid, cell) =>
  (contains(grid, cell) ? `${String.fromCharCode(65 + cell.x - grid.x)}${cell.y - grid.y + 1}` : undefined);

/** @param {Area} grid @param {string} square @returns {Cell} */
export const cellOf = (grid, square) => ({ x: grid.x + square.charCodeAt(0) - 65, y: grid.y + Number(square.slice(1)) - 1 });

/** @param {string} letter @param {number | undefined} value @param {() => void} onclick */
export const letterTile = (letter, value, onclick) => h('button',
  { type: 'button', className: 'tile', ariaLabel: letter === '?' ? 'blank' : letter, onclick },
  letter === '?' ? '' : letter, value !== undefined && h('sub', {}, String(value)));

/** The letter that a key types, as a capital. @param {KeyboardEvent} event */
export const letterOf = ({ key }) => (/^\p{L}$/u.test(key) ? key.toUpperCase() : undefined);
