/** Each layer, and the layers that it may import. */
const layers = {
  core: [],
  files: ['core'],
  hearing: ['core'],
  games: ['core', 'files'],
  protocol: ['core', 'files', 'games'],
  room: ['core', 'files', 'games', 'protocol'],
  club: ['core', 'files', 'games', 'protocol'],
  library: ['core', 'files', 'games'],
  client: ['core', 'files', 'games', 'protocol', 'room'],
  server: ['core', 'files', 'games', 'protocol', 'room', 'club'],
  cli: ['core', 'files', 'games', 'protocol', 'room', 'client', 'server'],
  web: ['core', 'files', 'hearing', 'games', 'protocol', 'room', 'club', 'client'],
};

/** The web app's folders, from the top. Each may import only those after it. */
const webLayers = ['app', 'games', 'features', 'game-api', 'player', 'ui', 'locales', 'platform'];

/** The same for the folders in `features`. */
const features = [
  'profile',
  'club',
  'tournament',
  'tablet',
  'paper',
  'ladder',
  'daily',
  'history',
  'lessons',
  'local',
  'party',
  'room',
  'guide',
  'files',
];

const inOrder = (parent, folders) =>
  folders.map((folder, index) => ({
    name: `web-${folder}-imports-one-way`,
    severity: 'error',
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/`, pathNot: `^${parent}/(${folders.slice(index).join('|')})/` },
  }));

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, below]) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    ...inOrder('src/web', webLayers),
    ...inOrder('src/web/features', features),
    {
      name: 'games-stay-apart',
      severity: 'error',
      from: { path: '^src/(?:web/)?games/([^/]+)/' },
      to: { path: '^src/(?:web/)?games/[^/]+/', pathNot: '^src/(?:web/)?games/$1/' },
    },
    {
      name: 'commands-go-through-definitions',
      comment: 'A new game needs no edit in these. Commands for one game alone have a folder of their own.',
      severity: 'error',
      from: { path: '^src/cli/', pathNot: '^src/cli/sherlock13/' },
      to: { path: '^src/games/[^/]+/' },
    },
    {
      name: 'portable-code-avoids-node',
      severity: 'error',
      from: { path: '^src/(core|files|hearing|games|protocol|room|club|library|client|web)/' },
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
