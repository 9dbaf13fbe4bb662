// Turns Tiled's XML into the form of its JSON, as far as the page reads that. A base map keeps its format.

/** @import { Json } from '../lib/json.js' */

const NUMBERS = new Set('id gid firstgid x y width height tilewidth tileheight columns margin spacing opacity'.split(' '));
const LAYERS = ['layer', 'objectgroup', 'group'];

/** A map or a tileset, in either of Tiled's forms. @param {string} text @returns {Json} */
export const parseTiled = (text) =>
  (text.trimStart().startsWith('<') ? fromElement(new DOMParser().parseFromString(text, 'text/xml').documentElement) : JSON.parse(text));

/** @param {Element} element @returns {Json} */
function fromElement(element) {
  /** @param {string[]} tags */
  const children = (...tags) => [...element.children].filter(({ tagName }) => tags.includes(tagName));
  /** @type {Json} */
  const own = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, NUMBERS.has(name) ? Number(value) : value]));
  const [data] = children('data');
  return {
    ...own,
    ...(data && { encoding: data.getAttribute('encoding'), compression: data.getAttribute('compression'), data: cellsOf(data) }),
    visible: own.visible !== '0',
    image: children('image').at(0)?.getAttribute('source') ?? undefined,
    properties: children('properties').flatMap((list) => [...list.children].map(propertyOf)),
    tileoffset: children('tileoffset').map(fromElement).at(0),
    tilesets: children('tileset').map(fromElement),
    tiles: children('tile').map(fromElement),
    objects: children('object').map(fromElement),
    objectgroup: element.tagName === 'tile' ? children('objectgroup').map(fromElement).at(0) : undefined,
    layers: ['map', 'group'].includes(element.tagName) ? children(...LAYERS).map(fromElement) : undefined,
  };
}

/** @param {Element} data */
function cellsOf(data) {
  const [encoding, text] = [data.getAttribute('encoding'), data.textContent?.trim() ?? ''];
  if (encoding) return encoding === 'csv' ? text.split(',').map(Number) : text;
  return [...data.children].map((tile) => Number(tile.getAttribute('gid')));
}

/** @param {Element} element */
function propertyOf(element) {
  const [type, text] = [element.getAttribute('type'), element.getAttribute('value') ?? element.textContent];
  return { name: element.getAttribute('name'), value: type === 'bool' ? text === 'true' : type === 'int' || type === 'float' ? Number(text) : text };
}
