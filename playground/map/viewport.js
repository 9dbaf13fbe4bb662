// A canvas that shows a plane of cells, with pan, zoom, a cursor and drags, by pointer or by keyboard.

import { areaAt, clamp, contains, moved, stepOf } from '../lib/cells.js';
import { contextOf } from '../lib/dom.js';
import { Camera } from './camera.js';
import { drawCursor } from './overlay.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Scene } from './piece.js' */

/**
 * @typedef {object} Frame One drawing of the view. Its unit is the device's pixel.
 * @property {CanvasRenderingContext2D} context
 * @property {Area} cells Those in sight.
 * @property {number} scale
 * @property {number} cellSize In CSS pixels.
 * @property {(area: Area) => [number, number, number, number]} rectOf
 */
/** @typedef {{ move: (cell: Cell) => void, drop: () => void, draw: (frame: Frame) => void }} Drag */
/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} draw
 * @property {(cell: Cell | undefined) => void} point The pointer or the cursor is over this cell.
 * @property {(cell: Cell) => Drag | undefined} grab A press, or Enter. With no drag, the pointer pans.
 * @property {(cell: Cell, reach: number) => void} activate A click, or Enter. What lies within `reach` cells may be meant.
 * @property {(event: KeyboardEvent) => boolean} key Sees each key first; true if it has used it.
 */

const DRAG_THRESHOLD = 4;
/** How far a finger and a mouse may miss, in CSS pixels. */
const REACH = { touch: 24, mouse: 6 };

export class Viewport {
  /** Until the user pans or zooms, the map is kept fitted. */
  #isFitted = true;
  #isDrawingDue = false;
  /** @type {Map<number, Cell>} */
  #pointers = new Map();
  #dragged = 0;
  /** @type {Drag | undefined} */
  #drag;
  cursor = { x: 0, y: 0 };
  showsCursor = true;

  /** @param {HTMLCanvasElement} canvas @param {Listener} listener */
  constructor(canvas, listener) {
    this.canvas = canvas;
    this.listener = listener;
    this.camera = new Camera(canvas);
    new ResizeObserver(() => this.#resize()).observe(canvas);
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && listener.point(undefined);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => this.redraw();
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      this.zoomBy(2 ** (-pixels / 300), this.#placeOf(event));
    }, { passive: false });
  }

  /** A scene of the same size as the last is seen from the same place. @param {Scene} scene */
  show(scene) {
    const old = this.camera.scene;
    this.camera.scene = scene;
    this.dropDrag();
    if (JSON.stringify([old.home, old.tile]) === JSON.stringify([scene.home, scene.tile])) return;
    this.fit();
    this.cursor = { x: Math.floor(this.camera.middle.x), y: Math.floor(this.camera.middle.y) };
  }

  fit() {
    this.camera.fit();
    this.#isFitted = true;
    this.redraw();
  }

  /** @param {number} factor @param {Cell} [point] */
  zoomBy(factor, point) {
    this.camera.zoomBy(factor, point);
    this.#leaveFit();
  }

  /** @param {Cell} middle @param {number} scale */
  lookAt(middle, scale = this.camera.scale) {
    Object.assign(this.camera, { middle, scale });
    this.#leaveFit();
  }

  /** Puts the cursor on a cell, and brings that into sight. @param {Cell} cell */
  moveCursor(cell) {
    const { canvas, camera } = this;
    this.cursor = this.#inside(cell);
    const [left, top, width, height] = camera.rectOf(areaAt(this.cursor));
    const [dx, dy] = [clamp(0, -left, canvas.width - width - left), clamp(0, -top, canvas.height - height - top)];
    if (dx || dy) this.#panBy(dx, dy);
    this.#drag?.move(this.cursor);
    this.listener.point(this.cursor);
    this.redraw();
  }

  /** Gives up any drag, with no effect. */
  dropDrag() {
    this.#drag = undefined;
    this.redraw();
  }

  redraw() {
    if (this.#isDrawingDue) return;
    this.#isDrawingDue = true;
    requestAnimationFrame(() => {
      this.#isDrawingDue = false;
      this.#draw();
    });
  }

  #draw() {
    const { canvas, camera } = this;
    if (canvas.width === 0) return;
    const [context, cellSize] = [contextOf(canvas), camera.cellSize.x / devicePixelRatio];
    /** @type {Frame} */
    const frame = { context, cells: camera.cellsInSight, scale: camera.scale, cellSize, rectOf: (area) => camera.rectOf(area) };
    context.reset();
    this.listener.draw(frame);
    this.#drag?.draw(frame);
    if (this.showsCursor && canvas.matches(':focus-visible')) drawCursor(frame, areaAt(this.cursor));
  }

  #resize() {
    this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    if (this.#isFitted) this.fit();
    this.#draw();
  }

  #leaveFit() {
    this.#isFitted = false;
    this.redraw();
  }

  /** @param {number} dx @param {number} dy */
  #panBy(dx, dy) {
    this.camera.panBy(dx, dy);
    this.#leaveFit();
  }

  /** The nearest cell of the scene. @param {Cell} cell */
  #inside({ x, y }) {
    const { home, mostCellsAcross } = this.camera.scene;
    return mostCellsAcross ? { x, y } : { x: clamp(x, home.x, home.x + home.width - 1), y: clamp(y, home.y, home.y + home.height - 1) };
  }

  /** @param {MouseEvent} event */
  #placeOf(event) {
    return { x: event.offsetX * devicePixelRatio, y: event.offsetY * devicePixelRatio };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button > 1) return;
    const isFirst = this.#pointers.size === 0 && event.button === 0;
    this.#dragged = isFirst ? 0 : Infinity;
    this.#drag = isFirst ? this.listener.grab(this.#inside(this.camera.cellAt(this.#placeOf(event)))) : undefined;
    this.#pointers.set(event.pointerId, this.#placeOf(event));
    this.canvas.setPointerCapture(event.pointerId);
    this.redraw();
  }

  /** One pointer drags or pans; two pinch and pan. @param {PointerEvent} event */
  #move(event) {
    const [before, now] = [this.#pointers.get(event.pointerId), this.#placeOf(event)];
    const cell = this.camera.cellAt(now);
    if (!before) return this.listener.point(contains(areaAt(this.#inside(cell)), cell) ? cell : undefined);
    /** @param {Cell} a @param {Cell} b */
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    this.#dragged = Math.max(this.#dragged, distance(now, before));
    if (this.#dragged < DRAG_THRESHOLD * devicePixelRatio) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((place) => place !== now);
    if (this.#drag) this.moveCursor(cell);
    else if (other) this.zoomBy(distance(now, other) / Math.max(1, distance(before, other)), other);
    else this.#panBy(now.x - before.x, now.y - before.y);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const isDone = this.#pointers.delete(event.pointerId) && event.type === 'pointerup';
    const cell = this.camera.cellAt(this.#placeOf(event));
    if (!isDone) return this.dropDrag();
    if (this.#drag) return this.#finishDrag();
    if (this.#dragged >= DRAG_THRESHOLD * devicePixelRatio) return;
    this.moveCursor(cell);
    this.listener.activate(cell, (REACH[event.pointerType === 'touch' ? 'touch' : 'mouse'] * devicePixelRatio) / this.camera.cellSize.x);
  }

  #finishDrag() {
    const drag = this.#drag;
    this.dropDrag();
    drag?.drop();
  }

  #enter() {
    if (this.#drag) return this.#finishDrag();
    this.#drag = this.listener.grab(this.cursor);
    if (!this.#drag) this.listener.activate(this.cursor, 0);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = stepOf(event);
    if (event.key === 'Escape' && this.#drag) this.dropDrag();
    else if (this.listener.key(event)) this.redraw();
    else if (step) this.moveCursor(moved(this.cursor, step, event.shiftKey ? 8 : 1));
    else if (event.key === 'Enter' || event.key === ' ') this.#enter();
    else if (event.key === '+' || event.key === '=') this.zoomBy(Math.SQRT2);
    else if (event.key === '-') this.zoomBy(Math.SQRT1_2);
    else if (event.key === '0') this.fit();
    else return;
    this.redraw();
    event.preventDefault();
  }
}
