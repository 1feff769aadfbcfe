import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build*/', '**/node_modules/']},
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', {code: 100}],
      'max-lines-per-function': ['error', {max: 70}],
      'max-statements-per-line': 'error',
      'no-var': 'error',
      'one-var': ['error', 'never'],
      'prefer-const': 'error',
    },
  },
  {files: ['tools/**', 'tests/**'], languageOptions: {globals: globals.node}},
  {files: ['src/web/**'], languageOptions: {globals: {...globals.browser, Chart: 'readonly'}}},
  // These hand functions to the browser to run.
  {files: ['tests/browser/**'], languageOptions: {globals: globals.browser}},
];
