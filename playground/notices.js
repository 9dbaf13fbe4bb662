// Errors and warnings, each with a way to the key that caused it.

import { button, fill, find, h } from './dom.js';
import { keysOf } from './json.js';

/** @import { Editor } from './editor.js' */
/** @import { SettingsForm } from './form.js' */
/** @import { Problem, Warning } from './service.js' */

export class Notices {
  /** @param {SettingsForm} form @param {Editor} editor */
  constructor(form, editor) {
    this.form = form;
    this.editor = editor;
  }

  /** @param {Problem | undefined} problem */
  showProblem(problem) {
    const card = find('div', 'problem');
    card.hidden = !problem;
    this.form.markProblem(problem?.pointer);
    this.editor.markProblem(problem?.pointer);
    if (!problem) return void fill(card);
    fill(card,
      this.#linkTo(problem.pointer),
      problem.file && h('p', { className: 'note' }, `In ${problem.file}`),
      h('p', {}, problem.message),
      problem.hint && h('p', { className: 'note' }, problem.hint));
  }

  /** @param {Warning[]} warnings */
  showWarnings(warnings) {
    find('section', 'warnings').hidden = warnings.length === 0;
    fill(find('ul', 'warning-list'), ...warnings.map(({ pointer, message }) =>
      h('li', {}, this.#linkTo(pointer), h('p', {}, message))));
  }

  /** @param {string | undefined} pointer */
  #linkTo(pointer) {
    return pointer && button(keysOf(pointer).join('.'), () => this.#goTo(pointer), { className: 'link', title: 'Go to this key' });
  }

  /** To the form's field, unless there is none or the user is at work on the text. @param {string} pointer */
  #goTo(pointer) {
    const field = this.form.markProblem(pointer);
    const isInText = this.editor.markProblem(pointer);
    if (field && (!isInText || find('section', 'config').hidden)) {
      find('button', 'tab-settings').click();
      field.focus();
    } else {
      find('button', 'tab-config').click();
      this.editor.reveal();
    }
  }
}
