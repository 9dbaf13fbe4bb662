// Dialogs, made when they are needed and gone when they close.

import { button, h } from './dom.js';

/** @import { Child } from './dom.js' */

/** @param {string} id @param {string} title @param {Child[]} children */
export function openDialog(id, title, ...children) {
  const close = button('Close', () => dialog.close(), { className: 'quiet' });
  const dialog = h('dialog', { id, ariaLabel: title }, h('div', { className: 'dialog-head' }, h('h2', {}, title), close), ...children);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A signal to give up whatever was for this dialog. @param {HTMLDialogElement} dialog */
export function untilClosed(dialog) {
  const closing = new AbortController();
  dialog.addEventListener('close', () => closing.abort());
  return closing.signal;
}

/** Whether the user chooses `yes`. The focus starts on the safe answer. @param {string} title @param {string} text @param {string} yes */
export async function ask(title, text, yes) {
  const cancel = button('Cancel', () => dialog.close());
  const answers = h('div', { className: 'row' }, cancel, button(yes, () => dialog.close('yes'), { className: 'primary' }));
  const dialog = openDialog('question', title, h('p', {}, text), answers);
  cancel.focus();
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  return dialog.returnValue === 'yes';
}
