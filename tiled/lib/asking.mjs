// Tiled 1.8 has no dialog but one line of text, so a question takes a name and then any flags of the command.

import { refusal, TITLE } from './refusal.mjs';

/** @typedef {{ name: string, flags: string[] }} Answer */

/** The last answer for each map, and under '' for a new one. @type {Map<string, string>} */
export const lastSources = new Map();

/** Nothing if the user cancels. @param {string} question @param {string} offer @returns {(Answer & { text: string }) | undefined} */
export function ask(question, offer) {
  const text = (tiled.prompt(question, offer, TITLE) || '').trim();
  const start = text.search(/(^|\s)--\w|$/);
  const words = text.slice(start).match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g) || [];
  const unquoted = (/** @type {string} */ word) => word.replace(/^(["'])(.*)\1$/, '$2');
  return text ? { text, name: unquoted(text.slice(0, start).trim()), flags: words.map(unquoted) } : undefined;
}

/** The arguments of `generate`; nothing if the user cancels. @param {string} purpose @param {string} key In `lastSources`. @param {string[]} presets The first is offered. */
export function askSource(purpose, key, presets) {
  const question = `${purpose}\n\nA preset or the path of a config, then any flags, such as: village --seed 7 --set land.forest=0.8`;
  const answer = ask(`${question}\nPresets, with cells of 16 pixels: ${presets.join(', ')}`, lastSources.get(key) || presets[0]);
  if (!answer) return undefined;
  // It is offered again after a mistake, to be mended.
  lastSources.set(key, answer.text);
  const { name, flags } = answer;
  if (flags.some((flag) => /^(--(out|count|base)(=|$)|-o$)/.test(flag))) throw refusal('--out, --count and --base cannot be given here.');
  return { name, args: (/[./\\]/.test(name) ? [name] : name ? ['--preset', name] : []).concat(flags) };
}

/** @param {string} first @param {string[]} names */
export const withFirst = (first, names) => names.filter((name) => name === first).concat(names.filter((name) => name !== first));
