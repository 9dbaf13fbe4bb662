// Ways to work the page, so that one game can be played by each. A pointer hits every button twice.

import assert from 'node:assert/strict';
import { buttonOf, settled } from './playground.js';

/** Longer than a double tap. */
const TAP_PAUSE_MS = 360;

/** The dialog that is open, or else the page. */
const frontOf = async (page) => (await page.locator('dialog').count() > 0 ? page.locator('dialog').last() : page);

const usableButton = async (page, name) => buttonOf(await frontOf(page), name).and(page.locator(':enabled')).first();

/** On the board that is played on. */
export const squareOf = (owner, square) => owner.locator(`.squares:not(.own *) [data-square=${square}]`);

export class Mouse {
  constructor(page) {
    this.page = page;
  }

  async press(name) {
    await this.use(await usableButton(this.page, name));
  }

  async pick(square) {
    await this.use(squareOf(await frontOf(this.page), square));
  }

  async choose(label, option) {
    await this.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  /** From the rack, where a small letter is a blank. */
  async lay({ at, letter }) {
    await this.touch(squareOf(await frontOf(this.page), at));
    if (letter !== letter.toUpperCase()) await this.press('blank');
    await this.press(letter.toUpperCase());
  }

  async spell(word) {
    for (const letter of word) await this.press(letter);
  }

  async touch(locator) {
    await locator.click();
  }

  /** The second click comes when the page has answered the first, which is when it does most harm. */
  async use(locator) {
    await locator.click();
    await settled(this.page);
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
    await settled(this.page);
  }
}

/** Playwright's clicks never count as a double one in Firefox. */
class SingleMouse extends Mouse {
  async use(locator) {
    await locator.click();
    await settled(this.page);
  }
}

class Finger extends Mouse {
  async touch(locator) {
    await locator.tap();
  }

  async use(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await Promise.all([0, 1].map(() => this.page.touchscreen.tap(x + width / 2, y + height / 2)));
    await Promise.all([settled(this.page), this.page.waitForTimeout(TAP_PAUSE_MS)]);
  }
}

class Keyboard {
  constructor(page) {
    this.page = page;
  }

  async press(name) {
    await this.use(await usableButton(this.page, name));
  }

  async use(locator) {
    await this.#tabTo(locator);
    await this.#hold('Enter');
  }

  async pick(square) {
    await this.#goTo(square);
    await this.#hold('Enter');
  }

  async choose(label, option) {
    await this.#tabTo(this.page.getByLabel(label, { exact: true }));
    await this.page.keyboard.type(option);
  }

  async lay({ at, letter }) {
    await this.#goTo(at);
    await this.page.keyboard.type(letter === letter.toUpperCase() ? letter : `?${letter}`);
    await settled(this.page);
  }

  async spell(word) {
    await this.#tabTo(this.page.locator('.squares:not(.own *) [tabindex="0"]'));
    await this.page.keyboard.type(word);
  }

  /** Until it repeats. */
  async #hold(key) {
    // Any other key in between shows that this is no double press.
    await this.page.keyboard.press('Shift');
    for (let times = 0; times < 2; times++) {
      await this.page.keyboard.down(key);
      await settled(this.page);
    }
    await this.page.keyboard.up(key);
  }

  async #tabTo(locator) {
    const element = await locator.elementHandle();
    for (let presses = 0; presses < 100; presses++) {
      const key = await element.evaluate((own) => own !== document.activeElement
        && (own.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab'));
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    assert.fail(`Tab does not reach ${locator}`);
  }

  async #goTo(square) {
    const cursor = (await frontOf(this.page)).locator('.squares:not(.own *) [tabindex="0"]');
    await this.#tabTo(cursor);
    const from = await cursor.getAttribute('data-square');
    const [across, down] = [square.charCodeAt(0) - from.charCodeAt(0), square.slice(1) - from.slice(1)];
    for (const [steps, key] of [[across, 'Right'], [-across, 'Left'], [down, 'Down'], [-down, 'Up']]) {
      for (let step = 0; step < steps; step++) await this.page.keyboard.press(`Arrow${key}`);
    }
  }
}

/** For each screen, the ways in which it is worked. */
export const HANDS = { Chromium: { mouse: Mouse, keyboard: Keyboard }, Firefox: { mouse: SingleMouse }, 'a phone': { finger: Finger } };
