// Draws maps with Phaser in a browser, using only the calls that a game would.

import path from 'node:path';
import { openPage } from './browser.js';
import { installed } from './folders.js';
import { readPicture } from './pictures.js';

/** Never contacted: the page's requests are answered from disk. */
const ORIGIN = 'http://localhost';

/** `major` is 3 or 4. Gives `draw(mapFile)`, which gives `{ picture, complaints }`. */
export async function openPhaser(browser, major) {
  const { page, complaints } = await openPage(browser);
  await page.route('**', (route) => {
    const file = decodeURIComponent(new URL(route.request().url()).pathname);
    return route.fulfill(file === '/' ? { contentType: 'text/html', body: '<link rel="icon" href="data:,">' } : { path: file });
  });
  await page.goto(ORIGIN);
  await page.addScriptTag({ path: installed(`phaser${major}/dist/phaser.min.js`) });
  await page.evaluate(startGame);

  return async (mapFile) => {
    const png = await page.evaluate(drawMap, { folder: path.dirname(mapFile), file: path.basename(mapFile) });
    return { picture: readPicture(Buffer.from(png.split(',')[1], 'base64')), complaints: complaints.splice(0) };
  };
}

function startGame() {
  const { Phaser } = window;
  return new Promise((resolve) => {
    window.game = new Phaser.Game({
      type: Phaser.WEBGL,
      width: 1024,
      height: 1024,
      pixelArt: true,
      transparent: true,
      banner: false,
      audio: { noAudio: true },
      scene: { create: () => setTimeout(resolve) },
    });
  }).then(() => window.game.loop.stop());
}

async function drawMap({ folder, file }) {
  const { game } = window;
  const [scene] = game.scene.scenes;
  // Time stands still, so that animated tiles stay on their first frame.
  const drawFrame = () => game.step(0, 0);
  const load = (queue) => new Promise((resolve) => {
    queue(scene.load.setPath(folder));
    scene.load.once('complete', resolve).start();
  });

  await load((loader) => loader.tilemapTiledJSON('map', file));
  const { tilesets } = scene.cache.tilemap.get('map').data;
  await load((loader) => tilesets.forEach(({ name, image }) => loader.image(name, image)));
  const map = scene.make.tilemap({ key: 'map' });
  const sheets = tilesets.map(({ name }) => map.addTilesetImage(name));
  for (const { name } of map.layers) map.createLayer(name, sheets);

  const objects = map.getObjectLayer('entities')?.objects ?? [];
  const [{ image, firstgid, tilewidth: frameWidth, tileheight: frameHeight, margin, spacing }] = tilesets;
  if (objects.length > 0) await load((loader) => loader.spritesheet('frames', image, { frameWidth, frameHeight, margin, spacing }));
  const entities = objects.filter(({ gid }) => gid).map(({ gid, x, y }) => scene.add.sprite(x, y, 'frames', gid - firstgid).setOrigin(0, 1));

  // A map can be larger than any canvas that WebGL allows, so the camera goes over it a screen at a time.
  const whole = Object.assign(document.createElement('canvas'), { width: map.widthInPixels, height: map.heightInPixels });
  for (let y = 0; y < whole.height; y += game.canvas.height) {
    for (let x = 0; x < whole.width; x += game.canvas.width) {
      scene.cameras.main.setScroll(x, y);
      drawFrame();
      whole.getContext('2d', { willReadFrequently: true }).drawImage(game.canvas, x, y);
    }
  }

  for (const entity of entities) entity.destroy();
  map.destroy();
  scene.cache.tilemap.remove('map');
  if (objects.length > 0) scene.textures.remove('frames');
  for (const { name } of tilesets) scene.textures.remove(name);
  return whole.toDataURL();
}
