// The tools that direct a map. Each ends in a change to the config, which is taken only if it gives a map.

import { areaAt, around, clamp, contains, isSameCell, middleOf, moved } from '../lib/cells.js';
import { IS_BY_TOUCH } from '../lib/dom.js';
import { areasOfMove, pinsOf, withAreas, withoutPin, withPin } from '../state/directing.js';
import { withConfig } from '../state/work.js';
import { hasDrawnBase } from './dialect.js';
import { fencesOf, withItsLots } from './lots.js';
import { drawCursor, drawLabel, outline } from './overlay.js';

/** @import { Area, Cell } from '../lib/cells.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Stage, Tool } from './stage.js' */
/** @import { Frame } from './viewport.js' */

const [AREA_COLOUR, PIN_COLOUR] = ['#6cd9ff', '#ffd84d'];
/** Anything smaller was meant as a click. */
const SMALLEST_SIDE = 3;
const DRAWN_THINGS_STAY = 'Your own buildings stay unless Keep, under Settings, is "nothing". What lies under a collision shape always does.';

/** @param {Stage} stage @param {Json} config @param {string} done */
async function direct({ store, maker }, config, done) {
  const problem = await maker.propose(withConfig(store.work, config));
  store.say(problem ? `Nothing was changed: ${[problem.file, problem.message].filter(Boolean).join(': ')}.` : done);
}

/** @param {Stage} stage */
const buildingsOf = ({ scene }) => scene?.piecesIn(scene.home).flatMap(({ markers }) => markers.filter(({ type }) => type === 'element')) ?? [];

/** The areas and pins of the config. @param {Frame} frame @param {Stage} stage */
export function drawDirections(frame, stage) {
  const { config } = stage.store;
  for (const area of config.baseMap && Array.isArray(config.areas) ? config.areas : []) if (area?.width) drawCursor(frame, area, AREA_COLOUR);
  for (const pin of pinsOf(config)) {
    const area = buildingsOf(stage).find((building) => isSameCell(building, pin)) ?? areaAt(pin);
    drawCursor(frame, area, PIN_COLOUR);
    drawLabel(frame, { ...middleOf(area), y: area.y }, `pinned: ${pin.element}`, { colour: PIN_COLOUR, rise: 11 });
  }
}

/** @param {Stage} stage @returns {Tool} */
export const areaTool = (stage) => ({
  help: `Drag a rectangle to roll only that${IS_BY_TOUCH ? '' : '. By keyboard: Enter, arrows, Enter'}`,
  grab(start) {
    let area = areaAt(start);
    return {
      move: (cell) => (area = around(areaAt(start), areaAt(cell))),
      draw(frame) {
        outline(frame, area, AREA_COLOUR, { fill: 0.2 });
        drawLabel(frame, middleOf(area), `${area.width} × ${area.height}`);
      },
      drop() {
        const { store } = stage;
        if (Math.min(area.width, area.height) < SMALLEST_SIDE) return store.say(`Drag over an area of at least ${SMALLEST_SIDE} cells each way.`);
        const more = hasDrawnBase(store.config) ? DRAWN_THINGS_STAY : 'Roll it until you like it; the next area keeps this result.';
        direct(stage, withAreas(store.config, store.whole, [area]), `Only that area is new. ${more}`);
      },
    };
  },
});

/** @param {Stage} stage @returns {Tool} */
export const pinTool = (stage) => ({
  help: 'Drag a building to pin it there. A click pins it where it is, or frees it',
  draw: (frame) => buildingsOf(stage).forEach((building) => outline(frame, building, '#fff6dfb0', { thickness: 1, fill: 0.08 })),
  grab(start) {
    const [from, piece] = [buildingsOf(stage).findLast((building) => contains(building, start)), stage.scene?.piecesIn(areaAt(start)).at(0)];
    if (!from || !piece) return undefined;
    const [map, isOnBase] = [piece.area, Boolean(stage.store.whole.baseMap)];
    const fences = isOnBase ? fencesOf(piece) : [];
    const left = withItsLots(fences, from);
    /** @type {Area} */
    let to = from;
    const areas = () => (isOnBase && !isSameCell(from, to) ? areasOfMove(left, withItsLots(fences, to), map) : []);
    return {
      move(/** @type {Cell} */ cell) {
        const { x, y } = moved(from, moved(cell, start, -1));
        to = { ...from, x: clamp(x, 0, map.width - from.width), y: clamp(y, 0, map.height - from.height) };
      },
      draw(frame) {
        for (const area of areas()) outline(frame, area, AREA_COLOUR, { fill: 0.15 });
        outline(frame, to, PIN_COLOUR);
        drawLabel(frame, middleOf(to), from.name);
      },
      drop() {
        const { config, whole } = stage.store;
        const isFreed = isSameCell(from, to) && pinsOf(config).some((pin) => isSameCell(pin, from));
        if (isFreed) return direct(stage, withoutPin(config, from), `The ${from.name} is no longer pinned.`);
        const [pin, done] = [{ element: from.name, x: to.x, y: to.y }, `The ${from.name} is pinned.`];
        if (!isOnBase) return direct(stage, withPin(config, from, pin), `${done} The rest is laid out around it; to move it alone, undo and Keep the map first.`);
        if (isSameCell(from, to)) return direct(stage, withPin(config, from, pin), done);
        direct(stage, withPin(withAreas(config, whole, areas()), from, pin), `${done} Only the ground in the frames is new.`);
      },
    };
  },
  activate: () => stage.store.say('There is no building there. Those that can be pinned are outlined.'),
});
