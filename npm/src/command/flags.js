import { parseArgs } from 'node:util';

/** @typedef {{ help: string, value?: string, short?: string, repeats?: boolean }} Flag One without a `value` is a switch. */
/** @typedef {{ words: string[], all: (flag: string) => string[], one: (flag: string) => string | undefined, has: (flag: string) => boolean }} Given */
/** @typedef {{ summary: string, usage: string, flags: Record<string, Flag>, run: (given: Given) => Promise<void> }} Subcommand */

export class UsageError extends Error {}

/** @param {string[]} args @param {Subcommand} subcommand @returns {Given} */
export function readFlags(args, { flags }) {
  const options = Object.fromEntries(Object.entries(flags).map(([name, { value, short }]) => (
    [name, { type: /** @type {'string' | 'boolean'} */ (value ? 'string' : 'boolean'), ...(short && { short }) }])));
  // A strict reading would refuse a value that starts with a minus, such as a window of chunks.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true, allowPositionals: true });
  const given = tokens.flatMap((token) => (token.kind === 'option' ? [token] : []));
  for (const { name, rawName, value } of given) {
    if (!Object.hasOwn(flags, name)) throw new UsageError(`there is no flag ${rawName} here; see --help`);
    const wanted = flags[name].value;
    if (wanted ? value === undefined || value.startsWith('--') : value !== undefined) throw new UsageError(`${rawName} takes ${wanted ?? 'no value'}`);
    if (!flags[name].repeats && given.filter((own) => own.name === name).length > 1) throw new UsageError(`${rawName} cannot be repeated`);
  }
  const all = (/** @type {string} */ flag) => given.filter(({ name }) => name === flag).map(({ value }) => value ?? '');
  return { words: positionals, all, one: (flag) => all(flag)[0], has: (flag) => all(flag).length > 0 };
}

/** The whole numbers of a flag, between commas. @param {string} flag @param {string} text @param {number[]} least One for each. */
export function numbersOf(flag, text, least) {
  const numbers = text.split(',').map((part) => (/^\s*-?\d+\s*$/.test(part) ? Number(part) : NaN));
  if (numbers.length !== least.length || numbers.some((own, at) => !(own >= least[at] && own < 2 ** 31))) {
    throw new UsageError(`"${text}" will not do for --${flag}; see --help`);
  }
  return numbers;
}

/** @param {string} name @param {Subcommand} subcommand */
export function helpOf(name, { summary, usage, flags }) {
  const lines = Object.entries(flags).map(([flag, { help, value = '', short }]) => `  ${`${short ? `-${short},` : '   '} --${flag} ${value}`.padEnd(32)}${help}`);
  return [summary, '', `Usage: tilewright ${name} ${usage}`, '', ...lines].join('\n');
}
