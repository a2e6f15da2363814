import { Plus, Shuffle, Trash2, Users } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { countSymbol, SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { findCorrections } from '../../../../games/sherlock13/deduction/index.ts';
import type { Notes, Turn } from '../../../../games/sherlock13/types.ts';
import { Section } from '../../../ui/Article.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useNames } from '../names.ts';
import lines from '../sheet/Log.module.css';
import { TurnLine } from '../sheet/Log.tsx';
import styles from './Companion.module.css';
import { withOwnAnswers } from './cards.ts';
import { type Cause, simplestCause } from './causes.ts';
import { EditButton, EntryList, type EntryListProps } from './EntryList.tsx';
import { placeBefore, placeOf, withoutEntry } from './entries.ts';
import { type Fault, withAskersInTurn } from './faults.ts';
import { useCompanionTexts } from './texts.ts';

/** More corrections than this are folded away, each under the entry that it changes. */
const SHOWN_AT_ONCE = 8;

interface ProblemProps extends EntryListProps {
  onSave(notes: Notes): void;
  onClose(): void;
}

interface LineProps {
  readonly index: number;
  readonly turn: Turn;
  readonly names: readonly string[];
  readonly children: ReactNode;
}

const Line = ({ index, turn, names, children }: LineProps) => (
  <li>
    <small>{index + 1}</small>
    <TurnLine turn={turn} names={names} />
    {children}
  </li>
);

function CauseInWords({ cause, names }: { readonly cause: Cause; readonly names: readonly string[] }) {
  const [t, words] = [useCompanionTexts(), useNames()];
  const { kind, seat, symbol, held } = cause;
  const about = symbol && { symbols: words.symbols(symbol), total: countSymbol(SUSPECTS, symbol), held };
  return (
    <p data-cause={kind}>
      <strong>{t(`causes.${kind}`, { name: names[seat ?? 0], ...about })}</strong>
    </p>
  );
}

/** The few answers that clash, and each single change that would mend them. */
export function ConflictDialog(props: ProblemProps & { readonly conflict: number[]; onStart(): void }) {
  const t = useCompanionTexts();
  const { notes, names, onEdit, onSave, onStart, onClose } = props;
  const cause = useMemo(() => simplestCause(notes, props.conflict), [notes, props.conflict]);
  const conflict = cause.entries;
  const corrections = useMemo(() => findCorrections(notes, conflict, withOwnAnswers), [notes, conflict]);
  return (
    <Dialog title={t('conflict')} onClose={onClose}>
      <div className="stack">
        <CauseInWords cause={cause} names={names} />
        <ol className={lines.log}>
          {conflict.map((index) => (
            <Line key={index} index={index} turn={itemAt(notes.turns, index)} names={names}>
              <EditButton notes={notes} index={index} onEdit={onEdit} />
            </Line>
          ))}
        </ol>
        {corrections.length === 0 ? (
          <p>{t('noMend')}</p>
        ) : (
          <Section title={t('mend')}>
            {conflict.map((index) => {
              const mends = corrections.filter((correction) => correction.index === index);
              return (
                mends.length > 0 && (
                  <details key={index} open={corrections.length <= SHOWN_AT_ONCE}>
                    <summary className={styles.mends}>
                      {t('mendEntry', { number: index + 1, count: mends.length })}
                    </summary>
                    <ol className={lines.log}>
                      {[...mends.entries()].map(([place, { turn }]) => (
                        <Line key={place} index={index} turn={turn} names={names}>
                          <Chip
                            onClick={() =>
                              onSave(withOwnAnswers({ ...notes, turns: notes.turns.with(index, turn) }))
                            }
                          >
                            {t('apply')}
                          </Chip>
                        </Line>
                      ))}
                    </ol>
                  </details>
                )
              );
            })}
          </Section>
        )}
        <Button icon={<Users />} onClick={onStart}>
          {t('correctStart')}
        </Button>
      </div>
    </Dialog>
  );
}

/** A change that needs more changes before the rules allow it. It offers the likely ones. */
export function FaultDialog({ fault, onSave, onClose, ...list }: ProblemProps & { readonly fault: Fault }) {
  const t = useCompanionTexts();
  const { notes, names, onEdit } = list;
  const { index, cause, due } = fault;
  const words = { number: index + 1, name: names[due] };
  const inTurn = withAskersInTurn(notes, fault);
  return (
    <Dialog title={t('unfinished')} footer={<Button onClick={onClose}>{t('abandon')}</Button>}>
      <div className="stack">
        <p role="alert">
          <strong>
            {t(`faults.${cause === 'out-of-turn' && due === notes.seat ? 'your-turn' : cause}`, words)}
          </strong>
        </p>
        <ol className={lines.log}>
          <Line index={index} turn={itemAt(notes.turns, index)} names={names}>
            <EditButton notes={notes} index={index} onEdit={onEdit} />
          </Line>
        </ol>
        {cause === 'out-of-turn' && (
          <Button icon={<Plus />} onClick={() => onEdit(placeBefore(index))}>
            {t('noteMissing')}
          </Button>
        )}
        {inTurn && (
          <Button icon={<Shuffle />} onClick={() => onSave(inTurn)}>
            {t('passOn')}
          </Button>
        )}
        <Button icon={<Trash2 />} onClick={() => onSave(withoutEntry(notes, placeOf(notes, index)))}>
          {t('removeEntry', words)}
        </Button>
        <Section title={t('entries')}>
          <EntryList {...list} />
        </Section>
      </div>
    </Dialog>
  );
}
