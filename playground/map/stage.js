// The map on show, and the doors to the bundle's other maps.

import { areaAt, contains, distanceTo, grown, nearest, overlapOf } from '../lib/cells.js';
import { count, fill, find, h, IS_BY_TOUCH, setText } from '../lib/dom.js';
import { Problem } from '../lib/problem.js';
import { Atlas, ATLAS, mapOf } from './atlas.js';
import { dialectOf } from './dialect.js';
import { drawDirections } from './directing-tools.js';
import { EndlessScene } from './endless.js';
import { Inspector } from './inspector.js';
import { drawRing, MARKER_COLOURS, outline } from './overlay.js';
import { Piece, tileSizeOf } from './piece.js';
import { property } from './tiled.js';
import { Toolbar } from './toolbar.js';
import { Viewport } from './viewport.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Maker } from '../state/maker.js' */
/** @import { Result, Store } from '../state/store.js' */
/** @import { Scene } from './piece.js' */
/** @import { Marker } from './tiled.js' */
/** @import { Drag, Frame } from './viewport.js' */

/**
 * @typedef {object} Tool What clicks, drags and keys do on the map.
 * @property {string} help
 * @property {(arrival?: Cell) => void} [enter] It is chosen, or another scene is on show.
 * @property {(cell: Cell) => Drag | undefined} [grab]
 * @property {(cell: Cell) => void} [activate] Without it, a click goes through doors.
 * @property {(event: KeyboardEvent) => boolean} [key]
 * @property {() => void} [advance] Before each drawing.
 * @property {(frame: Frame) => void} [drawAmongLayers]
 * @property {(frame: Frame) => void} [draw]
 */

/** A marker of an endless world may reach this many cells out of its chunk. */
const OVERHANG = 12;
/** With fewer CSS pixels than this to a cell, a finger needs to be shown the doors. */
const FINGER_CELL = 16;

export class Stage {
  /** @type {Scene | undefined} */
  scene;
  /** @type {Result | undefined} */
  #result;
  /** @type {EndlessScene | undefined} */
  #endless;
  /** Stands for the latest wish to open a map. @type {object | undefined} */
  #opening;
  /** @type {Marker | undefined} */
  #doorPointedAt;
  #mapChoice = find('select', 'map-choice');

  /** @param {Store} store @param {Maker} maker */
  constructor(store, maker) {
    this.store = store;
    this.maker = maker;
    this.viewport = new Viewport(find('canvas', 'map'), {
      draw: (frame) => this.#draw(frame),
      point: (cell) => this.point(cell),
      grab: (cell) => this.toolbar.tool.grab?.(cell),
      activate: (cell, reach) => (this.toolbar.tool.activate ? this.toolbar.tool.activate(cell) : this.#click(cell, reach)),
      key: (event) => this.#key(event),
    });
    this.inspector = new Inspector(() => this.viewport.redraw(), ({ from, to, link }) => this.open(mapOf(to), { from: mapOf(from), link }));
    this.toolbar = new Toolbar(this);
    this.#mapChoice.onchange = () => this.open(this.#mapChoice.value);
    store.subscribe(() => this.#follow());
  }

  /** @param {string} name @param {{ from?: string, link?: string }} [way] By which a player comes. */
  async open(name, way) {
    const [result, opening] = [this.#result, (this.#opening = {})];
    if (!result) return;
    this.viewport.canvas.ariaBusy = 'true';
    const found = await this.#sceneOf(result, name).catch(Problem.from);
    if (opening !== this.#opening) return;
    this.#opening = undefined;
    this.viewport.redraw();
    if (found instanceof Problem) return this.store.say(`${name} could not be opened: ${found.message}.`);
    // Two stairs may join the same maps.
    const arrivals = found.piece?.markers.filter(({ from }) => way && from === way.from) ?? [];
    this.#display(found.scene, result, arrivals.find(({ link }) => link === way?.link) ?? arrivals.at(0));
  }

  /** @param {Marker} door */
  goThrough(door) {
    const from = this.scene?.piecesIn(grown(door, OVERHANG)).find(({ markers }) => markers.includes(door))?.name;
    if (door.to && this.#result?.bundle.has(door.to)) this.open(door.to, { from, link: door.link });
    else this.tell(`${door.to} is not among these maps`);
  }

  /** @param {Area} area */
  markersIn(area) {
    return this.scene?.piecesIn(grown(area, OVERHANG)).flatMap(({ markers }) => markers.filter((marker) => overlapOf(marker, area))) ?? [];
  }

  /** In the line below the map. @param {string} text */
  tell(text) {
    setText(find('span', 'cell-facts'), text);
  }

  /** @param {Cell | undefined} cell */
  point(cell) {
    const { scene, toolbar: { tool } } = this;
    const [piece, markers] = cell ? [scene?.piecesIn(areaAt(cell)).at(0), this.markersIn(areaAt(cell))] : [];
    const door = tool.grab || tool.activate ? undefined : markers?.find(({ to }) => to);
    const isAtlas = scene instanceof Atlas;
    const place = isAtlas ? piece?.name : cell && `${cell.x}, ${cell.y}`;
    const facts = [place, cell && piece?.isBlocked(cell) && 'blocked', ...markers?.map(({ label }) => label) ?? []];
    const more = tool.grab || tool.activate || this.#result?.bundle.manifest.game ? '' : isAtlas ? ', click a map or the end of a link to go there' : ', click a door to go through';
    this.tell(place ? facts.filter(Boolean).join(' · ') : tool.help + more);
    this.viewport.canvas.classList.toggle('clickable', Boolean(door ?? (isAtlas && piece)));
    if (door !== this.#doorPointedAt) this.viewport.redraw();
    this.#doorPointedAt = door;
  }

  /** New maps open on the one that was on show, if they have it. */
  #follow() {
    const [before, { result }] = [this.#result, this.store];
    this.toolbar.show();
    this.viewport.redraw();
    if (!result || result === before) return;
    this.#result = result;
    const { bundle, first, whole } = result;
    this.#endless?.close();
    this.#endless = bundle.manifest.endless && new EndlessScene(bundle, first, dialectOf(whole), () => this.viewport.redraw());
    const names = this.#namesOf(result);
    // A map with no name of its own is named after the seed.
    const shown = this.scene?.name.replace(before?.first.name ?? '', first.name) ?? '';
    this.open(before?.whole.layout === whole.layout && names.includes(shown) ? shown : names[0]);
  }

  /** @param {Result} result */
  #namesOf({ bundle, whole }) {
    if (this.#endless) return [this.#endless.name];
    return [...(whole.layout === 'world' ? [ATLAS] : []), ...bundle.manifest.maps.map(({ name }) => name)];
  }

  /** @param {Result} result @param {string} name @returns {Promise<{ scene: Scene, piece?: Piece }>} */
  async #sceneOf({ bundle, first, whole }, name) {
    const [endless, dialect] = [this.#endless, dialectOf(whole)];
    const chunk = endless?.chunkNamed(name);
    if (endless && (chunk || name === endless.name)) return { scene: endless, piece: chunk && await endless.load(chunk) };
    if (name === ATLAS) return { scene: await Atlas.load(bundle, whole, dialect) };
    const loaded = name === first.name ? first : await bundle.loadMap(name);
    const piece = new Piece(loaded, dialect);
    const facts = [property(loaded.map, 'mapTitle'), `${loaded.map.width} × ${loaded.map.height} cells`].filter(Boolean).join(' · ');
    return { scene: { name, facts, tile: tileSizeOf(loaded), home: piece.area, piecesIn: () => [piece] }, piece };
  }

  /** @param {Scene} scene @param {Result} result @param {Cell | undefined} arrival */
  #display(scene, result, arrival) {
    const names = new Set([...this.#namesOf(result), scene.name]);
    fill(this.#mapChoice, ...[...names].map((name) => h('option', { value: name }, name)));
    Object.assign(this.#mapChoice, { value: scene.name, disabled: names.size < 2 });
    fill(find('span', 'map-facts'), [scene.facts, !this.#endless && count(result.bundle.manifest.maps.length, 'map')].filter(Boolean).join(' · '));
    this.scene = scene;
    this.inspector.show(scene, result);
    this.viewport.show(scene);
    if (scene instanceof Atlas && this.toolbar.tool.enter) this.toolbar.choose('look');
    this.toolbar.show();
    this.point(undefined);
    if (arrival && scene.mostCellsAcross) this.viewport.lookAt({ x: arrival.x, y: arrival.y });
    if (arrival) this.viewport.moveCursor(arrival);
    this.toolbar.tool.enter?.(arrival);
  }

  /** @param {Cell} cell @param {number} reach */
  #click(cell, reach) {
    const door = nearest(this.markersIn(grown(areaAt(cell), Math.ceil(reach))).filter(({ to }) => to), cell);
    const piece = this.scene instanceof Atlas && this.scene.pieces.find(({ area }) => contains(area, cell));
    const isOfTheWorld = !(this.scene instanceof Atlas) || this.scene.pieces.some(({ name }) => name === door?.to);
    if (door && isOfTheWorld && distanceTo(door, cell) <= reach) this.goThrough(door);
    else if (piece) this.open(piece.name);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key !== 'Escape') return this.toolbar.tool.key?.(event) ?? false;
    this.toolbar.choose('look');
    return true;
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { scene, viewport, inspector, toolbar: { tool } } = this;
    if (!scene) return;
    tool.advance?.();
    const pieces = scene.piecesIn(frame.cells);
    for (const piece of pieces) piece.draw(frame, inspector.switched, tool.drawAmongLayers && 'below');
    tool.drawAmongLayers?.(frame);
    for (const piece of tool.drawAmongLayers ? pieces : []) piece.draw(frame, inspector.switched, 'above');
    inspector.draw(frame, pieces, Boolean(tool.drawAmongLayers));
    scene.drawOver?.(frame);
    if (scene.name === this.#result?.first.name && !tool.drawAmongLayers) drawDirections(frame, this);
    tool.draw?.(frame);
    if (IS_BY_TOUCH && frame.cellSize < FINGER_CELL && !tool.grab && !(scene instanceof Atlas)) this.#ringStairs(frame);
    if (this.#doorPointedAt) outline(frame, this.#doorPointedAt, MARKER_COLOURS.door ?? '');
    viewport.canvas.ariaBusy = String(Boolean(this.#opening) || (scene === this.#endless && this.#endless.isLoading));
    setText(find('output', 'zoom'), `${Math.round((100 * frame.scale) / devicePixelRatio)}%`);
  }

  /** A building shows where its door is. @param {Frame} frame */
  #ringStairs(frame) {
    const markers = this.markersIn(frame.cells);
    const isInTheOpen = (/** @type {Marker} */ door) => !markers.some((marker) => marker.type === 'element' && marker.width > 2 && contains(marker, door));
    for (const door of markers.filter((marker) => marker.to && isInTheOpen(marker))) drawRing(frame, door, MARKER_COLOURS.door ?? '', 8);
  }
}
