import { range } from '../../../../core/lists.ts';
import { CARDS, type Card } from '../../../../games/mission007/cards.ts';
import { numberAt } from '../../../../games/mission007/count.ts';
import type { Options } from '../../../../games/mission007/types.ts';
import { Point } from '../../../ui/Article.tsx';
import { CardFace } from '../art/CardFace.tsx';
import { useWording } from '../table/wording.ts';
import styles from './Rules.module.css';
import { useRuleTexts } from './texts.ts';

function CardRule({ card }: { readonly card: Card }) {
  const name = useWording().card(card);
  return (
    <Point art={<CardFace card={card} />} title={`${name.charAt(0).toUpperCase()}${name.slice(1)}.`}>
      {useRuleTexts()(`card.${card}`)}
    </Point>
  );
}

/** Up to 7, down to 1, and up again. */
function Count() {
  return (
    <p className={styles.count}>
      {range(14).map((used) => (
        <span key={used} style={{ paddingBottom: `${numberAt(used) * 0.13}em` }}>
          {numberAt(used)}
        </span>
      ))}
      <span>…</span>
    </p>
  );
}

export function Reminder({ options }: { readonly options: Options }) {
  const t = useRuleTexts();
  const { judge, limitMs, tightenMs, customWord } = options;
  return (
    <div className={`stack tight ${styles.reminder}`}>
      <Count />
      {CARDS.map((card) => (
        <CardRule key={card} card={card} />
      ))}
      <p>
        {judge === 'aloud' ? t('aloudMistake') : t('mistake', { seconds: limitMs / 1000 })}{' '}
        {t(`judge.${judge}`)} {tightenMs > 0 && judge !== 'aloud' && t('tighten')}
      </p>
      {customWord && <p>{t('wordText')}</p>}
    </div>
  );
}
