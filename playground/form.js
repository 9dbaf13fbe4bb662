// The main settings as a form. Only the choice of keys is made here: types, ranges and help come from the schema.

import { fill, find, h } from './dom.js';
import { isObject, keysOf, pointerTo, valueAt } from './json.js';

/** @import { Json } from './json.js' */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const OUTPUT = ['/target', '/elementLayers'];

/** The groups of settings that suit a config. `/*` stands for each key of an object. @param {Json} config @returns {Record<string, string[]>} */
function groupsFor(config) {
  switch (config.layout) {
    case 'dungeon':
      return {
        Dungeon: ['style', 'cycles', 'rooms', 'roomSize', 'loops', 'corridorWidth', 'floors', 'locks'].map((key) => `/dungeon/${key}`),
        Props: ['/dungeon/props/*'],
        Output: OUTPUT,
      };
    case 'outdoors':
      return {
        Map: config.endless ? ['chunkSize', 'sea', 'villages', 'landmarks'].map((key) => `/endless/${key}`) : ['/mapSize'],
        Land: ['forest', 'cliffs', 'lakes', 'brooks', ...(config.endless ? [] : ['edge'])].map((key) => `/land/${key}`),
        Settlement: config.settlement?.buildings ? ['/settlement/plan'] : [],
        Output: OUTPUT,
      };
    case 'world':
      // Any other key would hold for all of its maps, whatever their layouts.
      return { Output: OUTPUT };
    case 'word-board':
      return { Board: ['/wordBoard/size', '/wordBoard/premiums', '/wordBoard/singleWord'] };
    case 'battle-grid':
      return { Rules: ['/battleGrid/victory'] };
    default:
      return {
        Map: ['/mapSize', '/pathSize', '/variableTilesPercentage', '/blockMapBorder'],
        Terrain: config.terrain?.bands ? ['/terrain/scale', '/terrain/island', '/terrain/rivers'] : [],
        Town: ['/town/square', '/town/streets'],
        Elements: ['/elementsQuantity/*'],
        Output: OUTPUT,
      };
  }
}

/** The fields that mean nothing, because a graph decides them. @param {Json} config */
function decidedByGraph({ dungeon }) {
  const { graph, cycles, houses } = dungeon ?? {};
  if (!graph && !cycles && Object.keys(houses ?? {}).length === 0) return [];
  return ['style', 'loops', 'locks', ...(cycles && !graph ? [] : ['rooms', 'floors'])].map((key) => `/dungeon/${key}`);
}

/** A schema and all its alternatives. @param {Json | undefined} schema @returns {Json[]} */
const branchesOf = (schema) => (isObject(schema) ? [schema, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap(branchesOf)] : []);

/** @param {Json | undefined} schema @param {string} type */
const branchOfType = (schema, type) => branchesOf(schema).find((branch) => [branch.type].flat().includes(type));

/** @param {Json} root @param {string} pointer @returns {Json | undefined} */
const schemaAt = (root, pointer) => keysOf(pointer).reduce((/** @type {Json | undefined} */ schema, key) => {
  const object = branchOfType(schema, 'object');
  return object?.properties?.[key] ?? object?.additionalProperties;
}, root);

/** `corridorWidth` reads `Corridor width`. @param {string} key */
const inWords = (key) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

export class SettingsForm {
  #container = find('section', 'settings');
  /** @type {Map<string, { row: HTMLElement, controls: Control[], fallback: unknown }>} */
  #fields = new Map();
  #shape = '';

  /** @param {Json} schema @param {(pointer: string, value: unknown) => void} onChange Undefined means the preset's value. */
  constructor(schema, onChange) {
    this.schema = schema;
    this.onChange = onChange;
  }

  /** @param {Json} own The user's keys. @param {Json} whole Those laid over the preset's. */
  show(own, whole) {
    /** @param {string} pointer */
    const expand = (pointer) => {
      if (!pointer.endsWith('/*')) return [{ pointer, label: inWords(keysOf(pointer).at(-1) ?? '') }];
      const parent = pointer.slice(0, -2);
      return Object.keys(valueAt(whole, parent) ?? {}).map((label) => ({ pointer: pointerTo(parent, label), label }));
    };
    const groups = Object.entries(groupsFor(whole)).map(([title, pointers]) => ({ title, fields: pointers.flatMap(expand) }));

    // The form is built again only when its fields change, so that typing is not interrupted.
    if (this.#shape !== JSON.stringify(groups)) {
      this.#shape = JSON.stringify(groups);
      this.#fields.clear();
      fill(this.#container, ...groups.map(({ title, fields }) => {
        const rows = fields.flatMap(({ pointer, label }) => this.#addField(pointer, label) ?? []);
        return rows.length > 0 && h('fieldset', {}, h('legend', {}, title), ...rows);
      }));
    }

    const idle = decidedByGraph(whole);
    for (const [pointer, { row, controls, fallback }] of this.#fields) {
      const value = valueAt(whole, pointer) ?? fallback;
      const isChanged = valueAt(own, pointer) !== undefined;
      row.classList.toggle('changed', isChanged);
      // One that the user has set stays, so that it can be emptied.
      row.hidden = idle.includes(pointer) && !isChanged;
      controls.forEach((control) => {
        if (control instanceof HTMLInputElement && control.type === 'checkbox') control.checked = Boolean(value);
        else if (!row.contains(document.activeElement)) control.value = String((control.name ? value?.[control.name] || '' : value) ?? '');
      });
    }
  }

  /** Marks the fields at or under `pointer` as wrong. Gives the first, if there is one. @param {string | undefined} pointer */
  markProblem(pointer) {
    /** @type {Control | undefined} */
    let first;
    for (const [own, { controls }] of this.#fields) {
      const isWrong = Boolean(pointer) && (`${own}/`.startsWith(`${pointer}/`) || `${pointer}/`.startsWith(`${own}/`));
      for (const control of controls) control.ariaInvalid = String(isWrong);
      if (isWrong) first ??= controls[0];
    }
    return first;
  }

  /** @param {string} pointer @param {string} label */
  #addField(pointer, label) {
    const schema = schemaAt(this.schema, pointer);
    const controls = this.#controlsFor(schema, (value) => this.onChange(pointer, value));
    if (!schema || controls.length === 0) return undefined;
    const help = [schema.description, `Key: ${keysOf(pointer).join('.')}`].filter(Boolean).join('\n');
    const row = h('label', { className: 'field', title: help }, h('span', {}, schema.title ?? label), ...controls);
    for (const control of controls.filter(({ name }) => name)) {
      control.ariaLabel = { 0: `${label}, least`, 1: `${label}, most` }[control.name] ?? inWords(control.name);
    }
    this.#fields.set(pointer, { row, controls, fallback: schema.default });
    return row;
  }

  /** @param {Json | undefined} schema @param {(value: unknown) => void} set @returns {Control[]} */
  #controlsFor(schema, set) {
    const choices = branchesOf(schema).flatMap((branch) => branch.enum ?? branch.const ?? []).filter((choice) => typeof choice === 'string');
    if (choices.length > 0) {
      const select = h('select', { onchange: () => set(select.value || undefined) },
        h('option', { value: '' }, 'default'), ...choices.map((choice) => h('option', {}, choice)));
      return [select];
    }
    if (branchOfType(schema, 'boolean')) {
      const box = h('input', { type: 'checkbox', onchange: () => set(box.checked) });
      return [box];
    }

    // Two numbers that mean something only together, such as a range or a size, are one field.
    const list = branchOfType(schema, 'array');
    const object = branchOfType(schema, 'object');
    /** @type {[string, Json | undefined][]} */
    const parts = list
      ? ['0', '1'].map((name) => [name, list.items ?? list.prefixItems?.[0]])
      : Object.entries(object?.properties ?? { '': schema }).sort(([a], [b]) => Number(b.endsWith('Width')) - Number(a.endsWith('Width')));
    const oninput = () => {
      const numbers = inputs.map(({ valueAsNumber }) => valueAsNumber);
      if (numbers.every(Number.isNaN)) set(undefined);
      else if (numbers.some(Number.isNaN)) return;
      else if (object) set(Object.fromEntries(inputs.map(({ name }, index) => [name, numbers[index]])));
      else set(list ? numbers : numbers[0]);
    };
    const inputs = parts.flatMap(([name, part]) => {
      const integer = branchOfType(part, 'integer');
      const number = integer ?? branchOfType(part, 'number');
      if (!number) return [];
      const step = integer || number.maximum === 100 ? '1' : '0.05';
      const range = { min: String(number.minimum ?? ''), max: String(number.maximum ?? ''), step };
      return [h('input', { type: 'number', name, placeholder: 'auto', ...range, oninput })];
    });
    return inputs;
  }
}
