// Requests that each ask for as much of one thing as the default limits allow, or for more.
import { deflateSync, gzipSync } from 'node:zlib';

const many = (length, item) => Array.from({ length }, (_, index) => item(index));
const table = (length, value, prefix = 'k') => Object.fromEntries(many(length, (index) => [prefix + index, value]));
const square = (side) => ({ mapWidth: side, mapHeight: side });
const LONG = '&'.repeat(1024);
const [ZIP, TMX, PNG] = ['zip&preview=true', 'tmx', 'png'].map((format) => `/v1/maps?format=${format}`);

const town = (keys, path) => ({ path, document: { preset: 'town', seed: 1, ...keys } });
const dungeon = (keys, more, path) => ({ path, document: { preset: 'dungeon', seed: 1, dungeon: keys, ...more } });
const FIELD = { layout: 'overworld', seed: 1, tilesets: ['builtin:tilesets/outdoor.tsj'], terrain: { ground: 'grass', path: 'road' } };
const field = (keys, path, files) => ({ path, files, document: { ...FIELD, ...keys } });
const pond = (keys) => ({ tilesKey: 'water', width: 4, height: 4, isElement: true, applyCornersTiles: true, ...keys });

const tiled = (side, layers, tilesets = [{ firstgid: 1, source: 'builtin:tilesets/outdoor.tsj' }]) => ({
  type: 'map', orientation: 'orthogonal', width: side, height: side, tilewidth: 16, tileheight: 16, tilesets, layers,
});
const objects = (name, list) => ({ type: 'objectgroup', name, objects: list });
const text = (name, value) => ({ name, type: 'string', value });
function tiles(name, side, gid = () => 1) {
  const data = deflateSync(Buffer.from(Uint32Array.from(many(side * side, gid)).buffer)).toString('base64');
  return { type: 'tilelayer', name, width: side, height: side, encoding: 'base64', compression: 'zlib', data };
}
const stacked = (count, side, gid) => {
  const layer = tiles('', side, gid);
  return many(count, (index) => ({ ...layer, name: `layer${index}` }));
};

/** A picture in black and white, which is small as a file and large in memory. */
function picture(side, shade) {
  const chunk = (type, data) => {
    const [body, length] = [Buffer.concat([Buffer.from(type), data]), Buffer.alloc(4)];
    length.writeUInt32BE(data.length);
    return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
  };
  const head = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 1, 0, 0, 0, 0]);
  const row = side / 8 + 1;
  const rows = Buffer.alloc(row * side).map((_, index) => (index % row ? shade() : 0));
  const chunks = [chunk('IHDR', head), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}
const sheet = (index, side) => ({
  firstgid: 1 + index * 65_536, name: `s${index}`, image: `s${index}.png`, imagewidth: side, imageheight: side,
  tilewidth: 16, tileheight: 16, columns: side / 16, tilecount: (side / 16) ** 2,
});

/** Copies of one uploaded element. */
const copies = (count, element, path, keys, files) =>
  field({ layerElementsFiles: { e: 'e.tmj' }, elementsQuantity: { e: count }, ...keys }, path, { 'e.tmj': element, ...files });
const kinds = (count, file, quantity) => ({ layerElementsFiles: table(count, file), elementsQuantity: table(count, quantity) });
const validate = (document) => ({ path: '/v1/validate', document });
const marker = (type, index, properties) => ({ id: index + 1, type, x: 16 * (index % 1000), y: 16 * Math.floor(index / 1000), width: 16, height: 16, properties });

function doors(count, composites, keys, more = []) {
  const door = { ...tiles('change-points', 2, (cell) => Number(cell === 0)), properties: [text('compositeFileNames', composites), ...more] };
  const house = tiled(2, [door, tiles('return-point', 2, (cell) => Number(cell === 2))]);
  return field({ ...kinds(count, 'e.tmj', 1), associationsProperties: { blockMapBorder: true }, ...keys }, undefined, { 'e.tmj': house });
}

/** By name. Each is a function, because some are large. */
export const GREEDY = {
  'ignored objects': () => town({ associatedMapsConfig: many(2_000_000, () => ({ a: 0 })) }),
  'ignored objects within the limit': () => town({ associatedMapsConfig: many(110_000, () => ({ a: 0 })) }),
  'inline tiles': () => town({ tiles: many(110_000, (id) => ({ id })) }),
  'inline tiles for interiors': () => town({ associationsProperties: { tiles: many(13_000, (id) => ({ id })) } }),
  'a fault deep in configs': () => town(many(120, String).reduce((inner) => ({ tileOptions: inner }), { groundTiles: [...many(250_000, () => 1), 'x'] })),
  'a fault deep in inline art': () => town(many(120, String).reduce((inner) => ({ tileOptions: inner }), { tiles: many(2_000_000, () => 1), town: 1 })),
  'exchanges': () => ({ document: { preset: 'word-board', wordBoard: { moves: many(980_000, () => ({ exchange: 'A' })) } } }),
  'exchanges within the limit': () => ({ path: ZIP, document: { preset: 'word-board', wordBoard: { bag: 'A'.repeat(1000), players: [LONG, 'b'], moves: many(10_000, () => ({ exchange: 'A' })) } } }),
  'a huge title': () => town({ mapTitle: 'x'.repeat(15e6), elementsQuantity: { cottage: 200 } }),
  'a long title': () => town({ mapTitle: LONG, elementsQuantity: { cottage: 200 } }, TMX),
  'many maps': () => field({ mapNames: many(256, (index) => `m${index}`), mapSize: square(64) }, ZIP),
  'many towns': () => town({ mapNames: many(256, (index) => `m${index}`) }, ZIP),
  'the largest town': () => town({ mapSize: square(1000), elementsQuantity: { pine: 45_000 } }, TMX),
  'the largest island': () => ({ path: ZIP, document: { preset: 'island', seed: 1, mapSize: square(1000), terrain: { rivers: 1000 } } }),
  'the largest dungeon': () => dungeon({ floors: 1, locks: 1000, props: { bones: 2 } }, { mapSize: square(1024) }, ZIP),
  'the largest maze': () => ({ path: PNG, document: { preset: 'maze', seed: 1, mapSize: square(1024), dungeon: { corridorWidth: 1, locks: 2000 } } }),
  'many floors': () => dungeon({ floors: 32, props: { bones: 10_000 } }, { mapSize: square(180) }, ZIP),
  'large tiles': () => town({ factor: 8 }, ZIP),
  'a layer for each copy': () => town({ elementLayers: 'perCopy', elementsQuantity: { pine: 400 } }, TMX),
  'many ponds': () => field({ groundSpots: { p: pond({ quantity: 49_000 }) } }),
  'kinds of pond': () => field({ groundSpots: table(6000, pond()) }),
  'large zones': () => field({ mapSize: square(1000), groundSpots: { p: pond({ isElement: false, width: 990, height: 990, markPercentage: 60, quantity: 49_000 }) } }),
  'large ponds': () => field({ groundSpots: { p: pond({ width: 990, height: 990, markPercentage: 60, quantity: 49_000 }) } }),
  'small zones with long names': () => field({ groundSpots: { [LONG]: pond({ layerName: LONG, quantity: 900 }) } }, TMX),
  'zones on many maps': () => field({ mapNames: many(256, (index) => `m${index}`), mapSize: square(64), groundSpots: { p: pond({ isElement: false, layerName: LONG, quantity: 25 }) } }),
  'merging by many keys': () => field({ autoMergeLayersByKeys: many(10_000, (index) => `s${index}`), groundSpots: { p: pond({ quantity: 900 }) } }),
  'many ponds on shared layers': () => field({ spotLayers: 'shared', groundSpots: { p: pond({ quantity: 20_000, variableTilesPercentage: 50 }) } }),
  'large zones on shared layers': () => field({ spotLayers: 'shared', mapSize: square(1000), groundSpots: { p: pond({ isElement: false, width: 990, height: 990, markPercentage: 60, quantity: 49_000 }) } }),
  'kinds of large pond': () => field({ spotLayers: 'shared', groundSpots: table(5000, pond({ width: 990, height: 990, markPercentage: 60 })) }),
  'kinds of element': () => field(kinds(36_000, 'builtin:town/bush.tmj', 1)),
  'kinds of element on many maps': () => field({ ...kinds(36_000, 'builtin:town/bush.tmj', 0), mapNames: many(256, (index) => `m${index}`), mapSize: square(8) }),
  'kinds of house': () => town(kinds(30_000, 'builtin:town/cottage.tmj', 1)),
  'kinds of prop': () => dungeon({ props: table(30_000, 1) }, { layerElementsFiles: table(30_000, 'builtin:dungeon/bones.tmj'), mapSize: square(500) }),
  'kinds of large element': () => field(kinds(30_000, 'e.tmj', 1), undefined, { 'e.tmj': tiled(500, stacked(1, 500)) }),
  'kinds of interior': () => doors(200, many(5000, () => 'builtin:interiors/cottage').join(), {}),
  'interiors with large settings': () => doors(250, 'builtin:interiors/cottage', { collisionLayersForPaths: many(6000, () => LONG) }),
  'a door that holds a huge list': () => doors(1, 'builtin:interiors/cottage', {}, [text('groundTiles', `[${many(1_300_000, () => '{"a":0}')}]`)]),
  'copies with a long name': () => field({ layerElementsFiles: { [LONG]: 'builtin:town/bush.tmj' }, elementsQuantity: { [LONG]: 50_000 } }, TMX),
  'copies of many layers': () => copies(50_000, tiled(1, stacked(5000, 1))),
  'copies of a full stack': () => copies(3000, tiled(16, stacked(28, 16)), TMX, { mapSize: square(1024), placeElementsOrder: 'inOrder' }),
  'copies of many objects': () => copies(50_000, tiled(1, [tiles('base', 1), objects('things', many(20_000, (id) => ({ id: id + 1, x: 1, y: 1 })))])),
  'copies of a long property': () => copies(50_000, tiled(1, [tiles('base', 1), objects('things', [{ id: 1, x: 1, y: 1, properties: [text('story', 'x'.repeat(1e6))] }])])),
  'copies of a long layer property': () => copies(250, tiled(1, [{ ...tiles('base', 1), properties: [text('story', 'x'.repeat(15e6))] }]), undefined, { elementLayers: 'perCopy' }),
  'an element of all layer cells': () => copies(1, tiled(1000, stacked(33, 1000))),
  'many large files': () => {
    const [element, names] = [tiled(1000, stacked(1, 1000)), many(1000, (index) => `e${index}.tmj`)];
    const each = (value) => Object.fromEntries(names.map((name) => [name, value ?? name]));
    return field({ layerElementsFiles: each(), elementsQuantity: each(1) }, undefined, each(element));
  },
  'many large pictures': () => {
    const blank = picture(4096, () => 0);
    const element = tiled(10, [tiles('base', 10, (cell) => 1 + cell * 65_536)], many(100, (index) => sheet(index, 4096)));
    return copies(1, element, ZIP, {}, Object.fromEntries(many(100, (index) => [`s${index}.png`, blank])));
  },
  'a sheet of noise': () => {
    const element = tiled(220, [tiles('base', 220, (cell) => 1 + cell)], [sheet(0, 4096)]);
    return copies(1, element, ZIP, {}, { 's0.png': picture(4096, () => Math.random() * 256) });
  },
  'a long word list': () => {
    const word = (index) => [...index.toString(26)].map((digit) => String.fromCharCode(65 + parseInt(digit, 26))).join('');
    const battleGrid = { dictionary: 'words.txt', players: ['hard', 'hard'] };
    return { document: { preset: 'battle-grid', seed: 1, battleGrid }, files: { 'words.txt': Buffer.from(many(2_500_000, word).join('\n')) } };
  },
  'a long record': () => {
    const record = `#player1 a A\n#player2 b B\n${'>a: A - +0 0\n>b: B - +0 0\n'.repeat(600_000)}`;
    return { document: { preset: 'word-board', wordBoard: { gcg: 'game.gcg' } }, files: { 'game.gcg': Buffer.from(record) } };
  },
  'validating all layer cells': () => validate(tiled(1000, stacked(33, 1000))),
  'validating many layers': () => validate(tiled(1, many(600_000, () => ({ data: [1] })))),
  'validating many objects': () => validate(tiled(1, [tiles('ground', 1), objects('markers', many(2_000_000, () => ({})))])),
  'validating many tiles': () => validate(tiled(1, [tiles('ground', 1)], [{ ...sheet(0, 4096), tiles: many(1_000_000, (id) => ({ id })) }])),
  'validating many XML objects': () => validate(`<map width="1" height="1" tilewidth="1" tileheight="1"><objectgroup>${'<object/>'.repeat(1_800_000)}</objectgroup></map>`),
  'validating many locks': () => {
    const pair = (index) => ['key', 'lock'].map((type, row) => marker(type, 4000 * Math.floor(index / 400) + 2000 * row + 2 * (index % 400) + 2, [text('lock', `${index}`)]));
    return validate(tiled(1000, [tiles('ground', 1000), objects('markers', [marker('spawn', 0), marker('goal', 999_999), ...many(50_000, pair).flat()])]));
  },
};
