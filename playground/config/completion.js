// What may be typed at a place in a config's text, by the schema. The text need not be valid.

import { isObject } from '../lib/json.js';
import { isPunctuation, tokensOf } from '../lib/syntax.js';
import { branchOfType, choicesOf, schemaAt } from './schema.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Span } from '../lib/syntax.js' */

/** @typedef {{ label: string, text: string, help?: string, caretBack?: number }} Suggestion */
/** @typedef {{ schema: Json, whole: Json, presets: string[] }} Vocabulary */
/** @typedef {{ isList: boolean, key: string, keys: string[], wantsValue: boolean }} Level An object or a list that is still open. */

/** With the span that each would replace. @param {string} text @param {number} caret @param {Vocabulary} vocabulary */
export function suggestionsAt(text, caret, vocabulary) {
  const { levels, start } = placeOf(text, caret);
  const level = levels.at(-1);
  const end = start < caret ? caret + (/^[\w$-]*"(?![\w$-])|^[\w$-]*/.exec(text.slice(caret))?.[0].length ?? 0) : caret;
  const path = levels.map(({ key }) => key);
  const all = !level ? [] : level.wantsValue ? valuesAt(path, vocabulary)
    : keysAt(path.slice(0, -1), vocabulary, /^\s*:/.test(text.slice(end)) ? '' : ': ').filter(({ label }) => !level.keys.includes(label));
  const typed = text.slice(start, caret).replace(/^["“']/, '').toLowerCase();
  /** @param {Suggestion} suggestion */
  const place = ({ label }) => label.toLowerCase().indexOf(typed);
  const suggestions = all.filter((own) => place(own) >= 0).sort((a, b) => Math.sign(place(a)) - Math.sign(place(b)));
  return { span: /** @type {Span} */ ({ start, end }), suggestions };
}

/** What is open around the caret, and where the word that is being typed starts. @param {string} text @param {number} caret */
function placeOf(text, caret) {
  /** @type {Level[]} */
  const levels = [];
  for (const token of tokensOf(text.slice(0, caret))) {
    const level = levels.at(-1);
    if (token.end === caret && !isPunctuation(token)) return { levels: /^".*"$/.test(token.text) ? [] : levels, start: token.start };
    if (token.text === '{' || token.text === '[') {
      if (level) level.wantsValue = level.isList;
      levels.push({ isList: token.text === '[', key: '0', keys: [], wantsValue: token.text === '[' });
    } else if (token.text === '}' || token.text === ']') {
      levels.pop();
    } else if (level && !level.isList) {
      if (!level.wantsValue && !isPunctuation(token)) level.keys.push((level.key = token.text.replaceAll('"', '')));
      level.wantsValue = token.text === ':';
    }
  }
  return { levels, start: caret };
}

/** Those of the schema, and the names that the preset has there. @param {string[]} path @param {Vocabulary} vocabulary @param {string} colon */
function keysAt(path, { schema, whole }, colon) {
  const properties = branchOfType(schemaAt(schema, path), 'object')?.properties ?? {};
  const present = path.reduce((value, key) => value?.[key], whole);
  // Those that the preset uses come first: most of the others are for another layout.
  const keys = new Set([...Object.keys(isObject(present) ? present : {}), ...Object.keys(properties)]);
  return [...keys].map((key) => ({ label: key, text: JSON.stringify(key) + colon, help: properties[key]?.description }));
}

/** @param {string[]} path @param {Vocabulary} vocabulary @returns {Suggestion[]} */
function valuesAt(path, { schema, presets }) {
  const own = schemaAt(schema, path);
  const words = (path.at(-1) === 'preset' ? presets : choicesOf(own)).map((word) => ({ label: word, text: JSON.stringify(word) }));
  const flags = branchOfType(own, 'boolean') ? ['true', 'false'].map((text) => ({ label: text, text })) : [];
  const brackets = [branchOfType(own, 'object') && '{}', branchOfType(own, 'array') && '[]'].flatMap((text) => (text ? [{ label: text, text, caretBack: 1 }] : []));
  return [...words, ...flags, ...brackets].map((suggestion) => ({ ...suggestion, help: own?.description }));
}
