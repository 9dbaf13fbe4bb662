import * as Phaser from 'phaser';
import { addMap, propertiesOf } from 'tilewright/phaser';
import { playAnotherSeed } from './choice.js';
import { controls } from './controls.js';
import { waitAtDoor } from './doorstep.js';
import { Hero } from './hero.js';
import { hud } from './hud.js';
import { addStandIn } from './lock-art.js';
import { elementsAt, erase, liesOnArt } from './markers.js';
import { inWords, lockName, placeName } from './names.js';
import { explain, findGoals, hasSeeds } from './world.js';

/** @import { MapView, Marker, Place, Start, Way, World } from 'tilewright/phaser' */
/** @typedef {Way & { place: Place }} Trip */

export const FADE_MS = 160;
/** @type {Record<string, string>} */
const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };

/** One map at a time. Going through a door restarts the scene with the map behind it. */
export class WorldScene extends Phaser.Scene {
  /** Both hold the names of locks, and last from map to map. @type {Set<string>} */
  keysFound = new Set();
  /** @type {Set<string>} */
  locksOpened = new Set();
  /** Each by its map and its place there. @type {Set<string>} */
  secretsFound = new Set();
  /** By the names of their maps. @type {Set<string>} */
  goalsReached = new Set();
  /** @type {Awaited<ReturnType<typeof findGoals>> | undefined} */
  goals;
  mapName = '';
  /** @type {MapView | undefined} */
  view;
  /** @type {Hero | undefined} */
  hero;
  /** While a map loads or a question is open, the hero stands still. */
  isWaiting = false;
  /** @type {Marker[]} */
  markers = [];
  /** What happens when the hero steps on a marker. @type {Map<Marker, () => void>} */
  triggers = new Map();
  /** @type {Marker | undefined} */
  underfoot;

  /** @param {World} world */
  constructor(world) {
    super();
    this.world = world;
  }

  /** @param {Trip} trip */
  create(trip) {
    const { place } = trip;
    this.mapName = place.name;
    this.isWaiting = false;
    this.triggers.clear();
    const view = (this.view = addMap(this, place, trip));
    const { tilemap: map, markers } = view;
    this.markers = markers;
    const hero = view.addPlayer(this.addHero(view.start, map.tileWidth));
    for (const marker of markers) this.addMarker(map, marker, hero);
    this.cameras.main.startFollow(hero, true).fadeIn(FADE_MS);
    hud.showPlace(placeName(place.name, propertiesOf(map.properties)));
  }

  update() {
    const { hero } = this;
    if (!hero) return;
    // The screen may have been turned.
    this.view?.boundCamera();
    if (this.isWaiting) return hero.stand();
    hero.walk();
    this.stepOn(hero);
  }

  /** @param {Start} start @param {number} cellSize */
  addHero({ x, y, facing }, cellSize) {
    // The door is right behind the hero, and on stairs the key that led here also leads back.
    controls.ignore(OPPOSITE[facing]);
    this.hero = new Hero(this, x, y, facing, cellSize);
    return this.hero;
  }

  /** @param {{ x: number, y: number }} feet */
  stepOn({ x, y }) {
    const marker = [...this.triggers.keys()].find(({ area }) => area.contains(x, y));
    if (marker && marker !== this.underfoot) this.triggers.get(marker)?.();
    this.underfoot = marker;
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Hero} hero */
  addMarker(map, marker, hero) {
    const { type } = marker;
    if (type === 'key') this.addKey(map, marker);
    else if (type === 'lock') this.addLock(map, marker, hero);
    else if (type === 'secret') this.addSecret(map, marker, hero);
    else if (type === 'one-way') this.addOneWay(marker, hero);
    else if (type === 'goal') this.triggers.set(marker, () => this.reachGoal());
    else if (type === 'door') this.triggers.set(marker, () => this.tryDoor(marker));
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker */
  addKey(map, marker) {
    const { lock } = marker.properties;
    const hide = this.show(map, marker);
    if (this.keysFound.has(lock)) return hide();
    this.triggers.set(marker, () => {
      this.triggers.delete(marker);
      this.keysFound.add(lock);
      hide();
      this.report(lockName(lock) ? `You pick up the ${lockName(lock)} key.` : 'You pick up a key.');
    });
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Hero} hero */
  addLock(map, marker, hero) {
    const { lock } = marker.properties;
    const hide = this.show(map, marker);
    if (this.locksOpened.has(lock)) return hide();
    const key = lockName(lock) ? `The ${lockName(lock)} key` : 'Its key';
    const gate = this.addBarrier(marker, hero, () => {
      if (!this.keysFound.has(lock)) return hud.say(`Locked. ${key} must be somewhere.`);
      gate.destroy();
      this.locksOpened.add(lock);
      hide();
      this.report('The key turns, and stays in the lock.');
    });
  }

  /** Draws a key or a lock if the map does not. Gives what takes it away. @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker */
  show(map, marker) {
    // The lock of a link lies on a building or on stairs, which must stay.
    const isOfLink = this.world.manifest.links?.some(({ lock }) => lock === marker.properties.lock);
    if (!isOfLink && liesOnArt(map, marker, this.markers)) return () => erase(map, marker, this.markers);
    const standIn = addStandIn(this, marker);
    return () => standIn.destroy();
  }

  /** It is found by walking into it. @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Hero} hero */
  addSecret(map, marker, hero) {
    const secret = `${this.mapName} ${marker.area.x} ${marker.area.y}`;
    if (this.secretsFound.has(secret)) return erase(map, marker, this.markers);
    const wall = this.addBarrier(marker, hero, () => {
      wall.destroy();
      this.secretsFound.add(secret);
      erase(map, marker, this.markers);
      hud.say('The stones give way: a secret door!');
    });
  }

  /** Only the side that it leads to is solid. @param {Marker} marker @param {Hero} hero */
  addOneWay(marker, hero) {
    const { toward } = marker.properties;
    const ledge = this.addBarrier(marker, hero, () => {
      if (hero.facing === OPPOSITE[toward]) hud.say('This way can only be taken from the other side.');
    });
    const { checkCollision } = /** @type {Phaser.Physics.Arcade.StaticBody} */ (ledge.body);
    Object.assign(checkCollision, { up: false, down: false, left: false, right: false, [toward]: true });
  }

  /** These markers have no collision tiles: shutting them is the game's business. @param {Marker} marker @param {Hero} hero @param {() => void} onBump */
  addBarrier({ area }, hero, onBump) {
    const barrier = this.physics.add.existing(this.add.zone(area.centerX, area.centerY, area.width, area.height), true);
    this.physics.add.collider(hero, barrier, onBump);
    return barrier;
  }

  /** Tells of a change in the keys that are held. @param {string} message */
  report(message) {
    hud.say(message);
    hud.showKeys([...this.keysFound].filter((lock) => !this.locksOpened.has(lock)).map(lockName));
  }

  /** A door with no map is a building's, or else the map's own entrance. @param {Marker} door */
  tryDoor(door) {
    if (door.properties.map) return void this.leaveFor(door.properties.map, door.properties.link);
    const [building] = elementsAt(this.markers, door);
    hud.say(building
      ? `The ${inWords(building.name)} is shut for good. There is no way in, and no key to find.`
      : `The road ends here.${hasSeeds ? ' To travel on, choose another world or seed above.' : ''}`);
  }

  async reachGoal() {
    this.goalsReached.add(this.mapName);
    this.isWaiting = true;
    try {
      this.goals ??= await findGoals(this.world);
      const left = this.goals.filter(({ map }) => !this.goalsReached.has(map));
      if (left.length === 0) return this.win();
      hud.say(`You have reached a goal. Still to find: ${left.map(({ title }) => title).join('; ')}.`);
    } catch (error) {
      hud.say(`${explain(error)} Step on the goal again.`);
    }
    this.isWaiting = false;
  }

  win() {
    const walkOn = () => (this.isWaiting = false);
    const { size } = this.locksOpened;
    const locks = size > 0 ? `, past ${size} ${size === 1 ? 'lock' : 'locks'}` : '';
    const title = `You have reached ${this.goalsReached.size > 1 ? 'every' : 'the'} goal!`;
    const text = `You found the way to the end${locks}.`;
    if (!hasSeeds) return hud.ask(title, text, { 'Keep exploring': walkOn });
    hud.ask(title, `${text} Every seed has a new way to find.`, {
      'Play another seed': () => {
        walkOn(); // Back may return to this very scene.
        playAnotherSeed();
      },
      'Keep exploring': walkOn,
    });
  }

  /** @param {string} to @param {string} [link] */
  async leaveFor(to, link) {
    this.isWaiting = true;
    const place = await waitAtDoor(this.world, to);
    // To turn back is to come out of that door.
    const trip = place ? { place, from: this.mapName, link } : { place: await this.world.load(this.mapName), from: to, link };
    hud.dismiss();
    hud.say('');
    this.cameras.main.fadeOut(FADE_MS).once('camerafadeoutcomplete', () => this.scene.restart(trip));
  }
}
