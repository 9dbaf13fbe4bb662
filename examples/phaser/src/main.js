import Phaser from 'phaser';
import { hud } from './hud.js';
import { WorldScene } from './world-scene.js';

const query = new URLSearchParams(location.search);
const preset = query.get('preset') || 'town';
const seed = query.get('seed') || '42';
hud.showChoice(preset, seed);

/** The body of a good answer. @param {string} url */
async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

async function start() {
  // To a game, a preset and a seed are a folder of files: a manifest, maps, and their tile sheets.
  const service = await (await get('service')).text();
  const folder = `${service}/v1/maps/${encodeURIComponent(preset)}/${encodeURIComponent(seed)}/`;
  const manifest = await (await get(`${folder}manifest.json`)).json();

  const game = new Phaser.Game({
    parent: 'game',
    pixelArt: true,
    backgroundColor: '#12101c',
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 480, height: 270 },
    physics: { default: 'arcade' },
    audio: { noAudio: true },
    loader: { baseURL: folder, crossOrigin: 'anonymous' },
  });
  game.scene.add('world', WorldScene, true, { to: manifest.maps[0].name });
  return game;
}

export const game = await start().catch((error) => hud.say(`The world did not load: ${error.message}`));
