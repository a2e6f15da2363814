import { useState } from 'react';
import { range } from '../../../../core/lists.ts';
import { Section } from '../../../ui/Article.tsx';
import { useChange } from '../../../ui/change.ts';
import { classes } from '../../../ui/classes.ts';
import forms from '../../../ui/forms.module.css';
import { Segmented } from '../../../ui/Segmented.tsx';
import styles from './Box.module.css';
import { CARDS_IN_BOX, sharesOf } from './deal.ts';
import { useBoxTexts } from './texts.ts';

/** How several wrong challengers share a pile. `counted` is the size of the pile in the recount. */
export function Split({ players, counted }: { readonly players: number; readonly counted: number }) {
  const t = useBoxTexts();
  const [typed, setTyped] = useState(counted > 0 ? `${counted}` : '');
  const [chosen, setChosen] = useState(2);
  useChange(counted, () => setTyped(counted > 0 ? `${counted}` : ''));
  const [size, takers] = [Number(typed), Math.min(chosen, players - 1)];
  const isSize = Number.isInteger(size) && size > 0 && size <= CARDS_IN_BOX;
  return (
    <Section title={t('split')}>
      <label className={classes(forms.textRow, styles.size)}>
        {t('size')}
        <input inputMode="numeric" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </label>
      {players > 3 && (
        <Segmented
          label={t('takers')}
          value={takers}
          options={range(players - 2).map((index) => ({ value: index + 2, label: index + 2 }))}
          onChange={setChosen}
        />
      )}
      <p role="status">
        {isSize
          ? t('shares', { shares: sharesOf(size, takers).join(', ') })
          : t('noSize', { most: CARDS_IN_BOX })}
      </p>
    </Section>
  );
}
