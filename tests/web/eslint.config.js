import js from '@eslint/js';
import globals from 'globals';

// Paths are from the top of the project, where .ci/lint runs this. The tests run partly in Node and partly in the page.
export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            eqeqeq: 'error',
            'prefer-const': 'error',
            'no-var': 'error',
            'no-shadow': 'error',
            'max-len': ['error', 120],
        },
    },
    { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
