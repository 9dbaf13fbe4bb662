// The mistakes that Phaser would report far from their cause, or not at all.

import { badArgument } from '../error.js';
import { isObject } from '../text.js';

/** @import * as Phaser from 'phaser' */
/** @import { Place } from './world.js' */

/** @param {Phaser.Scene} scene @param {Place} place @param {unknown} way */
export function checkPlace(scene, place, way) {
  if (!scene?.make) throw badArgument('the first argument must be a scene that has started', 'call this in create()');
  if (!(place?.sheets instanceof Map)) throw badArgument('that is not a place', 'give the result of `await world.load()`');
  if (!isObject(way)) throw badArgument('a way must be an object', 'give { from: door.map, link: door.properties.link }');
}

/** @param {Phaser.GameObjects.GameObject} player */
export function checkPlayer(player) {
  if (!player?.body) throw badArgument('the player has no body', "give the game `physics: { default: 'arcade' }`, and make it with `physics.add.sprite`");
}
