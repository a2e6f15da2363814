import { renderUnicodeCompact } from 'uqr';
import type { RunningServer } from '../server/server.ts';
import type { TunnelNews } from '../server/tunnel/share.ts';
import { printLines } from './terminal.ts';

// What `serve` tells the person who runs it.

const qrCode = (url: string): string[] => ['', ...renderUnicodeCompact(url, { border: 2 }).split('\n')];

const publicLines = (url: string): string[] => [
  `  For friends:      ${url}`,
  ...qrCode(url),
  '',
  'This server is now public: anyone on the internet who has that link can reach it, until you press Ctrl-C.',
  'The link may take a minute to work, and is a new one each time. Keep this computer awake.',
];

function phoneLines([likeliest, ...others]: readonly string[]): string[] {
  if (!likeliest)
    return ['  Phones cannot reach it. Connect to a network and listen on 0.0.0.0, or set --public-url.'];
  return [
    `  For phones:       ${likeliest}`,
    ...others.map((url) => `  Or else:          ${url}`),
    ...qrCode(likeliest),
  ];
}

export function announce(server: RunningServer, siteUrl: string | undefined, sharedUrl: string | null): void {
  printLines([
    'Parlour is ready.',
    `  Games are kept in ${server.storedIn}.`,
    `  On this computer: ${server.localUrl}`,
    ...(sharedUrl ? publicLines(sharedUrl) : phoneLines(siteUrl ? [siteUrl] : server.networkUrls)),
  ]);
}

function newsLines(news: TunnelNews): string[] {
  switch (news.kind) {
    case 'cut-off':
      return [
        'The tunnel has no connection, so friends cannot reach this server. It is trying again.',
        'If this lasts, the network may block outgoing port 7844.',
      ];
    case 'back':
      return ['The tunnel is connected again, at the same link.'];
    case 'ended':
      return [
        `The tunnel has ended, and its link no longer works. ${news.reason}`,
        'Games are kept. Opening a new tunnel…',
      ];
    case 'reopened':
      return ['A new tunnel is open. Send your friends a new invitation.', ...publicLines(news.url)];
  }
}

export const tellTunnelNews = (news: TunnelNews): void => printLines(newsLines(news));
