/** @import { Data } from './merge.mjs' */

/** @param {TiledObject} owner @param {Data} before @param {Data} after @param {Map<number, number>} [ids] Those that new objects have got. */
export function mergeProperties(owner, before, after, ids = new Map()) {
  /** @type {Data[][]} */
  const [old, own] = [before.properties || [], after.properties || []];
  for (const { name } of old) if (!own.some((other) => other.name === name)) owner.removeProperty(name);
  for (const { name, type, value, propertytype } of own) {
    // A roll changes only links, whose values are plain. Others may come back in another spelling.
    const was = old.find((other) => other.name === name);
    if (was && (was.value === value || !['string', 'int', 'bool'].includes(type))) continue;
    // Before Tiled 1.10, a colour becomes text and a whole float an int.
    if (propertytype) owner.setProperty(name, tiled.propertyValue(propertytype, value));
    else if (type === 'float' && owner.setFloatProperty) owner.setFloatProperty(name, value);
    else if (type === 'color' && owner.setColorProperty) owner.setColorProperty(name, value);
    else if (type === 'object') owner.setProperty(name, tiled.objectRef(ids.get(value) || value));
    else owner.setProperty(name, type === 'file' ? tiled.filePath(value) : value);
  }
}
