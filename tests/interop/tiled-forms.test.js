// Whatever form Tiled saves art in, it gives the same map; and `render` draws what Tiled draws.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { before, describe, test } from 'node:test';
import zlib from 'node:zlib';
import { PNG } from 'pngjs';
import {
  assertSamePicture,
  BINARY,
  generateFolder,
  mustRun,
  rasterize,
  readJson,
  readPicture,
  ROOT,
  runTiled,
  tempFolder,
} from './support/index.js';

const writeJson = (file, value) => fs.writeFileSync(file, JSON.stringify(value));

/** A zstd frame with one stored block, since Node 20 has no zstd. Tiled then compresses it in earnest. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

// Tiled's command line has no options for these, but it saves a map in the form in which it read it.
const changeTiles = (map, change) => ({
  ...map,
  layers: map.layers.map((layer) => (layer.data ? change(layer) : layer)),
});

const packed = (compression, pack) => (map) =>
  changeTiles(map, (layer) => {
    const data = pack(Buffer.from(Uint32Array.from(layer.data).buffer)).toString('base64');
    return { ...layer, encoding: 'base64', compression, data };
  });

const infinite = (map) => ({
  ...changeTiles(map, ({ data, ...layer }) => ({
    ...layer,
    chunks: [{ x: 0, y: 0, width: map.width, height: map.height, data }],
  })),
  infinite: true,
});

const grouped = (map) => ({
  ...map,
  layers: [{ type: 'group', id: 99, name: 'all', opacity: 1, visible: true, layers: map.layers }],
});

const renumbered = (map) => ({
  ...changeTiles(map, (layer) => ({ ...layer, data: layer.data.map((gid) => gid && gid + 4) })),
  tilesets: [{ ...SMALL_TILESET, firstgid: 1 }, ...map.tilesets.map((set) => ({ ...set, firstgid: set.firstgid + 4 }))],
});

const SMALL_TILESET = { name: 'unused', image: 'unused.png', tilewidth: 16, tileheight: 16 };

/** A picture in which no tile equals another, or a flip of itself. `pixel` may change each colour. */
function writeSheet(file, width, height, pixel = (colour) => colour) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    png.data.set(pixel([(x * 37) % 256, (y * 53) % 256, (x * 11 + y * 5) % 256, 255], x, y), at * 4);
  }
  fs.writeFileSync(file, PNG.sync.write(png));
}

describe('art that Tiled saved gives the same map', () => {
  const ELEMENTS = ['farmhouse', 'oak', 'well'];

  /** Generates from the elements and the tileset of a form, and gives the map and its sheet. */
  async function generateFrom({ format, prepare = (map) => map, options = [], tileset, shows }) {
    const folder = tempFolder();
    const inFolder = (name) => path.join(folder, name);
    fs.cpSync(path.join(ROOT, 'elements/tilesets'), folder, { recursive: true });
    writeSheet(inFolder('unused.png'), 32, 32);
    const source = tileset ? `saved.${tileset}` : 'outdoor.tsj';
    if (tileset) {
      await runTiled('--export-tileset', tileset, inFolder('outdoor.tsj'), inFolder(source));
    }
    const layerElementsFiles = {};
    for (const name of ELEMENTS) {
      const clean = { ...readJson(ROOT, `elements/town/${name}.tmj`), tilesets: [{ firstgid: 1, source }] };
      writeJson(inFolder(`${name}.tmj`), prepare(clean));
      layerElementsFiles[name] = `${name}.${format ?? 'tmj'}`;
      if (!format) continue;
      const saved = inFolder(layerElementsFiles[name]);
      await runTiled(...options, '--export-map', format, inFolder(`${name}.tmj`), saved);
      assert.match(fs.readFileSync(saved, 'utf8'), shows, 'Tiled saved another form');
    }
    const elementsQuantity = Object.fromEntries(ELEMENTS.map((name) => [name, 2]));
    const config = { layout: 'overworld', mapName: 'town', tilesets: [source], layerElementsFiles, elementsQuantity };
    writeJson(inFolder('config.json'), { ...config, terrain: { ground: 'grass', path: 'road' } });
    const out = await generateFolder(inFolder('config.json'), '--seed', 1);
    const map = readJson(out, 'town.json');
    return { map, sheet: readPicture(path.join(out, map.tilesets[0].image)) };
  }

  const FORMS = {
    'plain cells': { shows: /encoding="csv"|"data":\[/ },
    base64: { prepare: packed('', (bytes) => bytes), shows: /base64/ },
    zlib: { prepare: packed('zlib', zlib.deflateSync), shows: /zlib/ },
    gzip: { prepare: packed('gzip', zlib.gzipSync), shows: /gzip/ },
    zstd: { prepare: packed('zstd', zstd), shows: /zstd/ },
    'an infinite map': { prepare: infinite, shows: /chunk/ },
    'layers in a group': { prepare: grouped, shows: /<group|"group"/ },
    'other gids': { prepare: renumbered, shows: /firstgid(="|":)5/ },
    'an embedded tileset': { options: ['--embed-tilesets'], shows: /wangset/ },
    'a TSX tileset': { tileset: 'tsx', shows: /saved\.tsx/ },
    'a JSON tileset, minimised': { tileset: 'json', options: ['--minimize'], shows: /saved\.json/ },
  };

  let expected;
  before(async () => {
    expected = await generateFrom({});
  });

  for (const [name, form] of Object.entries(FORMS)) {
    for (const format of ['json', 'tmx']) {
      test(`${name}, as ${format}`, async () => {
        const { map, sheet } = await generateFrom({ ...form, format });
        assert.deepEqual(map, expected.map);
        assertSamePicture(sheet, expected.sheet, 'sheet', 0);
      });
    }
  }
});

describe('render draws what tmxrasterizer draws', () => {
  const [WIDTH, HEIGHT] = [8, 6];

  /** A layer in which the first `tiles` tiles appear with every flip, and some cells are empty. */
  function layer(settings = {}, tiles = 5, stride = 1) {
    const gid = (at) => (at % 7 === stride ? 0 : ((at * stride) % tiles) + 1 + (at % 8) * 2 ** 29);
    const data = Array.from({ length: WIDTH * HEIGHT }, (_, at) => gid(at));
    return { type: 'tilelayer', name: 'tiles', width: WIDTH, height: HEIGHT, opacity: 1, visible: true, data, ...settings };
  }

  const group = (settings, ...layers) => ({ type: 'group', name: 'group', opacity: 1, visible: true, layers, ...settings });
  const picture = (id, image) => ({ id, image });
  const OVERSIZED = { tilewidth: 14, tileheight: 22 };

  const CASES = {
    flips: {},
    'margin and spacing': { tileset: { margin: 3, spacing: 2 } },
    'non-square cells': { map: { tilewidth: 12 }, tileset: { tilewidth: 12 } },
    'undersized tiles': { tileset: { tilewidth: 4, tileheight: 6 } },
    'oversized tiles': { tileset: OVERSIZED },
    'the render order right-up': { map: { renderorder: 'right-up' }, tileset: OVERSIZED },
    'the render order left-down': { map: { renderorder: 'left-down' }, tileset: OVERSIZED },
    'the render order left-up': { map: { renderorder: 'left-up' }, tileset: OVERSIZED },
    'a tile offset': { tileset: { tileoffset: { x: -3, y: 5 } } },
    'a transparent colour': { tileset: { image: 'keyed.png', transparentcolor: '#ff00ff' }, over: [layer({}, 5, 2)] },
    'translucent art': { tileset: { image: 'translucent.png' }, over: [layer({}, 5, 2)] },
    opacity: { over: [layer({ opacity: 0.4 }, 5, 2), layer({ opacity: 0 }, 5, 3), layer({ visible: false }, 5, 4)] },
    'layer offsets': { over: [layer({ offsetx: -5, offsety: 9 }, 5, 2), layer({ offsetx: 20, visible: false })] },
    'fractional offsets': { over: [layer({ offsetx: 2.25, offsety: -3.75 }, 5, 2)] },
    tints: { over: [layer({ tintcolor: '#ff8040' }, 5, 2)] },
    groups: {
      over: [group({ opacity: 0.8, offsetx: 3, tintcolor: '#80ffff' }, group({ offsety: -2 }, layer({ opacity: 0.5 }, 5, 2)))],
    },
    'an animation': { tileset: { tiles: [{ id: 0, animation: [{ tileid: 9, duration: 100 }, { tileid: 0, duration: 100 }] }] } },
    'a collection of images': {
      map: { layers: [layer({}, 2)] },
      tileset: { image: undefined, tilewidth: 12, tileheight: 18, tiles: [picture(0, 'tall.png'), picture(1, 'wide.png')] },
    },
  };

  const folder = tempFolder();
  const inFolder = (name) => path.join(folder, name);
  writeSheet(inFolder('sheet.png'), 64, 48);
  writeSheet(inFolder('keyed.png'), 64, 48, (colour, x, y) => ((x + y) % 3 ? colour : [255, 0, 255, 255]));
  writeSheet(inFolder('translucent.png'), 64, 48, (colour, x, y) => colour.with(3, (x * 29 + y * 17) % 256));
  writeSheet(inFolder('tall.png'), 6, 18);
  writeSheet(inFolder('wide.png'), 12, 4);

  for (const [name, { map, tileset, over = [] }] of Object.entries(CASES)) {
    test(name, async () => {
      const [json, tmx, out] = ['tmj', 'tmx', 'png'].map((extension) => inFolder(`${name}.${extension}`));
      const tiles = { tilewidth: 8, tileheight: 8 };
      writeJson(json, {
        type: 'map',
        orientation: 'orthogonal',
        width: WIDTH,
        height: HEIGHT,
        ...tiles,
        tilesets: [{ firstgid: 1, name: 'sheet', image: 'sheet.png', ...tiles, ...tileset }],
        layers: [layer(), ...over],
        ...map,
      });
      await runTiled('--export-map', 'tmx', json, tmx);
      const expected = (await rasterize(json)).picture;
      for (const file of [json, tmx]) {
        await mustRun(BINARY, ['render', file, '--out', out]);
        assertSamePicture(readPicture(out), expected, path.basename(file));
      }
    });
  }
});
