#!/usr/bin/env node
// `npx tilewright`: the subcommands that the engine has, with the native command's flags, messages and exit statuses.

import fs from 'node:fs';
import path from 'node:path';
import { TilewrightError } from '../error.js';
import { nodePlatform } from '../node/platform.js';
import { platform } from '../platform.js';
import { reportError } from './console.js';
import { helpOf, readFlags, UsageError } from './flags.js';
import { generateCommand } from './generate.js';
import { renderCommand } from './render.js';
import { validateCommand } from './validate.js';

/** @type {Record<string, import('./flags.js').Subcommand>} */
const SUBCOMMANDS = { generate: generateCommand, validate: validateCommand, render: renderCommand };
const NATIVE = ['serve', 'edit', 'learn', 'init', 'tiled', 'health'];
const HELP = [
  'Generates finished, playable Tiled maps from a config, a seed and your own art.\n\nUsage: tilewright <COMMAND>\n',
  ...Object.entries(SUBCOMMANDS).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`),
  `\nThe native command also has: ${NATIVE.join(', ')}.`,
].join('\n');

/** @param {string[]} words */
async function run([name, ...words]) {
  if (['--help', '-h', 'help'].includes(name)) return console.log(HELP);
  if (['--version', '-V'].includes(name)) {
    return console.log(`tilewright ${JSON.parse(fs.readFileSync(path.join(__dirname, '../package.json'), 'utf8')).version}`);
  }
  if (NATIVE.includes(name)) throw new UsageError(`only the native command has "${name}"; install it with Cargo`);
  if (!Object.hasOwn(SUBCOMMANDS, name)) throw new UsageError(`${name ? `there is no command "${name}"` : 'name a command'}\n\n${HELP}`);
  const subcommand = SUBCOMMANDS[name];
  if (words.includes('--help') || words.includes('-h')) return console.log(helpOf(name, subcommand));
  return subcommand.run(readFlags(words, subcommand));
}

Object.assign(platform, nodePlatform);
// The reader has gone, as in `| head`, and the work is done either way.
process.stdout.on('error', () => {});
run(process.argv.slice(2)).catch((error) => {
  if (error instanceof UsageError) console.error(`error: ${error.message}`);
  else if (error instanceof TilewrightError) reportError(error);
  else throw error;
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
