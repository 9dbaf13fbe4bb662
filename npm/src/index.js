export { Bundle } from './bundle.js';
export { TilewrightError } from './error.js';
export { generate } from './generate.js';
export { learn } from './learn.js';
export { render } from './render.js';
export { presets } from './schemas.js';
export { validate } from './validate.js';

/** @typedef {import('./types.js').Config} Config */
/** @typedef {import('./types.js').Files} Files */
/** @typedef {import('./types.js').Manifest} Manifest */
/** @typedef {import('./types.js').Report} Report */
/** @typedef {import('./types.js').TiledMap} TiledMap */
/** @typedef {import('./types.js').Warning} Warning */
/** @typedef {import('./generate.js').GenerateOptions} GenerateOptions */
/** @typedef {import('./learn.js').LearnOptions} LearnOptions */
/** @typedef {import('./learn.js').Learned} Learned */
/** @typedef {import('./render.js').RenderOptions} RenderOptions */
/** @typedef {import('./validate.js').ValidateOptions} ValidateOptions */
