export interface Config {
  readonly version: string;
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly publicUrl?: string;
  readonly siteUrl?: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  /** How many proxies in front may say who the client is. */
  readonly trustProxy: number;
  readonly quickPlay: 'on' | 'off';
  readonly openRooms: 'on' | 'off';
  readonly clubs: 'on' | 'off';
  readonly roomDays: number;
  readonly recordDays: number;
  readonly maxRooms: number;
  readonly maxDatabaseMb?: number;
  readonly mbPerDay: number;
  readonly roomsPerHour: number;
  readonly requestsPerMinute: number;
  readonly metricsHost: string;
  readonly metricsPort?: number;
  readonly logLevel: string;
}
