import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';

/** The folders of `src/`. Each imports only from those before it. */
const FOLDERS = 'app ui people moderation tables lessons records clubs days device offline'.split(
  ' ',
);
const GAMES = readdirSync(`${import.meta.dirname}/src/games`).filter((name) => !name.includes('.'));
const A_GAME = GAMES.map((game) => `(games\\x2f)?${game}`);

const GAME_TITLE = '/\\b(SET|Quiddler)\\b/';
const NO_GAME_TITLES = {
  selector: `:matches(Literal, SvelteText, SvelteLiteral)[value=${GAME_TITLE}], TemplateElement[value.raw=${GAME_TITLE}]`,
  message: 'A game’s wording belongs in its GameEntry or GameParts.',
};

const HTML_ATTRIBUTE =
  "SvelteElement[kind='html'] > SvelteStartTag > :matches(SvelteAttribute, SvelteShorthandAttribute)";
const NOT_ON_A_PHONE = [
  {
    selector: `${HTML_ATTRIBUTE}[key.name='title']`,
    message: 'Only a mouse can see a title. Say it in text, or ask with askFirst.',
  },
  {
    selector: `${HTML_ATTRIBUTE}[key.name='maxlength'] > SvelteMustacheTag > Identifier`,
    message: 'A bare maxlength cuts emoji short. Use roomFor from app/limits.',
  },
];

const FROM_THE_ROOT =
  ':matches(Literal[value=/^\\x2f/], TemplateLiteral[quasis.0.value.raw=/^\\x2f/])';
const URL_ATTRIBUTE = 'SvelteAttribute[key.name=/^(href|src)$/]';
const TAKES_A_URL =
  ':matches(CallExpression, NewExpression):matches([callee.name=/^(fetch|WebSocket|EventSource|URL|open)$/], [callee.property.name=/^(assign|register|open|sendBeacon|pushState|replaceState)$/], [callee.object.name="location"])';
const NOT_UNDER_A_PATH = [
  `${URL_ATTRIBUTE}[value.0.value=/^\\x2f/]`,
  `${URL_ATTRIBUTE} > SvelteMustacheTag > ${FROM_THE_ROOT}`,
  `${URL_ATTRIBUTE} > SvelteMustacheTag > :matches(ConditionalExpression, LogicalExpression) > ${FROM_THE_ROOT}`,
  `${TAKES_A_URL} > ${FROM_THE_ROOT}`,
  `AssignmentExpression[left.property.name=/^(href|src)$/] > ${FROM_THE_ROOT}`,
  ':not(BinaryExpression[operator="!=="]) > MemberExpression[object.name="location"][property.name="origin"]',
].map((selector) => ({
  selector,
  message: 'Tercet may be served under a path. Make the URL with app/base.',
}));

/** Forbids these files to import those parts of `src/`, whether at once or lazily. */
function forbid(files, parts, ...otherSyntax) {
  const regex = `^(\\.\\.?\\x2f)+(${parts.join('|')})(\\x2f|$)`;
  const message =
    'Imports point one way, and only games/index.ts names a game: see docs/code/architecture.md.';
  const lazily = { selector: `ImportExpression[source.value=/${regex}/]`, message };
  return {
    files: [`src/${files}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': [
        'error',
        lazily,
        ...NOT_ON_A_PHONE,
        ...NOT_UNDER_A_PATH,
        ...otherSyntax,
      ],
    },
  };
}

export default ts.config(
  { ignores: ['generated'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  // Questions go through askFirst.
  { rules: { 'no-alert': 'error' } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript knows the browser's globals better.
    rules: { 'no-undef': 'off' },
  },
  forbid('**/*.{ts,svelte}', A_GAME, NO_GAME_TITLES),
  FOLDERS.map((folder, index) => ({
    ...forbid(
      `${folder}/**/*.{ts,svelte}`,
      [...FOLDERS.slice(index + 1), ...A_GAME],
      NO_GAME_TITLES,
    ),
    // A page puts features together.
    ignores: ['**/*Page.svelte'],
  })),
  GAMES.map((game) =>
    forbid(
      `games/${game}/**/*.{ts,svelte}`,
      GAMES.filter((other) => other !== game),
    ),
  ),
  { files: ['src/games/{index,words}.ts'], rules: { 'no-restricted-imports': 'off' } },
);
