import type { IncomingMessage } from 'node:http';
import type { Cluster } from '../cluster.ts';
import type { Config } from '../config.ts';

/** Which sites are this service. */
export class Origins {
  readonly #config: Config;
  readonly #cluster: Cluster;

  constructor(config: Config, cluster: Cluster) {
    this.#config = config;
    this.#cluster = cluster;
  }

  get known(): string[] {
    const { publicUrl, siteUrl } = this.#config;
    return [
      ...new Set(
        [publicUrl, siteUrl, ...this.#cluster.servers].flatMap((url) => (url ? new URL(url).origin : [])),
      ),
    ];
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
