// The text above and over the game.

const MESSAGE_MS = 6000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const dialog = /** @type {HTMLDialogElement} */ (find('dialog'));

export const hud = {
  /** @param {string} name */
  showPlace(name) {
    find('#place').textContent = name;
  },

  /** @param {string[]} names One for each key, empty if it has none. */
  showKeys(names) {
    find('#keys').textContent = names.length > 0 ? `Keys: ${names.every(Boolean) ? names.join(', ') : names.length}` : '';
  },

  /** A remark that fades by itself. @param {string} message */
  say(message) {
    const line = find('#message');
    // A screen reader would read the same words again.
    if (line.textContent !== message) line.textContent = message;
    for (const fading of line.getAnimations()) fading.cancel();
    line.animate({ opacity: [1, 1, 0], offset: [0, 0.9] }, { duration: MESSAGE_MS, fill: 'forwards' });
  },

  /** @param {string} title @param {string} text @param {Record<string, () => void>} answers By their buttons' labels. */
  ask(title, text, answers) {
    hud.say('');
    hud.dismiss();
    find('#question').textContent = title;
    find('#detail').textContent = text;
    find('#answers').replaceChildren(...Object.entries(answers).map(([label, act]) => {
      const button = document.createElement('button');
      button.textContent = label;
      button.onclick = () => {
        hud.dismiss();
        act();
      };
      return button;
    }));
    // Not modal, so that another world can be chosen meanwhile.
    dialog.show();
  },

  dismiss() {
    dialog.close();
  },
};
