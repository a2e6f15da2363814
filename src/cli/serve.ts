import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { Config } from '../server/config.ts';
import { siteAddress, wholeNumber } from './options.ts';
import { printLines } from './terminal.ts';

/** A stop that takes longer than this is waiting for storage that has failed. */
const STOP_MS = 5000;

/** `--some-flag` is also `PARLOUR_SOME_FLAG`. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`PARLOUR_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

function days(text: string): number {
  if (Number(text) > 0 && Number(text) <= 36_500) return Number(text);
  throw new InvalidArgumentError('Expected a number of days above 0, up to 36500.');
}

export const dataOption = () =>
  flag('--data <dir>', 'the folder of the SQLite database').default(envPaths('parlour', { suffix: '' }).data);
export const databaseOption = () => flag('--database-url <url>', 'a PostgreSQL database, instead of SQLite');

const port = wholeNumber(0, 65_535);
const OPTIONS = [
  flag('--host <host>', 'the address to listen on').default('0.0.0.0'),
  flag('--port <n>', 'the port to listen on; 0 takes a free one').argParser(port).default(2567),
  dataOption(),
  flag('--public-url <url>', 'where browsers reach this process').argParser(siteAddress),
  flag('--site-url <url>', "where invitations point (default: this process's address)").argParser(
    siteAddress,
  ),
  databaseOption(),
  flag('--redis-url <url>', 'with --database-url, makes several processes one service'),
  flag('--trust-proxy <n>', 'how many proxies in front may set X-Forwarded-* headers')
    .argParser(wholeNumber(0, 10))
    .default(0),
  flag('--room-days <days>', 'how long an unused room is kept').argParser(days).default(14),
  flag('--record-days <days>', "how long a finished match's record is kept").argParser(days).default(365),
  flag('--max-rooms <n>', 'open rooms, beyond which new ones are turned away')
    .argParser(wholeNumber(1, 20_000))
    .default(2000),
  flag('--rooms-per-hour <n>', 'new rooms from one address').argParser(wholeNumber(1)).default(600),
  flag('--requests-per-minute <n>', 'API requests from one address').argParser(wholeNumber(1)).default(6000),
  flag('--metrics-port <n>', 'serve Prometheus metrics at /metrics on this port (default: off)').argParser(
    port,
  ),
  flag('--metrics-host <host>', 'the address for metrics').default('127.0.0.1'),
  flag('--log-level <level>', 'of the JSON lines on standard error')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
];

export const serve = new Command('serve')
  .summary('serve the app and its rooms')
  .description(
    'Serve the web app and its rooms. It needs no other service. GET /healthz answers 200 when it is ready.',
  )
  .action(async (flags: Omit<Config, 'version'>, command: Command) => {
    const { startServer } = await import('../server/server.ts');
    const { renderUnicodeCompact } = await import('uqr');
    const server = await startServer({ ...flags, version: command.parent?.version() ?? '' });
    let stopping = false;
    const stop = () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => process.exit(), STOP_MS);
      void server.stop().finally(() => process.exit());
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);

    const given = flags.siteUrl ?? flags.publicUrl;
    const shared = given ? [given] : server.networkUrls;
    printLines([
      'Parlour is ready.',
      `  On this computer: ${server.localUrl}`,
      ...shared.map((url) => `  For phones:       ${url}`),
      ...(shared[0]
        ? ['', ...renderUnicodeCompact(shared[0], { border: 2 }).split('\n')]
        : ['  Phones cannot reach it. Connect to a network and listen on 0.0.0.0, or set --public-url.']),
    ]);
  });

for (const option of OPTIONS) serve.addOption(option);
