// The codex of the battle game. Each page is a real game in which the enemy's fleet can be seen.

import { BOMBS, effectOf, VICTORIES } from './bombs.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Lesson } from './game.js' */

/** Where each plain letter stands. */
const PLACES = { S: 'A1', T: 'C1', A: 'E1', R: 'G1', E: 'I1', O: 'A3', I: 'C3', U: 'E3', '*': 'G3', D: 'B5', Q: 'F5' };
const SPECIALS = { vault: 'B7', mirror: 'D7', poison: 'F7', charged: 'I9' };
const FLEET = [...Object.entries(PLACES).map(([letter, at]) => ({ letter, at })), ...Object.entries(SPECIALS).map(([special, at]) => ({ special, at }))];
/** For each bomb, a word and how to aim it. */
const TRIALS = [['SEA', 'at row 5. Then press Start again, and try row 6'], ['STAR', 'at F5'], ['STARE', 'at row 7'], ['ORATES', 'at B5'], ['SAUTOIR', 'with Fire'], ['OUTRAISE', 'at row 7']];

/** @param {string[]} squares */
const strikes = (...squares) => squares.map((strike) => ({ strike }));

/** @param {string} word */
const banking = (word) => strikes(...[...word].map((letter) => PLACES[/** @type {keyof PLACES} */ (letter)]));

/** @param {string} victory @returns {Lesson[]} */
export function battleLessons(victory) {
  /** @param {Json[]} moves */
  const after = (moves) => ({ victory, deployments: [FLEET, FLEET], moves });
  // The enemy has a letter for a tempest to steal.
  const enemyHasALetter = [{ skip: true }, ...banking('Q'), { skip: true }];
  const allButOne = [...banking('OUTRAISE*DQ'), ...strikes('C5', 'B7', 'B7', 'D7', 'D7', 'F7')];
  return [
    {
      title: 'Deployment',
      text: 'Each side hides 15 lettered units on its grid. No two may touch, even at a corner, and five or more must be vowels. The enemy gains the letters that it hits, so choose letters that spell little.',
      task: 'Place two units side by side and see which rule breaks. Then take one back and place the rest.',
    },
    {
      title: 'Chain strikes',
      text: 'On your turn, strike a cell of the enemy. A hit lets you go again, and a miss ends your turn. You may also skip; four skips in a row end the game, and the higher score wins.',
      task: 'Here you can see the enemy. Strike A1, C1 and E1, and then the water.',
      keys: after([]),
    },
    {
      title: 'Tiers',
      text: 'Common letters take one cell and score 1 in a bomb. Uncommon ones take two cells and score 1 to 4: each cell yields the letter, and the second earns a bonus shot, which forgives one miss in this turn. Rare ones score 8 to 20. The wildcard ★ stands for any letter and scores nothing.',
      task: 'Strike both halves of the D, on B5 and C5. Then miss, and you still go on.',
      keys: after([]),
    },
    {
      title: 'Specials',
      text: 'A vault takes two hits and yields its V to the second. A mirror takes two and yields its M to the first. Poison yields nothing and costs you a banked letter. A charged unit earns a bonus shot if nothing else stands in its row, or in its column.',
      task: 'Strike B7 twice, D7 twice, F7 and I9, and watch your bank.',
      keys: after(banking('SEA')),
    },
    {
      title: 'The bank',
      text: 'The letters that you hit go into your bank. Instead of a strike, spell a word of three letters or more from it and fire that as a bomb. Each tile is spent once, no word may be fired twice, and a bomb ends your turn. The longer the word, the stronger the bomb.',
      task: 'Try to spell SASS with your one S and the wildcard. Then spell SEAT, with the wildcard as T, and fire it at F5.',
      keys: after(banking('SEA*')),
    },
    ...BOMBS.map((bomb, index) => ({
      title: bomb.name,
      text: `A word of ${bomb.letters} letters${bomb === BOMBS.at(-1) ? ' or more' : ''} ${effectOf(bomb, victory)}.${remarkOn(bomb, victory)}`,
      task: `Spell ${TRIALS[index][0]} and fire it ${TRIALS[index][1]}.`,
      keys: after([...enemyHasALetter, ...banking(TRIALS[index][0])]),
    })),
    {
      title: 'Ways to win',
      text: `In this game: ${VICTORIES[victory].goal.toLowerCase()}. New game offers the others: ${
        Object.entries(VICTORIES).filter(([name]) => name !== victory).map(([, { goal }]) => goal.toLowerCase()).join('; or ')}.`,
      task: { classic: 'One unit is left. Strike I9.', lexicon: 'Spell OUTRAISE and fire it at any line.' }[victory] ?? 'Eight are destroyed. Destroy two more, or fire SAUTOIR.',
      keys: after(victory === 'classic' ? allButOne : banking('OUTRAISE')),
    },
  ];
}

/** @param {import('./bombs.js').Bomb} bomb @param {string} victory */
function remarkOn(bomb, victory) {
  if (effectOf(bomb, victory) !== bomb.effect) return ` Where no word of that length wins, it ${bomb.effect}.`;
  if (bomb.name === 'Spark') return ' The line then stays lighter if one does, and darker if none does.';
  return ['Storm', 'Obliterate'].includes(bomb.name) ? ' It banks no letters, and specials do not hold it up.' : '';
}
