// The screen between two people's turns. It hides the whole page.

import { button, fill, find, h } from '../lib/dom.js';

/** @type {string | undefined} */
let drawnFor;

/** @param {string} name @param {() => Promise<string | undefined>} lift Gives the reason if it cannot be lifted. */
export function drawCurtain(name, lift) {
  if (name === drawnFor) return;
  drawnFor = name;
  const refusal = h('p', { className: 'refusal', role: 'alert' });
  const claim = button(`I am ${name}`, async () => fill(refusal, await lift()), { className: 'primary' });
  find('div', 'app').hidden = true;
  fill(find('section', 'curtain'),
    h('img', { src: 'playground/icon.svg', alt: '', width: 64, height: 64 }),
    h('h2', { id: 'curtain-title' }, `Pass the device to ${name}`),
    h('p', {}, 'Everyone else, look away.'),
    claim, refusal).hidden = false;
  claim.focus();
}

export function removeCurtain() {
  drawnFor = undefined;
  find('div', 'app').hidden = false;
  fill(find('section', 'curtain')).hidden = true;
}
