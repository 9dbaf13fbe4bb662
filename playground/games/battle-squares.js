// Draws one side's waters: its units, if they may be seen, and the shots that it has taken.

import { areaAt, distanceTo } from '../lib/cells.js';
import { h } from '../lib/dom.js';
import { nameOfKind, SIDE, squaresOf, tierOf } from './fleet.js';
import { cellOf } from './game.js';
import { Squares } from './squares.js';

/** @import { Kind, Unit } from './fleet.js' */
/** @typedef {{ at: string, result: 'miss' | 'revealed' | 'hit', letter?: string, special?: string, damage?: string }} Shot */

/** @param {Kind} kind */
export const unitFace = (kind, shape = '') =>
  h('span', { className: `unit ${kind.special ?? tierOf(kind)} ${shape}` }, kind.letter, kind.special && h('small', {}, kind.special));

/** Units never touch, so a hit beside the half of a long one is its other half. @param {Shot} shot @param {Shot[]} shots */
function stateOf({ at, result, damage }, shots) {
  if (result !== 'hit') return result;
  const isHalf = damage === 'cell-destroyed' && !shots.some((other) => other.result === 'hit' && distanceTo(areaAt(cellOf(at)), cellOf(other.at)) === 1);
  return damage === 'damaged' ? damage : isHalf ? 'half-hit' : 'destroyed';
}

export class BattleSquares extends Squares {
  /** @param {string} label */
  constructor(label) {
    super(SIDE, SIDE, label);
    this.element.classList.add('sea');
  }

  /** @param {Unit[]} units @param {Shot[]} shots @param {Record<string, string[]>} marked The squares that get each further class. */
  show(units, shots, marked) {
    for (const square of this.buttons.keys()) {
      const [unit, shot] = [units.findLast((own) => squaresOf(own).includes(square)), shots.find(({ at }) => at === square)];
      const kind = unit ?? (shot?.letter ? { letter: shot.letter, special: shot.special } : undefined);
      const isLong = unit && squaresOf(unit).length > 1;
      const shape = !isLong ? '' : unit.at === square ? (unit.down ? 'top' : 'left') : (unit.down ? 'bottom' : 'right');
      const state = shot && stateOf(shot, shots);
      const classes = [state, kind && 'manned', ...Object.keys(marked).filter((name) => marked[name].includes(square))];
      const description = [kind && nameOfKind(kind), state].filter(Boolean).join(', ') || 'water';
      this.draw(square, classes.filter(Boolean).join(' '), description, kind && unitFace(kind, shape));
    }
  }
}
