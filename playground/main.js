// Builds the page's parts and wires them together.

import { compareSeeds } from './compare.js';
import { fill, find, h, setUpTabs } from './dom.js';
import { Editor } from './editor.js';
import { SettingsForm } from './form.js';
import { withValue } from './json.js';
import { Notices } from './notices.js';
import { rollSeed, seedFrom } from './seeds.js';
import { curlCall, fetchPresets, fetchSchema, Problem } from './service.js';
import { Session } from './session.js';
import { copy, download, linkTo, recall, remember } from './sharing.js';
import { Stage } from './stage.js';
import { isSecret, Table } from './table.js';
import { Uploads } from './uploads.js';

/** @import { Result } from './session.js' */

const [presets, schema] = await Promise.all([fetchPresets(), fetchSchema()]).catch((error) => {
  fill(find('div', 'problem'), Problem.from(error).message).hidden = false;
  throw error;
});

const presetChoice = find('select', 'preset');
const seedInput = find('input', 'seed');
const downloadButton = find('button', 'download');

const session = new Session(presets, {
  changed: showConfig,
  made: showResult,
  refused: showProblem,
  busy: (isBusy) => (find('main', 'stage').ariaBusy = String(isBusy)),
});
const stage = new Stage();
const table = new Table(session, stage);
const form = new SettingsForm(schema, (pointer, value) => session.change(withValue(session.config, pointer, value), form));
const editor = new Editor((config) => session.change(config, editor), (problem) => {
  session.cancel();
  showProblem(problem);
});
const notices = new Notices(form, editor);
const uploads = new Uploads((config) => session.change(config ?? session.config));
session.files = uploads.files;

/** @param {unknown} source */
function showConfig(source) {
  const { config } = session;
  const whole = session.whole();
  // A config that is still being typed is not taken away from under the typist; it is hidden once it works.
  if (source !== editor) document.body.classList.toggle('secret', isSecret(whole));
  remember(config, isSecret(whole));
  presetChoice.value = config.preset ?? '';
  if (source !== seedInput) seedInput.value = String(config.seed);
  if (source !== editor) editor.show(config);
  form.show(config, whole);
  find('button', 'expand').disabled = find('button', 'reset').disabled = !config.preset;
}

/** @param {Result} result */
function showResult({ bundle, first, milliseconds }) {
  document.body.classList.toggle('secret', isSecret(session.whole()));
  notices.showProblem(undefined);
  notices.showWarnings(bundle.manifest.warnings);
  table.show(bundle.manifest.game);
  stage.show(bundle, first);
  fill(find('span', 'timing'), `Ready in ${Math.round(milliseconds)} ms`);
  const name = zipName();
  downloadButton.disabled = false;
  downloadButton.onclick = () => download(bundle.zip, name);
}

/** @param {Problem} problem */
function showProblem(problem) {
  // No view has been shown, and without its config the user could not mend it.
  document.body.classList.remove('secret');
  table.show(undefined);
  notices.showProblem(problem);
  notices.showWarnings([]);
  fill(find('span', 'timing'));
  downloadButton.disabled = true;
}

function zipName() {
  const { preset, seed } = session.config;
  return `${[preset ?? 'maps', ...(isSecret(session.whole()) ? [] : [seed])].join('-').replace(/[^\w-]+/g, '_')}.zip`;
}

function openAddress() {
  try {
    session.change(recall() ?? { preset: 'town' });
  } catch (error) {
    showProblem(new Problem({ detail: `This link is damaged: ${Problem.from(error).message}`, hint: 'choose a preset to start afresh' }));
  }
}

/** @param {string | number} seed @param {unknown} [source] */
const changeSeed = (seed, source) => session.change({ ...session.config, seed }, source);

fill(presetChoice, ...presets.map(({ name }) => h('option', { value: name }, name)), h('option', { value: '', hidden: true }, 'none'));
presetChoice.onchange = () => session.change({ preset: presetChoice.value });
seedInput.oninput = () => seedInput.value && changeSeed(seedFrom(seedInput.value), seedInput);
seedInput.onblur = () => (seedInput.value = String(session.config.seed));
find('button', 'roll').onclick = () => changeSeed(rollSeed());
find('button', 'open-compare').onclick = () => compareSeeds(session.job, changeSeed);
find('button', 'expand').onclick = () => session.change({ ...session.config, ...session.whole() });
find('button', 'reset').onclick = () => session.change({ preset: session.config.preset });
find('button', 'share').onclick = () =>
  copy('A link to this map', linkTo(session.config), session.files.size > 0 ? 'Your files are not in the link: send them with it.' : '');
find('button', 'curl').onclick = () =>
  copy('The same request with curl', curlCall(session.job, zipName()), session.files.size > 0 ? 'Run it in the folder of your files.' : '');
document.onkeydown = (event) => {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || document.body.matches('.playing');
  const isTyping = event.target instanceof Element && event.target.closest('input:not([type=checkbox]), select, textarea, dialog');
  if (event.key.toLowerCase() === 'r' && !isTaken && !isTyping) changeSeed(rollSeed());
};
setUpTabs(find('div', 'tabs'));
window.onhashchange = openAddress;
openAddress();
