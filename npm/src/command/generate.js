import path from 'node:path';
import { Bundle } from '../bundle.js';
import { TilewrightError } from '../error.js';
import { generateFiles } from '../generate.js';
import { Draft } from '../node/writing.js';
import { presets } from '../schemas.js';
import { sourceOf } from '../sources.js';
import { readConfig } from './config-file.js';
import { counted, printable, reportWarning } from './console.js';
import { numbersOf, UsageError } from './flags.js';

/** @import { Given, Subcommand } from './flags.js' */

const ANY = -(2 ** 31);

/** @type {Subcommand} */
export const generateCommand = {
  summary: 'Generate maps from a config or a preset',
  usage: '[OPTIONS] [CONFIG]',
  flags: {
    preset: { value: 'NAME', help: `Start from a built-in config: ${presets.join(', ')}` },
    seed: { value: 'SEED', help: "A whole number or any text [default: the config's seed, else a random one]" },
    set: { value: 'KEY=VALUE', repeats: true, help: 'Set a config key to a JSON value or bare text, as in dungeon.rooms=12' },
    out: { value: 'DIR', short: 'o', help: "The folder to write to [default: the config's generatedFolder, else generated]" },
    base: { value: 'MAP', help: 'A Tiled map to generate into. It is not changed' },
    area: { value: 'X,Y,WIDTH,HEIGHT', repeats: true, help: 'Of that map, cells that may change' },
    pin: { value: 'ELEMENT,X,Y', repeats: true, help: 'Put a copy of an element with its top left at a cell' },
    format: { value: 'json|tmx', help: 'The file format of the maps' },
    preview: { help: 'Also write a picture of each map, <map>.preview.png' },
    chunks: { value: 'X,Y,COLUMNS,ROWS', help: 'Of an endless world, the chunks to make [default: -1,-1,3,3]' },
    count: { value: 'N', help: 'Generate N consecutive seeds, each into DIR/<seed>/' },
    strict: { help: 'Treat every warning of the job as an error' },
  },
  run,
};

/** @param {Given} given */
async function run(given) {
  const { words, one, has } = given;
  if (words.length > 1 || !(words.length > 0 || has('preset') || has('base'))) throw new UsageError('give one CONFIG, or --preset NAME');
  const [options, count] = [optionsOf(given), numbersOf('count', one('count') ?? '1', [1])[0]];
  const config = await readConfig(words[0], settingsOf(given));
  const settings = [...directionsOf(given, config), ...settingsOf(given)];
  const art = sourceOf(config.artFolder);
  const inputs = art.realPaths ?? new Set();
  if (config.realPath) inputs.add(config.realPath);

  const folder = one('out') ?? config.outputFolder;
  const [draft, warnings, tally] = [new Draft(folder, inputs), new Map(), { maps: 0, files: 0 }];
  /** @param {string[][]} more */
  async function stage(more) {
    const bundle = new Bundle(await generateFiles(config.bytes, art, { ...options, settings: [...settings, ...more] }));
    if (has('count') && bundle.seed === undefined) {
      throw new TilewrightError({ code: 'secret-seed', message: "--count names folders by their seed, which a player's view must not reveal" });
    }
    for (const name of bundle.fileNames) draft.add(has('count') ? `${bundle.seed}/${name}` : name, bundle.file(name));
    for (const warning of bundle.warnings) warnings.set(JSON.stringify(warning), warning);
    [tally.maps, tally.files] = [tally.maps + bundle.manifest.maps.length, tally.files + bundle.fileNames.length];
    return bundle;
  }

  try {
    const first = await stage([]);
    const seedOf = (/** @type {number} */ index) => String(BigInt.asUintN(64, BigInt(first.seed ?? 0) + BigInt(index)));
    for (let index = 1; index < count; index++) {
      await stage([['seed', seedOf(index)]]).catch((error) => {
        throw error instanceof TilewrightError ? new TilewrightError({ ...error.toJSON(), message: `seed ${seedOf(index)}: ${error.detail}` }) : error;
      });
    }
    draft.commit();
    warnings.forEach(reportWarning);
    const [maps, files] = [counted(tally.maps, 'map'), counted(tally.files, 'file')];
    console.log(printable(has('count')
      ? `Wrote ${maps} of seeds ${first.seed} to ${seedOf(count - 1)} in ${files}, under ${folder}`
      : `Wrote ${maps}${first.seed ? ` of seed ${first.seed}` : ''} in ${files}. Start with ${path.join(folder, first.fileNames[0])}`));
  } finally {
    draft.close();
  }
}

/** @param {Given} given @returns {import('../generate.js').GenerateOptions} */
function optionsOf({ all, one, has }) {
  const format = one('format');
  if (format !== undefined && format !== 'json' && format !== 'tmx') throw new UsageError('--format takes json or tmx');
  const [chunks] = all('chunks').map((text) => /** @type {[number, number, number, number]} */ (numbersOf('chunks', text, [ANY, ANY, 1, 1])));
  return { format, chunks, preview: has('preview'), strict: has('strict') };
}

/** @param {Given} given */
function settingsOf({ all }) {
  const settings = all('set').map((text) => {
    const [, key, value] = /^([^.=]+(?:\.[^.=]+){0,63})=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new UsageError('write --set as KEY=VALUE, such as dungeon.rooms=12');
    return [key, value];
  });
  return [...settings, ...['preset', 'seed'].flatMap((key) => all(key).map((text) => [key, JSON.stringify(text)]))];
}

/** The keys that --base, --area and --pin stand for. @param {Given} given @param {Awaited<ReturnType<typeof readConfig>>} config */
function directionsOf({ all, one, has }, { keys, artFolder }) {
  /** @type {Record<string, unknown>} */
  const directions = {};
  const base = one('base');
  if (base !== undefined) {
    // A config that has no base of its own names the map that it would make, and not this one.
    if (!('baseMap' in keys) && 'mapName' in keys) Object.assign(directions, { mapName: null, mapTitle: null });
    // A config's paths count from its own folder, and a flag's from the current one.
    directions.baseMap = artFolder === '.' ? base : path.resolve(base);
  }
  if (has('area')) {
    directions.areas = all('area').map((text) => numbersOf('area', text, [ANY, ANY, 1, 1])).map(([x, y, width, height]) => ({ x, y, width, height }));
  }
  const pins = all('pin').map((text) => {
    const [, element, x, y] = /^(.*),\s*(\d+)\s*,\s*(\d+)\s*$/s.exec(text) ?? [];
    if (element === undefined) throw new UsageError('write --pin as ELEMENT,X,Y in cells, such as inn,40,22');
    return { element: element.trim(), x: Number(x), y: Number(y) };
  });
  if (pins.length > 0) directions.pins = [...(Array.isArray(keys.pins) ? keys.pins : []), ...pins];
  return Object.entries(directions).map(([key, value]) => [key, JSON.stringify(value)]);
}
