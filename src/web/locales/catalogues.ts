import type { IssueCode } from '../../files/issues.ts';
import type { FileProblemCode } from '../../files/problems.ts';
import type { ProblemCode as MissionProblem } from '../../games/mission007/problems.ts';
import type { RefusalCode as MissionRefusal } from '../../games/mission007/refusals.ts';
import type { ProblemCode as SherlockProblem } from '../../games/sherlock13/problems.ts';
import type { RefusalCode as SherlockRefusal } from '../../games/sherlock13/refusals.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';

/** These refuse a word typed in the lobby, never a move in a file. */
type WordRefusal = 'bad-word' | 'word-taken' | 'too-many-words';

/** Texts that are looked up by a code. A new code does not compile until it has its sentence. */
interface CodedTexts {
  app: { refusals: Record<RefusalCode, string> };
  files: {
    problems: { causes: Record<FileProblemCode | IssueCode, string> };
    sherlock13: { causes: Record<SherlockProblem | SherlockRefusal, string> };
    mission007: { causes: Record<MissionProblem | Exclude<MissionRefusal, WordRefusal>, string> };
  };
}

/** The areas that texts are split into, so that a screen loads only its own. The English files give the keys their types. */
export interface Catalogues extends CodedTexts {
  app: typeof import('./en/app.json');
  cafe: typeof import('./en/cafe.json');
  club: typeof import('./en/club.json');
  files: typeof import('./en/files.json');
  guide: typeof import('./en/guide.json');
  history: typeof import('./en/history.json');
  ladder: typeof import('./en/ladder.json');
  lessons: typeof import('./en/lessons.json');
  mission007: typeof import('./en/mission007.json');
  'mission007-guide': typeof import('./en/mission007-guide.json');
  'mission007-lessons': typeof import('./en/mission007-lessons.json');
  'mission007-training': typeof import('./en/mission007-training.json');
  'mission007-voice': typeof import('./en/mission007-voice.json');
  paper: typeof import('./en/paper.json');
  party: typeof import('./en/party.json');
  profile: typeof import('./en/profile.json');
  room: typeof import('./en/room.json');
  sherlock13: typeof import('./en/sherlock13.json');
  'sherlock13-analysis': typeof import('./en/sherlock13-analysis.json');
  'sherlock13-companion': typeof import('./en/sherlock13-companion.json');
  'sherlock13-daily': typeof import('./en/sherlock13-daily.json');
  'sherlock13-guide': typeof import('./en/sherlock13-guide.json');
  'sherlock13-lessons': typeof import('./en/sherlock13-lessons.json');
  'sherlock13-review': typeof import('./en/sherlock13-review.json');
  tablet: typeof import('./en/tablet.json');
  tournament: typeof import('./en/tournament.json');
}

export type Area = keyof Catalogues;

type Singular<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;

/** Every dotted path to a text. `cards_one` and `cards_other` are the one key `cards`. */
export type TextKey<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Singular<Key> : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & string];
