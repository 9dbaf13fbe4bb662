// Cuts a picture into the layers of an element, and writes layers as a Tiled map.

import { TILE } from './canvas.js';
import { FORMAT_VERSION, propertyList, toJson } from './tiled.js';

/** @typedef {import('./sheet.js').Sheet} Sheet */
/** @typedef {import('./tiled.js').Properties} Properties */
/**
 * @typedef {object} Sprite
 * @property {import('./canvas.js').Canvas} picture
 * @property {string} plan What each cell is, in rows parted by white space: `#` solid, `^` over the player, `.` under
 *   the player, `D` the door, `R` the return point, `P` a path anchor, `A` both of those.
 * @property {Record<string, Properties>} [properties] By layer name.
 * @property {{type: string, column: number, row: number, properties: Properties}[]} [objects] One cell each.
 */
/** @typedef {{name: string, cells: {column: number, row: number, id: number}[], properties?: Properties}} Layer */
/** @typedef {{width: number, height: number, layers: Layer[], objects?: Sprite['objects']}} Element */

export const LAYER_ORDER = ['path', 'shadow', 'base', 'collisions', 'change-points', 'return-point', 'over-player'];
/** @type {Record<string, string>} */
const LAYER_OF_MARK = { '#': 'collisions', '^': 'over-player', D: 'change-points', R: 'return-point',
  A: 'return-point' };

/** A layer moved right and down. @param {Layer} layer @param {number} right @param {number} down @returns {Layer} */
export const moved = (layer, right, down) =>
  ({ ...layer, cells: layer.cells.map(({ column, row, id }) => ({ column: column + right, row: row + down, id })) });

/**
 * Adds a sprite to a sheet and sorts its tiles into layers.
 * @param {Sheet} sheet @param {Sprite} sprite @param {number} [anchor] The id of the path anchor tile.
 * @returns {Element}
 */
export function cutElement(sheet, { picture, plan, properties = {}, objects }, anchor = -1) {
  const marks = plan.trim().split(/\s+/);
  const [width, height] = [picture.width / TILE, picture.height / TILE];
  if (marks.length !== height || marks.some((row) => row.length !== width)) {
    throw new Error(`the plan "${marks.join(' ')}" does not match its picture of ${width}x${height} tiles`);
  }
  const ids = sheet.addBlock(picture);
  const cells = marks.flatMap((line, row) => [...line].flatMap((mark, column) => {
    const tile = picture.cell(column, row);
    const ground = tile.pixels.some((color) => (color & 255) === 255) ? 'base' : 'shadow';
    return [
      ...('AP'.includes(mark) ? [{ layer: 'path', column, row, id: anchor }] : []),
      ...(tile.isEmpty() ? [] : [{ layer: LAYER_OF_MARK[mark] ?? ground, column, row, id: ids[row][column] }]),
    ];
  }));
  const layers = LAYER_ORDER.map((name) => ({
    name,
    cells: cells.filter(({ layer }) => layer === name),
    properties: { ...(name === 'return-point' ? { position: 'down' } : {}), ...properties[name] },
  }));
  return { width, height, layers: layers.filter((layer) => layer.cells.length > 0), objects };
}

/**
 * @param {string} path Without extension, one folder below elements/. @param {Sheet} sheet @param {Element} element
 * @returns {import('./files.js').ArtFile}
 */
export function mapFile(path, sheet, { width, height, layers, objects = [] }) {
  const common = { x: 0, y: 0, opacity: 1, visible: true };
  const tileLayers = layers.map(({ name, cells, properties }, i) => {
    const data = new Array(width * height).fill(0);
    for (const { column, row, id } of cells) data[row * width + column] = id + 1;
    return { type: 'tilelayer', id: i + 1, name, ...common, width, height, ...propertyList(properties), data };
  });
  const objectLayer = {
    type: 'objectgroup', id: layers.length + 1, name: 'objects', ...common, draworder: 'topdown',
    objects: objects.map(({ type, column, row, properties }, i) => ({
      id: i + 1, name: type, type, x: column * TILE, y: row * TILE, width: TILE, height: TILE, rotation: 0,
        visible: true,
      ...propertyList(properties),
    })),
  };
  const allLayers = objects.length > 0 ? [...tileLayers, objectLayer] : tileLayers;
  const map = {
    type: 'map', version: FORMAT_VERSION, orientation: 'orthogonal', renderorder: 'right-down', infinite: false,
    width, height, tilewidth: TILE, tileheight: TILE, nextlayerid: allLayers.length + 1,
      nextobjectid: objects.length + 1,
    tilesets: [{ firstgid: 1, source: `../tilesets/${sheet.name}.tsj` }],
    layers: allLayers,
  };
  return { path: `${path}.tmj`, content: toJson(map) };
}

/**
 * Adds sprites to a sheet, tallest first so that they pack closely, and makes a map of each.
 * @param {Sheet} sheet @param {string} folder @param {Record<string, () => Sprite>} sprites By file name.
 * @param {number} [anchor]
 */
export function elementFiles(sheet, folder, sprites, anchor) {
  return Object.entries(sprites)
    .map(([name, draw]) => ({ name, sprite: draw() }))
    .sort((a, b) => b.sprite.picture.height - a.sprite.picture.height)
    .map(({ name, sprite }) => mapFile(`${folder}/${name}`, sheet, cutElement(sheet, sprite, anchor)));
}
