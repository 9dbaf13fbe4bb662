// The controls for one key, chosen by its schema.

import { h } from '../lib/dom.js';
import { branchOfType, choicesOf } from './schema.js';

/** @import { Json } from '../lib/json.js' */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {(value: unknown, typist?: Element) => void} Setter Undefined goes back to the preset's value. */
/**
 * @typedef {object} Field
 * @property {HTMLElement[]} elements
 * @property {(value: any, fallback: any, typist: Element | undefined) => void} show `fallback` is what applies if there is no value.
 */

/** @param {Json} schema @param {string} label @param {Setter} set @param {unknown} value @returns {Field | undefined} */
export function fieldFor(schema, label, set, value) {
  const [list, choices] = [branchOfType(schema, 'array'), choicesOf(schema)];
  const sides = choicesOf(list?.items);
  if (choices.length > 0) return choice(label, choices.map((word) => [word, word]), set);
  if (sides.length > 0 && list?.maxItems === 2) {
    const courses = sides.flatMap((from) => sides.filter((to) => to !== from).map((to) => /** @type {[string, unknown]} */ ([`${from} to ${to}`, [from, to]])));
    return choice(label, [['none', []], ...courses], set);
  }
  if (sides.length > 0) return severalOf(label, sides, set);
  if (branchOfType(schema, 'boolean')) return typeof schema.default === 'boolean' ? checkbox(label, set) : choice(label, [['yes', true], ['no', false]], set);
  if (branchOfType(schema, 'object')?.properties?.mapWidth) {
    return numbers({ mapWidth: 'Map width', mapHeight: 'Map height' }, { type: 'integer', minimum: 1 }, set, (pair) => pair);
  }
  const number = branchOfType(schema, 'integer') ?? branchOfType(schema, 'number');
  if (number && !Array.isArray(value)) return numbers({ only: label }, number, set, ({ only }) => only);
  return list && numbers({ 0: `${label}, least`, 1: `${label}, most` }, list.items ?? list.prefixItems[0], set, Object.values);
}

/** @param {string} label @param {[word: string, value: unknown][]} choices @param {Setter} set @returns {Field} */
function choice(label, choices, set) {
  const [absent, other] = [h('option', { value: '' }), h('option', { hidden: true })];
  const select = h('select', { ariaLabel: label, onchange: () => set(choices.find(([word]) => word === select.value)?.[1]) },
    absent, ...choices.map(([word]) => h('option', {}, word)), other);
  return {
    elements: [select],
    show(value, fallback) {
      absent.text = typeof fallback === 'string' ? `default: ${fallback}` : 'default';
      const word = choices.find(([, own]) => JSON.stringify(own) === JSON.stringify(value))?.[0];
      other.text = word ? '' : String(value ?? '');
      select.value = word ?? other.text;
    },
  };
}

/** @param {string} label @param {Setter} set @returns {Field} */
function checkbox(label, set) {
  const box = h('input', { type: 'checkbox', ariaLabel: label, onchange: () => set(box.checked) });
  return { elements: [box], show: (value, fallback) => (box.checked = Boolean(value ?? fallback)) };
}

/** Boxes that show a dash while the seed decides. @param {string} label @param {string[]} words @param {Setter} set @returns {Field} */
function severalOf(label, words, set) {
  /** @type {string[]} */
  let chosen = [];
  const boxes = words.map((word) => h('input', {
    type: 'checkbox',
    ariaLabel: `${label}: ${word}`,
    onchange: () => set(chosen.includes(word) ? chosen.filter((other) => other !== word) : [...chosen, word]),
  }));
  return {
    elements: boxes.map((box, index) => h('label', { title: words[index] }, box, words[index][0].toUpperCase())),
    show(value) {
      chosen = Array.isArray(value) ? value : [];
      boxes.forEach((box, index) => Object.assign(box, { checked: chosen.includes(words[index]), indeterminate: !value }));
    },
  };
}

/**
 * One number, or two that mean something only together. An empty box shows in grey the number that applies. Emptying one
 * changes nothing until it is left, since it is most likely being typed anew.
 * @param {Record<string, string>} labels By the name of each part. @param {Json} schema @param {Setter} set @param {(parts: Json) => unknown} join
 * @returns {Field}
 */
function numbers(labels, schema, set, join) {
  const step = branchOfType(schema, 'integer') || schema.maximum === 100 ? '1' : '0.01';
  const range = { min: String(schema.minimum ?? ''), max: String(schema.maximum ?? ''), step };
  const inputs = Object.entries(labels).map(([name, ariaLabel]) => h('input', { type: 'number', name, ariaLabel, ...range }));
  /** @type {Json} */
  let applying = {};
  for (const input of inputs) {
    let isEmptied = false;
    input.oninput = () => {
      isEmptied = input.value === '';
      if (isEmptied) return;
      const typed = input.valueAsNumber;
      set(join(Object.fromEntries(inputs.map((part) => [part.name, part === input ? typed : Number(applying[part.name] ?? typed)]))), input);
    };
    input.onblur = () => {
      if (isEmptied && input.value === '') set(undefined);
      isEmptied = false;
    };
  }
  return {
    elements: inputs,
    show(value, fallback, typist) {
      /** @param {any} whole @param {string} name */
      const partOf = (whole, name) => (Array.isArray(whole) ? whole[Number(name)] : typeof whole === 'object' ? whole?.[name] || undefined : whole);
      applying = Object.fromEntries(inputs.map(({ name }) => [name, partOf(value, name) ?? partOf(fallback, name)]));
      for (const input of inputs) {
        input.placeholder = String(applying[input.name] ?? 'auto');
        if (input !== typist) input.value = String(partOf(value, input.name) ?? '');
      }
    },
  };
}
