// What the page has to say: how the work stands, errors and warnings with a way to their keys, and what an action did.

import { withoutMoves } from '../games/record.js';
import { button, fill, find, h, note, setText } from '../lib/dom.js';
import { keysOf } from '../lib/json.js';
import { readConfig } from '../lib/syntax.js';
import { withOnlyConfig } from '../state/work.js';

/** @import { Editor } from '../config/editor.js' */
/** @import { SettingsForm } from '../config/form.js' */
/** @import { Child } from '../lib/dom.js' */
/** @import { Problem } from '../lib/problem.js' */
/** @import { Maker } from '../state/maker.js' */
/** @import { Store } from '../state/store.js' */

const PATIENCE_MS = 3000;

export class Notices {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #patience;
  #isSlow = false;
  /** What each part was last drawn for, so that a button is not replaced under the pointer. @type {Map<string, unknown>} */
  #drawn = new Map();

  /** @param {Store} store @param {Maker} maker @param {SettingsForm} form @param {Editor} editor */
  constructor(store, maker, form, editor) {
    this.store = store;
    this.maker = maker;
    this.form = form;
    this.editor = editor;
    find('button', 'stop').onclick = () => maker.stop();
    store.subscribe(() => this.#show());
  }

  #show() {
    const { store } = this;
    const { work, notice, currentResult } = store;
    const problem = store.linkProblem ?? (store.isBusy ? undefined : store.problem);
    this.#showStatus();
    this.#draw('problem', work.brokenSince ? work.text : problem, () => (work.brokenSince ? this.#mistake() : problem ? this.#refusal(problem) : []));
    this.#draw('notice', notice, () => (!notice ? [] : [
      h('p', {}, notice.text),
      ...Object.entries(notice.actions ?? {}).map(([label, act]) => button(label, act)),
      button('×', () => store.update({ notice: undefined }), { className: 'quiet', ariaLabel: 'Dismiss' }),
    ]));
    if (store.isBusy) return;
    const warnings = currentResult?.bundle.manifest.warnings ?? [];
    this.#draw('warning-list', currentResult, () => warnings.map(({ pointer, message }) => h('div', {}, this.#linkTo(pointer), h('p', {}, message))));
    find('section', 'warnings').hidden = warnings.length === 0;
    fill(find('span', 'warning-count'), warnings.length > 0 && String(warnings.length));
  }

  /** @param {string} id @param {unknown} subject @param {() => Child[]} children */
  #draw(id, subject, children) {
    if (this.#drawn.has(id) && this.#drawn.get(id) === subject) return;
    this.#drawn.set(id, subject);
    const box = fill(find('div', id), ...children());
    box.hidden = !box.hasChildNodes();
  }

  #showStatus() {
    const { isBusy, currentResult } = this.store;
    if (isBusy) {
      this.#patience ??= setTimeout(() => {
        this.#isSlow = true;
        this.#showStatus();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.#patience);
      [this.#patience, this.#isSlow] = [undefined, false];
    }
    const status = this.#isSlow ? 'Still waiting…' : isBusy ? 'Working…' : currentResult ? `Ready in ${Math.round(currentResult.milliseconds)} ms` : 'Not made';
    setText(find('span', 'timing'), status);
    find('button', 'stop').hidden = !this.#isSlow;
    find('main', 'stage').ariaBusy = String(isBusy);
  }

  #mistake() {
    const { store } = this;
    const { mistake } = readConfig(store.work.text ?? '');
    return [
      button(`Line ${mistake?.line}`, () => this.#goTo(undefined), { className: 'link', title: 'Go to this line' }),
      h('p', {}, `The config is not JSON. ${mistake?.message}`),
      button('Go back to the last valid text', () => store.change(withOnlyConfig(store.work, store.config)), { className: 'link' }),
    ];
  }

  /** @param {Problem} problem */
  #refusal(problem) {
    const { store, maker } = this;
    const { pointer, file, message } = problem;
    const isOfAMove = !store.work.hidden && /^\/(wordBoard|battleGrid)\/moves/.test(pointer ?? '');
    const hint = this.#adviceOnFiles(problem) ?? problem.hint;
    return [
      this.#linkTo(pointer),
      file && note(`In ${file}`),
      h('p', {}, isOfAMove ? `The moves so far cannot be played with these settings (${message})` : message),
      hint && note(hint),
      problem.mayPass && button('Try again', () => maker.tryAgain()),
      isOfAMove && button('Start without the moves', () => store.changeConfig(withoutMoves(store.config))),
      problem === store.linkProblem && store.presets.whole(store.config).layout && button('Open what is left', () => store.change({ ...store.work })),
    ];
  }

  /** @param {Problem} problem */
  #adviceOnFiles({ file, code = '' }) {
    if (!file || file.startsWith('builtin:') || !/^missing-file$|-not-(found|openable)$/.test(code)) return undefined;
    if (this.store.lostFiles.length > 0) return 'A page cannot keep your files when it is loaded anew. Drop the files again; your settings are kept.';
    return `Drop ${file} on the page, or the folder that holds it. A link carries no files.`;
  }

  /** @param {string | undefined} pointer */
  #linkTo(pointer) {
    return pointer && !this.store.work.hidden && button(keysOf(pointer).join('.'), () => this.#goTo(pointer), { className: 'link', title: 'Go to this key' });
  }

  /** To the form's field, unless there is none or the user is at work on the text. @param {string | undefined} pointer */
  #goTo(pointer) {
    const field = this.form.controlsAt(pointer).at(0);
    if (field && (!this.editor.spanOf(pointer) || !find('section', 'config').checkVisibility())) {
      find('button', 'tab-settings').click();
      field.focus();
    } else {
      find('button', 'tab-config').click();
      this.editor.reveal(pointer);
    }
  }
}
