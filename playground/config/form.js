// The main settings as a form.

import { button, fill, find, h } from '../lib/dom.js';
import { isObject, keysOf, mapValues, pointerTo, valueAt, withValue } from '../lib/json.js';
import { fieldFor } from './fields.js';
import { decidedByGraph, groupsFor } from './groups.js';
import { defaultOf, schemaAt } from './schema.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */
/** @import { Field } from './fields.js' */

/** `corridorWidth` reads `Corridor width`. @param {string} key */
const inWords = (key) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

export class SettingsForm {
  /** @type {Map<string, { row: HTMLElement, field: Field, schema: Json }>} */
  #rows = new Map();
  #shape = '';
  /** @type {Work | undefined} */
  #shown;

  /** @param {Store} store @param {Json} schema */
  constructor(store, schema) {
    this.store = store;
    this.schema = schema;
    store.subscribe(() => this.#show());
  }

  /** The controls at, above or under `pointer`. @param {string | undefined} pointer */
  controlsAt(pointer) {
    const isMeant = (/** @type {string} */ own) => pointer && (`${own}/`.startsWith(`${pointer}/`) || `${pointer}/`.startsWith(`${own}/`));
    return [...this.#rows].flatMap(([own, { row }]) => (isMeant(own) && !row.hidden ? controlsOf(row) : []));
  }

  /** With the presets of a world's maps too. @param {Json} config */
  #whole(config) {
    const { presets } = this.store;
    const whole = presets.whole(config);
    if (!isObject(whole.world?.maps)) return whole;
    return withValue(whole, '/world/maps', mapValues(whole.world.maps, (map) => (isObject(map) ? presets.whole(map) : map)));
  }

  #show() {
    const { work, config, problem, typist } = this.store;
    const whole = this.#whole(config);
    this.#build(whole);
    // An answer that comes while a box is being emptied must not fill it again.
    const busyControl = (work === this.#shown ? document.activeElement : typist) ?? undefined;
    this.#shown = work;
    const [idle, wrong] = [decidedByGraph(whole), this.controlsAt(problem?.pointer)];
    for (const [pointer, { row, field, schema }] of this.#rows) {
      const isChanged = valueAt(config, pointer) !== undefined;
      row.classList.toggle('changed', isChanged && !this.#isOnlyOwn(pointer));
      // One that the user has set stays, so that it can be emptied.
      row.hidden = idle.includes(pointer) && !isChanged;
      field.show(valueAt(whole, pointer), this.#fallbackAt(pointer, whole) ?? defaultOf(schema), busyControl);
      for (const control of controlsOf(row)) control.ariaInvalid = String(wrong.includes(control));
    }
  }

  /** What applies without the key, where the schema cannot say. @param {string} pointer @param {Json} whole */
  #fallbackAt(pointer, whole) {
    if (pointer.startsWith('/entities/')) return valueAt(whole, pointer.replace(/count$/, 'perZone')) === undefined ? 1 : undefined;
    if (!pointer.endsWith('/mapSize')) return undefined;
    const maps = this.store.result?.bundle.manifest.maps ?? [];
    const map = pointer === '/mapSize' ? maps.at(0) : maps.find(({ name }) => name === keysOf(pointer).at(-2));
    return map && { mapWidth: map.width, mapHeight: map.height };
  }

  /** Whether a row stands for an entry that no preset has, which would be gone without its key. @param {string} pointer */
  #isOnlyOwn(pointer) {
    const isEntry = /^\/(elementsQuantity|dungeon\/props)\/|\/count$/.test(pointer);
    const rest = withValue(this.store.config, pointer, undefined);
    return isEntry && valueAt(this.#whole(rest), pointer.replace(/\/count$/, '')) === undefined;
  }

  /** The form is built again only when its fields change, so that typing is not interrupted. @param {Json} whole */
  #build(whole) {
    /** @param {string} pointer */
    const expand = (pointer) => {
      const [parent, rest] = pointer.split('/*');
      if (rest === undefined) return [{ pointer, label: inWords(keysOf(pointer).at(-1) ?? '') }];
      const entries = Object.entries(valueAt(whole, parent) ?? {}).filter(([, entry]) => entry !== null);
      return entries.map(([label]) => ({ pointer: pointerTo(parent, label) + rest, label }));
    };
    const groups = groupsFor(whole).map(([title, pointers]) => ({ title, fields: pointers.flatMap(expand) }));
    const ranges = groups.flatMap(({ fields }) => fields.filter(({ pointer }) => /\/count$/.test(pointer) && Array.isArray(valueAt(whole, pointer))));
    const shape = JSON.stringify([groups, ranges]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#rows.clear();
    fill(find('section', 'settings'), ...groups.map(({ title, fields }) => {
      const rows = fields.flatMap(({ pointer, label }) => this.#addRow(pointer, label, whole) ?? []);
      return rows.length > 0 && h('fieldset', {}, h('legend', {}, title), ...rows);
    }));
  }

  /** @param {string} pointer @param {string} label @param {Json} whole */
  #addRow(pointer, label, whole) {
    const found = schemaAt(this.schema, keysOf(pointer));
    const schema = pointer === '/world/start' ? { ...found, enum: Object.keys(whole.world?.maps ?? {}) } : found;
    /** @param {unknown} value @param {Element} [typist] */
    const set = (value, typist) =>
      this.store.changeConfig(withValue(this.store.config, pointer, value ?? (this.#isOnlyOwn(pointer) ? 0 : undefined)), typist);
    const field = schema && fieldFor(schema, label, set, valueAt(whole, pointer));
    if (!field) return undefined;
    const help = [schema.description, `Key: ${keysOf(pointer).join('.')}`].filter(Boolean).join('\n');
    const reset = button('×', () => set(undefined), { className: 'quiet reset', ariaLabel: 'Back to the default', title: 'Back to the default' });
    const row = h('div', { className: 'field', title: help }, h('span', {}, label), reset, ...field.elements);
    this.#rows.set(pointer, { row, field, schema });
    return row;
  }
}

/** @param {HTMLElement} row */
const controlsOf = (row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll('input, select')]);
