import * as Phaser from 'phaser';
import { firstChunk, hideChoice, preset, seed } from './choice.js';
import { EndlessScene } from './endless-scene.js';
import { hud } from './hud.js';
import { WorldScene } from './world-scene.js';
import { explain, findWorld, hasSeeds, loadFirst } from './world.js';

/** About how many of the map's pixels are in view, on a screen of any size and shape. */
const VIEW_AREA = 480 * 270;

/** Fills the element at a whole zoom, which keeps the pixels square. @param {Phaser.Game} game @param {HTMLElement} element */
function fill({ scale }, { clientWidth: width, clientHeight: height }) {
  const zoom = Math.max(2, Math.round(Math.sqrt((width * height) / VIEW_AREA)));
  scale.setZoom(zoom);
  scale.resize(Math.ceil(width / zoom) || 1, Math.ceil(height / zoom) || 1);
}

async function start() {
  if (!hasSeeds) hideChoice();
  const world = await findWorld(preset, seed);
  const place = await loadFirst(world, firstChunk);

  const parent = /** @type {HTMLElement} */ (document.querySelector('#game'));
  const game = new Phaser.Game({
    parent,
    pixelArt: true,
    backgroundColor: '#12101c',
    scale: { expandParent: false },
    physics: { default: 'arcade' },
    audio: { noAudio: true },
  });
  fill(game, parent);
  new ResizeObserver(() => fill(game, parent)).observe(parent);
  game.scene.add('world', world.manifest.endless ? new EndlessScene(world) : new WorldScene(world), true, { place });
  return game;
}

export const game = await start().catch((error) => {
  hud.showPlace('No world');
  hud.ask('This world did not load', explain(error), { 'Try again': () => location.reload() });
});
