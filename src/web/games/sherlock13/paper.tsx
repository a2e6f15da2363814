import type { CSSProperties } from 'react';
import { range } from '../../../core/lists.ts';
import { countSymbol, SUSPECTS, SYMBOLS } from '../../../games/sherlock13/cards.ts';
import type { Printables } from '../../game-api/manifest.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { SymbolIcon, SymbolRow } from './art/SymbolIcon.tsx';
import { useNames } from './names.ts';
import styles from './rules/Rules.module.css';

const useTexts = defineTexts('sherlock13', 'paper');

function BlankSheet({ expert }: { readonly expert?: boolean }) {
  const t = useTexts();
  const words = useNames();
  return (
    <div className={styles.blank} style={{ '--line-height': expert ? '4.9mm' : '9mm' } as CSSProperties}>
      <table>
        <thead>
          <tr>
            <th className={styles.wide}>{t(expert ? 'turn' : 'player')}</th>
            {SYMBOLS.map((symbol) => (
              <th key={symbol}>
                <SymbolIcon symbol={symbol} labelled />
                {countSymbol(SUSPECTS, symbol)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(expert ? 14 : 4).map((row) => (
            <tr key={row}>
              {range(SYMBOLS.length + 1).map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        {SUSPECTS.map((suspect) => (
          <li key={suspect}>
            <b>{words.short(suspect)}</b>
            <SymbolRow suspect={suspect} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export const printables: Printables = {
  sheets: (language) => [
    { id: 'basic', title: useTexts.in(language)('basic'), sheet: <BlankSheet /> },
    { id: 'expert', title: useTexts.in(language)('expert'), sheet: <BlankSheet expert /> },
  ],
};
