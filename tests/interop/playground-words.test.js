// The word game in the playground.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { HANDS, Mouse, squareOf } from './support/players.js';
import { ALL_SCREENS, assertInSight, buttonOf, configOf, drag, onScreens, press, settled, textOf } from './support/playground.js';

/** The racks are JEARVIN and ENVO?NI. */
const WORDS = { preset: 'word-board', seed: 7, wordBoard: { players: ['Ada', 'Ben'], bag: 'JEARVINENVO?NILLEWBKONUIEUWEAZ' } };

const withKeys = (config, keys) => ({ ...config, wordBoard: { ...config.wordBoard, ...keys } });
const scores = async (page) => (await page.locator('.scores b').allTextContents()).map(Number);
const rowsOf = (page, label) => page.getByLabel(label).locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function type(page, square, text) {
  await squareOf(page, square).click();
  await page.keyboard.type(text);
  await settled(page);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

onScreens(ALL_SCREENS, ({ open, fetchJson }, screen) => {
  for (const [way, Hand] of Object.entries(HANDS[screen])) {
    test(`a game against the computer is played from New game to its end by ${way}`, async (t) => {
      // The bag runs out on the whole board. A small one fills up sooner, and then both sides exchange and pass.
      const page = await open(t, { preset: 'word-board', seed: 1, wordBoard: { size: way === 'keyboard' ? 15 : 7 } });
      const hand = new Hand(page);
      await hand.press('New game');
      await hand.choose('Seat 2', 'Easy computer');
      await hand.press('Start');
      const config = await configOf(page);
      t.diagnostic(`seed ${config.seed}`);
      const { game } = await fetchJson(withKeys(config, { seats: ['hard', 'easy'], view: 'all' }), 'manifest.json');

      for (const { kind, tiles, letters } of game.moves.filter(({ seat }) => seat === 1)) {
        if (kind === 'exchange') {
          await hand.press('Exchange');
          for (const tile of (await page.locator('.hand button').all()).slice(0, letters.length)) await hand.use(tile);
        }
        for (const tile of tiles ?? []) await hand.lay(tile);
        await keepScreenshot(page, `playground-words-${screen}`);
        await hand.press({ place: 'Play', pass: 'Pass' }[kind] ?? `Exchange ${letters.length} tiles`);
      }
      assert.deepEqual(await scores(page), game.scores);
      assert.match(await textOf(page, '.headline'), game.winners.length > 1 ? /drawn/ : new RegExp(`Player ${game.winners[0]} wins`));
      await assertInSight(page.locator('.headline'));
      await keepScreenshot(page, `playground-words-end-${screen}`);
    });
  }

  test('the words of a play are listed with their scores, under a badge that can be read', async (t) => {
    const page = await open(t, withKeys(WORDS, { moves: [{ at: '8H', word: 'RAVINE' }] }));
    await type(page, 'L7', 'on');
    assert.deepEqual(await rowsOf(page, 'Words formed'), [['ON', '3'], ['ON', '2'], ['NE', '3'], ['Together', '8']]);
    assert.ok((await page.locator('.badge').boundingBox()).height >= 16);
    await keepScreenshot(page, `playground-words-formed-${screen}`);
  });
});

onScreens(['Chromium'], ({ open }) => {
  test('an illegal play says why, and has no badge and no Play', async (t) => {
    const page = await open(t, withKeys(WORDS, { bag: 'QZXAEIOENVO?NILLEW' }));
    for (const [square, reason] of [['A1', /must cover the star/], ['H8', /dictionary: QZX/]]) {
      await type(page, square, 'qzx');
      assert.match(await textOf(page, '.verdict'), reason);
      assert.deepEqual([await page.locator('.badge').count(), await buttonOf(page, 'Play').isEnabled()], [0, false]);
      await page.keyboard.press('Escape');
    }
  });

  test("words are typed through others, with a blank for what the rack lacks, and told by the board's labels", async (t) => {
    const page = await open(t, WORDS);
    await type(page, 'H8', 'ravine\n');
    await squareOf(page, 'L8').click();
    await type(page, 'L8', 'novek');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('l\n');
    await settled(page);
    assert.deepEqual(await scores(page), [20, 14]);
    assert.match(await page.locator('.moves li').first().innerText(), /Ben NOVEL at L8 down/);
    assert.equal((await page.locator('.squares > i').allTextContents()).join(''), 'ABCDEFGHIJKLMNO123456789101112131415');
    await press(page, 'Take back a move');
    assert.deepEqual(await scores(page), [20, 0]);
  });

  test('tiles are dragged to the board, about it and off it, and a click takes one back', async (t) => {
    const page = await open(t, WORDS);
    const laid = () => page.locator('.laid').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(', ', 2).join(' ')));
    for (const [letter, square] of [['J', 'H8'], ['A', 'I8'], ['R', 'A1'], ['V', 'B2']]) {
      await drag(page, await middleOf(buttonOf(page, letter)), await middleOf(squareOf(page, square)));
    }
    await drag(page, await middleOf(squareOf(page, 'A1')), await middleOf(squareOf(page, 'J8')));
    await drag(page, await middleOf(squareOf(page, 'B2')), await middleOf(page.locator('.hand')));
    assert.deepEqual(await laid(), ['H8 J', 'I8 A', 'J8 R']);
    assert.deepEqual(await rowsOf(page, 'Words formed'), [['JAR', '20']]);
    await squareOf(page, 'I8').click();
    assert.deepEqual(await laid(), ['H8 J', 'J8 R']);
    await drag(page, await middleOf(buttonOf(page, 'N')), await middleOf(buttonOf(page, 'E')));
    assert.equal((await page.locator('.hand button').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).join(''), 'JNEARVI');
  });

  test('Pass asks before it drops a laid word, and Roll starts another game that can be undone', async (t) => {
    const config = withKeys(WORDS, { moves: [{ at: '8H', word: 'RAVINE' }] });
    const page = await open(t, config);
    const hand = new Mouse(page);
    await type(page, 'L7', 'on');
    await hand.press('Pass');
    await hand.press('Cancel');
    assert.equal(await page.locator('.laid').count(), 2);

    await press(page, 'Roll');
    assert.deepEqual([await page.locator('#problem').isVisible(), await scores(page)], [false, [0, 0]]);
    await press(page, 'Back to the last game');
    assert.deepEqual(await configOf(page), config);
  });

  test('the ending shows the tiles left, so that the scores add up, and two of three may share the win', async (t) => {
    const moves = Array.from({ length: 6 }, () => ({ pass: true }));
    const page = await open(t, withKeys(WORDS, { players: ['Ada', 'Ben', 'Cy'], bag: 'AAAAAAAEEEEEEEQZXJKFHOO', moves }));
    assert.equal(await textOf(page, '.headline'), 'Ada and Ben share the win');
    assert.deepEqual((await rowsOf(page, 'Final scores')).slice(1),
      [['Ada', '0', 'AAAAAAA', '-7', '-7'], ['Ben', '0', 'EEEEEEE', '-7', '-7'], ['Cy', '0', 'QZXJKFH', '-49', '-49']]);
  });

  test('the task of each page of the codex can be done, and does what it says', async (t) => {
    const page = await open(t, WORDS);
    const codex = page.locator('#codex');
    const play = async (square, text) => {
      await squareOf(codex, square).click();
      await page.keyboard.type(text);
      await settled(page);
    };
    const exchange = async () => {
      for (const name of ['Exchange', 'Q', 'X', 'Exchange 2 tiles']) await new Mouse(page).press(name);
    };
    const lessons = [
      ['The star', () => play('D4', 'rain\n'), /RAIN at D4 across\s+\+8/],
      ['Joining', () => play('G4', ' sea\n'), /SEA at G4 down, with CATS/],
      ['Premiums', () => play('D4', 'quiz\n'), /QUIZ at D4 across\s+\+132/],
      ['Blanks', () => play('D4', 'jazz\n'), /JAZZ at D4 across\s+\+38/],
      ['The 50 points', () => play('A4', 'players\n'), /with 50 for all seven tiles\s+\+74/],
      ['Exchanging', exchange, /exchanged 2 tiles/],
      ['The ending', () => play('G4', 's\n'), /You win/],
    ];
    await press(page, 'How to play');
    assert.deepEqual(await codex.locator('nav button').allTextContents(), lessons.map(([title]) => title));
    for (const [title, act, outcome] of lessons) {
      await press(page, title);
      await act();
      assert.match(await textOf(page, '#codex'), outcome);
      await keepScreenshot(page, `playground-codex-${title}`);
    }
    assert.deepEqual(await configOf(page), WORDS);
  });
});
