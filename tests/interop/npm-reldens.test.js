// Scripts that were written for @reldens/tile-map-generator, with the package in its place.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { before, test } from 'node:test';
import { checkLinks } from './support/checks.js';
import { EXAMPLES, EXAMPLES_FOLDER, generate, installed, mustRun, readJson, tileLayers, tilewright } from './support/index.js';
import { installPackage } from './support/package.js';

const ALIAS = '@reldens/tile-map-generator';
const MAPS_BY_SCRIPT = {
  'layer-elements-object/generate.js': 1,
  'layer-elements-object/generate-with-loader.js': 1,
  'layer-elements-composite/generate.js': 1,
  'layer-elements-composite/generate-with-loader.js': 1,
  'layer-elements-composite/generate-with-loader-dungeon.js': 1,
  'layer-elements-composite/generate-multiples-with-names.js': 3,
  'layer-elements-composite/generate-with-loader-multiples-with-names.js': 3,
  'layer-elements-composite/generate-multiples-with-associations.js': 76,
  'layer-elements-composite/generate-with-loader-multiples-with-associations.js': 76,
};
let project;
let classes;

before(async () => {
  project = await installPackage(ALIAS);
  classes = createRequire(path.join(project, 'any.js'))(ALIAS);
});

/** A new copy of a folder of examples, inside the project. */
function copyOf(folder) {
  const copy = fs.mkdtempSync(path.join(project, 'data-'));
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}

async function assertSound(folder, count) {
  const names = fs.readdirSync(folder).filter((name) => name.endsWith('.json'));
  assert.equal(names.length, count);
  const { status, stdout } = await tilewright(['validate', folder]);
  assert.equal(status, 0, stdout);
  if (count === 76) assert.equal(checkLinks(new Map(names.map((name) => [path.parse(name).name, readJson(folder, name)]))), 4 * 36);
}

test('all its example scripts are tried', () => {
  assert.deepEqual(fs.readdirSync(EXAMPLES_FOLDER, { recursive: true }).filter((name) => name.endsWith('.js')).sort(), Object.keys(MAPS_BY_SCRIPT).sort());
});

for (const [script, count] of Object.entries(MAPS_BY_SCRIPT)) {
  test(`${script} runs with only the import changed`, async () => {
    const file = path.join(copyOf(path.join(EXAMPLES_FOLDER, path.dirname(script))), path.basename(script));
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(/'\.\.\/\.\.\/lib\/[\w/-]+'/g, `'${ALIAS}/reldens'`));
    await mustRun(process.execPath, [file]);
    await assertSound(path.join(path.dirname(file), 'generated'), count);
  });
}

test("Reldens' own script runs in each of its modes, unchanged, under an npm alias", async () => {
  const script = path.join(project, 'node_modules/reldens/bin/generate.js');
  fs.cpSync(installed('reldens/bin/generate.js'), script);
  fs.symlinkSync(installed('reldens/lib'), path.join(project, 'node_modules/reldens/lib'));
  // Node looks there only for what the project does not have.
  const env = { NODE_PATH: [installed('reldens/node_modules'), installed()].join(path.delimiter) };
  for (const [config, mode, count] of [
    [EXAMPLES.object, 'LayerElementsObjectLoader', 1],
    [EXAMPLES.composite, 'LayerElementsCompositeLoader', 1],
    [EXAMPLES.names, 'MultipleByLoaderGenerator', 3],
    [EXAMPLES.associations, 'MultipleWithAssociationsByLoaderGenerator', 76],
  ]) {
    const game = fs.mkdtempSync(path.join(project, 'game-'));
    fs.renameSync(copyOf(path.dirname(config)), path.join(game, 'generate-data'));
    await mustRun(process.execPath, [script, 'maps', `./generate-data/${path.basename(config)}`, mode], { cwd: game, env });
    await assertSound(path.join(game, 'generated'), count);
  }
});

test("Reldens' maps wizard finds each map and its sheet", async () => {
  // Its module is loaded with ours as the generator.
  const file = installed('reldens/lib/admin/server/admin-manager.js');
  const [module, require] = [{ exports: {} }, createRequire(file)];
  Function('module', 'require', fs.readFileSync(file, 'utf8'))(module, (name) => (name === ALIAS ? classes : require(name)));

  for (const [mapsWizardAction, handler, config, count] of [
    ['elements-object-loader', 'LayerElementsObjectLoader', EXAMPLES.object, 1],
    ['elements-composite-loader', 'LayerElementsCompositeLoader', EXAMPLES.composite, 1],
    ['multiple-by-loader', 'MultipleByLoaderGenerator', EXAMPLES.names, 3],
    ['multiple-with-association-by-loader', 'MultipleWithAssociationsByLoaderGenerator', EXAMPLES.associations, 4],
  ]) {
    const folder = copyOf(path.dirname(config));
    const wizard = {
      rootPath: folder,
      themeManager: { projectGenerateDataPath: folder },
      mapsWizardHandlers: { [mapsWizardAction]: classes[handler] },
      mapsWizardRedirect: (_, result) => assert.fail(result),
      mapsWizardMapsSelection: (_, data) => data,
    };
    const request = { body: { mapsWizardAction, generatorData: fs.readFileSync(config, 'utf8') } };
    const { maps } = await module.exports.AdminManager.prototype.generateMaps.call(wizard, request, {});
    assert.equal(maps.length, count);
    for (const { key, mapJson, mapImage, mapWidth } of maps) {
      const { width, tilewidth, tilesets: [{ image }] } = readJson(mapJson);
      assert.deepEqual([path.basename(mapJson), width * tilewidth, path.basename(mapImage), fs.existsSync(mapImage)], [`${key}.json`, mapWidth, image, true]);
    }
  }
});

test('with a seed the maps are those of the command, and a generator tells of its result', async () => {
  const rootFolder = copyOf(path.dirname(EXAMPLES.associations));
  const mapData = { ...readJson(EXAMPLES.associations), seed: 8 };
  const all = new classes.MultipleWithAssociationsByLoaderGenerator({ loaderData: { rootFolder, mapData } });
  await all.generate();
  const { maps } = await generate(EXAMPLES.associations, '--seed', 8);
  const interiors = Object.values(all.associatedMaps).map(({ generatedSubMaps }) => generatedSubMaps);
  assert.deepEqual(new Map(Object.entries(Object.assign({}, all.generatedMaps, ...interiors))), maps);
  assert.deepEqual(interiors.map((own) => Object.keys(own).length), [18, 18, 18, 18]);

  const one = await new classes.RandomMapGenerator().fromElementsProvider({ ...all.loader.mapData, seed: undefined, mapName: 'one' });
  one.addMapProperty('mapTitle', 'string', 'One');
  one.addMapProperty('level', 'int', 3);
  const map = await one.generate();
  const roads = (own) => tileLayers(own, 'path')[0].data.join();
  const [alone, firstSeed] = [roads(map), one.seed];
  assert.equal(Object.keys(await new classes.AssociatedMaps().generate(map, 'one', rootFolder, mapData.associationsProperties, one)).length, 18);
  assert.deepEqual([readJson(one.mapFileFullPath), roads(map)], [map, alone]);
  assert.deepEqual(map.properties.filter(({ name }) => ['level', 'mapTitle'].includes(name)).map(({ value }) => value), ['One', 3]);

  const next = await new classes.RandomMapGenerator().fromElementsProvider({ ...all.loader.mapData, previousMainPath: one.generatedMainPathIndexes });
  await next.generate();
  const side = ({ generatedMainPathIndexes: [, { x, y }], mapWidth, mapHeight }) => [y === 0, x === 0, x === mapWidth - 1, y === mapHeight - 1].indexOf(true);
  assert.equal(side(next), 3 - side(one), 'its entrance faces that of the map before');
  await one.generate();
  assert.notEqual(one.seed, firstSeed);
});

test('a refusal gives false, and its reason is logged and kept', async (t) => {
  const log = t.mock.method(console, 'error', () => {});
  const rootFolder = copyOf(path.dirname(EXAMPLES.object));
  for (const [owner, method, code] of [
    [new classes.LayerElementsObjectLoader({ rootFolder, mapDataFile: 'lost.json' }), 'load', 'missing-file'],
    [new classes.LayerElementsCompositeLoader({}), 'load', 'missing-key'],
    [new classes.MultipleByLoaderGenerator({ loaderData: { rootFolder, mapDataFile: 'map-data.json' } }), 'generate', 'missing-key'],
    [new classes.RandomMapGenerator({ ...readJson(EXAMPLES.object), rootFolder, mainPathSize: 'wide' }), 'generate', 'bad-value'],
  ]) {
    assert.deepEqual([await owner[method](), owner.error.code], [false, code]);
    assert.match(log.mock.calls.at(-1).arguments[0], new RegExp(`error\\[${code}\\]`));
  }
  assert.deepEqual(fs.readdirSync(path.join(rootFolder, 'generated')).filter((name) => !name.startsWith('.')), []);
});
