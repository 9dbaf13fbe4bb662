// A hidden game in the playground gives nothing away, and is not lost.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { HANDS, Mouse } from './support/players.js';
import { ALL_SCREENS, buttonOf, configOf, onScreen, onScreens, press, settled, textOf } from './support/playground.js';

const WORDS = { preset: 'word-board', seed: 1 };
const BATTLE = { preset: 'battle-grid', seed: 1 };

const rackOnScreen = (page) => page.locator('.hand button:visible').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel).sort());
const lettersOf = ({ letters }) => [...letters].map((letter) => (letter === '?' ? 'blank' : letter)).sort();

async function assertSeedIsHidden(page) {
  const { seed } = await configOf(page);
  assert.ok(String(seed).length > 9, 'a secret seed is too long to guess');
  assert.ok(!(await onScreen(page)).includes(seed));
}

async function assertCurtain(page, name) {
  assert.equal(await textOf(page, '#curtain h2'), `Pass the device to ${name}`);
  assert.equal(await page.locator('.tile:visible, .unit:visible').count(), 0);
  await assertSeedIsHidden(page);
}

const doublePress = (page, key) => page.keyboard.press('Shift').then(() => Promise.all([0, 1].flatMap(() => [page.keyboard.down(key), page.keyboard.up(key)])));

async function startWordsForTwo(page) {
  await press(page, 'New game');
  await page.getByLabel('Name of player 1').fill('Ada');
  await page.getByLabel('Name of player 2').fill(' ada');
  await page.getByLabel('Seat 2').selectOption('human');
  await press(page, 'Start');
  assert.match(await textOf(page, '#new-game .refusal'), /Two players are called/);
  await page.getByLabel('Name of player 2').fill('<b>Ben</b>');
  await press(page, 'Start');
}

onScreens(ALL_SCREENS, ({ open }, screen) => {
  for (const [way, Hand] of Object.entries(HANDS[screen])) {
    test(`two people place their fleets and pass the device to the end, by ${way}`, async (t) => {
      const page = await open(t, BATTLE);
      const hand = new Hand(page);
      await hand.press('New game');
      await hand.choose('Opponent', 'A person, passing the device');
      await hand.press('Start');
      for (const name of ['Player 1', 'Player 2']) {
        await assertCurtain(page, name);
        await hand.press(`I am ${name}`);
        assert.equal(await page.locator('.manned').count(), 0);
        for (const button of ['Place the rest', 'Ready']) await hand.press(button);
      }
      for (const [turn, name, next] of [[0, 'Player 1', 'Player 2'], [1, 'Player 2', 'Player 1'], [2, 'Player 1', 'Player 2'], [3, 'Player 2']]) {
        await assertCurtain(page, name);
        await keepScreenshot(page, `playground-curtain-${screen}`);
        await hand.press(`I am ${name}`);
        assert.equal((await configOf(page)).battleGrid.moves.length, turn, 'sitting down fires nothing');
        await assertSeedIsHidden(page);
        await hand.press('Skip');
        if (!next) break;
        assert.equal(await textOf(page, '.headline'), `${name} has moved`);
        await hand.press(`Hand over to ${next}`);
      }
      assert.equal(await textOf(page, '.headline'), 'The game is drawn');
    });
  }
});

onScreens(['Chromium'], ({ open, fetchJson }) => {
  test('each sees only their own rack, a reload names the right player, and leaving asks', async (t) => {
    const page = await open(t, WORDS);
    await startWordsForTwo(page);
    const config = await configOf(page);
    const { racks } = (await fetchJson({ ...config, wordBoard: { ...config.wordBoard, view: 'all' } }, 'manifest.json')).game;
    for (const [seat, name, key] of [[0, 'Ada', 'Enter'], [1, '<b>Ben</b>', 'Space']]) {
      await assertCurtain(page, name);
      for (const own of ['Tab', 'Shift+Tab', key]) await page.keyboard.press(own);
      await settled(page);
      assert.deepEqual(await rackOnScreen(page), lettersOf(racks[seat]));
      await page.keyboard.press('Control+z');
      await assertSeedIsHidden(page);
      await press(page, 'Pass');
      await doublePress(page, key);
      assert.ok(await page.locator('#curtain').isVisible(), 'a double press on Hand over shows no rack');
      await page.reload();
      await settled(page);
    }
    const hand = new Mouse(page);
    for (const name of ['I am Ada', 'Leave, and show everything', 'Cancel']) await hand.press(name);
    await assertSeedIsHidden(page);
    for (const name of ['Leave, and show everything', 'Show everything']) await hand.press(name);
    assert.equal(await page.locator('#seed').inputValue(), config.seed);
  });

  test('a reload while the service fails or hangs shows no seed, and the game goes on afterwards', async (t) => {
    const page = await open(t, WORDS);
    await startWordsForTwo(page);
    for (const [requests, fail, way] of [['**/v1/maps*', () => {}, 'Stop'], ['**/v1/**', (route) => route.abort(), 'Try again'], ['**/v1/maps*', (route) => route.abort(), 'Try again']]) {
      await page.unroute('**/v1/**');
      await page.route(requests, fail);
      await page.reload();
      await buttonOf(page, way).waitFor();
      await assertSeedIsHidden(page);
    }
    await page.unroute('**/v1/maps*');
    await press(page, 'Try again');
    await assertCurtain(page, 'Ada');
  });

  test('a tab follows what is played in another, so that no move is lost', async (t) => {
    const page = await open(t, WORDS);
    for (const name of ['New game', 'Start']) await press(page, name);
    const other = await page.context().newPage();
    await other.goto(`${page.url()}#preset=maze`);
    for (const name of ['Go on with it', 'Pass']) await press(other, name);
    await page.bringToFront();
    await page.locator('.moves').getByText('passed').waitFor();
    await press(page, 'Pass');
    assert.equal((await configOf(page)).wordBoard.moves.length, 2);
  });

  test('a game outlasts its tab', async (t) => {
    const page = await open(t, WORDS);
    await startWordsForTwo(page);
    for (const name of ['I am Ada', 'Pass']) await press(page, name);
    const [config, address, next] = [await configOf(page), page.url(), await page.context().newPage()];
    await page.close();
    await next.goto(`${address}#preset=maze`);
    await press(next, 'Go on with it');
    await assertCurtain(next, '<b>Ben</b>');
    assert.deepEqual(await configOf(next), config);
  });
});
