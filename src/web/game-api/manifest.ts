import type { ReadableAtom } from 'nanostores';
import type { ComponentType, ReactNode } from 'react';
import type { GameTypes, LobbyCommandOf, Ms, Seat } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { OwnResult } from '../../protocol/match-result.ts';
import type { Reply } from '../../protocol/messages.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { Hold, Proposal, SeatView } from '../../protocol/snapshot.ts';
import type { Language } from '../locales/language.ts';
import type { GameProfile } from '../player/profile-part.ts';
import type { ListedLink } from '../ui/LinkList.tsx';
import type { GameGuide } from './guide.ts';
import type { Voices } from './voice.ts';

/** Where a new table differs from the game's defaults. */
export interface TableDefaults {
  readonly options?: object;
  readonly settings?: object;
}

/**
 * All that the app knows of a game: the export of `games/ID/manifest.tsx`. The first page loads it, so whatever
 * that page does not show is loaded on demand.
 */
export interface GameManifest<T extends GameTypes = GameTypes> {
  readonly Emblem: ComponentType<{ readonly className?: string }>;
  /** Follows the daily's name on the first page. */
  readonly DailyStatus: ComponentType;
  /** The page on which a party plays at one device. */
  readonly sharedPage: string;
  readonly solo: TableDefaults;
  readonly room: TableDefaults;
  describe(language: Language): {
    readonly title: string;
    readonly tagline: string;
    readonly facts: string;
    /** The pages that the first page keeps under "More ways to play". */
    readonly links: readonly ListedLink[];
  };
  /** Each is at `#/ID/NAME`. */
  readonly pages: Readonly<
    Record<'guide' | 'learn' | 'rules' | 'box' | 'daily' | (string & {}), ComponentType>
  >;
  /** What the profile shows of this game, beyond the figures that every game has. */
  readonly Progress?: ComponentType;
  /** The viewer for a finished match. */
  readonly Replay: ComponentType<ReplayProps<T>>;
  loadUi(): Promise<{ readonly ui: GameUi<T> }>;
  loadGuide(): Promise<{ readonly guide: GameGuide }>;
  /** What the game adds to a player's profile. */
  loadProfile(): Promise<GameProfile>;
  /** Only for a game with sheets to print. */
  loadPrintables?(): Promise<{ readonly printables: Printables }>;
}

/** Checks a manifest against its game's types, and then forgets them: a room only ever gives a game its own data. */
export const defineManifest = <T extends GameTypes>(manifest: GameManifest<T>) =>
  manifest as unknown as GameManifest;

/** A seat, with a name to show even for a bot. */
export type Player = Pick<SeatView, 'kind' | 'name' | 'face' | 'colour' | 'level' | 'present' | 'left'>;

/** A match as one viewer has it. A table draws these props alone, so rooms and lessons can both drive it. */
export interface TableProps<T extends GameTypes> {
  readonly matchId: string;
  readonly view: T['view'];
  readonly players: readonly Player[];
  readonly settings: Settings<T>;
  /** The caller shows a refusal to the player, except `outdated` and `paused`. */
  play(action: T['action']): Promise<Reply>;
  matchNow(): Ms;
  roomNow(): Ms;
  /** The table draws an interlude itself. The room's screen covers it for every other hold. */
  readonly hold: Hold | null;
  skipInterlude(): void;
  readonly proposal: Proposal<T['action']> | null;
  withdrawProposal(): void;
  /** When, on the match clock, the room will move for the awaited seat. */
  readonly forcedAt: Ms | null;
  /** Null where moves may not be spoken. */
  readonly voices: Voices | null;
  /** Only where the game can stop at once, and at no cost. */
  pause?(): void;
  /** The room's buttons (rules, reactions, menu), at most 132 × 44 px, for the table's top right corner. */
  readonly controls: ReactNode;
  /** Once the match has a winner. The room gives the podium with its highlights, and the score with the ways on. */
  readonly ending: {
    readonly record: MatchRecord<T>;
    /** To be shown in place of the winner's name, if a bot won while it stood in for them. */
    readonly standInVerdict: string | null;
    readonly podium: ReactNode;
    readonly actions: ReactNode;
  } | null;
}

/** A shared screen with no seat: the public view, large. */
export interface DisplayProps<T extends GameTypes> extends TableProps<T> {
  /** The room's QR code and its code, to fit the width that they are given. */
  readonly invitation: ReactNode;
}

export interface OptionsProps<T extends GameTypes> {
  readonly options: T['options'];
  readonly settings: Settings<T>;
  /** False for all but the host, who see the choices without changing them. */
  readonly editable: boolean;
  /** With friends on a server, at a cafe's table, in a tournament, alone against bots, or several people at one device. */
  readonly mode: 'room' | 'cafe' | 'tournament' | 'solo' | 'shared';
  /** Whether these settings make it a room that players come to and go from between turns. */
  readonly isSlow: boolean;
  onOptions(change: Partial<T['options']>): void;
  onSettings(change: Partial<Settings<T>>): void;
  /** Sends one of the game's own lobby commands, and gives the reason if it is refused. Missing for a viewer who may not. */
  onCommand?(command: LobbyCommandOf<T>): Promise<string | undefined>;
}

export interface ReplayProps<T extends GameTypes = GameTypes> {
  readonly record: MatchRecord<T>;
  readonly names: readonly string[];
  /** The seat that this device played, if any. */
  readonly seat: Seat | null;
  /** If the match is in this player's history. */
  readonly result?: OwnResult;
}

/** A seat's private marks, as text that the room can carry to another browser. */
export interface SeatNotes {
  /** Empty if there are none. */
  readonly text: ReadableAtom<string>;
  restore(text: string): void;
}

/** A few choices under one name. */
export interface Preset<T extends GameTypes = GameTypes> {
  readonly label: string;
  readonly options: Partial<T['options']>;
  readonly settings: Partial<Settings<T>>;
}

type Choices<T extends GameTypes> = Pick<OptionsProps<T>, 'options' | 'settings'>;

/** What a room shows of a game. */
export interface GameUi<T extends GameTypes = GameTypes> {
  /** Fills the viewport. With the public view it serves latecomers. */
  readonly Table: ComponentType<TableProps<T>>;
  readonly Display: ComponentType<DisplayProps<T>>;
  /** The lobby's choices, apart from seats and who starts. */
  readonly Options: ComponentType<OptionsProps<T>>;
  /** What the host of a room is asked outright, and not behind the fold. */
  readonly Question?: ComponentType<OptionsProps<T>>;
  /** What each person in a lobby sets up for themselves. */
  readonly Preparation?: ComponentType<Choices<T> & { readonly voices: Voices }>;
  presets(choices: Choices<T>, language: Language): readonly Preset<T>[];
  /** The choices, in a few words each. */
  summary(choices: Choices<T>, language: Language): readonly string[];
  readonly ladder: {
    /** A table for two. */
    readonly table: TableDefaults;
    /** One for each rung of the game's bots. */
    opponents(
      language: Language,
    ): readonly { readonly name: string; readonly habit: string; readonly face: number }[];
  };
  /** What is worth telling of a match that has a winner. Each text follows its player's name. */
  highlightsOf(
    record: MatchRecord<T>,
    language: Language,
  ): readonly { readonly seat: Seat; readonly text: string }[];
  /** The rules in force, on one screen. */
  readonly Reminder: ComponentType<{ readonly options: T['options']; readonly settings: Settings<T> }>;
  /** Only for a game with private marks. */
  notesOf?(matchId: string, seat: Seat): SeatNotes;
  /** Undefined for a code that is not this game's own. */
  refusalText(code: string, language: Language): string | undefined;
  levelName(level: string, language: Language): string;
}

export interface Printables {
  /** Each is printed four to a page. */
  sheets(
    language: Language,
  ): readonly { readonly id: string; readonly title: string; readonly sheet: ReactNode }[];
}
