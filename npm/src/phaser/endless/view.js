import { badArgument } from '../../error.js';
import { checkPlace, checkPlayer } from '../checks.js';
import { DEPTHS } from '../layers.js';
import { Area, arrivalOf, startOn } from '../markers.js';
import { isChunk } from '../tiled.js';
import { Chunks } from './chunks.js';
import { Land } from './land.js';
import { Walls } from './walls.js';

/** @import * as Phaser from 'phaser' */
/** @import { Player } from '../map-view.js' */
/** @import { Marker, Start, Way } from '../markers.js' */
/** @import { Place, World } from '../world.js' */
/** @typedef {{ x: number, y: number }} Point */

/** They outlast a scene, so that the way out of a house waits for nothing. @type {WeakMap<World, Chunks>} */
const chunksOf = new WeakMap();

/** The open air of an endless world in a scene. It loads ahead of the player, or else of the camera, and drops what is behind. */
export class EndlessView {
  #scene;
  /** @type {Player | undefined} */
  #player;
  /** @type {Walls | undefined} */
  #walls;

  /** @param {Phaser.Scene} scene @param {World} world @param {Place} place @param {Way} way */
  constructor(scene, world, place, way) {
    this.#scene = scene;
    this.chunks = chunksOf.get(world) ?? new Chunks(world);
    chunksOf.set(world, this.chunks);
    this.land = new Land(scene, this.chunks);
    this.cellSize = { x: place.data.tilewidth, y: place.data.tileheight };
    const { area } = this.chunks.add(place);
    /** The world's cell that lies at the scene's 0, 0: at first, the top left of the chunk that was given. */
    this.origin = { x: area.left, y: area.top };
    // A doorstep may lie in the chunk next to its door.
    const arrival = arrivalOf([...this.chunks.loaded.values()].flatMap(({ markers }) => markers), way);
    /** Where the player appears. @type {Start} */
    this.start = startOn(place.data, arrival && this.#inScene(arrival)) ?? { x: 0, y: 0, facing: 'down' };
    scene.cameras.main.centerOn(this.start.x, this.start.y);
    scene.events.on('update', this.#update, this).once('shutdown', this.#stop, this);
  }

  /** Draws it between the ground and the roofs, and stops it at walls and where a chunk has not come. @template {Player} T @param {T} player */
  addPlayer(player) {
    checkPlayer(player);
    /** @type {Phaser.Physics.Arcade.Body} */ (player.body).setCollideWorldBounds(false);
    this.#walls?.destroy();
    [this.#player, this.#walls] = [player, new Walls(player, this.cellSize.x, this.cellSize.y)];
    player.setDepth(DEPTHS.player);
    return player;
  }

  /** Frees a camera of the bounds that a room gave it. */
  boundCamera(camera = this.#scene.cameras.main) {
    camera.removeBounds();
  }

  /** Each has the name of its chunk as `map`, which is the `from` of the way through a door. @param {Point} point Such as the player. */
  markersAt(point) {
    const { x, y } = this.#inWorld(point);
    return [...this.chunks.loaded.values()].flatMap(({ place, markers }) => (
      markers.filter(({ area }) => area.contains(x, y)).map((marker) => ({ ...this.#inScene(marker), map: place.name }))));
  }

  /** Where it is in the world, in chunks, and that chunk if it has come. @param {Point} point */
  chunkAt(point) {
    const { x, y } = this.#inWorld(point);
    const [column, row] = [x / this.cellSize.x, y / this.cellSize.y].map((cell) => Math.floor(cell / this.chunks.grid.chunkSize));
    return { x: column, y: row, place: this.chunks.loaded.get(String(this.chunks.world.chunkName(column, row)))?.place };
  }

  /** Whether all that is in view has come and is built. */
  get isReady() {
    return this.land.covers(this.#view());
  }

  /** The chunks within so many cells of a point that have not come, each with why if it has failed. @param {Point} point @param {number} cells */
  missingNear(point, cells) {
    const area = this.#cellsAround(point, 2 * cells * this.cellSize.x, 2 * cells * this.cellSize.y);
    return this.chunks.missing(area).map(({ name }) => ({ name, error: this.chunks.awaited.get(name)?.error }));
  }

  /**
   * Moves the scene's 0, 0 to the player's chunk, and the player with it. Phaser draws with 32-bit numbers, which miss pixels
   * some thousand chunks away. Gives the pixels by which the game must move its other things.
   */
  recentre() {
    const { x, y } = this.chunkAt(this.#player ?? { x: 0, y: 0 });
    const origin = { x: x * this.chunks.grid.chunkSize, y: y * this.chunks.grid.chunkSize };
    const shift = { x: (this.origin.x - origin.x) * this.cellSize.x, y: (this.origin.y - origin.y) * this.cellSize.y };
    if (this.#player && (shift.x || shift.y)) {
      this.origin = origin;
      this.#player.x += shift.x;
      this.#player.y += shift.y;
      this.#update();
    }
    return shift;
  }

  /** Takes it out of a scene that goes on. */
  destroy() {
    this.#stop();
    this.#walls?.destroy();
    this.land.destroy();
  }

  #stop() {
    this.#scene.events.off('update', this.#update, this).off('shutdown', this.#stop, this);
  }

  #update() {
    const view = this.#view();
    this.chunks.update(view);
    this.land.update(view, this.origin);
    this.#walls?.update((x, y) => this.land.isBlocked(this.origin.x + x, this.origin.y + y));
  }

  #view() {
    const { width, height, zoom, scrollX, scrollY } = this.#scene.cameras.main;
    return this.#cellsAround(this.#player ?? { x: scrollX + width / 2, y: scrollY + height / 2 }, width / zoom, height / zoom);
  }

  /** @param {Point} middle @param {number} width @param {number} height All in the scene's pixels. */
  #cellsAround(middle, width, height) {
    const [{ x, y }, { x: across, y: down }] = [this.#inWorld(middle), this.cellSize];
    return {
      left: Math.floor((x - width / 2) / across),
      top: Math.floor((y - height / 2) / down),
      right: Math.ceil((x + width / 2) / across),
      bottom: Math.ceil((y + height / 2) / down),
    };
  }

  /** @param {Point} point */
  #inWorld({ x, y }) {
    return { x: this.origin.x * this.cellSize.x + x, y: this.origin.y * this.cellSize.y + y };
  }

  /** @param {Marker} marker @returns {Marker} */
  #inScene(marker) {
    const [{ x, y, width, height }, zero] = [marker.area, this.#inWorld({ x: 0, y: 0 })];
    return { ...marker, area: new Area(x - zero.x, y - zero.y, width, height) };
  }
}

/**
 * Puts an endless world into a scene, from one of its chunks on.
 * @param {Phaser.Scene} scene @param {World} world @param {Place} place @param {Way} [way] By which the player comes.
 */
export function addEndless(scene, world, place, way = {}) {
  if (!world?.manifest) throw badArgument('the arguments are the scene, the world and a place');
  checkPlace(scene, place, way);
  if (!world.manifest.endless || !isChunk(place)) throw badArgument(`"${place.name}" is not a chunk of that world`, 'any other map is for addMap');
  return new EndlessView(scene, world, place, way);
}
