import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'generated/', 'npm/build/', 'npm/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tools/**/*.js', 'benches/**/*.js', 'fuzz/cost/*.js', 'examples/phaser/*.js', 'npm/scripts/*.js', 'npm/src/{command,node,reldens}/*.js'], languageOptions: { globals: globals.node } },
  { files: ['playground/**/*.js', 'examples/phaser/src/*.js', 'npm/src/*.js', 'npm/src/phaser/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['tiled/**/*.mjs'],
    languageOptions: {
      ecmaVersion: 2016,
      globals: Object.fromEntries('tiled Qt File FileInfo TextFile Process Tile TileMap TileLayer ObjectGroup GroupLayer MapObject'.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  // Tests hand functions to the browser, so they see both worlds.
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
