import type { GameId } from '../games/index.ts';
import type { RoomClient } from '../room/client.ts';
import type { Hello, Stage } from '../room/protocol.ts';

/** `GET /api/info`. A static host has no such route, which is how the app knows to hide rooms. */
export interface ServerInfo {
  readonly version: string;
  readonly protocol: number;
  /** Where invitations point, if the server was told; otherwise the page's own address will do. */
  readonly siteUrl: string | null;
  /** This machine's addresses on its networks, for a page that was opened as localhost. */
  readonly networkUrls: readonly string[];
  /** Every process of the service. */
  readonly servers: readonly string[];
}

/** `POST /api/rooms`, and `POST /api/tables/ID` for a cafe table's own room. */
export interface Invitation {
  readonly code: string;
  readonly url: string;
}

/** `GET /api/rooms/CODE`. It takes no seat. */
export interface RoomSummary {
  readonly code: string;
  readonly game: GameId;
  readonly stage: Stage;
}

/** A `Hello` whose secret is still in the clear: at least 128 random bits, as 22 to 64 of `A-Za-z0-9_-`. */
export type Credentials = Omit<Hello, 'key'> & { readonly token: string };

/** `failed` is final: `room-not-found`, `room-expired`, `protocol-changed` or another refusal that no retry mends. */
export type LinkStatus =
  | { readonly kind: 'connecting' | 'connected' | 'reconnecting' | 'closed' }
  | { readonly kind: 'failed'; readonly code: string; readonly message: string };

/** A place in a room on a server, which rejoins by itself after any outage. */
export interface RemoteRoom {
  readonly client: RoomClient;
  getStatus(): LinkStatus;
  subscribe(listener: () => void): () => void;
  /** Tries at once instead of waiting out the back-off, as when a phone wakes or the network returns. */
  wake(): void;
  /** "Play here", after the room closed this link with `elsewhere`. */
  takeOver(): void;
  close(): void;
}
