import type { ReactNode } from 'react';
import { FittedName } from '../ui/Name.tsx';
import { Face } from './Face.tsx';
import styles from './PeopleTable.module.css';

interface Named {
  readonly name: string;
  readonly face: number;
}

/** A face and a name, which takes whatever width is left. */
export function PersonLine({ person: { name, face } }: { readonly person: Named }) {
  return (
    <span className={styles.person}>
      <Face of={{ face, colour: null }} />
      <FittedName>{name}</FittedName>
    </span>
  );
}

export interface PersonRow extends Named {
  readonly id: string | number;
  readonly place?: number;
  readonly cells: readonly ReactNode[];
}

interface PeopleTableProps {
  readonly label: string;
  /** Of the names, and then of each row's cells. */
  readonly headings: readonly string[];
  readonly rows: readonly PersonRow[];
  /** The reader's row. */
  readonly own?: PersonRow['id'] | null;
}

/** People down the side, and a few figures about each. */
export function PeopleTable({ label, headings, rows, own }: PeopleTableProps) {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === own || undefined}>
            <th scope="row">
              <div>
                {row.place !== undefined && <b>{row.place}</b>}
                <PersonLine person={row} />
              </div>
            </th>
            {headings.slice(1).map((heading, column) => (
              <td key={heading}>{row.cells[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** People one under another, each with their own controls. */
export function PeopleList({ children }: { readonly children: ReactNode }) {
  return <ul className={styles.list}>{children}</ul>;
}
