/** Each layer, and the layers that it may import. */
const layers = {
  core: [],
  games: ['core'],
  room: ['core', 'games'],
  library: ['core', 'games'],
  client: ['core', 'games', 'room'],
  server: ['core', 'games', 'room'],
  cli: ['core', 'games', 'room', 'client', 'server'],
  web: ['core', 'games', 'room', 'client'],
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
      from: { path: '^src/(core|games|room|library|client|web)/' },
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
