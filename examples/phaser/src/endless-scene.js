import { addEndless, isChunk, propertiesOf } from 'tilewright/phaser';
import { hud } from './hud.js';
import { placeName } from './names.js';
import { FADE_MS, WorldScene } from './world-scene.js';
import { inPlainWords } from './world.js';

/** @import { EndlessView } from 'tilewright/phaser' */
/** @import { Hero } from './hero.js' */
/** @import { Trip } from './world-scene.js' */

/** How long the screen stays dark for a view that is not whole yet. */
const CURTAIN_MS = 2000;

/** The open air of an endless world. An interior is a map like any other, and is left to `WorldScene`. */
export class EndlessScene extends WorldScene {
  /** Only in the open air. @type {EndlessView | undefined} */
  outdoors;
  /** While the screen is dark, the milliseconds until it shows whatever is there. @type {number | undefined} */
  curtain;
  isHeldUp = false;
  isAtDoor = false;
  /** Of the building that the hero is in. @type {Set<string>} */
  floors = new Set();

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

    const outdoors = (this.outdoors = addEndless(this, this.world, place, trip));
    const hero = outdoors.addPlayer(this.addHero(outdoors.start, outdoors.cellSize.x));
    this.mapName = '';
    this.followChunk(outdoors, hero);

    // On whole pixels, no two patches can round their common edge differently.
    const target = { get x() { return Math.round(hero.x); }, get y() { return Math.round(hero.y); } };
    this.cameras.main.startFollow(target, true).setVisible(false);
    this.curtain = CURTAIN_MS;
    this.isWaiting = true;
  }

  update() {
    const { hero, outdoors } = this;
    if (!hero || !outdoors) return super.update();
    if (this.curtain !== undefined) this.raiseCurtain(outdoors.isReady ? 0 : this.curtain - this.game.loop.delta);
    if (this.isWaiting) return hero.stand();
    this.followChunk(outdoors, hero);
    hero.walk();
    this.explainHoldUp(outdoors.missingNear(hero, 1));

    const underfoot = outdoors.markersAt(hero);
    const door = underfoot.find(({ type }) => type === 'door');
    if (door && !this.isAtDoor) {
      // The interior knows the door's chunk, which need not be the one underfoot.
      if (door.properties.map) this.mapName = door.map;
      this.markers = underfoot;
      this.tryDoor(door);
    }
    this.isAtDoor = Boolean(door);
  }

  /** @param {EndlessView} outdoors @param {Hero} hero */
  followChunk(outdoors, hero) {
    const { x, y, place } = outdoors.chunkAt(hero);
    if (!place || place.name === this.mapName) return;
    outdoors.recentre();
    this.mapName = place.name;
    hud.showPlace(`${placeName(place.name, propertiesOf(place.data.properties))} (${x}, ${y})`);
  }

  /** @param {number} inMs */
  raiseCurtain(inMs) {
    this.curtain = inMs > 0 ? inMs : undefined;
    if (inMs > 0) return;
    this.cameras.main.setVisible(true).fadeIn(FADE_MS);
    this.isWaiting = false;
  }

  /** Says why the land ends, for as long as the hero stands at its end. @param {{ error?: unknown }[]} chunks Those that are missing there. */
  explainHoldUp([missing]) {
    if (missing?.error) hud.say(`The land ahead did not load, and is asked for again. ${inPlainWords(missing.error)}`);
    else if (missing) hud.say('The land ahead is slow to come…');
    else if (this.isHeldUp) hud.say('');
    this.isHeldUp = Boolean(missing);
  }
}
