// A game's rules, written once. The animated guide, the rules page and the printed guide are all drawn from this.

import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Seat } from '../../core/game.ts';
import type { Audience } from '../../protocol/guide.ts';
import type { Language } from '../locales/language.ts';

/** The people in a picture. Their faces are in `SeatLooks`. */
export interface Cast {
  readonly names: readonly string[];
  readonly hasBox: boolean;
}

/** Gives things from `place`, each with a key. One that the next step has too glides to its new place. */
export type Picture = (cast: Cast) => ReactElement[];

export interface GuideStep<Text extends string = string> {
  /** Its caption, and its id. */
  readonly say: Text;
  /** How long it shows. It is the same in every language, so that a party stays together. */
  readonly seconds: number;
  readonly picture: Picture;
  /** Only for a party with the box, or for one that plays on screens. */
  readonly only?: 'box' | 'screen';
  /** Only for these numbers of players. */
  readonly players?: readonly number[];
  /** A `ruling` is ours, where the printed rules are silent. The written rules leave out an `example`. */
  readonly kind?: 'ruling' | 'example';
}

export interface Chapter<Text extends string = string> {
  /** Its title, and its id. */
  readonly title: Text;
  readonly steps: readonly GuideStep<Text>[];
  /** It shows only if the party asks for it. */
  readonly isOptional?: boolean;
  /** In the written rules: what follows its text, and details that are too small for the guide. */
  readonly Figure?: ComponentType;
  readonly notes?: readonly Pick<GuideStep<Text>, 'say' | 'only' | 'kind'>[];
}

/** A question that tables argue about. */
interface Question<Text extends string = string> {
  readonly ask: Text;
  readonly answer: Text;
  /** What Parlour does about it. A party with the box is not told. */
  readonly onScreen?: Text;
}

/** The questions whose texts a game's catalogue has under `whatIf`. */
export const questionsAbout = <Topic extends string, Text extends string>(
  topics: readonly Topic[],
  onScreen: Partial<Record<Topic, Text>>,
): Question<Text | `whatIf.${Topic}.${'ask' | 'answer'}`>[] =>
  topics.map((topic) => ({
    ask: `whatIf.${topic}.ask`,
    answer: `whatIf.${topic}.answer`,
    onScreen: onScreen[topic],
  }));

/** What a game's practice round is drawn from. */
export interface PracticeProps extends Cast {
  /** Null on a screen that the whole party shares. */
  readonly seat: Seat | null;
  readonly moves: readonly number[];
  /** Missing on a display, which cannot be touched. */
  onMove?(move: number): void;
  /** The ways on, to be shown once everyone has had a turn. */
  readonly onward: ReactNode;
}

export interface GameGuide<Text extends string = string> {
  readonly players: readonly number[];
  readonly chapters: readonly Chapter<Text>[];
  readonly questions: readonly Question<Text>[];
  readonly Practice: ComponentType<PracticeProps>;
  say(text: Text, language: Language): string;
}

export const suits = ({ only }: Pick<GuideStep, 'only'>, hasBox: boolean): boolean =>
  only === undefined || (only === 'box') === hasBox;

/** The chapters that have anything to say to this many players, with only the steps that apply. */
export const chaptersFor = (
  { chapters }: GameGuide,
  { players, hasBox }: Omit<Audience, 'extras'>,
): Chapter[] =>
  chapters
    .map((chapter) => ({
      ...chapter,
      steps: chapter.steps.filter((step) => suits(step, hasBox) && (step.players?.includes(players) ?? true)),
    }))
    .filter(({ steps }) => steps.length > 0);
