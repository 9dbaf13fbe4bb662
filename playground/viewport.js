// A canvas that shows a grid of cells, with pan, zoom and a cursor, by pointer or by keyboard.

import { contextOf } from './dom.js';

/** @import { Area, Cell, TiledMap } from './tiled.js' */

/**
 * @typedef {object} Frame One drawing of the view. Its origin is the map's corner, and its unit the device's pixel.
 * @property {CanvasRenderingContext2D} context
 * @property {Area} cells Those in sight.
 * @property {number} scale
 * @property {(area: Area) => [number, number, number, number]} rectOf
 */
/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} draw
 * @property {(cell: Cell | undefined) => void} point The pointer or the cursor is over this cell.
 * @property {(cell: Cell) => void} activate A click, or Enter.
 * @property {(event: KeyboardEvent) => boolean} key Sees each key first; true if it has used it.
 */

const [SMALLEST_SCALE, LARGEST_SCALE] = [1 / 32, 16];
const DRAG_THRESHOLD = 4;
const FIT_MARGIN = 16;
/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class Viewport {
  /** @type {Pick<TiledMap, 'width' | 'height' | 'tilewidth' | 'tileheight'>} */
  #grid = { width: 0, height: 0, tilewidth: 1, tileheight: 1 };
  /** Device pixels for each pixel of the map, and where the map's corner is. */
  #view = { scale: 1, x: 0, y: 0 };
  /** Until the user pans or zooms, the map is kept fitted. */
  #isFitted = true;
  #isDrawingDue = false;
  /** @type {Map<number, Cell>} */
  #pointers = new Map();
  #dragged = 0;
  cursor = { x: 0, y: 0 };

  /** @param {HTMLCanvasElement} canvas @param {Listener} listener */
  constructor(canvas, listener) {
    this.canvas = canvas;
    this.listener = listener;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = () => listener.point(undefined);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => this.redraw();
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      this.zoomBy(2 ** (-pixels / 300), this.#placeOf(event));
    }, { passive: false });
  }

  /** A map of the same size as the last is seen from the same place. @param {TiledMap} map */
  show(map) {
    const old = this.#grid;
    this.#grid = map;
    if (old.width === map.width && old.height === map.height && old.tilewidth === map.tilewidth) return this.redraw();
    this.cursor = { x: map.width >> 1, y: map.height >> 1 };
    this.fit();
  }

  fit() {
    const { canvas } = this;
    const [width, height] = [this.#grid.width * this.#grid.tilewidth, this.#grid.height * this.#grid.tileheight];
    const margin = 2 * FIT_MARGIN * devicePixelRatio;
    const room = clamp(Math.min((canvas.width - margin) / width, (canvas.height - margin) / height), SMALLEST_SCALE, 4 * devicePixelRatio);
    // Pixel art is sharpest at a whole scale, which is worth a little room.
    const scale = Math.floor(room) >= 0.8 * room ? Math.floor(room) : room;
    this.#view = { scale, x: (canvas.width - width * scale) / 2, y: (canvas.height - height * scale) / 2 };
    this.#isFitted = true;
    this.redraw();
  }

  /** @param {number} factor @param {Cell} around */
  zoomBy(factor, around = { x: this.canvas.width / 2, y: this.canvas.height / 2 }) {
    const view = this.#view;
    const change = clamp(view.scale * factor, SMALLEST_SCALE, LARGEST_SCALE * devicePixelRatio) / view.scale;
    view.scale *= change;
    this.#panBy((view.x - around.x) * (change - 1), (view.y - around.y) * (change - 1));
  }

  /** Puts the cursor on a cell, and brings that into sight. @param {Cell} cell */
  moveCursor({ x, y }) {
    this.cursor = { x: clamp(x, 0, this.#grid.width - 1), y: clamp(y, 0, this.#grid.height - 1) };
    const [left, top, width, height] = this.#rectOf({ ...this.cursor, width: 1, height: 1 });
    const dx = clamp(0, -left - this.#view.x, this.canvas.width - width - left - this.#view.x);
    const dy = clamp(0, -top - this.#view.y, this.canvas.height - height - top - this.#view.y);
    if (dx || dy) this.#panBy(dx, dy);
    this.listener.point(this.cursor);
    this.redraw();
  }

  redraw() {
    if (this.#isDrawingDue) return;
    this.#isDrawingDue = true;
    requestAnimationFrame(() => {
      this.#isDrawingDue = false;
      this.drawNow();
    });
  }

  drawNow() {
    const { canvas } = this;
    const context = contextOf(canvas);
    const [first, last] = [this.#cellAt({ x: 0, y: 0 }), this.#cellAt({ x: canvas.width, y: canvas.height })];
    const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
    const cells = { x, y, width: Math.min(last.x + 1, this.#grid.width) - x, height: Math.min(last.y + 1, this.#grid.height) - y };
    context.reset();
    context.translate(Math.round(this.#view.x), Math.round(this.#view.y));
    this.listener.draw({ context, cells, scale: this.#view.scale, rectOf: (area) => this.#rectOf(area) });

    if (!canvas.matches(':focus-visible')) return;
    for (const [colour, width] of /** @type {const} */ ([['#12101c', 4], ['#fff6df', 2]])) {
      context.strokeStyle = colour;
      context.lineWidth = width * devicePixelRatio;
      context.strokeRect(...this.#rectOf({ ...this.cursor, width: 1, height: 1 }));
    }
  }

  #resize() {
    this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    if (this.#isFitted) this.fit();
    this.drawNow();
  }

  /** @param {number} dx @param {number} dy */
  #panBy(dx, dy) {
    const view = this.#view;
    // The map may leave the middle, but not be lost from sight.
    const [, , width, height] = this.#rectOf({ x: 0, y: 0, width: this.#grid.width, height: this.#grid.height });
    view.x = clamp(view.x + dx, FIT_MARGIN - width, this.canvas.width - FIT_MARGIN);
    view.y = clamp(view.y + dy, FIT_MARGIN - height, this.canvas.height - FIT_MARGIN);
    this.#isFitted = false;
    this.redraw();
  }

  /** @param {Area} area @returns {[number, number, number, number]} */
  #rectOf({ x, y, width, height }) {
    const [across, down] = [this.#grid.tilewidth * this.#view.scale, this.#grid.tileheight * this.#view.scale];
    const [left, top] = [Math.round(x * across), Math.round(y * down)];
    return [left, top, Math.round((x + width) * across) - left, Math.round((y + height) * down) - top];
  }

  /** @param {MouseEvent} event */
  #placeOf(event) {
    return { x: event.offsetX * devicePixelRatio, y: event.offsetY * devicePixelRatio };
  }

  /** @param {Cell} place */
  #cellAt(place) {
    const { scale, x, y } = this.#view;
    return { x: Math.floor((place.x - x) / scale / this.#grid.tilewidth), y: Math.floor((place.y - y) / scale / this.#grid.tileheight) };
  }

  /** @param {MouseEvent} event */
  #cellUnder(event) {
    const cell = this.#cellAt(this.#placeOf(event));
    return cell.x >= 0 && cell.y >= 0 && cell.x < this.#grid.width && cell.y < this.#grid.height ? cell : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#dragged = this.#pointers.size > 0 ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#placeOf(event));
    this.canvas.setPointerCapture(event.pointerId);
  }

  /** One pointer drags; two pinch. @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return this.listener.point(this.#cellUnder(event));
    const now = this.#placeOf(event);
    /** @param {Cell} a @param {Cell} b */
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    this.#dragged = Math.max(this.#dragged, distance(now, before));
    if (this.#dragged < DRAG_THRESHOLD * devicePixelRatio) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((place) => place !== now);
    if (other) this.zoomBy(distance(now, other) / Math.max(1, distance(before, other)), other);
    else this.#panBy(now.x - before.x, now.y - before.y);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const isClick = this.#pointers.delete(event.pointerId) && event.type === 'pointerup' && this.#dragged < DRAG_THRESHOLD * devicePixelRatio;
    const cell = this.#cellUnder(event);
    if (!isClick || !cell) return;
    this.moveCursor(cell);
    this.listener.activate(cell);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const stride = event.shiftKey ? 8 : 1;
    if (this.listener.key(event)) this.redraw();
    else if (step) this.moveCursor({ x: this.cursor.x + step.x * stride, y: this.cursor.y + step.y * stride });
    else if (event.key === 'Enter' || event.key === ' ') this.listener.activate(this.cursor);
    else if (event.key === '+' || event.key === '=') this.zoomBy(Math.SQRT2);
    else if (event.key === '-') this.zoomBy(Math.SQRT1_2);
    else if (event.key === '0') this.fit();
    else return;
    event.preventDefault();
  }
}
