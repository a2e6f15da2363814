import type { GameTypes } from '../../core/game.ts';
import type { Row } from '../../protocol/profile.ts';
import type { Language } from '../locales/language.ts';
import type { Store, Validator } from '../platform/storage.ts';
import { canonicalJson } from './results/hash.ts';

/** Something of a player's that does not grow with play. A profile carries it whole between browsers, and into a file. */
export interface ProfilePart {
  readonly name: string;
  get(): unknown;
  /** Whether another browser's would add anything to this one's. Null if it cannot be read. */
  wouldChange(json: unknown): boolean | null;
  /** Adds another browser's to this one's. Gives false, and changes nothing, if it cannot be read. */
  absorb(json: unknown): boolean;
}

/** `merge` must lose neither side's, and give the same however often it is repeated. */
export const definePart = <Value>(
  name: string,
  store: Store<Value>,
  schema: Validator<Value>,
  merge: (own: Value, other: Value) => Value,
): ProfilePart => ({
  name,
  get: store.get,
  wouldChange(json) {
    const [own, other] = [store.get(), schema.safeParse(json)];
    return other.success ? canonicalJson(merge(own, other.data)) !== canonicalJson(merge(own, own)) : null;
  },
  absorb(json) {
    const other = schema.safeParse(json);
    if (other.success) store.update((own) => merge(own, other.data));
    return other.success;
  },
});

/** A game's daily results, as a profile's file and its upgrade see them. */
export interface DailyRows {
  /** The kind of its rows. Earlier releases kept all the days as one store, and one part, of this name. */
  readonly name: string;
  /** Null if it is not a day's result. */
  rowFor(date: string, json: unknown): Row | null;
}

/** What a game adds to a player's profile: the exports of `games/ID/profile.ts`. */
export interface GameProfile {
  readonly parts: readonly ProfilePart[];
  readonly days: DailyRows;
  /** How a day's daily went, in emoji and digits that give nothing away. Null until it is done. */
  marksOn(date: string): Promise<string | null>;
  /** How a past match differed from others of its game, in a few words each. Its options may be a later Parlour's. */
  variantOf(options: GameTypes['options'], language: Language): readonly string[];
}
