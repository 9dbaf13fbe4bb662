// Random requests: a preset with a few keys of the schema set to extremes. Each that is accepted is built on.
import { readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
const SCHEMA = read('schemas/config.schema.json');
const PRESETS = ['town', 'town', 'town', 'island', 'island', 'dungeon', 'caves', 'maze', 'word-board', 'battle-grid'];
const NUMBERS = [0, 1, 2, 3, 8, 30, 100, 255, 500, 1000, 2048, 10_000, 49_000, 65_535, 4_294_967_295];
const QUERIES = ['', '', '?format=tmx', '?format=png', '?format=zip', '?format=zip&preview=true', '?file=manifest.json'];
const OWN_KEY = { dungeon: 'dungeon', 'word-board': 'wordBoard', 'battle-grid': 'battleGrid' };
const OVERWORLD_KEYS = ['groundSpots', 'elementsQuantity', 'mapSize', 'town', 'terrain', 'associationsProperties'];

export class RandomRequests {
  #state;
  #words = [];
  #elements = [];

  constructor(seed) {
    this.#state = seed >>> 0;
  }

  /** The config of a preset, to start from. */
  start() {
    return { preset: this.#pick(PRESETS), seed: this.#below(1000) };
  }

  /** A request for `config` with one more key changed. */
  change(config) {
    const preset = read(`elements/${config.preset}.json`);
    this.#elements = Object.keys(preset.layerElementsFiles ?? { none: '' });
    this.#words = ['water', 'sand', 'grass', 'road', 'collisions', 'down-middle', 'H8', 'A', ...this.#elements];
    const likely = OWN_KEY[preset.layout] ? [OWN_KEY[preset.layout], OWN_KEY[preset.layout], 'mapSize'] : OVERWORLD_KEYS;
    const key = this.#pick(this.#below(2) ? likely : Object.keys(SCHEMA.properties).filter((key) => key !== 'preset'));
    const [old, value] = [config[key], this.#value(SCHEMA.properties[key], 0)];
    const merged = old?.constructor === Object && value?.constructor === Object ? { ...old, ...value } : value;
    return { path: `/v1/maps${this.#pick(QUERIES)}`, document: { ...config, [key]: merged } };
  }

  #below(count) {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * count);
  }

  #pick(choices) {
    return choices[this.#below(choices.length)];
  }

  #value(schema, depth) {
    if (schema === true) return 0;
    if (schema.$ref) return this.#someKeys(SCHEMA, depth, 2);
    const alternatives = schema.anyOf ?? schema.oneOf;
    if (alternatives) return this.#value(this.#pick(alternatives), depth);
    if (schema.enum || 'const' in schema) return this.#pick(schema.enum ?? [schema.const]);
    switch (this.#pick([schema.type ?? 'integer'].flat().filter((type) => type !== 'null'))) {
      case 'boolean':
        return this.#below(4) > 0;
      case 'integer':
      case 'number':
        return Math.min(Math.max(this.#pick(NUMBERS), schema.minimum ?? 0), schema.maximum ?? Infinity);
      case 'string':
        return this.#pick([this.#pick(this.#words), this.#pick(this.#words), '&'.repeat(1024), 'x'.repeat(150), '\u0007', '']);
      case 'array':
        return this.#list(schema, depth);
      case 'object':
        return schema.properties ? this.#someKeys(schema, depth, 4) : this.#table(schema, depth);
      default:
        return null;
    }
  }

  #count(depth) {
    return this.#pick(depth > 1 ? [1, 2] : [1, 1, 2, 5, 30, 250, 3000]);
  }

  #list(schema, depth) {
    const length = Math.min(Math.max(this.#count(depth), schema.minItems ?? 0), schema.maxItems ?? Infinity);
    const item = this.#value(schema.items ?? schema.prefixItems?.[0] ?? {}, depth + 1);
    const isNumbered = typeof item === 'string' && this.#below(2);
    return Array.from({ length }, (_, index) => (isNumbered ? `${item.slice(0, 1000)}${index}` : item));
  }

  #someKeys(schema, depth, most) {
    const all = Object.keys(schema.properties);
    const sizes = all.filter((key) => ['width', 'height', 'mapWidth', 'mapHeight', 'tilesKey'].includes(key));
    const keys = [...(schema.required ?? []), ...sizes, ...Array.from({ length: 1 + this.#below(most) }, () => this.#pick(all))];
    const value = (key) => (key === 'tilesKey' && this.#below(4) ? 'water' : this.#value(schema.properties[key], depth + 1));
    return Object.fromEntries(keys.map((key) => [key, value(key)]));
  }

  #table(schema, depth) {
    const value = this.#value(schema.additionalProperties ?? {}, depth + 1);
    const first = this.#below(this.#elements.length);
    const name = (index) => (index < this.#elements.length ? this.#elements.at(first - index) : `name${index}`);
    return Object.fromEntries(Array.from({ length: this.#count(depth) }, (_, index) => [name(index), value]));
  }
}
