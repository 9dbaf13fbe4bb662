// The battle game in the playground.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { HANDS, Mouse, squareOf } from './support/players.js';
import { ALL_SCREENS, assertInSight, buttonOf, choose, configOf, onScreens, press, settled, textOf } from './support/playground.js';

const BATTLE = { preset: 'battle-grid', seed: 1 };

const withKeys = (config, keys) => ({ ...config, battleGrid: { ...config.battleGrid, ...keys } });
const unitsOnShow = (page) => page.locator('#table .manned').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const brokenRules = async (page) => (await page.locator('.checks .broken').allTextContents()).join('\n');

onScreens(ALL_SCREENS, ({ open, fetchJson }, screen) => {
  for (const [way, Hand] of Object.entries(HANDS[screen])) {
    test(`a battle is played from New game, by the placing of a fleet, to its end by ${way}`, async (t) => {
      const page = await open(t, withKeys(BATTLE, { dictionary: false }));
      const hand = new Hand(page);
      await hand.press('New game');
      await hand.choose('Opponent', 'The hard computer');
      await hand.press('Start');
      t.diagnostic(`seed ${(await configOf(page)).seed}`);

      await hand.pick('A1');
      await hand.press('D');
      await hand.pick('B2');
      assert.match(await brokenRules(page), /may not touch.*A1 and B2/);
      await keepScreenshot(page, `playground-fleet-${screen}`);
      for (const square of ['B2', 'E5', 'E5']) await hand.pick(square);
      await hand.press('Turn');
      await hand.pick('A1');
      await hand.press('Take back');
      assert.deepEqual(await unitsOnShow(page), ['E5, D', 'E6, D']);
      assert.ok(await buttonOf(page, 'Ready').isDisabled());
      for (const name of ['Place the rest', 'Shuffle']) await hand.press(name);
      const placed = await unitsOnShow(page);
      await hand.press('Ready');

      const { units } = (await fetchJson(withKeys(await configOf(page), { view: 'all' }), 'manifest.json')).game;
      assert.deepEqual(units[0].flatMap(({ cells }) => cells).sort(), placed.map((label) => label.split(',')[0]).sort());
      const water = ['A1', 'A2', 'A3', 'A4'].find((square) => !units[1].some(({ cells }) => cells.includes(square)));
      const [vowels, others] = [true, false].map((isCommon) => units[1].filter(({ tier, special }) => !special && (tier === 'common') === isCommon));
      const word = vowels.slice(0, 4).map(({ letter }) => letter).join('');
      const strikes = [...vowels.slice(5), ...others].slice(0, 5).flatMap(({ cells }) => cells);

      await hand.pick(water);
      for (const { at } of vowels.slice(0, 4)) await hand.pick(at);
      await hand.spell(word);
      await hand.pick(vowels[4].at);
      assert.match(await textOf(page, '.moves'), new RegExp(`fired ${word}, a blast, at ${vowels[4].at}: destroyed ${vowels[4].letter}`));
      await hand.press('Skip');
      await keepScreenshot(page, `playground-battle-${screen}`);
      assert.match(await squareOf(page, water).getAttribute('aria-label'), /miss/);
      assert.ok(await page.locator('.own .miss').count() > 0, "the enemy's misses are on my own grid");
      for (const square of strikes) await hand.pick(square);

      assert.equal(await textOf(page, '.headline'), 'Player 1 wins');
      await assertInSight(page.locator('.headline'));
      assert.equal((await configOf(page)).battleGrid.moves.length, 7 + strikes.length, 'no move was made twice');
    });
  }
});

onScreens(['Chromium'], ({ open }) => {
  test('each rule of a fleet is shown as it is broken, and a half-placed fleet outlasts a reload', async (t) => {
    const page = await open(t, BATTLE);
    for (const name of ['New game', 'Start']) await press(page, name);
    const squares = [1, 3, 5, 7].flatMap((row) => [...'ACEGI'].map((column) => column + row)).values();
    for (const [kinds, rule] of [[['Q', 'Z', 'X'], /At most 2 rare/], [['vault', 'vault'], /only 1 vault/], [[...'NNRRSS'], /too few places left/]]) {
      assert.doesNotMatch(await brokenRules(page), rule);
      for (const kind of kinds) {
        await buttonOf(page, kind).click();
        await squareOf(page, squares.next().value).click();
      }
      assert.match(await brokenRules(page), rule);
    }
    const placed = await unitsOnShow(page);
    await page.reload();
    await settled(page);
    assert.deepEqual(await unitsOnShow(page), placed);
  });

  test('the task of each page of the codex can be done, and each bomb says what it hit or found', async (t) => {
    const page = await open(t, withKeys(BATTLE, { victory: 'classic' }));
    const [hand, codex] = [new Mouse(page), page.locator('#codex')];
    await press(page, 'How to play');
    const lessons = [
      ['Deployment', '', 'A1 B1', /may not touch/],
      ['Chain strikes', '', 'A1 C1 E1 J10', /That ends your turn[^]*struck J10: a miss/],
      ['Tiers', '', 'B5 C5 J10', /forgiven by a bonus shot[^]*earned a bonus shot[^]*hit half of D/],
      ['Specials', '', 'B7 B7 D7 D7 F7 I9', /charged unit, banked C, earned a bonus[^]*poison, lost . to it[^]*damaged the mirror, banked M[^]*vault, banked V/],
      ['The bank', 'SEAT', 'F5', /a blast, at F5: destroyed Q, banked Q/],
      ['Spark', 'SEA', 'A5', /a spark, at row 5: a unit stands there/],
      ['Blast', 'STAR', 'F5', /a blast, at F5: destroyed Q/],
      ['Surge', 'STARE', 'A7', /found units on B7, D7 and F7/],
      ['Storm', 'ORATES', 'B5', /a storm, at B5: .*D on B5.*D on C5/],
      ['Tempest', 'SAUTOIR', '', /a tempest: stole Q/],
      ['Obliterate', 'OUTRAISE', 'A7', /destroyed the vault on B7, destroyed the mirror on D7 and destroyed the poison on F7/],
      ['Ways to win', '', 'I9', /Player 1 wins/],
    ];
    assert.deepEqual(await codex.locator('nav button').allTextContents(), lessons.map(([title]) => title));
    for (const [title, word, squares, outcome] of lessons) {
      await press(page, title);
      if (word) await codex.getByLabel('Word bomb').fill(word);
      for (const square of squares.split(' ')) await (square ? hand.pick(square) : hand.press('Fire'));
      assert.match(await textOf(page, '#codex'), outcome);
      await keepScreenshot(page, `playground-codex-${title}`);
    }
    await press(page, 'Tiers');
    for (const [square, state] of [['B5', 'half-hit'], ['C5', 'destroyed']]) {
      await hand.pick(square);
      assert.equal(await squareOf(codex, 'B5').getAttribute('aria-label'), `B5, D, ${state}`);
    }
    await press(page, 'Spark');
    await codex.getByLabel('Word bomb').fill('SEA');
    await hand.pick('A6');
    assert.equal(await codex.locator('.sparked-empty').count(), 10);
    await press(page, 'The bank');
    await codex.getByLabel('Word bomb').fill('AAA');
    assert.match(await codex.locator('.refusal').innerText(), /only 1 A/);
  });

  test('what is said of a long word is true under each way to win', async (t) => {
    const page = await open(t, BATTLE);
    const codex = page.locator('#codex');
    for (const [victory, effect] of [['hybrid', /wins the game/], ['lexicon', /steals a letter/], ['classic', /steals a letter/]]) {
      await choose(page, 'Victory', victory);
      for (const name of ['How to play', 'Tempest']) await press(page, name);
      await codex.getByLabel('Word bomb').fill('SAUTOIR');
      assert.match(await codex.locator('.verdict').innerText(), effect);
      await press(page, 'Fire');
      assert.equal(await codex.getByText('Player 1 wins').count(), Number(victory === 'hybrid'));
      await press(page, 'Close');
    }
  });
});
