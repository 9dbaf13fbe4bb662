// How the game in examples/phaser is steered: by keys, on a phone, and beside its form.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { arrivalFrom, doorTo, PHONE, useGame } from './support/game.js';
import { ARROWS, onKeys, onPad, WASD } from './support/hands.js';

const { play } = useGame();

const TOWN = 'preset=town&seed=42';
const [INN, UPSTAIRS] = ['town-inn-n0', 'town-inn-n0-upperFloor-n1'];

for (const [name, device, handOn] of [
  ['an arrow key that repeats', undefined, (page) => onKeys(page, ARROWS)],
  ['a letter that repeats', undefined, (page) => onKeys(page, WASD)],
  ['a thumb on the pad', PHONE, onPad],
]) {
  test(`${name} takes the stairs once, and again when it is pressed anew`, async (t) => {
    const { page, walker } = await play(t, TOWN, { device });
    const hand = (walker.hand = await handOn(page));
    await walker.goThrough(doorTo(walker.map, INN));
    await walker.stepOn(arrivalFrom(walker.map, UPSTAIRS));

    for (const floor of [UPSTAIRS, INN]) {
      const left = walker.name;
      await hand.hold('up');
      await walker.arrive(left);
      for (let repeat = 0; repeat < 4; repeat++) {
        await hand.hold('up');
        assert.equal(await walker.moves(), false);
      }
      assert.equal(walker.name, floor);
      assert.ok(arrivalFrom(walker.map, left).cells.includes(await walker.cell()));
      await hand.release('up');
    }
  });
}

test('a key that leads on from a door goes on working behind it', async (t) => {
  const { page, walker } = await play(t, TOWN);
  await walker.stepOn(arrivalFrom(walker.map, INN));
  await walker.hand.hold('up');
  await walker.arrive('town');
  await page.waitForFunction((top) => window.game.scene.getScene('world').hero.y < top, arrivalFrom(walker.map, 'town').y);
});

test('the form has the keyboard until the game is clicked', async (t) => {
  const { page, walker } = await play(t, TOWN);
  for (const [label, key, typed] of [['Seed', 'w', '42w'], ['World', 'ArrowDown', 'village']]) {
    const field = page.getByLabel(label);
    await field.focus();
    if (label === 'Seed') await page.keyboard.press('End');
    await walker.paused(async () => {
      await page.keyboard.down(key);
      assert.equal(await walker.moves(), false, 'typing does not steer');
      await page.keyboard.up(key);
      assert.equal(await field.inputValue(), typed);

      await page.locator('canvas').click();
      await page.keyboard.down(key);
      assert.equal(await walker.moves(), true);
      await page.keyboard.up(key);
      assert.equal(await field.inputValue(), typed, 'steering does not type');
    });
  }
});

test("the browser's shortcuts do not steer, and no key stays down when the window is left", async (t) => {
  const { page, walker } = await play(t, TOWN);
  await walker.paused(async () => {
    await page.keyboard.down('Control');
    await page.keyboard.down('ArrowUp');
    assert.equal(await walker.moves(), false);
    await page.keyboard.up('Control');
    await page.keyboard.down('ArrowUp');
    assert.equal(await walker.moves(), true);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    assert.equal(await walker.moves(), false);
  });
});

test('a thumb that slides over the pad turns the hero, who stops when it lifts', async (t) => {
  const { page, walker } = await play(t, TOWN, { device: PHONE });
  const thumb = await onPad(page);
  for (const direction of ['up', 'left', 'right']) {
    await thumb.hold(direction);
    await page.waitForFunction((direction) => window.game.scene.getScene('world').hero.anims.getName() === `hero-${direction}`, direction);
  }
  await thumb.release();
  await page.waitForFunction(() => window.game.scene.getScene('world').hero.body.speed === 0);
  assert.equal(await walker.moves(), false);
});

test('a phone shows the game, the hero and controls fit for a thumb, either way up', async (t) => {
  const { page } = await play(t, TOWN, { device: PHONE });
  for (const [width, height] of [[390, 664], [750, 340]]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((width) => {
      const [stage, canvas] = ['#game', 'canvas'].map((selector) => document.querySelector(selector).getBoundingClientRect());
      const { hero, cameras: { main: { worldView } } } = window.game.scene.getScene('world');
      const isFilled = ['width', 'height'].every((side) => Math.abs(canvas[side] - stage[side]) < 2 && Math.abs(2 * worldView[side] - stage[side]) < 4);
      return innerWidth === width && isFilled && worldView.contains(hero.x, hero.y);
    }, width);

    const boxes = [];
    for (const selector of ['#game', '#pad', 'select', 'input', 'form button']) {
      const box = await page.locator(selector).boundingBox();
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, `${selector} is on screen`);
      assert.ok(box.width >= 44 && box.height >= 44, `${selector} can be hit`);
      const isApart = (other) => [[box, other], [other, box]].some(([a, b]) => a.x + a.width <= b.x || a.y + a.height <= b.y);
      assert.ok(boxes.every(isApart), `${selector} covers nothing`);
      boxes.push(box);
    }
    assert.ok(boxes[0].width * boxes[0].height > (width * height) / 2, 'most of the screen is game');
    await keepScreenshot(page, `game-phone-${width}`);
  }
});
