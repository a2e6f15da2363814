import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly #registry = new Registry();

  readonly moveSeconds = new Histogram({
    name: 'parlour_move_seconds',
    help: "From a move's arrival until it is stored and sent",
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.#registry],
  });

  readonly refusals = new Counter({
    name: 'parlour_refusals_total',
    help: 'Refused requests and commands',
    labelNames: ['code'],
    registers: [this.#registry],
  });

  /** A server for Prometheus to scrape, apart from the public one. */
  server(live: { readonly rooms: number; readonly players: number }): Server {
    const registers = [this.#registry];
    for (const [name, help] of [
      ['rooms', 'Rooms open in this process'],
      ['players', 'Connections to them'],
    ] as const) {
      const gauge: Gauge = new Gauge({
        name: `parlour_${name}`,
        help,
        registers,
        collect: () => gauge.set(live[name]),
      });
    }
    // These include the event loop's delay.
    collectDefaultMetrics({ register: this.#registry });
    return createServer(async (request, response) => {
      if (request.url !== '/metrics') response.writeHead(404).end();
      else
        response
          .writeHead(200, { 'content-type': this.#registry.contentType })
          .end(await this.#registry.metrics());
    });
  }
}
