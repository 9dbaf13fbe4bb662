export * from './examples.js';
export * from './folders.js';
export * from './maps.js';
export * from './pictures.js';
export * from './process.js';
export * from './tiled.js';
export * from './tilewright.js';
