import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'generated/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tools/**/*.js'], languageOptions: { globals: globals.node } },
];
