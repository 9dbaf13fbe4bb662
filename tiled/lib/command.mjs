// Runs the command. Its warnings go to the Issues view, and its error into a dialog.

import { PROGRAM } from './installed.mjs';
import { refusal } from './refusal.mjs';

/** Tiled does nothing else meanwhile, so a job must not run for ever. */
const PATIENCE_SECONDS = 300;
/** The folder of a map's copy means nothing to the user. */
const COPIES = /\S*tilewright-copy-\w+[/\\](base[/\\])?/g;

/**
 * Gives what it printed.
 * @param {string[]} args @param {string} folder The one to run in.
 * @param {{ unsaid?: string[], mayFail?: boolean }} [options] The codes of warnings to leave out; whether a report may come with the status 1.
 */
export function run(args, folder, { unsaid = [], mayFail = false } = {}) {
  // It is never closed: Tiled 1.8 closes it again when it collects it, and throws that error in some later action.
  const process = new Process();
  process.workingDirectory = folder;
  process.codec = 'UTF-8';
  if (!process.start(PROGRAM, args)) throw refusal(`${PROGRAM} cannot be started.`, 'if it has moved, run "tilewright tiled install" again');
  process.closeWriteChannel();
  if (!process.waitForFinished(1000 * PATIENCE_SECONDS)) {
    process.terminate();
    throw refusal(`The job was stopped after ${PATIENCE_SECONDS} seconds.`, 'run so large a job in a terminal');
  }
  const [printed, diagnostics] = [process.readStdOut(), process.readStdErr().replace(COPIES, '').trim().split(/\r?\n(?=warning\[|error)/)];
  for (const text of diagnostics) {
    const warning = /^warning\[(.*?)\]: ([^]*)/.exec(text);
    if (warning && !unsaid.includes(warning[1])) tiled.warn(`Tilewright: ${warning[2].replace(/\s*\n\s*/g, '; ')} [${warning[1]}]`, () => {});
  }
  if (process.exitCode === 0 || (mayFail && printed)) return printed;
  throw refusalOf(diagnostics[diagnostics.length - 1]);
}

/** @param {string} text Such as `error[code]: message`, and lines for the key, the file and the hint. */
function refusalOf(text) {
  const lines = text.replace(/\s*(Usage:|For more information)[^]*/, '').split(/\r?\n/).map((line) => line.trim()).filter(Boolean);
  const isHint = (/** @type {string} */ line) => /^(hint|tip): /.test(line);
  const capital = (/** @type {string} */ line) => line.charAt(0).toUpperCase() + line.slice(1);
  const told = lines.filter((line) => !isHint(line)).map((line) => capital(line.replace(/^error(\[.*?\])?: /, '')));
  return refusal(told.join('\n') || 'The command failed, and did not say why.', lines.filter(isHint).map((line) => line.replace(/^\w+: /, ''))[0]);
}
