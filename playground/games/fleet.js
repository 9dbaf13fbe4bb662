// The rules of a fleet, so that they can be shown while it is placed. The engine judges the finished one again.

import { grown, overlapOf } from '../lib/cells.js';
import { listed } from '../lib/dom.js';
import { cellOf, squareAt } from './game.js';

/** @import { Area } from '../lib/cells.js' */
/** @typedef {{ letter: string, special?: string }} Kind */
/** @typedef {Kind & { at: string, down?: boolean }} Unit As a config has it. */
/** @typedef {{ text: string, isMet: boolean, culprits: Unit[] }} Check It is broken if it has culprits. */

export const [SIDE, UNITS, WILDCARD] = [10, 15, '★'];
const [FEWEST_VOWELS, MOST_RARE] = [5, 2];
const [PASSES, TRIES] = [200, 60];

/** @param {string} letters @returns {Kind[]} */
const plain = (letters) => [...letters].map((letter) => ({ letter }));

/** @type {Record<string, Kind[]>} */
export const TIERS = {
  vowel: plain('AEIOU'),
  common: plain('NRST'),
  uncommon: plain('BCDFGHLMP'),
  rare: plain('JKQVWXYZ'),
  wildcard: plain(WILDCARD),
  special: [['V', 'vault'], ['M', 'mirror'], ['P', 'poison'], ['C', 'charged']].map(([letter, special]) => ({ letter, special })),
};

/** @param {Kind} a @param {Kind} b */
export const isAlike = (a, b) => a.letter === b.letter && a.special === b.special;

/** @param {Kind} kind */
export const tierOf = (kind) => Object.keys(TIERS).find((tier) => TIERS[tier].some((own) => isAlike(own, kind))) ?? '';

/** @param {Kind} kind */
export const limitOf = (kind) => ({ vowel: 3, common: 2 })[tierOf(kind)] ?? 1;

/** @param {Kind} kind */
export const nameOfKind = ({ letter, special }) => special ?? (letter === WILDCARD ? 'wildcard' : letter);

/** @param {Unit} unit @returns {Area} */
function areaOf(unit) {
  const length = tierOf(unit) === 'uncommon' ? 2 : 1;
  return { ...cellOf(unit.at), width: unit.down ? 1 : length, height: unit.down ? length : 1 };
}

/** @param {Unit} unit */
export function squaresOf(unit) {
  const { x, y, width, height } = areaOf(unit);
  return [...new Set([unit.at, squareAt({ x: x + width - 1, y: y + height - 1 })])];
}

/** As near to `at` as lies wholly on the grid. @param {Kind} kind @param {string} at @param {boolean | undefined} isDown @returns {Unit} */
export function placed({ letter, special }, at, isDown) {
  const unit = { letter, ...(special && { special }), at, ...(isDown && tierOf({ letter, special }) === 'uncommon' && { down: true }) };
  const { x, y, width, height } = areaOf(unit);
  return { ...unit, at: squareAt({ x: Math.min(x, SIDE - width), y: Math.min(y, SIDE - height) }) };
}

/** @param {Unit} a @param {Unit} b */
const touch = (a, b) => a !== b && Boolean(overlapOf(grown(areaOf(a), 1), areaOf(b)));

/** @template {Kind} Own @param {Own[]} kinds @param {string} tier */
const ofTier = (kinds, tier) => kinds.filter((kind) => tierOf(kind) === tier);

/** @param {Unit[]} units @returns {Check[]} */
export function checksOf(units) {
  const touching = units.filter((unit) => units.some((other) => touch(unit, other)));
  const surplus = units.filter((unit) => units.filter((other) => isAlike(unit, other)).length > limitOf(unit));
  const [vowels, rare] = [ofTier(units, 'vowel'), ofTier(units, 'rare')];
  const others = units.filter((unit) => !vowels.includes(unit));
  const leavesNoRoom = others.length > UNITS - FEWEST_VOWELS;
  /** @param {string} text @param {Unit[]} culprits */
  const check = (text, culprits, isMet = culprits.length === 0) => ({ text, culprits, isMet });
  const excess = [...new Set(surplus.map((unit) => `${limitOf(unit)} ${nameOfKind(unit)}`))];
  return [
    check(`${UNITS} units: you have ${units.length}`, units.slice(UNITS), units.length === UNITS),
    check(`${FEWEST_VOWELS} vowels or more: you have ${vowels.length}${leavesNoRoom ? ', and too few places left' : ''}`,
      others.slice(UNITS - FEWEST_VOWELS), vowels.length >= FEWEST_VOWELS),
    check(touching.length > 0 ? `Units may not touch, even at a corner: ${listed(touching.map(({ at }) => at))} do` : 'No units touch, even at a corner', touching),
    check(`At most ${MOST_RARE} rare letters: you have ${rare.length}`, rare.length > MOST_RARE ? rare : []),
    check(excess.length > 0 ? `You may have only ${listed(excess)}` : 'No unit more often than its limit', surplus),
  ];
}

/** @template Item @param {Item[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** The kinds that would make the fleet whole, in about the mix of an automatic one. @param {Kind[]} fleet */
function recruits(fleet) {
  const all = [...fleet];
  /** @param {string} tier @param {number} wanted */
  const fillUp = (tier, wanted) => {
    while (all.length < UNITS && ofTier(all, tier).length < wanted) {
      all.push(anyOf(TIERS[tier].filter((kind) => all.filter((own) => isAlike(own, kind)).length < limitOf(kind))));
    }
  };
  for (const [tier, wanted] of Object.entries({ vowel: FEWEST_VOWELS + 1, special: 2, rare: MOST_RARE, wildcard: 1, uncommon: 4 })) fillUp(tier, wanted);
  return all.slice(fleet.length);
}

/** Adds `kinds` at random places; nothing if they find no room. @param {Unit[]} standing @param {Kind[]} kinds */
function scattered(standing, kinds) {
  const anywhere = () => squareAt({ x: Math.floor(Math.random() * SIDE), y: Math.floor(Math.random() * SIDE) });
  for (let pass = 0; pass < PASSES; pass++) {
    const units = [...standing];
    const isWhole = kinds.every((kind) => {
      const place = Array.from({ length: TRIES }, () => placed(kind, anywhere(), Math.random() < 0.5)).find((own) => !units.some((other) => touch(own, other)));
      return place && units.push(place);
    });
    if (isWhole) return units;
  }
  return undefined;
}

/** @param {Unit[]} units */
export const withTheRest = (units) => scattered(units, recruits(units));

/** The same units at new places, or a whole fleet if there are none. @param {Unit[]} units */
export const shuffled = (units) => scattered([], units.length > 0 ? units : recruits([]));
