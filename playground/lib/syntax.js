// Reads a config's text. Browsers differ in what they say of a mistake, and most do not say where it is.

import { pointerTo } from './json.js';

/** @import { Json } from './json.js' */
/** @typedef {{ start: number, end: number }} Span */
/** @typedef {Span & { text: string }} Token */

const DEEPEST = 100;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

class Mistake extends Error {
  /** @param {string} message @param {Span} span @param {string} text */
  constructor(message, { start, end }, text) {
    super(message);
    this.span = { start, end };
    this.line = text.slice(0, start).split('\n').length;
  }
}

/** Of any text, however broken. @param {string} text @returns {Token[]} */
export const tokensOf = (text) => [...text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{},:]|[^\s,:[\]{}"]+/g)]
  .map(({ 0: found, index }) => ({ text: found, start: index, end: index + found.length }));

/** @param {Token} token */
export const isPunctuation = ({ text }) => /^[[\]{},:]$/.test(text);

/** The config, and by pointer where each key stands with its value; or the first mistake. @param {string} text */
export function readConfig(text) {
  const reader = new Reader(text);
  try {
    return { config: reader.config(), spans: reader.spans };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error };
    throw error;
  }
}

class Reader {
  /** @type {Map<string, Span>} */
  spans = new Map();
  #next = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.tokens = tokensOf(text);
  }

  /** @returns {Json} */
  config() {
    const [first = { text: '', start: 0, end: 0 }] = this.tokens;
    if (first.text !== '{') this.#refuse(adviceOnSigns(first.text) ?? 'A config is one object, which begins with {', first);
    const config = this.#value('', 0);
    if (this.#next < this.tokens.length) this.#refuse('Nothing may follow the last }', this.tokens[this.#next]);
    return config;
  }

  /** @param {string} message @param {Span} span @returns {never} */
  #refuse(message, span) {
    throw new Mistake(message, span, this.text);
  }

  get #last() {
    return this.tokens[this.#next - 1];
  }

  #take() {
    if (this.#next === this.tokens.length) this.#refuse('The text ends too early: a } or ] is missing', this.#last);
    return this.tokens[this.#next++];
  }

  /** @param {string} pointer @param {number} depth @param {Token} [key] @returns {any} */
  #value(pointer, depth, key) {
    const first = this.#take();
    if (depth > DEEPEST) this.#refuse('This is nested too deeply', first);
    const value = first.text === '{' ? this.#object(pointer, depth + 1)
      : first.text === '[' ? this.#items(']', (index) => this.#value(pointerTo(pointer, index), depth + 1))
        : this.#scalar(first, pointer);
    this.spans.set(pointer, { start: (key ?? first).start, end: this.#last.end });
    return value;
  }

  /** @param {string} pointer @param {number} depth */
  #object(pointer, depth) {
    return Object.fromEntries(this.#items('}', () => {
      const token = this.#take();
      if (/^\d,\d/.test(this.text.slice(token.start - 2))) this.#refuse('Write a fraction with a point, such as 0.5', token);
      if (isPunctuation(token)) this.#refuse(`A key is missing before this ${token.text}`, token);
      if (token.text[0] !== '"') this.#refuse(adviceOnSigns(token.text) ?? `Put the key in quotes: "${token.text}"`, token);
      const key = this.#string(token);
      if (this.spans.has(pointerTo(pointer, key))) this.#refuse(`The key ${token.text} is given twice`, token);
      if (this.#take().text !== ':') this.#refuse(`A colon is missing after ${token.text}`, token);
      return [key, this.#value(pointerTo(pointer, key), depth, token)];
    }));
  }

  /** @template Item @param {string} closer @param {(index: number) => Item} readItem */
  #items(closer, readItem) {
    /** @type {Item[]} */
    const items = [];
    for (;;) {
      if (this.tokens[this.#next]?.text === closer) {
        if (items.length > 0) this.#refuse(`No comma may stand before ${closer}`, this.#last);
        this.#take();
        return items;
      }
      items.push(readItem(items.length));
      const [end, after] = [this.#last, this.#take()];
      if (after.text === closer) return items;
      if (/^[\]}]$/.test(after.text)) this.#refuse(`This should be ${closer}`, after);
      const advice = adviceOnSigns(after.text);
      if (after.text !== ',') this.#refuse(advice ?? `A comma is missing after ${end.text}`, advice ? after : end);
    }
  }

  /** @param {Token} token @param {string} pointer */
  #scalar(token, pointer) {
    const { text } = token;
    if (text[0] === '"') return this.#string(token);
    // A seed has 64 bits and a JavaScript number only 53, so a long one goes on as text, which means the same.
    if (pointer.endsWith('/seed') && /^[1-9]\d*$/.test(text) && !Number.isSafeInteger(Number(text))) return text;
    if (/^(true|false|null)$/.test(text) || (NUMBER.test(text) && Number.isFinite(Number(text)))) return JSON.parse(text);
    if (isPunctuation(token)) this.#refuse(`A value is missing before this ${text}`, token);
    if (/^(true|false|null)$/i.test(text)) this.#refuse(`Write ${text.toLowerCase()} in small letters`, token);
    if (/^[-+.]?\d/.test(text)) this.#refuse('This is no number as JSON writes them, such as 12, -3 or 0.5', token);
    return this.#refuse(adviceOnSigns(text) ?? `Put the word in quotes: "${text}"`, token);
  }

  /** @param {Token} token @returns {string} */
  #string(token) {
    try {
      return JSON.parse(token.text);
    } catch {
      const isClosed = /^".*[^\\]"$/.test(token.text);
      const advice = isClosed ? 'Text cannot hold a tab or a lone backslash: write / in a path' : 'The closing quote is missing';
      return this.#refuse((!isClosed && adviceOnSigns(token.text)) || advice, token);
    }
  }
}

/** @param {string} text */
function adviceOnSigns(text) {
  if (/[“”„‘’]/.test(text)) return 'Use straight quotes ("), not curly ones';
  if (text.startsWith("'")) return 'Use double quotes ("), not single ones';
  return /^(\/[/*]|#)/.test(text) ? 'JSON has no comments' : undefined;
}
