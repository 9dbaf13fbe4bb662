// A picture and the ways to draw on it. Drawing blends by alpha, is clipped to the picture, and returns the canvas.

import { CLEAR, INK, shift } from './palette.js';

/** @typedef {import('./palette.js').Color} Color */
/** @typedef {Color | ((x: number, y: number) => Color)} Paint A colour, or one for each pixel of the canvas. */

/** The side of a tile, in pixels. */
export const TILE = 16;

/** @param {Color} top @param {Color} bottom @returns {Color} */
function blend(top, bottom) {
  const above = top & 255;
  if (above === 255 || bottom === CLEAR) return top;
  const below = ((bottom & 255) * (255 - above)) / 255;
  const channel = (/** @type {number} */ bits) =>
    Math.round((((top >>> bits) & 255) * above + ((bottom >>> bits) & 255) * below) / (above + below)) << bits;
  return (channel(24) | channel(16) | channel(8) | Math.round(above + below)) >>> 0;
}

export class Canvas {
  /** @param {number} [width] @param {number} [height] In pixels; one tile by default. */
  constructor(width = TILE, height = TILE) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
  }

  /** A canvas measured in tiles. @param {number} columns @param {number} rows */
  static cells(columns, rows) {
    return new Canvas(columns * TILE, rows * TILE);
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {number} x @param {number} y @returns {Color} */
  get(x, y) {
    return this.contains(x, y) ? this.pixels[y * this.width + x] : CLEAR;
  }

  /** @param {number} x @param {number} y */
  isOpaque(x, y) {
    return (this.get(x, y) & 255) === 255;
  }

  isEmpty() {
    return this.pixels.every((color) => color === CLEAR);
  }

  /** @param {number} x @param {number} y @param {Paint} paint */
  dot(x, y, paint) {
    if (!this.contains(x, y)) return this;
    const color = typeof paint === 'function' ? paint(x, y) : paint;
    if (color === undefined || !Number.isInteger(x + y * 0x10000)) throw new Error(`bad colour or pixel at ${x},${y}`);
    if (color & 255) this.pixels[y * this.width + x] = blend(color, this.get(x, y));
    return this;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {Paint} paint */
  rect(x, y, width, height, paint) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.dot(column, row, paint);
    }
    return this;
  }

  /** @param {Paint} paint */
  fill(paint) {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  /**
   * The one-pixel border of a rectangle.
   * @param {number} x @param {number} y @param {number} width @param {number} height @param {Paint} paint
   */
  frame(x, y, width, height, paint) {
    this.rect(x, y, width, 1, paint).rect(x, y + height - 1, width, 1, paint);
    return this.rect(x, y + 1, 1, height - 2, paint).rect(x + width - 1, y + 1, 1, height - 2, paint);
  }

  /**
   * A rectangle of one material, lit from the top left.
   * @param {number} x @param {number} y @param {number} width @param {number} height @param {Color} color
   */
  bevel(x, y, width, height, color) {
    this.rect(x, y, width, height, shift(color, -1)).rect(x, y, width - 1, height - 1, shift(color, 1));
    return this.rect(x + 1, y + 1, width - 2, height - 2, color);
  }

  /** @param {number} x0 @param {number} y0 @param {number} x1 @param {number} y1 @param {Paint} paint */
  line(x0, y0, x1, y1, paint) {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let i = 0; i <= steps; i++) {
      this.dot(Math.round(x0 + ((x1 - x0) * i) / steps), Math.round(y0 + ((y1 - y0) * i) / steps), paint);
    }
    return this;
  }

  /**
   * A filled ellipse. The centre is a point between pixels: 8, 8 is the middle of a tile.
   * @param {number} cx @param {number} cy @param {number} rx @param {number} ry @param {Paint} paint
   */
  ellipse(cx, cy, rx, ry, paint) {
    for (let y = Math.floor(cy - ry); y < cy + ry; y++) {
      for (let x = Math.floor(cx - rx); x < cx + rx; x++) {
        const [u, v] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
        if (u * u + v * v <= 1) this.dot(x, y, paint);
      }
    }
    return this;
  }

  /** A filled polygon. @param {number[][]} points Each `[x, y]`, between pixels. @param {Paint} paint */
  polygon(points, paint) {
    for (let y = 0; y < this.height; y++) {
      const crossings = points.flatMap(([x0, y0], i) => {
        const [x1, y1] = points[(i + 1) % points.length];
        return y0 <= y + 0.5 === y1 <= y + 0.5 ? [] : [x0 + ((x1 - x0) * (y + 0.5 - y0)) / (y1 - y0)];
      }).sort((a, b) => a - b).map(Math.round);
      for (let i = 0; i < crossings.length; i += 2) this.rect(crossings[i], y, crossings[i + 1] - crossings[i], 1,
        paint);
    }
    return this;
  }

  /**
   * Pixels given as text: rows parted by white space, one character a pixel, `.` for none.
   * @param {number} x @param {number} y @param {string} text @param {Record<string, Paint>} legend
   */
  stamp(x, y, text, legend) {
    text.trim().split(/\s+/).forEach((row, dy) => [...row].forEach((mark, dx) => {
      if (mark !== '.') this.dot(x + dx, y + dy, legend[mark]);
    }));
    return this;
  }

  /** @param {Canvas} picture @param {number} [x] @param {number} [y] */
  draw(picture, x = 0, y = 0) {
    return this.rect(x, y, picture.width, picture.height, (px, py) => picture.get(px - x, py - y));
  }

  /** A paint that moves what is already drawn along its ramp. @param {number} steps */
  shade(steps) {
    return (/** @type {number} */ x, /** @type {number} */ y) =>
      (this.isOpaque(x, y) ? shift(this.get(x, y), steps) : CLEAR);
  }

  /**
   * Surrounds everything opaque with a line: by default in the darkest tone of the material beside it.
   * @param {Color} [color]
   */
  outline(color) {
    const before = this.crop(0, 0, this.width, this.height);
    return this.fill((x, y) => {
      if (before.isOpaque(x, y)) return CLEAR;
      const beside = [[x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]].find(([px, py]) => before.isOpaque(px, py));
      if (!beside) return CLEAR;
      const darkest = color ?? shift(before.get(beside[0], beside[1]), -9);
      // Pale materials have no tone dark enough to hold a shape.
      return color === undefined && ((darkest >>> 16) & 255) > 80 ? INK : darkest;
    });
  }

  /** Draws behind what is already there, as a cast shadow is. @param {(behind: Canvas) => void} draw */
  under(draw) {
    const behind = new Canvas(this.width, this.height);
    draw(behind);
    this.pixels = behind.draw(this).pixels;
    return this;
  }

  /** A copy of a part. @param {number} x @param {number} y @param {number} width @param {number} height */
  crop(x, y, width, height) {
    return new Canvas(width, height).draw(this, -x, -y);
  }

  /** A copy of one tile. @param {number} column @param {number} row */
  cell(column, row) {
    return this.crop(column * TILE, row * TILE, TILE, TILE);
  }

  /** A copy with left and right swapped. */
  mirrored() {
    return new Canvas(this.width, this.height).fill((x, y) => this.get(this.width - 1 - x, y));
  }
}
