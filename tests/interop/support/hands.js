// The ways to hold a direction in examples/phaser. To hold one that is held already is what a key does when it repeats.

/** @typedef {{ hold: (direction: string) => Promise<unknown>, release: (direction: string) => Promise<unknown> }} Hand */

export const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
export const WASD = { up: 'w', down: 's', left: 'a', right: 'd' };

/** @param {object} page @param {Record<string, string>} keys @returns {Hand} */
export const onKeys = (page, keys) => ({
  hold: (direction) => page.keyboard.down(keys[direction]),
  release: (direction) => page.keyboard.up(keys[direction]),
});

/** A thumb that slides from one direction to the next, and is never quite still. @param {object} page @returns {Promise<Hand>} */
export async function onPad(page) {
  const session = await page.context().newCDPSession(page);
  let moves = 0;
  return {
    async hold(direction) {
      const { x, y, width, height } = await page.locator('#pad').boundingBox();
      const [across, down] = { up: [0.5, 0.15], down: [0.5, 0.85], left: [0.15, 0.5], right: [0.85, 0.5] }[direction];
      const point = { x: x + across * width + (moves % 2) * 20, y: y + down * height };
      await session.send('Input.dispatchTouchEvent', { type: moves++ ? 'touchMove' : 'touchStart', touchPoints: [point] });
    },
    release() {
      moves = 0;
      return session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
  };
}
