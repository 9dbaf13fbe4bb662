// The strip of text above the game.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

export const hud = {
  /** @param {string} preset @param {string} seed */
  showChoice(preset, seed) {
    find('[name=preset]').value = preset;
    find('[name=seed]').value = seed;
  },

  /** @param {string} title */
  showPlace(title) {
    find('#place').textContent = title;
  },

  /** @param {Set<string>} keys */
  showKeys(keys) {
    find('#keys').textContent = keys.size > 0 ? `Keys: ${keys.size}` : '';
  },

  /** @param {string} message */
  say(message) {
    find('#message').textContent = message;
  },
};
