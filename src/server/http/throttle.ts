import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Config } from '../config.ts';
import { Refused } from '../refusals.ts';

const WRONG_CODES_A_MINUTE = 30;
const PROFILES_AN_HOUR = 200;
/** Tournaments count too. */
const CLUBS_AN_HOUR = 30;
const KNOWN_CODE_SECONDS = 6 * 3600;

/** Limits for each address. A whole cafe may share one. */
export class Throttle {
  readonly #requests: RateLimiterMemory;
  readonly #rooms: RateLimiterMemory;
  readonly #profiles = new RateLimiterMemory({ points: PROFILES_AN_HOUR, duration: 3600 });
  readonly #clubs = new RateLimiterMemory({ points: CLUBS_AN_HOUR, duration: 3600 });
  readonly #guesses = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE, duration: 60 });
  /** Used as a set that forgets. */
  readonly #knownCodes = new RateLimiterMemory({ points: 1, duration: KNOWN_CODE_SECONDS });

  constructor({ requestsPerMinute, roomsPerHour }: Config) {
    this.#requests = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
    this.#rooms = new RateLimiterMemory({ points: roomsPerHour, duration: 3600 });
  }

  async request(address: string): Promise<void> {
    await this.#requests.consume(address).catch(() => Promise.reject(new Refused('too-many-requests')));
  }

  async newProfile(address: string): Promise<void> {
    await this.#profiles.consume(address).catch(() => Promise.reject(new Refused('too-many-profiles')));
  }

  async newClub(address: string): Promise<void> {
    await this.#clubs.consume(address).catch(() => Promise.reject(new Refused('too-many-new-clubs')));
  }

  async newRoom(address: string, create: () => Promise<string | null>): Promise<string | null> {
    await this.#rooms.consume(address).catch(() => Promise.reject(new Refused('too-many-rooms')));
    const code = await create();
    // Of several who arrive together, only the one whose room was made pays for it.
    if (code === null) await this.#rooms.reward(address);
    else await this.#knownCodes.penalty(`${address} ${code}`);
    return code;
  }

  /**
   * Once an address has guessed wrongly too often, right codes are refused too, or guessing would go on working.
   * The rooms that it has already found stay open to it, so that one guesser cannot end a cafe's games.
   */
  async lookUp<Found>(address: string, code: string, find: () => Promise<Found>): Promise<Found> {
    const key = `${address} ${code}`;
    if (await this.#knownCodes.get(key)) return find();
    if ((await this.#guesses.get(address))?.remainingPoints === 0) throw new Refused('too-many-guesses');
    try {
      const found = await find();
      await this.#knownCodes.penalty(key);
      return found;
    } catch (error) {
      if (error instanceof Refused && error.code === 'room-not-found') await this.#guesses.penalty(address);
      throw error;
    }
  }
}
