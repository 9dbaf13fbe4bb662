import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'generated/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tools/**/*.js', 'benches/**/*.js', 'fuzz/cost/*.js', 'examples/phaser/serve.js'], languageOptions: { globals: globals.node } },
  { files: ['playground/*.js', 'examples/phaser/src/**/*.js'], languageOptions: { globals: globals.browser } },
  // Tests hand functions to the browser, so they see both worlds.
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
