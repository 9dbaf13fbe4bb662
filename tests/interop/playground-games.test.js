// Both board games are played in the playground, by clicking and typing.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { keepScreenshot, launchBrowser } from './support/browser.js';
import { startServer } from './support/index.js';
import { clickCell, configOf, fetchJson, onScreen, openPlayground, press, settled } from './support/playground.js';

/** The racks are JEARVIN and ENVO?NI. */
const WORDS = { preset: 'word-board', seed: 7, wordBoard: { players: ['Ada', 'Ben'], bag: 'JEARVINENVO?NILLEWBKONUIEUWEAZ' } };

let browser;
let server;

before(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

after(() => Promise.all([browser?.close(), server?.stop()]));

const open = (t, config) => openPlayground(t, browser, server.url, config);
const gameOf = async (config) => (await fetchJson(server.url, config, 'manifest.json')).game;
const scores = async (page) => (await page.locator('.scores b').allTextContents()).map(Number);
const handOnScreen = (page) => page.locator('.tile:visible').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel).sort());
const lettersOf = ({ letters }) => [...letters].map((letter) => (letter === '?' ? 'blank' : letter)).sort();

/** Clicks a square of the grid that the seat to move plays on. */
async function clickSquare(page, square) {
  const config = await configOf(page);
  const [map, game] = await Promise.all([fetchJson(server.url, config), gameOf(config)]);
  const grid = game.grids.find(({ shotsOf }) => shotsOf === game.turn) ?? game.grids[0];
  await clickCell(page, map, { x: grid.x + square.charCodeAt(0) - 65, y: grid.y + Number(square.slice(1)) - 1 });
}

async function type(page, text) {
  await page.keyboard.type(text);
  await settled(page);
}

async function assertSeedIsHidden(page) {
  const { seed } = await configOf(page);
  assert.ok(String(seed).length > 9, 'a secret seed is too long to guess');
  assert.ok(!(await onScreen(page)).includes(seed));
}

test('words are typed onto the board and scored', async (t) => {
  const page = await open(t, WORDS);
  await clickSquare(page, 'H8');
  await type(page, 'rvaine\n');
  assert.match(await page.locator('.refusal').innerText(), /RVAINE/);
  await page.keyboard.press('Escape');
  await type(page, 'ravine\n');
  assert.deepEqual(await scores(page), [20, 0]);

  // Downwards, through the N on the board, with a blank for the L that the rack lacks.
  await clickSquare(page, 'L8');
  await clickSquare(page, 'L8');
  await type(page, 'novek');
  await page.keyboard.press('Backspace');
  await type(page, 'l');
  await keepScreenshot(page, 'playground-word-board-typing');
  await press(page, 'Play');
  assert.deepEqual(await scores(page), [20, 14]);
  assert.match(await page.locator('.moves li').first().innerText(), /Ben \(N\)OVEl at L8/);

  await press(page, 'Exchange');
  await press(page, 'J');
  await press(page, 'Exchange 1 tile');
  assert.deepEqual((await configOf(page)).wordBoard.moves.at(-1), { exchange: 'J' });
  await press(page, 'Take back a move');
  for (let passes = 0; passes < 4; passes++) await press(page, 'Pass');
  const game = await gameOf(await configOf(page));
  assert.equal(await page.locator('.headline').innerText(), `${game.players[game.winners[0] - 1]} wins`);
});

test('a word is laid with the pointer alone, blank and all', async (t) => {
  const page = await open(t, { ...WORDS, wordBoard: { ...WORDS.wordBoard, moves: [{ pass: true }] } });
  await clickSquare(page, 'H8');
  for (const tile of ['O', 'V', 'E', 'blank']) await press(page, tile);
  await page.getByLabel('The letter for the blank').selectOption('R');
  await press(page, 'Play');
  assert.match(await page.locator('.moves li').first().innerText(), /OVEr at 8H/);
});

test("passing the device hides the seed, and each player's rack from the other", async (t) => {
  const page = await open(t, { preset: 'word-board', seed: 1 });
  await page.getByLabel('Two to four names').fill('Ada, <b>Ben</b>');
  await press(page, 'Deal, and hide the racks');
  const config = await configOf(page);
  const { racks } = await gameOf({ ...config, wordBoard: { ...config.wordBoard, view: 'all' } });

  for (const [seat, name, next] of [[0, 'Ada', '<b>Ben</b>'], [1, '<b>Ben</b>', 'Ada']]) {
    assert.equal(await page.locator('#map').isVisible(), false);
    assert.deepEqual(await handOnScreen(page), []);
    await assertSeedIsHidden(page);
    await keepScreenshot(page, 'playground-curtain');
    await press(page, `I am ${name}`);
    assert.deepEqual(await handOnScreen(page), lettersOf(racks[seat]));
    await assertSeedIsHidden(page);
    await press(page, 'Pass');
    await press(page, `Hand over to ${next}`);
  }

  await page.reload();
  await settled(page);
  assert.deepEqual(await configOf(page), { ...config, wordBoard: { ...config.wordBoard, moves: [{ pass: true }, { pass: true }] } });
  await press(page, 'I am Ada');
  await press(page, 'Leave, and show everything');
  assert.equal(await page.locator('#seed').inputValue(), config.seed);
});

test('a battle against the computer is played to its end', async (t) => {
  const page = await open(t, { preset: 'battle-grid', seed: 1 });
  await press(page, 'Against the hard computer');
  await assertSeedIsHidden(page);
  const config = await configOf(page);
  const { units } = await gameOf({ ...config, battleGrid: { ...config.battleGrid, view: 'all' } });
  const occupied = units[1].flatMap(({ cells }) => cells);
  const empty = ['A1', 'A2', 'A3', 'A4', 'A5'].find((square) => !occupied.includes(square));

  await clickSquare(page, empty);
  assert.match(await page.locator('.moves li').first().innerText(), /^Computer \(hard\)/);
  await clickSquare(page, empty);
  assert.match(await page.locator('.refusal').innerText(), /miss already/);

  // Knowing where they are, the test never misses.
  const targets = units[1].filter(({ special }) => !special).slice(0, 10).flatMap(({ cells }) => cells);
  for (const square of targets) {
    if (square === targets.at(-1)) await keepScreenshot(page, 'playground-battle');
    await clickSquare(page, square);
  }
  assert.equal(await page.locator('.headline').innerText(), 'Player 1 wins');
});

test('a word bomb is typed and aimed, and then the device is passed', async (t) => {
  const battle = { preset: 'battle-grid', seed: 12345678901234, battleGrid: { dictionary: false } };
  const vowels = (await gameOf(battle)).units[1].filter(({ tier }) => tier === 'common').slice(0, 3);
  const word = vowels.map(({ letter }) => letter).join('');
  const page = await open(t, { ...battle, battleGrid: { ...battle.battleGrid, view: 1 } });
  await press(page, 'I am Player 1');
  for (const { at } of vowels) await clickSquare(page, at);
  assert.deepEqual(await handOnScreen(page), [...word].sort());

  await type(page, `${word} `);
  await clickSquare(page, 'C4');
  assert.deepEqual((await configOf(page)).battleGrid.moves.at(-1), { bomb: word, target: 'C' });
  assert.match(await page.locator('.moves li').first().innerText(), /spark at C, (some|no)thing is there/);

  await type(page, '\n');
  assert.equal(await page.locator('#curtain h2').innerText(), 'Pass the device to Player 2');
  assert.equal(await page.locator('#map').isVisible(), false);
  await type(page, '\n');
  assert.equal(await page.locator('.headline').innerText(), 'Player 2 to move');
  await assertSeedIsHidden(page);
});
