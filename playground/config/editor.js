// The config as text, with line numbers, colours, completion, and a mark on what is wrong.

import { fill, find } from '../lib/dom.js';
import { readConfig } from '../lib/syntax.js';
import { textOf, withText } from '../state/work.js';
import { linesOf } from './backdrop.js';
import { suggestionsAt } from './completion.js';
import { SuggestionList } from './suggestions.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Span } from '../lib/syntax.js' */
/** @import { Store } from '../state/store.js' */

export class Editor {
  #area = find('textarea', 'config-text');
  #backdrop = find('div', 'config-backdrop');
  #suggestions = new SuggestionList(this.#area);
  #drawn = '';

  /** @param {Store} store @param {Json} schema */
  constructor(store, schema) {
    this.store = store;
    this.schema = schema;
    const area = this.#area;
    area.after(this.#suggestions.element);
    area.oninput = (event) => {
      this.#report();
      if (event instanceof InputEvent && /^["\w$-]$/.test(event.data ?? '')) this.#suggest();
      else this.#suggestions.close();
    };
    area.addEventListener('keydown', (event) => this.#key(event) && event.preventDefault());
    area.onblur = area.onpointerdown = () => this.#suggestions.close();
    store.subscribe(() => this.#show());
  }

  /** Of the text's mistake, or else of that key or the nearest above it that the text has. @param {string | undefined} pointer @returns {Span | undefined} */
  spanOf(pointer = '') {
    const { spans, mistake } = readConfig(this.#area.value);
    let nearest = pointer;
    while (nearest && !spans?.has(nearest)) nearest = nearest.slice(0, nearest.lastIndexOf('/'));
    return mistake?.span ?? (nearest ? spans?.get(nearest) : undefined);
  }

  /** Selects that span. @param {string} [pointer] */
  reveal(pointer) {
    const span = this.spanOf(pointer);
    this.#area.focus({ preventScroll: true });
    if (!span) return;
    this.#area.setSelectionRange(span.start, span.end);
    this.#lineAt(span.start).scrollIntoView({ block: 'center' });
  }

  #show() {
    const { work, problem, currentResult } = this.store;
    const pointer = (problem ?? currentResult?.bundle.manifest.warnings.find((warning) => warning.pointer))?.pointer;
    const text = work.hidden ? '' : textOf(work);
    if (this.#area.value !== text) {
      this.#area.value = text;
      this.#suggestions.close();
    }
    const drawn = `${pointer}\n${text}`;
    if (drawn !== this.#drawn) fill(this.#backdrop, ...linesOf(this.#area.value, this.spanOf(pointer)));
    this.#drawn = drawn;
    this.#area.ariaInvalid = String(Boolean(work.brokenSince));
  }

  #report() {
    this.store.change(withText(this.store.work, this.#area.value), this.#area);
  }

  /** @param {number} offset */
  #lineAt(offset) {
    return /** @type {HTMLElement} */ (this.#backdrop.children[this.#area.value.slice(0, offset).split('\n').length - 1]);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.isComposing) return false;
    if (this.#suggestions.key(event)) return true;
    if (event.key === ' ' && event.ctrlKey) this.#suggest();
    else if (event.key === 'Enter') this.#breakLine();
    else if (/^(Arrow|Home|End|Page)/.test(event.key)) return this.#suggestions.close();
    else return false;
    return true;
  }

  #breakLine() {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const line = value.slice(0, start).split('\n').at(-1) ?? '';
    const [indent, opens] = [`\n${/^\s*/.exec(line)?.[0]}`, /[[{]$/.test(line)];
    const closing = opens && /^[\]}]/.test(value.slice(end)) ? indent : '';
    this.#replace({ start, end }, `${indent}${opens ? '  ' : ''}${closing}`, closing.length);
    this.#lineAt(this.#area.selectionStart).scrollIntoView({ block: 'nearest' });
  }

  /** @param {Span} span @param {string} text */
  #replace({ start, end }, text, caretBack = 0) {
    const caret = start + text.length - caretBack;
    this.#area.setRangeText(text, start, end);
    this.#area.setSelectionRange(caret, caret);
    this.#report();
  }

  #suggest() {
    const { store, schema } = this;
    const { value, selectionStart: caret } = this.#area;
    const { span, suggestions } = suggestionsAt(value, caret, { schema, whole: store.whole, presets: store.presets.list.map(({ name }) => name) });
    const line = this.#lineAt(caret);
    this.#suggestions.open(suggestions, line.offsetTop + line.offsetHeight, ({ text, caretBack }) => {
      this.#replace(span, text, caretBack);
      if (text.endsWith(': ') || caretBack) this.#suggest();
      else this.#suggestions.close();
    });
  }
}
