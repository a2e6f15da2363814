import { Eraser, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { CARDS, type Card } from '../../../../games/mission007/cards.ts';
import type { BoxedTable } from '../../../features/party/BoxPage.tsx';
import { Section } from '../../../ui/Article.tsx';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/Button.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { CardFace } from '../art/CardFace.tsx';
import { playedInTurn } from '../guide/round.ts';
import { RecountCards } from '../table/Recount.tsx';
import { useWording } from '../table/wording.ts';
import styles from './Box.module.css';
import { CARDS_IN_BOX } from './deal.ts';
import { useBoxTexts } from './texts.ts';

interface RecountHelperProps extends BoxedTable {
  readonly cards: readonly Card[];
  onCards(cards: readonly Card[]): void;
}

/** The party taps a real pile's cards in order, and sees who played each and what it called for. */
export function RecountHelper({ names, first, cards, onCards }: RecountHelperProps) {
  const [t, wording] = [useBoxTexts(), useWording()];
  const [chosen, setChosen] = useState<Seat | null>(null);
  const [customWord, setCustomWord] = useState(false);
  const leader = (chosen ?? first ?? 0) % names.length;
  const pile = useMemo(() => playedInTurn(cards, names.length, leader), [cards, names.length, leader]);
  const add = (card: Card) => {
    const added = playedInTurn([...cards, card], names.length, leader).at(-1);
    if (added) announce(`${names[added.seat]}: ${wording.call(added.right)}`);
    onCards([...cards, card]);
  };
  const top = pile.at(-1);
  return (
    <Section title={t('recount')}>
      <Segmented
        label={t('leader')}
        value={leader}
        options={names.map((label, value) => ({ value, label }))}
        onChange={setChosen}
      />
      <div className={styles.keys}>
        {CARDS.map((card) => (
          <button key={card} type="button" disabled={cards.length >= CARDS_IN_BOX} onClick={() => add(card)}>
            <CardFace card={card} label={wording.card(card)} />
          </button>
        ))}
      </div>
      <div className={styles.pile}>
        {top ? (
          <RecountCards
            pile={pile}
            names={names}
            options={{ judge: 'aloud', customWord, limitMs: Infinity }}
            showsSkips
          />
        ) : (
          <p className="soft">{t('how')}</p>
        )}
      </div>
      {top && <p>{t('next', { name: names[top.next] })}</p>}
      <div className="row">
        <Button size="small" icon={<Undo2 />} disabled={!top} onClick={() => onCards(cards.slice(0, -1))}>
          {t('undo')}
        </Button>
        <Button size="small" icon={<Eraser />} disabled={!top} onClick={() => onCards([])}>
          {t('clear')}
        </Button>
      </div>
      <Switch label={t('customWord')} checked={customWord} onChange={setCustomWord} />
    </Section>
  );
}
