import path from 'node:path';
import { writeFiles } from '../node/writing.js';
import { render } from '../render.js';
import { sourceOf } from '../sources.js';
import { printable, reportWarning } from './console.js';
import { numbersOf, UsageError } from './flags.js';

/** @type {import('./flags.js').Subcommand} */
export const renderCommand = {
  summary: 'Draw any Tiled map as a PNG picture',
  usage: '[OPTIONS] --out <PICTURE.png> <MAP>',
  flags: {
    out: { value: 'PICTURE.png', short: 'o', help: 'The PNG file to write' },
    'max-side': { value: 'PIXELS', help: 'Scale the picture down if a side would be longer than this [default: 4096]' },
  },

  async run({ words, one }) {
    const [out, [maxSide]] = [one('out'), numbersOf('max-side', one('max-side') ?? '4096', [1])];
    if (words.length !== 1 || out === undefined) throw new UsageError('give one MAP, and --out PICTURE.png');
    const disk = sourceOf('.');
    const png = await render((name) => disk.read(name), words[0], { maxSide, onWarning: reportWarning });
    writeFiles(path.dirname(out), [[path.basename(out), png]], disk.realPaths ?? new Set());
    console.log(printable(`Wrote ${out}`));
  },
};
