import { Command, InvalidArgumentError } from 'commander';
import { InputError } from '../core/result.ts';
import type { Config } from '../server/config.ts';
import { databaseOption, databaseUrlOf, dataOption, flag, siteAddress, wholeNumber } from './options.ts';
import { onStopSignal } from './signals.ts';

/** A stop that takes longer than this is waiting for storage that has failed. */
const STOP_MS = 5000;

type Flags = Omit<Config, 'version'> & { readonly share?: boolean };

function days(text: string): number {
  if (Number(text) > 0 && Number(text) <= 36_500) return Number(text);
  throw new InvalidArgumentError('Expected a number of days above 0, up to 36500.');
}

const port = wholeNumber(0, 65_535);
const OPTIONS = [
  flag('--host <host>', 'the address to listen on').default('0.0.0.0'),
  flag('--port <n>', 'the port to listen on; 0 takes a free one; PORT also sets it')
    .argParser(port)
    .default(2567),
  dataOption(),
  flag('--public-url <url>', 'where browsers reach this process').argParser(siteAddress),
  flag('--site-url <url>', "where invitations point (default: this process's address)").argParser(
    siteAddress,
  ),
  flag('--share', 'open a public https link for tonight, through the cloudflared on the PATH'),
  databaseOption(),
  flag('--redis-url <url>', 'with --database-url, makes several processes one service'),
  flag('--trust-proxy <n>', 'how many proxies in front may set X-Forwarded-* headers')
    .argParser(wholeNumber(0, 10))
    .default(0),
  flag('--quick-play <state>', 'whether strangers can be seated together')
    .choices(['on', 'off'])
    .default('on'),
  flag('--open-rooms <state>', 'whether hosts can list their rooms for anyone')
    .choices(['on', 'off'])
    .default('on'),
  flag('--clubs <state>', 'whether anyone can have a club, a cafe or a tournament')
    .choices(['on', 'off'])
    .default('on'),
  flag('--room-days <days>', 'how long an unused room is kept').argParser(days).default(14),
  flag('--record-days <days>', "how long a finished match's record is kept").argParser(days).default(365),
  flag('--max-rooms <n>', 'open rooms, beyond which new ones are turned away')
    .argParser(wholeNumber(1, 20_000))
    .default(2000),
  flag(
    '--max-database-mb <n>',
    "the database's size, beyond which new rooms and uploads are turned away (default: none)",
  ).argParser(wholeNumber(1)),
  flag('--mb-per-day <n>', 'what one address may store').argParser(wholeNumber(1)).default(500),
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

/** Hosting services set `PORT`. Parlour's own flag and variable come first. */
function portOf(flags: Flags, command: Command): number {
  const { PORT } = process.env;
  if (!PORT || command.getOptionValueSource('port') !== 'default') return flags.port;
  try {
    return port(PORT);
  } catch (error) {
    throw new InputError(`The variable PORT is "${PORT}". ${(error as Error).message}`);
  }
}

/** Render tells a service its own address. */
const hostedUrl = (): string | undefined => process.env.RENDER_EXTERNAL_URL || undefined;

function isShared({ share, publicUrl, siteUrl, redisUrl }: Flags, command: Command): boolean {
  // Commander takes any value of a variable for yes, and `PARLOUR_SHARE=0` must not make a server public.
  const isVariable = command.getOptionValueSource('share') === 'env';
  if (!share || (isVariable && !/^(1|true|yes)$/i.test(process.env.PARLOUR_SHARE ?? ''))) return false;
  if (publicUrl || siteUrl || redisUrl)
    throw new InputError(
      '--share gives one process its own address. Leave out --public-url, --site-url and --redis-url.',
    );
  return true;
}

export const serve = new Command('serve')
  .summary('serve the app and its rooms')
  .description(
    'Serve the web app and its rooms. It needs no other service. GET /healthz answers 200 when it is ready.',
  )
  .action(async (given: Flags, command: Command) => {
    const flags = { ...given, port: portOf(given, command), databaseUrl: databaseUrlOf(given) };
    const shares = isShared(flags, command);
    const { startServer } = await import('../server/server.ts');
    const { announce, tellTunnelNews } = await import('./banner.ts');
    const publicUrl = flags.publicUrl ?? hostedUrl();
    const server = await startServer({ ...flags, publicUrl, version: command.parent?.version() ?? '' });
    onStopSignal(() => {
      setTimeout(() => process.exit(), STOP_MS);
      void server.stop().finally(() => process.exit());
    });
    const sharedUrl = shares
      ? await server.share(tellTunnelNews).catch((error) => server.stop().then(() => Promise.reject(error)))
      : null;
    announce(server, flags.siteUrl ?? publicUrl, sharedUrl);
  });

for (const option of OPTIONS) serve.addOption(option);
