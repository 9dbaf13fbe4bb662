// The parts of Tiled's JSON format that tilesets and maps share.

/** @typedef {Record<string, string | number | boolean>} Properties */

export const FORMAT_VERSION = '1.8';

/**
 * The `properties` member of a Tiled object, to be spread into it; nothing if there are none.
 * @param {Properties} values
 */
export function propertyList(values = {}) {
  const properties = Object.entries(values).map(([name, value]) => {
    const type = typeof value === 'string' ? 'string' : typeof value === 'boolean' ? 'bool' : 'int';
    return { name, type, value };
  });
  return properties.length > 0 ? { properties } : {};
}

/**
 * Indented JSON in which small things, such as a property or a row of cells, take one line.
 * @param {unknown} document
 */
export function toJson(document) {
  return `${format(document, '', Infinity)}\n`;
}

/** @param {unknown} value @param {string} indent @param {number} rowLength @returns {string} */
function format(value, indent, rowLength) {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return flat;
  const inner = `${indent} `;
  if (Array.isArray(value) && value.length > rowLength) {
    const rows = Array.from({ length: value.length / rowLength }, (_, i) =>
      value.slice(i * rowLength, (i + 1) * rowLength));
    return `[\n${rows.map((row) => inner + row.join(',')).join(',\n')}\n${indent}]`;
  }
  if (flat.length <= 100) return flat;
  if (Array.isArray(value)) return `[\n${value.map((item) => inner + format(item, inner, Infinity)).join(',\n')}\n${indent}]`;
  const width = 'width' in value ? Number(value.width) : Infinity;
  const members = Object.entries(value).map(([key, member]) =>
    `${inner}"${key}": ${format(member, inner, key === 'data' ? width : Infinity)}`);
  return `{\n${members.join(',\n')}\n${indent}}`;
}
