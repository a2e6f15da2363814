import type { IncomingMessage } from 'node:http';
import type { Cluster } from '../cluster.ts';
import type { Config } from '../config.ts';
import type { TunnelPort } from '../tunnel/port.ts';

/** Which sites are this service. */
export class Origins {
  readonly #config: Config;
  readonly #cluster: Cluster;
  readonly #tunnel: TunnelPort;

  constructor(config: Config, cluster: Cluster, tunnel: TunnelPort) {
    this.#config = config;
    this.#cluster = cluster;
    this.#tunnel = tunnel;
  }

  /** Where invitations point. Null: wherever the inviter's own page came from. */
  get siteUrl(): string | null {
    return this.#tunnel.url ?? this.#config.siteUrl ?? this.#config.publicUrl ?? null;
  }

  get known(): string[] {
    const urls = [this.#config.publicUrl, this.siteUrl, ...this.#cluster.servers];
    return [...new Set(urls.flatMap((url) => (url ? new URL(url).origin : [])))];
  }

  /** The host that the client asked for; empty if what it sent is not one. */
  hostOf({ headers }: IncomingMessage): string {
    const forwarded = this.#config.trustProxy > 0 ? headers['x-forwarded-host'] : undefined;
    const host = String(forwarded ?? headers.host ?? '').toLowerCase();
    return /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`) ? host : '';
  }

  /** Programs send no origin. A browser's must be the site that it asked, or another of this service's. */
  admits(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    const host = this.hostOf(request);
    return origin === undefined || [`http://${host}`, `https://${host}`, ...this.known].includes(origin);
  }
}
