/** Each layer, and the layers that it may import. */
const layers = {
  core: [],
  files: ['core'],
  games: ['core', 'files'],
  protocol: ['core', 'files', 'games'],
  room: ['core', 'files', 'games', 'protocol'],
  library: ['core', 'files', 'games'],
  client: ['core', 'files', 'games', 'protocol', 'room'],
  server: ['core', 'files', 'games', 'protocol', 'room'],
  cli: ['core', 'files', 'games', 'protocol', 'room', 'client', 'server'],
  web: ['core', 'files', 'games', 'protocol', 'room', 'client'],
};

/** The same for the folders that all of the web app stands on. */
const webLayers = { platform: [], locales: ['platform'], ui: ['platform', 'locales'] };

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, below]) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    ...Object.entries(webLayers).map(([layer, below]) => ({
      name: `web-${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/web/${layer}/` },
      to: { path: '^src/web/', pathNot: `^src/web/(${[layer, ...below].join('|')})/` },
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
      from: { path: '^src/(core|files|games|protocol|room|library|client|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      comment: 'Imports of types, and those that load on demand, count too.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
