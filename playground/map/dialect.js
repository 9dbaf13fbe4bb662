// What a map's layers mean to a player: by our keywords, or for a user's own game also by the ways of docs/dialects.md.

import { areaOf, GID_BITS, property } from './tiled.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Layer, LoadedMap } from './tiled.js' */

const SOLID_NAME = /(?<!\b(no|non|not)[\W_]*)(collision|collide|solid|blocked|blocking|obstacle)/i;
const SOLID_PROPERTIES = ['collides', 'collide', 'collision', 'solid', 'blocked'];
const ABOVE_NAME = /(^|[^a-z])(above|over|overhead|fringe|roofs?|top|foreground)($|[^a-z])/i;

/** @param {Json} config @returns {boolean} */
export const hasDrawnBase = ({ baseMap }) => typeof baseMap === 'string' || (Boolean(baseMap) && hasDrawnBase(baseMap));

/** Nothing if the config's maps say everything by our keywords. @param {Json} whole @returns {Json | undefined} */
export const dialectOf = (whole) => (hasDrawnBase(whole) || whole.dialect ? { ...whole.dialect } : undefined);

/** @param {Layer} layer @param {string[] | undefined} listed @param {RegExp} guess */
const isNamed = ({ name, groups }, listed, guess) => [name, ...groups].some((own) => listed?.includes(own) || guess.test(own));

/** @param {Layer} layer @param {Json | undefined} dialect */
export const isAbovePlayer = (layer, dialect) => layer.name.includes('over-player') || Boolean(dialect && isNamed(layer, dialect.aboveLayers, ABOVE_NAME));

/** 1 for each cell that a player cannot enter. @param {LoadedMap} loaded @param {Json | undefined} dialect */
export function blockedCells({ map, tileOf }, dialect) {
  const blocked = new Uint8Array(map.width * map.height);
  // A map that was written in a dialect says so, and then nothing else on it is solid.
  const only = property(map, 'solidLayer');
  /** @param {number} gid */
  const isSolidTile = (gid) => {
    const tile = tileOf(gid & GID_BITS);
    return tile && (tile.hasShape || [dialect?.solidProperty, ...SOLID_PROPERTIES].some((name) => property(tile, name) === true));
  };
  for (const layer of map.layers) {
    const isSolid = only ? layer.name === only : dialect ? isNamed(layer, dialect.solidLayers, SOLID_NAME) : layer.name.includes('collisions');
    if (isSolid || (dialect && !only)) layer.data?.forEach((gid, cell) => gid && (isSolid || isSolidTile(gid)) && (blocked[cell] = 1));
    for (const { x, y, width, height } of isSolid ? layer.objects?.map((object) => areaOf(map, object)) ?? [] : []) {
      const [left, right] = [x, x + width].map((edge) => Math.max(0, Math.min(map.width, Math.round(edge))));
      for (let row = Math.max(0, Math.round(y)); row < Math.min(map.height, Math.round(y + height)); row++) {
        blocked.fill(1, row * map.width + left, row * map.width + right);
      }
    }
  }
  return blocked;
}
