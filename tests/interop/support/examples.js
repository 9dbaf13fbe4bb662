// The example configs of @reldens/tile-map-generator, read where npm put them.

import { installed } from './folders.js';

export const EXAMPLES_FOLDER = installed('@reldens/tile-map-generator/examples');

export const EXAMPLES = {
  object: `${EXAMPLES_FOLDER}/layer-elements-object/map-data.json`,
  composite: `${EXAMPLES_FOLDER}/layer-elements-composite/map-composite-data.json`,
  names: `${EXAMPLES_FOLDER}/layer-elements-composite/map-composite-data-with-names.json`,
  associations: `${EXAMPLES_FOLDER}/layer-elements-composite/map-composite-data-with-associations.json`,
  dungeon: `${EXAMPLES_FOLDER}/layer-elements-composite/map-composite-data-dungeon.json`,
};
