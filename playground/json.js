// JSON pointers, merge patches, and finding a key in JSON text.

/** @typedef {Record<string, any>} Json */

/** @param {unknown} value @returns {value is Json} */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @param {string} pointer */
export const keysOf = (pointer) => pointer.split('/').slice(1).map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** @param {string} parent @param {string | number} key */
export const pointerTo = (parent, key) => `${parent}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** @param {Json} json @param {string} pointer @returns {any} */
export const valueAt = (json, pointer) => keysOf(pointer).reduce((value, key) => value?.[key], json);

/**
 * A copy with `value` at `pointer`. Undefined removes the key, and any object that this leaves empty.
 * @param {Json} json @param {string} pointer @param {unknown} value @returns {Json}
 */
export function withValue(json, pointer, value) {
  /** @param {unknown} parent @param {string[]} keys @returns {any} */
  const put = (parent, [key, ...rest]) => {
    if (key === undefined) return value;
    const old = isObject(parent) ? parent : {};
    const entries = Object.entries({ ...old, [key]: put(old[key], rest) }).filter(([, inner]) => inner !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return put(json, keysOf(pointer)) ?? {};
}

/** RFC 7396, as the service lays a config over its preset. @param {unknown} base @param {unknown} patch @returns {any} */
export function merge(base, patch) {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** Indented, but with short lists and objects on one line. @param {unknown} value @returns {string} */
export function format(value, indent = '') {
  const compact = JSON.stringify(value, null, 1).replace(/([[{])\n\s*|\n\s*(?=[\]}])/g, '$1').replace(/\n\s*/g, ' ');
  if (typeof value !== 'object' || value === null || (indent && compact.length <= 32)) return compact;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item === 'number')) return compact;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, item]) => inner + (isList ? '' : `${JSON.stringify(key)}: `) + format(item, inner));
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** @typedef {{ start: number, valueStart: number, end: number }} Span A value in text; `start` includes its key. */

/** Where each value of valid JSON text stands, by pointer. @param {string} text */
export function spansOf(text) {
  /** @type {Map<string, Span>} */
  const spans = new Map();
  const tokens = [...text.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,:[\]{}"]+/g)];
  let next = 0;
  /** @param {string} pointer @param {number} start */
  const read = (pointer, start) => {
    const first = tokens[next++];
    let last = first;
    if (first[0] === '{' || first[0] === '[') {
      for (let index = 0; tokens[next][0] !== '}' && tokens[next][0] !== ']'; index++) {
        const at = tokens[next].index;
        read(pointerTo(pointer, first[0] === '{' ? JSON.parse(tokens[next++][0]) : index), at);
      }
      last = tokens[next++];
    }
    spans.set(pointer, { start, valueStart: first.index, end: last.index + last[0].length });
  };
  read('', 0);
  return spans;
}

/** Reads a config, or throws a SyntaxError. @param {string} text @returns {Json} */
export function parseConfig(text) {
  const config = JSON.parse(text);
  if (!isObject(config)) throw new SyntaxError('A config is one JSON object, in braces');
  // A seed has 64 bits and a JavaScript number only 53, so a long one goes on as text, which means the same.
  const span = Number.isInteger(config.seed) && !Number.isSafeInteger(config.seed) && spansOf(text).get('/seed');
  return span ? { ...config, seed: text.slice(span.valueStart, span.end) } : config;
}
