import { hud } from '../hud.js';
import { arrivalOf } from '../markers.js';
import { placeName } from '../names.js';
import { propertiesOf, startingCell } from '../tiled.js';
import { FADE_MS, WorldScene } from '../world-scene.js';
import { chunkName, isChunk } from '../world.js';
import { grown } from './area.js';
import { Chunks } from './chunks.js';
import { Land } from './land.js';
import { Walls } from './walls.js';

/** @import { Hero } from '../hero.js' */
/** @import { Trip } from '../markers.js' */
/** @import { Grid, World } from '../world.js' */
/** @import { Area } from './area.js' */
/** @import { Chunk } from './chunks.js' */

/** How long the screen stays dark for a view that is not whole yet. */
const CURTAIN_MS = 2000;

/** The open air of an endless world. An interior is a map like any other, and is left to `WorldScene`. */
export class EndlessScene extends WorldScene {
  /** Only in the open air. @type {{ land: Land, walls: Walls } | undefined} */
  outdoors;
  /** The world's cell that lies at the scene's 0, 0. */
  origin = { x: 0, y: 0 };
  cellSize = { x: 1, y: 1 };
  /** The version of `chunks` that the markers are from. */
  markersVersion = -1;
  /** While the screen is dark, the milliseconds until it shows whatever is there. @type {number | undefined} */
  curtain;
  isHeldUp = false;
  /** Of the building that the hero is in. @type {Set<string>} */
  floors = new Set();

  /** @param {World} world @param {Grid} grid */
  constructor(world, grid) {
    super(world);
    // They outlast a visit to a house, so the way out needs no service.
    this.chunks = new Chunks(world, grid);
  }

  /** @param {Trip} trip */
  create(trip) {
    const { place } = trip;
    this.outdoors = undefined;
    if (!isChunk(place)) {
      this.floors.add(place.name);
      return super.create(trip);
    }
    for (const name of this.floors) this.world.forget(name);
    this.floors.clear();

    const chunk = this.chunks.add(place);
    this.cellSize = { x: place.data.tilewidth, y: place.data.tileheight };
    this.origin = { x: chunk.area.left, y: chunk.area.top };
    this.mapName = '';
    this.readMarkers();
    const { x, y, facing } = this.findStart(chunk, trip);
    const hero = this.addHero(x - this.origin.x * this.cellSize.x, y - this.origin.y * this.cellSize.y, facing, this.cellSize.x);
    hero.setCollideWorldBounds(false);
    this.outdoors = { land: new Land(this, this.chunks), walls: new Walls(hero, this.cellSize.x, this.cellSize.y) };
    this.followChunk(hero);

    // On whole pixels, no two patches can round their common edge differently.
    const target = { get x() { return Math.round(hero.x); }, get y() { return Math.round(hero.y); } };
    this.cameras.main.startFollow(target, true).setVisible(false);
    this.curtain = CURTAIN_MS;
    this.isWaiting = true;
  }

  update() {
    const { hero, outdoors, chunks } = this;
    if (!hero || !outdoors) return super.update();
    if (!this.isWaiting) this.followChunk(hero);
    const feet = { x: this.origin.x * this.cellSize.x + hero.x, y: this.origin.y * this.cellSize.y + hero.y };
    const view = this.areaAround(feet, this.cameras.main.width, this.cameras.main.height);
    chunks.update(view);
    outdoors.land.update(view, this.origin);
    outdoors.walls.update((x, y) => outdoors.land.isBlocked(this.origin.x + x, this.origin.y + y));
    if (this.markersVersion !== chunks.version) this.readMarkers();
    if (this.curtain !== undefined) this.raiseCurtain(outdoors.land.covers(view) ? 0 : this.curtain - this.game.loop.delta);
    if (this.isWaiting) return hero.stand();
    hero.walk();
    this.explainHoldUp(grown(this.areaAround(feet, 1, 1), 1));
    this.stepOn(feet);
  }

  /** In the world's pixels. @param {Chunk} chunk @param {Trip} trip */
  findStart({ place, area, markers }, trip) {
    // After turning back at a door, the doorstep may lie in the next chunk.
    const start = arrivalOf(this.markers, trip) ?? markers.find(({ type }) => type === 'spawn');
    if (start) return { x: start.area.centerX, y: start.area.centerY, facing: start.properties.facing };
    const { width, tilewidth, tileheight } = place.data;
    const cell = startingCell(place.data) ?? 0;
    return { x: (area.left + (cell % width) + 0.5) * tilewidth, y: (area.top + Math.floor(cell / width) + 0.5) * tileheight, facing: 'down' };
  }

  /** A marker may reach past its chunk, so those of all chunks count. */
  readMarkers() {
    this.markersVersion = this.chunks.version;
    this.markers = [];
    this.triggers.clear();
    for (const { place, markers } of this.chunks.loaded.values()) {
      this.markers.push(...markers);
      for (const door of markers.filter(({ type }) => type === 'door')) {
        this.triggers.set(door, () => {
          // The interior knows the door's chunk, which need not be the one underfoot.
          if (door.properties.map) this.mapName = place.name;
          this.tryDoor(door);
        });
      }
    }
  }

  /** Moves the scene's 0, 0 to the hero's chunk. Phaser draws with 32-bit numbers, which miss pixels far from it. @param {Hero} hero */
  followChunk(hero) {
    const { origin, cellSize, chunks: { grid, loaded } } = this;
    const [x, y] = [origin.x + hero.x / cellSize.x, origin.y + hero.y / cellSize.y].map((cell) => Math.floor(cell / grid.chunkSize));
    const chunk = loaded.get(chunkName(grid, x, y));
    if (!chunk || chunk.place.name === this.mapName) return;
    const { place, area } = chunk;
    hero.x += (origin.x - area.left) * cellSize.x;
    hero.y += (origin.y - area.top) * cellSize.y;
    this.origin = { x: area.left, y: area.top };
    this.mapName = place.name;
    hud.showPlace(`${placeName(place.name, propertiesOf(place.data.properties))} (${x}, ${y})`);
  }

  /** @param {{ x: number, y: number }} middle @param {number} width @param {number} height All in pixels. @returns {Area} */
  areaAround({ x, y }, width, height) {
    const { x: across, y: down } = this.cellSize;
    return {
      left: Math.floor((x - width / 2) / across),
      top: Math.floor((y - height / 2) / down),
      right: Math.ceil((x + width / 2) / across),
      bottom: Math.ceil((y + height / 2) / down),
    };
  }

  /** @param {number} inMs */
  raiseCurtain(inMs) {
    this.curtain = inMs > 0 ? inMs : undefined;
    if (inMs > 0) return;
    this.cameras.main.setVisible(true).fadeIn(FADE_MS);
    this.isWaiting = false;
  }

  /** Says why the land ends, for as long as the hero stands at its end. @param {Area} nearby */
  explainHoldUp(nearby) {
    const [missing] = this.chunks.missing(nearby);
    const problem = missing && this.chunks.awaited.get(missing.name)?.problem;
    if (missing) hud.say(problem ? `The land ahead did not load, and is asked for again. ${problem}` : 'The land ahead is slow to come…');
    else if (this.isHeldUp) hud.say('');
    this.isHeldUp = Boolean(missing);
  }
}
