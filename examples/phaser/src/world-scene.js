import Phaser from 'phaser';
import { Hero } from './hero.js';
import { hud } from './hud.js';
import { erase, markersOf, propertiesOf } from './markers.js';

/** @typedef {import('./markers.js').Marker} Marker */

const DEPTH = { ground: 0, hero: 1, roofs: 2 };
const FADE_MS = 160;

/** One map at a time. Going through a door restarts the scene with the map behind it. */
export class WorldScene extends Phaser.Scene {
  /** The names of the locks whose keys the hero carries. @type {Set<string>} */
  keysHeld = new Set();
  /** The keys taken and the locks opened, which stay gone when the hero comes back. @type {Set<string>} */
  gone = new Set();
  /** @type {{ to: string, from?: string }} */
  trip = { to: '' };
  /** Absent between maps. @type {Hero | undefined} */
  hero;
  /** What happens when the hero steps on a marker. @type {Map<Marker, () => void>} */
  triggers = new Map();

  /** @param {WorldScene['trip']} trip */
  init(trip) {
    this.trip = trip;
    this.triggers.clear();
  }

  preload() {
    const { to } = this.trip;
    this.load.on('loaderror', (/** @type {Phaser.Loader.File} */ file) => hud.say(`Cannot load ${file.src}`));
    // Phaser does not fetch a map's sheets by itself. Whatever it has loaded before, it skips.
    this.load.once(`filecomplete-tilemapJSON-${to}`, () => {
      for (const { image } of this.cache.tilemap.get(to).data.tilesets) this.load.image(image, encodeURIComponent(image));
    });
    this.load.tilemapTiledJSON(to, `${encodeURIComponent(to)}.json`);
  }

  create() {
    const { to, from } = this.trip;
    if (!this.cache.tilemap.has(to)) return;
    const map = this.make.tilemap({ key: to });
    const markers = markersOf(map);
    const start = markers.find(({ type, properties }) => type === 'arrival' && properties.from === from)
      ?? markers.find(({ type }) => type === 'spawn');
    if (!start) return hud.say('This map has nowhere to stand.');

    const hero = new Hero(this, start.area.centerX, start.area.centerY, start.properties.facing, map.tileWidth);
    this.hero = hero.setDepth(DEPTH.hero);
    this.addLayers(map, hero);
    for (const marker of markers) this.addMarker(map, marker, hero);
    this.follow(map, hero);
    hud.showPlace(propertiesOf(map.properties).mapTitle ?? to);
  }

  update() {
    const { hero } = this;
    if (!hero) return;
    hero.walk();
    for (const [marker, act] of this.triggers) {
      if (!marker.area.contains(hero.x, hero.y)) continue;
      this.triggers.delete(marker);
      act();
    }
  }

  /** A layer's name says how it treats the player. @param {Phaser.Tilemaps.Tilemap} map @param {Hero} hero */
  addLayers(map, hero) {
    for (const { name, image } of this.cache.tilemap.get(this.trip.to).data.tilesets) map.addTilesetImage(name, image);
    for (const { name } of map.layers) {
      const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(name, map.tilesets));
      layer.setDepth(name.includes('over-player') ? DEPTH.roofs : DEPTH.ground);
      if (name.includes('collisions')) this.physics.add.collider(hero, layer.setCollisionByExclusion([-1]));
    }
    this.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {Marker} marker @param {Hero} hero */
  addMarker(map, marker, hero) {
    const { type, area, properties } = marker;
    const id = `${this.trip.to}/${marker.id}`;
    /** @param {string} message */
    const remove = (message) => {
      this.gone.add(id);
      erase(map, marker);
      hud.say(message);
      hud.showKeys(this.keysHeld);
    };

    if (this.gone.has(id)) {
      erase(map, marker);
    } else if (type === 'door' && properties.map) {
      this.triggers.set(marker, () => this.leaveFor(properties.map));
    } else if (type === 'goal') {
      this.triggers.set(marker, () => hud.say('You have reached the goal. Try another seed!'));
    } else if (type === 'key') {
      this.triggers.set(marker, () => {
        this.keysHeld.add(properties.lock);
        remove('You pick up a key.');
      });
    } else if (type === 'lock') {
      // A lock has no collision tiles: shutting it is the game's business.
      const gate = this.physics.add.existing(this.add.zone(area.centerX, area.centerY, area.width, area.height), true);
      this.physics.add.collider(hero, gate, () => {
        if (!this.keysHeld.has(properties.lock)) return hud.say('Locked. Its key must be somewhere.');
        gate.destroy();
        remove('The lock opens.');
      });
    }
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {Hero} hero */
  follow(map, hero) {
    const camera = this.cameras.main;
    // A room smaller than the screen stands in the middle of it.
    const spareX = Math.max(0, camera.width - map.widthInPixels);
    const spareY = Math.max(0, camera.height - map.heightInPixels);
    camera.setBounds(-spareX / 2, -spareY / 2, map.widthInPixels + spareX, map.heightInPixels + spareY);
    camera.startFollow(hero, true).fadeIn(FADE_MS);
  }

  /** @param {string} to */
  leaveFor(to) {
    this.hero?.stand();
    this.hero = undefined;
    hud.say('');
    this.cameras.main.fadeOut(FADE_MS).once('camerafadeoutcomplete', () => this.scene.restart({ to, from: this.trip.to }));
  }
}
