// Builds the page's parts. Each reads the store and changes it, and few know of any other.

import { Editor } from './config/editor.js';
import { SettingsForm } from './config/form.js';
import { chooseEngine } from './engine/engine.js';
import { listenForFiles } from './files/dropping.js';
import { Intake } from './files/intake.js';
import { Learning } from './files/learning.js';
import { FilesPanel } from './files/panel.js';
import { guardAgainstDoubles } from './games/guard.js';
import { Table } from './games/table.js';
import { offerKeptGames } from './games/waiting.js';
import { button, fill, find, h, setUpTabs } from './lib/dom.js';
import { Problem } from './lib/problem.js';
import { Stage } from './map/stage.js';
import { Header } from './page/header.js';
import { Notices } from './page/notices.js';
import { openStore } from './state/keeper.js';
import { Maker } from './state/maker.js';
import { Presets } from './state/presets.js';

/** @import { Preset } from './engine/engine.js' */
/** @import { Json } from './lib/json.js' */

const engine = chooseEngine();

/** @param {{ presets: Preset[], schema: Json }} description */
function start({ presets, schema }) {
  const store = openStore(new Presets(presets));
  const maker = new Maker(store, engine);
  const intake = new Intake(store, schema, new Learning(store, engine));
  new Header(store, engine, intake);
  new Notices(store, maker, new SettingsForm(store, schema), new Editor(store, schema));
  new FilesPanel(store, intake);
  new Stage(store, maker);
  new Table(store, maker, engine);
  offerKeptGames(store);
  guardAgainstDoubles();
  listenForFiles((sources) => intake.add(sources));
  window.onfocus = () => intake.checkDisk();
  setUpTabs(find('div', 'tabs'));
  find('a', 'schema').href = engine.schemaUrl;
  fill(find('p', 'privacy'), engine.isLocal ? 'Your files never leave this browser.' : 'Files go along with each request. The service keeps none.');
  for (const part of document.querySelectorAll('[inert]')) part.removeAttribute('inert');
  store.update();
}

engine.describe().then(start, (error) => {
  fill(find('div', 'problem'), h('p', {}, Problem.from(error).message), button('Try again', () => location.reload())).hidden = false;
  fill(find('span', 'timing'), 'Not made');
  find('main', 'stage').ariaBusy = 'false';
});
