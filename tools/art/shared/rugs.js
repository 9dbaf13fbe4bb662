// Rugs and carpets.

import { GOLD, PLASTER } from '../lib/palette.js';

/**
 * A rug with a gold border and a lattice that repeats with the tiles.
 * @param {import('../lib/canvas.js').Canvas} picture @param {import('../lib/palette.js').Ramp} ramp
 * @param {number} inset From the picture's sides.
 */
export function rug(picture, ramp, inset) {
  const [width, height] = [picture.width - 2 * inset, picture.height - 2 * inset];
  return picture.rect(inset, inset, width, height, (x, y) => {
    const depth = Math.min(x - inset, y - inset, inset + width - 1 - x, inset + height - 1 - y);
    if (depth === 3) return (x + y) % 4 < 2 ? PLASTER[2] : ramp[1];
    if (depth < 6) return [ramp[0], GOLD[3], ramp[1], 0, ramp[1], GOLD[2]][depth];
    return ramp[Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4) === 1 ? 3 : 2];
  });
}
