// The keys and locks of links, and those of drawn maps, are markers without art. These stand in.

import { DEPTHS } from 'tilewright/phaser';
import { paint } from './hero-art.js';

/** @import { Marker } from 'tilewright/phaser' */

/** @type {Record<string, string>} */
const ART = {
  key: `
    .oooo.......
    oFFffo......
    oFooffoooooo
    ofooffFFfffo
    offffSoofofo
    .oSSSo.oSoSo
    ..ooo..ooooo`,
  lock: `
    ...oooo...
    ..oLLLBo..
    .oLooooBo.
    .oLo..oBo.
    oooooooooo
    oFFffffffo
    oFffoofffo
    offfooffSo
    offffoffSo
    oSSSSSSSSo
    oooooooooo`,
};

/** @param {Phaser.Scene} scene @param {Marker} marker A key or a lock. */
export function addStandIn({ textures, add }, { type, area }) {
  if (!textures.exists(type)) {
    const rows = ART[type].trim().split(/\s+/);
    const texture = /** @type {Phaser.Textures.CanvasTexture} */ (textures.createCanvas(type, rows[0].length, rows.length));
    paint(texture.context, ART[type], 0, 0, false);
    texture.refresh();
  }
  // A key may lie behind a tree, so it goes over the roofs.
  return add.image(area.centerX, area.centerY, type).setDepth(type === 'key' ? DEPTHS.roofs + 1 : DEPTHS.entities);
}
