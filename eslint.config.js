import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// The rooms of src/, top to bottom. Each imports only from those before it (docs/modules.md).
const CORE = ['messages', 'pixels', 'atlas', 'cutout', 'hosts', 'import', 'lint', 'export', 'share', 'jobs'];
const BROWSER = ['viewer', 'editor'];
const NODE = ['server', 'cli', 'library'];
const ROOMS = [...CORE, ...BROWSER, ...NODE];

const UI_PACKAGES = '^(react|react-.*|konva|zustand|lucide-react|idb)(/|$)';
const PLATFORM_GLOBALS = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'indexedDB',
  'process',
  'Buffer',
];

function boundaries(room) {
  const closed = [...ROOMS.slice(ROOMS.indexOf(room) + 1), ...(NODE.includes(room) ? BROWSER : [])];
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})(/|$)`,
      message: `${room} imports only from the rooms above it.`,
    },
    ...(room === 'editor'
      ? []
      : [{ regex: UI_PACKAGES, message: 'Interface packages belong to the editor.' }]),
    ...(NODE.includes(room)
      ? []
      : [{ regex: '^node:', message: 'Node belongs to server, cli and library.' }]),
  ];
  return {
    files: [`src/${room}/**`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(CORE.includes(room) && { 'no-restricted-globals': ['error', ...PLATFORM_GLOBALS] }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report', '.cache'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['src/editor/**'], extends: [reactHooks.configs.flat.recommended] },
  ROOMS.map(boundaries),
);
