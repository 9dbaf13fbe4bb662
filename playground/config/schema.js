// Finding things in the config's JSON Schema.

import { isObject } from '../lib/json.js';

/** @import { Json } from '../lib/json.js' */

/** The keys whose values are configs again. The schema leaves those open. */
const INNER_CONFIG = /^(baseMap|interiors|associationsProperties|tileOptions|world\/maps\/[^/]+)$/;

/** A schema and all its alternatives. @param {Json | undefined} schema @returns {Json[]} */
const branchesOf = (schema) => (isObject(schema) ? [schema, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap(branchesOf)] : []);

/** @param {Json | undefined} schema @param {string} type */
export const branchOfType = (schema, type) => branchesOf(schema).find((branch) => [branch.type].flat().includes(type));

/** The words that a value may be. @param {Json | undefined} schema @returns {string[]} */
export const choicesOf = (schema) => branchesOf(schema).flatMap((branch) => branch.enum ?? branch.const ?? []).filter((choice) => typeof choice === 'string');

/** @param {Json} root @param {string[]} keys @returns {Json | undefined} */
export function schemaAt(root, keys) {
  const inner = keys.findIndex((_, last) => INNER_CONFIG.test(keys.slice(0, last + 1).join('/')));
  if (inner >= 0) return schemaAt(root, keys.slice(inner + 1));
  return keys.reduce((/** @type {Json | undefined} */ schema, key) => {
    const [object, list] = [branchOfType(schema, 'object'), branchOfType(schema, 'array')];
    if (list && /^\d+$/.test(key)) return list.items ?? list.prefixItems?.[key];
    return object?.properties?.[key] ?? object?.additionalProperties;
  }, root);
}

/** What applies when a key is absent. Where that depends on the art, only its description says it. @param {Json} schema */
export const defaultOf = (schema) =>
  schema.default ?? /([\d.]+) if absent|default is (\d+)/.exec(schema.description ?? '')?.slice(1).find(Boolean);
