// The config as text. A copy of the text lies under the text area, to give it its height and to carry a highlight.

import { fill, find, h } from './dom.js';
import { format, parseConfig, spansOf } from './json.js';
import { Problem } from './service.js';

/** @import { Json } from './json.js' */

export class Editor {
  #text = find('textarea', 'config-text');
  #backdrop = find('pre', 'config-backdrop');
  /** @type {{ start: number, end: number } | undefined} */
  #marked;

  /** @param {(config: Json) => void} onChange @param {(problem: Problem) => void} onUnreadable */
  constructor(onChange, onUnreadable) {
    this.#text.oninput = () => {
      this.#mark(undefined);
      let config;
      try {
        config = parseConfig(this.#text.value);
      } catch (error) {
        const { message } = Problem.from(error);
        onUnreadable(new Problem({ detail: `The config is not JSON: ${message}` }));
        const at = Number(/position (\d+)/.exec(message)?.[1]);
        return this.#mark(at >= 0 ? { start: at, end: at + 1 } : undefined);
      }
      onChange(config);
    };
  }

  /** @param {Json} config */
  show(config) {
    this.#text.value = format(config);
    this.#mark(undefined);
  }

  /** Highlights a key, or the nearest above it that the text has. Says whether there was one. @param {string | undefined} pointer */
  markProblem(pointer) {
    const spans = pointer && this.#isReadable() ? spansOf(this.#text.value) : undefined;
    let nearest = pointer ?? '';
    while (nearest && !spans?.has(nearest)) nearest = nearest.slice(0, nearest.lastIndexOf('/'));
    this.#mark(nearest ? spans?.get(nearest) : undefined);
    return Boolean(this.#marked);
  }

  /** Selects what is highlighted. */
  reveal() {
    this.#text.focus({ preventScroll: true });
    if (this.#marked) this.#text.setSelectionRange(this.#marked.start, this.#marked.end);
    this.#backdrop.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }

  #isReadable() {
    try {
      return Boolean(parseConfig(this.#text.value));
    } catch {
      return false;
    }
  }

  /** @param {{ start: number, end: number } | undefined} span */
  #mark(span) {
    const text = `${this.#text.value}\n`;
    this.#marked = span;
    if (span) fill(this.#backdrop, text.slice(0, span.start), h('mark', {}, text.slice(span.start, span.end)), text.slice(span.end));
    else fill(this.#backdrop, text);
  }
}
