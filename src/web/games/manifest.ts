import type { ComponentType, ReactNode } from 'react';
import type { GameTypes, LobbyCommandOf, Ms, Seat } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Reply } from '../../protocol/messages.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { Hold, Proposal, SeatView } from '../../protocol/snapshot.ts';
import type { Language } from '../locales/language.ts';
import type { Observable } from '../platform/observable.ts';
import type { ListedLink } from '../ui/LinkList.tsx';

/** Where a new table differs from the game's defaults. */
export interface TableDefaults {
  readonly options?: object;
  readonly settings?: object;
}

/** All that the first page loads of a game: the export `entry` of `games/<id>/entry.tsx`. */
export interface GameEntry {
  readonly Emblem: ComponentType<{ readonly className?: string }>;
  readonly solo: TableDefaults;
  readonly room: TableDefaults;
  describe(language: Language): {
    readonly title: string;
    readonly tagline: string;
    readonly facts: string;
    /** Its pages, apart from `learn`, which every game has. */
    readonly links: readonly ListedLink[];
  };
}

/** A seat, with a name to show even for a bot. */
export type Player = Pick<SeatView, 'kind' | 'name' | 'level' | 'present' | 'left'>;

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
  /** The table draws an interlude itself. The shell covers it for every other hold. */
  readonly hold: Hold | null;
  skipInterlude(): void;
  readonly proposal: Proposal<T['action']> | null;
  withdrawProposal(): void;
  /** When, on the match clock, the room will move for the awaited seat. */
  readonly forcedAt: Ms | null;
  /** The shell's buttons (rules, reactions, menu), at most 132 × 44 px, for the table's top right corner. */
  readonly controls: ReactNode;
  /** Once the match has a winner. `actions` is the shell's score, rematch, replay and download. */
  readonly ending: { readonly record: MatchRecord<T>; readonly actions: ReactNode } | null;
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
  /** With friends on a server, alone against bots, or several people at one device. */
  readonly mode: 'room' | 'solo' | 'shared';
  onOptions(change: Partial<T['options']>): void;
  onSettings(change: Partial<Settings<T>>): void;
  /** Sends one of the game's own lobby commands, as any seated player may, and gives the reason if it is refused. */
  onCommand?(command: LobbyCommandOf<T>): Promise<string | undefined>;
}

export interface ReplayProps<T extends GameTypes = GameTypes> {
  readonly record: MatchRecord<T>;
  readonly names: readonly string[];
  /** The seat that this device played, if any. */
  readonly seat: Seat | null;
}

/** A game's screens: the export `ui` of `games/<id>/ui.ts`, loaded when first needed. */
export interface GameUi<T extends GameTypes = GameTypes> {
  /** Fills the viewport. With the public view it serves latecomers. */
  readonly Table: ComponentType<TableProps<T>>;
  readonly Display: ComponentType<DisplayProps<T>>;
  /** The lobby's choices, apart from seats and who starts. */
  readonly Options: ComponentType<OptionsProps<T>>;
  /** The rules in force, on one screen. */
  readonly Reminder: ComponentType<{ readonly options: T['options']; readonly settings: Settings<T> }>;
  /** For a game with private marks: a seat's own, as text that the room can carry to another browser. Empty if there are none. */
  notesOf?(matchId: string, seat: Seat): Observable<string>;
  /** Undefined for a code that is not this game's own. */
  refusalText(code: string, language: Language): string | undefined;
  levelName(level: string, language: Language): string;
}

/** The export `printables` of `games/<id>/paper.tsx`. */
export interface Printables {
  /** All the rules. It must fit one page, in two columns. */
  readonly Guide: ComponentType;
  /** Each is printed four to a page. */
  sheets?(
    language: Language,
  ): readonly { readonly id: string; readonly title: string; readonly sheet: ReactNode }[];
}
