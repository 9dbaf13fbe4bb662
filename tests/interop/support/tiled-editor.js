// Tiled itself, with no display, the extension installed, and a script in the place of its user.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readJson, tempFolder } from './folders.js';
import { mustRun } from './process.js';
import { BINARY } from './tilewright.js';

const PATIENCE_MS = 180_000;
/** So that Tiled asks the internet for nothing. */
const SETTINGS = '[Install]\nCheckForUpdates=false\nDisplayNews=false\n';

/**
 * Opens a map, and runs `scenario(user, data)` in Tiled's own engine, which knows the JavaScript of 2016.
 * Gives `{ result, dialogs, issues }`: what it returned, the texts that were shown, and those of the Issues view.
 */
export async function inTiled(mapFile, scenario, data = {}) {
  const home = tempFolder();
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: home, TMPDIR: tempFolder() };
  for (const name of ['RUNTIME_DIR', 'CONFIG_HOME', 'DATA_HOME', 'CACHE_HOME']) env[`XDG_${name}`] = home;
  await mustRun(BINARY, ['tiled', 'install'], { env });
  fs.mkdirSync(path.join(home, 'mapeditor.org'));
  fs.writeFileSync(path.join(home, 'mapeditor.org/tiled.conf'), SETTINGS);
  const report = path.join(home, 'report.json');
  fs.writeFileSync(path.join(home, 'tiled/extensions/user.js'), `(${standIn})(${scenario}, ${JSON.stringify(data)}, ${JSON.stringify(report)});`);

  const editor = spawn('tiled', ['--new-instance', mapFile], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(editor, 'close');
  let complaints = '';
  editor.stderr.on('data', (text) => (complaints += text));
  for (const start = Date.now(); !fs.existsSync(report) && editor.exitCode === null && !editor.signalCode && Date.now() - start < PATIENCE_MS;) await sleep(50);
  editor.kill('SIGKILL');
  await closed;
  if (!fs.existsSync(report)) throw new Error(`Tiled did not finish (${editor.exitCode ?? editor.signalCode}): ${complaints}`);
  const { error, ...outcome } = readJson(report);
  if (error) throw new Error(`in Tiled: ${error}\n${outcome.dialogs.join('\n')}\n${complaints}`);
  return { ...outcome, leftovers: fs.readdirSync(env.TMPDIR).filter((name) => name.startsWith('tilewright-')) };
}

/* global tiled, Qt, TextFile */

/** Runs in Tiled. Dialogs would wait for a click, so it answers them itself. All else reaches the real editor. */
function standIn(scenario, data, report) {
  const [real, outcome, callbacks] = [tiled, { dialogs: [], issues: [] }, []];
  let answers = [];
  const dialog = (text, offer) => {
    outcome.dialogs.push(text);
    const answer = answers.shift();
    return answer === undefined ? offer : answer;
  };
  const issue = (kind) => (text, activated) => {
    outcome.issues.push(`${kind}: ${text}`);
    callbacks.push(activated);
    real[kind](text, activated);
  };
  const own = { alert: (text) => void outcome.dialogs.push(text), prompt: dialog, confirm: dialog, warn: issue('warn'), error: issue('error') };
  Function('return this')().tiled = new Proxy({}, { get: (_, key) => own[key] || real[key], set: (_, key, value) => ((real[key] = value), true) });

  const user = {
    /** An answer that is left out takes what the dialog offers. */
    choose(action, ...given) {
      answers = given;
      real.trigger(action);
    },
    select: (...rects) => rects.forEach((cells, at) => real.activeAsset.selectedArea[at ? 'add' : 'set'](Qt.rect(...cells))),
    copyTo: (file) => real.mapFormat('json').write(real.activeAsset, file),
    activateIssue: (pattern) => callbacks[outcome.issues.findIndex((text) => pattern.test(text))](),
  };
  let hasStarted = false;
  real.activeAssetChanged.connect(() => {
    if (hasStarted || !real.activeAsset) return;
    hasStarted = true;
    Qt.callLater(() => {
      try {
        outcome.result = scenario(user, data);
      } catch (error) {
        outcome.error = `${error}\n${error.stack}`;
      }
      const file = new TextFile(report, TextFile.WriteOnly);
      file.write(JSON.stringify(outcome));
      file.commit();
    });
  });
}
