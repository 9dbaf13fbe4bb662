import { checkPlace, checkPlayer } from './checks.js';
import { createEntities, createLayers, DEPTHS, makeTilemap } from './layers.js';
import { arrivalOf, markersOf, startOn } from './markers.js';
import { isWall } from './tiled.js';

/** @import * as Phaser from 'phaser' */
/** @import { Start, Way } from './markers.js' */
/** @import { Place } from './world.js' */
/** @typedef {Phaser.GameObjects.GameObject & { x: number, y: number, setDepth(depth: number): unknown }} Player */

/** One map in a scene. It goes when the scene shuts down. */
export class MapView {
  #scene;
  #name;
  /** @type {Phaser.Physics.Arcade.Collider[]} */
  #colliders = [];

  /** @param {Phaser.Scene} scene @param {Place} place @param {Way} way */
  constructor(scene, place, way) {
    this.#scene = scene;
    this.#name = place.name;
    this.tilemap = makeTilemap(scene, place.name, place);
    this.layers = createLayers(this.tilemap);
    /** The layers whose tiles block. */
    this.walls = this.layers.filter((layer) => isWall(layer.layer)).map((layer) => layer.setCollisionByExclusion([-1]));
    /** A sprite for each entity that shows a tile, with the entity's name. */
    this.entities = createEntities(this.tilemap);
    this.markers = markersOf(place.data);
    /** Where the player appears. @type {Start} */
    this.start = startOn(place.data, arrivalOf(this.markers, way)) ?? { x: 0, y: 0, facing: 'down' };
    scene.events.once('shutdown', this.#leaveCache, this);
  }

  /** Draws it between the ground and the roofs, and stops it at walls and at the map's edge. @template {Player} T @param {T} player */
  addPlayer(player) {
    checkPlayer(player);
    const { physics } = this.#scene;
    physics.world.setBounds(0, 0, this.tilemap.widthInPixels, this.tilemap.heightInPixels);
    /** @type {Phaser.Physics.Arcade.Body} */ (player.body).setCollideWorldBounds(true);
    this.#colliders.push(...this.walls.map((layer) => physics.add.collider(player, layer)));
    player.setDepth(DEPTHS.player);
    return player;
  }

  /** Keeps a camera on the map, at its size and zoom of now. A room that is smaller than the view stands in its middle. */
  boundCamera(camera = this.#scene.cameras.main) {
    const { widthInPixels: width, heightInPixels: height } = this.tilemap;
    const [spareX, spareY] = [Math.max(0, camera.displayWidth - width), Math.max(0, camera.displayHeight - height)];
    camera.setBounds(-Math.floor(spareX / 2), -Math.floor(spareY / 2), width + spareX, height + spareY);
  }

  /** Each has this map's name as `map`, which is the `from` of the way through a door. @param {{ x: number, y: number }} point Such as the player. */
  markersAt({ x, y }) {
    return this.markers.filter(({ area }) => area.contains(x, y)).map((marker) => ({ ...marker, map: this.#name }));
  }

  /** Takes it out of a scene that goes on. */
  destroy() {
    this.#scene.events.off('shutdown', this.#leaveCache, this);
    this.#leaveCache();
    for (const part of [...this.#colliders.splice(0), this.entities, this.tilemap]) part.destroy();
  }

  #leaveCache() {
    this.#scene.cache.tilemap.remove(this.#name);
  }
}

/**
 * Puts a map into a scene, with its sheets, walls and depths.
 * @param {Phaser.Scene} scene @param {Place} place @param {Way} [way] By which the player comes. Without it, play starts at the spawn.
 */
export function addMap(scene, place, way = {}) {
  checkPlace(scene, place, way);
  return new MapView(scene, place, way);
}
