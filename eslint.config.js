import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

const ban = (regex, message) => ({ regex, message });
const blessed = ban('^blessed', 'Only the shell imports blessed.');
const shell = ban('(^|/)(shell/|main\\.js$)', 'Only main imports the shell.');
const anyGame = ban('(^|/)games/', 'Only main imports a game.');
const kitInternals = ban('(^|/)kit/', "Import the kit as '#kit'.");
const system = ban('^node:(?!crypto$)', 'A core is pure: leave the system to rooms and commands.');
const frontEnds = ban('(^|/)(rooms|commands)/', 'A core does not import its front ends.');

const forbid = (files, ...patterns) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    // The rule above does not see import().
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
        message,
      })),
    ],
  },
});

const CORE = '{rules,formats,solver,generator,generators,agents,world,parser,actions,checker}';

const gameRules = games.flatMap((game) => {
  const others = games.filter((other) => other !== game).join('|');
  const bans = [blessed, shell, kitInternals, ban(`/(${others})/`, 'No game imports another.')];
  return [
    forbid([`src/games/${game}/**`], ...bans),
    forbid([`src/games/${game}/${CORE}/**`], ...bans, system, frontEnds),
  ];
});

export default defineConfig(
  globalIgnores(['dist']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { URL: false, process: false, console: false } } },
  {
    files: ['src/**', 'examples/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  forbid(['src/kit/**'], blessed, shell, anyGame),
  forbid(['src/shell/**'], anyGame, kitInternals),
  forbid(['examples/**'], ban('^(\\.|#)', "An example uses the public export, 'arcade', alone.")),
  gameRules,
  {
    files: [`src/games/*/${CORE}/**`],
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'Date', 'console', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
