/** Each layer, and the layers that it may import. */
const layers = {
  core: [],
  files: ['core'],
  games: ['core', 'files'],
  room: ['core', 'files', 'games'],
  library: ['core', 'files', 'games'],
  client: ['core', 'files', 'games', 'room'],
  server: ['core', 'files', 'games', 'room'],
  cli: ['core', 'files', 'games', 'room', 'client', 'server'],
  web: ['core', 'files', 'games', 'room', 'client'],
};

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, below]) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    {
      name: 'games-stay-apart',
      severity: 'error',
      from: { path: '^src/(?:web/)?games/([^/]+)/' },
      to: { path: '^src/(?:web/)?games/[^/]+/', pathNot: '^src/(?:web/)?games/$1/' },
    },
    {
      name: 'portable-code-avoids-node',
      severity: 'error',
      from: { path: '^src/(core|files|games|room|library|client|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
