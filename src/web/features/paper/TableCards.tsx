import { useStore } from '@nanostores/react';
import { range } from '../../../core/lists.ts';
import { MAX_TITLE_LENGTH } from '../../../protocol/constants.ts';
import { cleanLine, fitsAsTitle, looksAlike } from '../../../protocol/names.ts';
import { listGames, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { randomToken } from '../../platform/random.ts';
import { defineStore, isText } from '../../platform/storage.ts';
import { Name } from '../../ui/Name.tsx';
import { cardRoute } from '../room/cafe/card.ts';
import { useLinkTo } from '../room/Invitation.tsx';
import { CodeCard, usePaperTexts } from './Leaves.tsx';
import styles from './Paper.module.css';

/** What this browser's table cards have in common. Each card has its own secret, so that one table cannot guess the next. */
const cafe = defineStore({ key: 'cafe-tables', version: 1, schema: isText, initial: '' });
const ID_LENGTH = 16;

function tableId(index: number): string {
  while (cafe.get().length < (index + 1) * ID_LENGTH) cafe.set(cafe.get() + randomToken());
  return cafe.get().slice(index * ID_LENGTH, (index + 1) * ID_LENGTH);
}

/** What the cafe calls its tables, one a line. */
const tableNames = defineStore({ key: 'cafe-table-names', version: 1, schema: isText, initial: '' });

/** A table goes by its number if it has no line, or one that the server would refuse when the card is scanned. */
function useTableNames() {
  const t = usePaperTexts();
  const lines = useStore(tableNames).split('\n');
  function nameOf(index: number): string {
    const line = cleanLine(lines[index] ?? '');
    return line && fitsAsTitle(line) ? line : t('table', { number: index + 1 });
  }
  return { lines, nameOf };
}

function DisplayLink({ index, name }: { readonly index: number; readonly name: string }) {
  return (
    <a href={useLinkTo(cardRoute(tableId(index), name, '/display')).url}>
      <Name>{name}</Name>
    </a>
  );
}

/** The box for the names, what would be wrong with the cards, and a link for each table's own screen. */
export function TableNames({ count }: { readonly count: number }) {
  const t = usePaperTexts();
  const { lines, nameOf } = useTableNames();
  const names = range(count).map(nameOf);
  const problems = names.flatMap((name, index) => {
    const number = index + 1;
    if (!fitsAsTitle(cleanLine(lines[index] ?? '')))
      return t('tooLong', { number, name, most: MAX_TITLE_LENGTH });
    const first = names.findIndex((other) => looksAlike(name, other)) + 1;
    return first < number ? t('repeated', { first, number }) : [];
  });
  if (lines.slice(count).some(cleanLine)) problems.push(t('tooMany', { tables: count }));
  return (
    <>
      <label className="stack tight">
        <strong>{t('names')}</strong>
        <textarea
          className={styles.names}
          rows={4}
          defaultValue={tableNames.get()}
          onChange={({ target }) => tableNames.set(target.value)}
        />
      </label>
      <div role="status" className={styles.problems}>
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      <div className="row">
        <span className="soft">{t('displays')}</span>
        {range(count).map((index) => (
          <DisplayLink key={index} index={index} name={nameOf(index)} />
        ))}
      </div>
    </>
  );
}

export function TableCard({ index }: { readonly index: number }) {
  const manifests = useManifests();
  const t = usePaperTexts();
  const language = useLanguage();
  const name = useTableNames().nameOf(index);
  const titles = listGames(manifests).map((game) => manifests[game].describe(language).title);
  return (
    <CodeCard
      name={name}
      heading={titles.join(' · ')}
      route={cardRoute(tableId(index), name)}
      text={t('scan')}
    />
  );
}
