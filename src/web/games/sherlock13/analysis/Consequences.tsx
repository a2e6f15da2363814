import type { Seat } from '../../../../core/game.ts';
import type { ExplainedMove } from '../../../../games/sherlock13/engine/analysis.ts';
import { Name } from '../../../ui/Name.tsx';
import { chanceText } from '../chance-text.ts';
import { useNames } from '../names.ts';
import styles from './Analysis.module.css';
import { useAnalysisTexts } from './texts.ts';
import { useMoveWords } from './words.ts';

/** More suspects than this are counted, and not named. */
const MOST_NAMED = 4;

interface ConsequencesProps {
  readonly of: ExplainedMove;
  readonly seat: Seat;
  readonly names: readonly string[];
}

/** What each answer to a move would leave, and what it would tell the others. */
export function Consequences({ of, seat, names }: ConsequencesProps) {
  const [t, words, moveWords] = [useAnalysisTexts(), useNames(), useMoveWords(names)];
  const { move, answers, own, opponents, laid, plainChance } = of;
  if (plainChance !== undefined)
    return (
      <p>
        {moveWords.inference(of) || t('odds', { plain: chanceText(plainChance) })} {t('wrongLoses')}
      </p>
    );
  return (
    <>
      {answers.length > 0 && (
        <table className={styles.figures}>
          <thead>
            <tr>
              <th scope="col">{t(move.type === 'take' ? 'answer.card' : 'answer.title')}</th>
              <th scope="col">{t('answer.chance')}</th>
              <th scope="col">{t('answer.left')}</th>
            </tr>
          </thead>
          <tbody>
            {answers.map(({ answer, chance: share, suspects }) => (
              <tr key={answer}>
                <th scope="row">{moveWords.answer(move, answer)}</th>
                <td>{chanceText(share)}</td>
                <td>
                  {suspects.length > MOST_NAMED
                    ? t('answer.many', { number: suspects.length })
                    : suspects.map(words.short).join(', ')}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {laid && <p>{t('thenLay', { card: words.short(laid) })}</p>}
      <table className={styles.figures}>
        <thead>
          <tr>
            <th scope="col">{t('guess.title')}</th>
            <th scope="col">{t('guess.before')}</th>
            <th scope="col">{t('guess.after')}</th>
          </tr>
        </thead>
        <tbody>
          {[{ seat, ...own }, ...opponents].map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <Name>{names[player.seat]}</Name>
              </th>
              <td>{chanceText(player.before)}</td>
              <td>{chanceText(player.after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
