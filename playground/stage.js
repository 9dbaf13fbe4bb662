// The map on show: its layers, its overlays, and the doors to the bundle's other maps.

import { count, fill, find, h } from './dom.js';
import { drawCollisions, drawMarkers, MARKER_COLOURS, outline } from './overlay.js';
import { Painter } from './painter.js';
import { blockedCells, contains, entitiesOf, markersOf, property } from './tiled.js';
import { Viewport } from './viewport.js';

/** @import { Bundle } from './service.js' */
/** @import { Cell, LoadedMap, Marker } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/**
 * @typedef {object} Board A game that takes the stage's clicks and keys.
 * @property {(frame: Frame) => void} draw
 * @property {(cell: Cell) => string | undefined} nameOf
 * @property {(cell: Cell | undefined) => void} [point]
 * @property {(cell: Cell) => void} activate
 * @property {(event: KeyboardEvent) => boolean} key
 */

export class Stage {
  /** @type {Bundle | undefined} */
  #bundle;
  /** @type {{ loaded: LoadedMap, painter: Painter, markers: Marker[], blocked: Uint8Array } | undefined} */
  #shown;
  /** By name, so that a layer stays off from one seed to the next. @type {Set<string>} */
  #hiddenLayers = new Set();
  /** @type {Marker | undefined} */
  #doorPointedAt;
  #mapChoice = find('select', 'map-choice');
  #showCollisions = find('input', 'show-collisions');
  #showMarkers = find('input', 'show-markers');
  /** @type {Board | undefined} */
  board;

  constructor() {
    this.viewport = new Viewport(find('canvas', 'map'), {
      draw: (frame) => this.#draw(frame),
      point: (cell) => this.#point(cell),
      activate: (cell) => (this.board ? this.board.activate(cell) : this.#goThrough(this.#doorAt(cell))),
      key: (event) => this.board?.key(event) ?? false,
    });
    this.#mapChoice.onchange = () => this.#open(this.#mapChoice.value);
    this.#showCollisions.onchange = this.#showMarkers.onchange = () => this.viewport.redraw();
    find('button', 'zoom-in').onclick = () => this.viewport.zoomBy(Math.SQRT2);
    find('button', 'zoom-out').onclick = () => this.viewport.zoomBy(Math.SQRT1_2);
    find('button', 'zoom-fit').onclick = () => this.viewport.fit();
  }

  /** @param {Bundle} bundle @param {LoadedMap} first */
  show(bundle, first) {
    this.#bundle = bundle;
    fill(this.#mapChoice, ...bundle.manifest.maps.map(({ name }) => h('option', { value: name }, name)));
    this.#mapChoice.disabled = bundle.manifest.maps.length < 2;
    this.#display(first);
  }

  /** @param {string} name */
  async #open(name) {
    const bundle = this.#bundle;
    const loaded = await bundle?.loadMap(name);
    if (loaded && bundle === this.#bundle) this.#display(loaded);
  }

  /** @param {Marker | undefined} door */
  async #goThrough(door) {
    if (!door?.to) return;
    const from = this.#shown?.loaded.name;
    await this.#open(door.to);
    // Two stairs may join the same maps.
    const arrivals = this.#shown?.markers.filter((marker) => marker.from === from) ?? [];
    const arrival = arrivals.find(({ link }) => link === door.link) ?? arrivals.at(0);
    if (arrival) this.viewport.moveCursor(arrival);
  }

  /** @param {LoadedMap} loaded */
  #display(loaded) {
    const { name, map } = loaded;
    // A window of an endless world may end between a door and its doorstep.
    const markers = markersOf(map, name).map((marker) => (!marker.to || this.#bundle?.manifest.maps.some((other) => other.name === marker.to)
      ? marker
      : { ...marker, to: undefined, label: `${marker.label}, which is not among these maps` }));
    this.#shown = { loaded, markers, painter: this.#painterFor(loaded), blocked: blockedCells(map) };
    this.#mapChoice.value = name;
    const facts = [property(map, 'mapTitle'), `${map.width} × ${map.height} cells`, count(this.#mapChoice.length, 'map')];
    fill(find('span', 'map-facts'), facts.filter(Boolean).join(' · '));
    this.#listLayers(loaded);
    fill(find('ul', 'legend'), ...Object.entries(MARKER_COLOURS).flatMap(([type, colour = '']) => {
      const swatch = h('i');
      swatch.style.color = colour;
      return markers.some((marker) => marker.type === type) ? [h('li', {}, swatch, type)] : [];
    }));
    this.#point(undefined);
    this.viewport.show(map);
  }

  /** @param {LoadedMap} loaded */
  #painterFor(loaded) {
    return new Painter(loaded, loaded.map.layers.filter(({ name }) => !this.#hiddenLayers.has(name)));
  }

  /** The topmost first, as in Tiled. @param {LoadedMap} loaded */
  #listLayers(loaded) {
    const switches = loaded.map.layers.filter((layer) => layer.data || entitiesOf(layer).length > 0).reverse().map(({ name }) => {
      const onchange = () => {
        if (!this.#hiddenLayers.delete(name)) this.#hiddenLayers.add(name);
        if (this.#shown) this.#shown.painter = this.#painterFor(loaded);
        this.viewport.redraw();
      };
      const box = h('input', { type: 'checkbox', checked: !this.#hiddenLayers.has(name), onchange });
      return h('li', {}, h('label', { title: name }, box, h('span', {}, name)));
    });
    fill(find('ul', 'layers'), ...switches);
  }

  /** @param {Cell | undefined} cell */
  #doorAt(cell) {
    return cell && this.#shown?.markers.find((marker) => marker.to && contains(marker, cell));
  }

  /** @param {Cell | undefined} cell */
  #point(cell) {
    if (!this.#shown) return;
    const { loaded, markers, blocked } = this.#shown;
    const door = this.#doorAt(cell);
    const square = cell && this.board?.nameOf(cell);
    const help = markers.some(({ to }) => to) ? 'Drag to pan, scroll to zoom, click a door to go through' : 'Drag to pan, scroll to zoom';
    const facts = cell && [
      square ?? `${cell.x}, ${cell.y}`,
      blocked[cell.y * loaded.map.width + cell.x] && 'blocked',
      ...markers.filter((marker) => contains(marker, cell)).map(({ label }) => label),
    ];
    fill(find('span', 'cell-facts'), facts?.filter(Boolean).join(' · ') ?? help);
    this.viewport.canvas.classList.toggle('clickable', Boolean(door ?? square));
    this.board?.point?.(cell);
    if (door !== this.#doorPointedAt || this.board) this.viewport.redraw();
    this.#doorPointedAt = door;
  }

  /** @param {Frame} frame */
  #draw(frame) {
    if (!this.#shown) return;
    const { loaded, painter, markers, blocked } = this.#shown;
    painter.draw(frame.context, frame.cells, frame.scale);
    if (this.#showCollisions.checked) drawCollisions(frame, blocked, loaded.map.width);
    if (this.#showMarkers.checked) drawMarkers(frame, markers);
    if (this.#doorPointedAt) outline(frame, this.#doorPointedAt, MARKER_COLOURS.door ?? '');
    this.board?.draw(frame);
    find('output', 'zoom').value = `${Math.round((100 * frame.scale) / devicePixelRatio)}%`;
  }
}
