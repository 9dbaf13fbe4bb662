// The coloured copy of a text that lies under the editor's clear text area, with an element for each line.

import { h } from '../lib/dom.js';
import { isPunctuation, tokensOf } from '../lib/syntax.js';

/** @import { Span } from '../lib/syntax.js' */

/** Past this many characters, colours would make typing slow. */
const LONGEST_COLOURED = 60_000;

/** @param {string} text @param {Span | undefined} marked */
export function linesOf(text, marked) {
  let start = 0;
  return text.split('\n').map((line) => {
    const own = marked && { start: Math.max(0, marked.start - start), end: Math.min(line.length, marked.end - start) };
    start += line.length + 1;
    /** @param {number} from @param {number} [to] */
    const part = (from, to) => (text.length > LONGEST_COLOURED ? [line.slice(from, to)] : coloured(line.slice(from, to)));
    if (!own || own.start > line.length || own.end < own.start) return h('div', {}, ...part(0));
    return h('div', { className: 'marked' }, ...part(0, own.start), h('mark', {}, ...part(own.start, own.end)), ...part(own.end));
  });
}

/** @param {string} line */
function coloured(line) {
  const tokens = tokensOf(line);
  const parts = tokens.flatMap((token, index) => {
    const kind = isPunctuation(token) ? 'sign' : tokens[index + 1]?.text === ':' ? 'key' : token.text[0] === '"' ? 'text' : 'number';
    return [line.slice(tokens[index - 1]?.end ?? 0, token.start), h('span', { className: kind }, token.text)];
  });
  return [...parts, line.slice(tokens.at(-1)?.end ?? 0)];
}
