import type { GameId } from '../games/index.ts';
import type { Hello } from './messages.ts';
import type { Person } from './person.ts';
import type { Policy } from './policy.ts';
import type { Stage } from './snapshot.ts';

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
  /** What its owner has left on. */
  readonly quickPlay: boolean;
  readonly openRooms: boolean;
  readonly clubs: boolean;
}

/** `POST /api/rooms`, and `POST /api/tables/ID` for a cafe table's own room. */
export interface Invitation {
  readonly code: string;
  readonly url: string;
  /** Set if the link would work on the server's own machine alone. */
  readonly warning?: string;
  /** At a cafe table: people sat down in the room a short while ago, and none of their phones is awake. */
  readonly isAsleep?: true;
}

/** `GET /api/rooms/CODE`. It takes no seat. */
export interface RoomSummary {
  readonly code: string;
  readonly game: GameId;
  readonly stage: Stage;
}

/** `POST /api/rooms/CODE/look`: what an invitation shows. It takes no seat either. */
export interface RoomPreview extends RoomSummary {
  readonly title: string | null;
  readonly policy: Policy;
  /** The people who have seats, with the host first. */
  readonly people: readonly Person[];
  /** The asker has been in this room before, and needs no invitation. */
  readonly isKnown: boolean;
}

/** One of `GET /api/open`. */
export type OpenRoom = Omit<RoomPreview, 'isKnown'>;

/** `GET /api/quick`: how many people are waiting for each game. */
export type Queues = Readonly<Record<GameId, number>>;

/** One of `POST /api/profile/games`. Its `people` are the others. */
export interface OwnGame extends OpenRoom {
  readonly isYourTurn: boolean;
  /** In a slow match, the date on which the turn runs out. */
  readonly dueAt: number | null;
}

/** `GET /api/tables/ID`: the room of the party that is at a cafe table now. */
export interface CafeParty {
  readonly code: string | null;
}

/** A `Hello` whose secret is still in the clear: at least 128 random bits, as 22 to 64 of `A-Za-z0-9_-`. */
export type Credentials = Omit<Hello, 'key' | 'linkedKeys'> & { readonly token: string };

/** `POST /api/rooms/CODE/seat`. */
export interface Admission {
  /** For Colyseus's `consumeSeatReservation`. */
  readonly reservation: {
    readonly name: string;
    readonly sessionId: string;
    readonly roomId: string;
    readonly processId?: string;
  };
  /** In a cluster, the process that holds the room. */
  readonly server: string | null;
  readonly servers: readonly string[];
}
