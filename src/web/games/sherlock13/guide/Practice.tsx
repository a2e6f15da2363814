// Each player asks one question, the others answer it from their cards, and then the screen shows the true answer.

import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt, range } from '../../../../core/lists.ts';
import { countSymbol, type Suspect, SYMBOLS, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import { Bubble, beside, Person, type Point, place } from '../../../features/guide/Picture.tsx';
import { PracticeLayout } from '../../../features/guide/PracticeLayout.tsx';
import type { PracticeProps } from '../../../game-api/guide.ts';
import { Button } from '../../../ui/Button.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import { CardBack } from '../art/Card.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { useNames } from '../names.ts';
import { handOf } from './deal.ts';
import styles from './Guide.module.css';
import { Question, RaisedHand } from './Props.tsx';
import { inRow, placeCard } from './pictures.tsx';
import { useGuideTexts } from './texts.ts';

interface Asking {
  readonly asker: Seat;
  readonly symbol: SymbolId;
  /** Null is everyone. */
  readonly target: Seat | null;
  readonly isAnswered: boolean;
}

/** Moves alternate between a question and the showing of its answer, which can be any number. */
const questionMove = (symbol: SymbolId, target: Seat | null): number =>
  SYMBOLS.indexOf(symbol) + SYMBOLS.length * ((target ?? -1) + 1);

/** The latest question. Players can come and go meanwhile, so its seats are brought within the table. */
function askingAfter(moves: readonly number[], players: number): Asking | null {
  const asked = Math.min(Math.ceil(moves.length / 2), players);
  const move = moves[2 * (asked - 1)];
  if (move === undefined) return null;
  const target = Math.floor(move / SYMBOLS.length) - 1;
  return {
    asker: asked - 1,
    symbol: itemAt(SYMBOLS, move % SYMBOLS.length),
    target: target < 0 || target >= players ? null : target,
    isAnswered: moves.length >= 2 * asked,
  };
}

const isAnswering = ({ asker, target, isAnswered }: Asking, seat: Seat): boolean =>
  isAnswered && (target === null ? seat !== asker : seat === target);

/** Where a seat's face, words and cards go. Three players get a row each, and others a block. */
function placesOf(seat: Seat, players: number): { face: Point; words: Point; cards: Point } {
  if (players === 3) {
    const y = 5 + seat * 10;
    return { face: [3.5, y], words: [36.6, y], cards: [20, y] };
  }
  const [column, line] = players === 2 ? [0.5, seat] : [seat === 1 || seat === 2 ? 1 : 0, seat >> 1];
  const face: Point = [4 + column * 20, 3.1 + line * 15];
  return { face, words: beside(face, 9, 0), cards: beside(face, 6, 7.3) };
}

/** What a seat says, or does with its hand. */
function wordsOf(asking: Asking, seat: Seat, hand: readonly Suspect[]): ReactNode {
  if (seat === asking.asker) return <Question symbol={asking.symbol} />;
  if (!isAnswering(asking, seat)) return null;
  const count = countSymbol(hand, asking.symbol);
  return asking.target === null ? count > 0 && <RaisedHand /> : <Bubble>{count}</Bubble>;
}

function placeSeat({ names, seat: own }: PracticeProps, asking: Asking | null, seat: Seat) {
  const { face, words, cards } = placesOf(seat, names.length);
  const hand = handOf(seat, names.length);
  const said = asking && wordsOf(asking, seat, hand);
  const width = names.length === 4 ? 5.5 : 6;
  const placeHeld = (card: Suspect, index: number) => {
    const at = inRow(cards, index, hand.length, width + 0.3);
    if (own !== null && own !== seat) return place(card, at, <CardBack />, { width });
    const isRinged = asking !== null && isAnswering(asking, seat) && countSymbol([card], asking.symbol) > 0;
    return placeCard(card, at, { width, isRinged });
  };
  return [
    place(`seat ${seat}`, face, <Person seat={seat} name={itemAt(names, seat)} />, { width: 6.6 }),
    ...hand.map(placeHeld),
    ...(said ? [place(`says ${seat} ${asking?.asker}`, words, said)] : []),
  ];
}

function QuestionPicker({
  names,
  asker,
  onMove,
}: Pick<PracticeProps, 'names' | 'onMove'> & { readonly asker: Seat }) {
  const t = useGuideTexts();
  const [symbol, setSymbol] = useState<SymbolId>('pipe');
  const others = range(names.length).filter((seat) => seat !== asker);
  return (
    <>
      <fieldset className={styles.symbols} aria-label={t('practice.symbol')}>
        {SYMBOLS.map((other) => (
          <Chip key={other} on={other === symbol} onClick={() => setSymbol(other)}>
            <SymbolIcon symbol={other} labelled />
          </Chip>
        ))}
      </fieldset>
      {[...(others.length > 1 ? [null] : []), ...others].map((target) => (
        <Button key={target} size="small" data-ask onClick={() => onMove?.(questionMove(symbol, target))}>
          {target === null ? t('practice.askAll') : t('practice.askOne', { name: names[target] })}
        </Button>
      ))}
    </>
  );
}

export function Practice(props: PracticeProps) {
  const [t, words] = [useGuideTexts(), useNames()];
  const { names, seat, moves, onMove } = props;
  const asking = askingAfter(moves, names.length);
  const picture = names.flatMap((_, other) => placeSeat(props, asking, other));
  if (asking && !asking.isAnswered) {
    const { asker, symbol, target } = asking;
    const caption =
      target === null
        ? t('practice.raise', { name: names[asker], symbol: words.symbol(symbol) })
        : t('practice.count', { name: names[target], symbols: words.symbols(symbol) });
    return (
      <PracticeLayout {...props} picture={picture} caption={caption} turn={asker}>
        <Button variant="primary" icon={<Check />} onClick={() => onMove?.(0)}>
          {t('practice.show')}
        </Button>
      </PracticeLayout>
    );
  }
  const next = (asking?.asker ?? -1) + 1;
  const turn = next < names.length ? next : null;
  const opening = asking ? '' : `${t(seat === null ? 'practice.open' : 'practice.begin')} `;
  const caption = turn === null ? t('practice.done') : opening + t('practice.turn', { name: names[turn] });
  return (
    <PracticeLayout {...props} picture={picture} caption={caption} turn={turn}>
      <QuestionPicker key={next} names={names} asker={next} onMove={onMove} />
    </PracticeLayout>
  );
}
