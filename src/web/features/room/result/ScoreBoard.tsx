import { Minus, Trophy } from 'lucide-react';
import { Face } from '../../../player/Face.tsx';
import type { Look } from '../../../player/looks.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { FittedName } from '../../../ui/Name.tsx';
import { useRoomTexts } from '../texts.ts';
import styles from './ScoreBoard.module.css';

interface Scorer extends Look {
  readonly name: string;
  readonly wins: number;
}

interface ScoreBoardProps<Person> {
  readonly people: readonly Person[];
  onWins(person: Person, wins: number): void;
}

/** A party's score, to which its people add the games that Parlour did not see. */
export function ScoreBoard<Person extends Scorer>({ people, onWins }: ScoreBoardProps<Person>) {
  const t = useRoomTexts();
  return (
    <ul className={styles.board} aria-label={t('end.score')}>
      {people.map((person) => {
        const { name, wins } = person;
        return (
          <li key={name}>
            <Face of={person} />
            <FittedName>{name}</FittedName>
            <IconButton
              label={t('boxed.takeBack', { name })}
              disabled={wins === 0}
              onClick={() => onWins(person, wins - 1)}
            >
              <Minus />
            </IconButton>
            <strong aria-live="polite">{wins}</strong>
            <Button
              size="small"
              icon={<Trophy />}
              aria-label={t('boxed.wonBy', { name })}
              onClick={() => onWins(person, wins + 1)}
            >
              +1
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
