// The classes that Reldens and its scripts import from `@reldens/tile-map-generator`.

export { AssociatedMaps } from './associated-maps.js';
export { LayerElementsCompositeLoader, LayerElementsObjectLoader } from './loaders.js';
export { MultipleByLoaderGenerator, MultipleWithAssociationsByLoaderGenerator } from './multiple.js';
export { RandomMapGenerator } from './random-map-generator.js';
