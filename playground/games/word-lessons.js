// The codex of the word game. Each page is a real game on a small board, with a bag that deals what it needs.

/** @import { Json } from '../lib/json.js' */
/** @import { Lesson } from './game.js' */

const PLAIN = ['.......', '.......', '.......', '...*...', '.......', '.......', '.......'];
const RICH = ['T..d..T', '.D...D.', '..t.t..', 'd..*..T', '..t.t..', '.D...D.', 'T..d..T'];
const SPARE = 'ELINOTSAERIDUNG';

/** @param {string} rack @param {Json} more */
const dealt = (rack, more = {}) => ({ premiums: PLAIN, players: ['You', 'Rival'], bag: `${rack}CATOEIN${SPARE}`, ...more });
/** The rival has laid CAT from the star. */
const AFTER_CAT = { moves: [{ pass: true }, { at: '4D', word: 'CAT' }] };

/** @returns {Lesson[]} */
export const wordLessons = () => [
  {
    title: 'The star',
    text: 'You hold seven tiles, and lay some of them as a word, across or down. The first word must cover the star, which doubles it. A word scores the small numbers on its tiles.',
    task: 'Lay RAIN in a corner and read why it cannot be played. Then press Clear, and lay it over the star.',
    keys: dealt('RAINEST'),
  },
  {
    title: 'Joining',
    text: 'Every later word must touch the tiles on the board: it may lengthen a word, cross one, or lie along one. All the words that it forms must be real, and you score each.',
    task: 'Click G4, turn the word down and lay SEA. It also makes CATS.',
    keys: dealt('SEAROHN', AFTER_CAT),
  },
  {
    title: 'Premiums',
    text: '2L and 3L double and triple the tile on them. 2W and 3W double and triple the whole word. A premium counts only in the turn in which it is covered.',
    task: 'Lay QUIZ from A4, with the Q on 2L. Then press Clear, and lay it from D4, out to the 3W.',
    keys: dealt('QUIZERS', { premiums: RICH }),
  },
  {
    title: 'Blanks',
    text: 'A blank stands for any letter, and stays that letter for the rest of the game. It scores nothing itself, but a word premium under it still counts.',
    task: 'Lay JAZZ over the star, with the blank as the second Z.',
    keys: dealt('JAZ?EOT'),
  },
  {
    title: 'The 50 points',
    text: 'Laying all seven tiles in one turn adds 50 points, after any doubling.',
    task: 'Lay PLAYERS along row 4, from A4.',
    keys: dealt('PLAYERS'),
  },
  {
    title: 'Exchanging',
    text: 'Instead of a word, you may swap any of your tiles for new ones, as long as the bag has one. It scores nothing and ends your turn. You may also pass.',
    task: 'This rack makes no word. Choose Exchange, pick some tiles, and swap them.',
    keys: dealt('VVWQJXK'),
  },
  {
    title: 'The ending',
    text: 'The game ends when the bag is empty and a player lays their last tile, or when everyone has passed twice in a row. All lose the value of the tiles that they still hold, and a player who went out gains it. The top score wins, and equal top scores share the win.',
    task: 'The bag is empty, and you have one tile left. Lay it on G4.',
    keys: dealt('PLANETS', { bag: 'PLANETSQUIZEOV', moves: [{ at: '4A', word: 'PLANET' }, { pass: true }] }),
  },
];
