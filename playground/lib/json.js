// JSON pointers, merges, and writing JSON for people.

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

/** The same, but a `null` stays, since it is meant for a preset. @param {unknown} base @param {unknown} own @returns {any} */
export function overlay(base, own) {
  if (!isObject(base) || !isObject(own)) return own;
  return { ...base, ...mapValues(own, (value, key) => overlay(base[key], value)) };
}

/** `target` with the changes that lead from `before` to `after`. @param {unknown} target @param {unknown} before @param {unknown} after @returns {any} */
export function rebased(target, before, after) {
  if (isSame(before, after)) return target;
  const [own, from, to] = [target, before ?? {}, after];
  if (!isObject(own) || !isObject(from) || !isObject(to)) return after;
  return withoutUndefined(mapValues({ ...own, ...from, ...to }, (_, key) => rebased(own[key], from[key], to[key])));
}

/** @param {unknown} a @param {unknown} b */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Json} json @param {(value: any, key: string) => unknown} change @returns {Json} */
export const mapValues = (json, change) => Object.fromEntries(Object.entries(json).map(([key, value]) => [key, change(value, key)]));

/** @param {Json} json @returns {Json} */
export const withoutUndefined = (json) => Object.fromEntries(Object.entries(json).filter(([, value]) => value !== undefined));

/** A copy with each text value changed, at any depth. @param {any} value @param {(text: string) => string} change @returns {any} */
export function mapTexts(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (isObject(value)) return mapValues(value, (item) => mapTexts(item, change));
  return typeof value === 'string' ? change(value) : value;
}

/** Each text value, at any depth. @param {unknown} value @returns {string[]} */
export const textsIn = (value) => (typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : typeof value === 'string' ? [value] : []);

/** Indented, but with short lists and objects on one line. @param {unknown} value @returns {string} */
export function format(value, indent = '') {
  const compact = JSON.stringify(value, null, 1).replace(/([[{])\n\s*|\n\s*(?=[\]}])/g, '$1').replace(/\n\s*/g, ' ');
  if (typeof value !== 'object' || value === null || compact === '{}' || (indent && compact.length <= 32)) return compact;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item === 'number')) return compact;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, item]) => inner + (isList ? '' : `${JSON.stringify(key)}: `) + format(item, inner));
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
