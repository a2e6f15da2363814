import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './LinkList.module.css';

export interface ListedLink {
  /** A route. */
  readonly to: string;
  readonly icon: ReactNode;
  readonly title: string;
  readonly text?: ReactNode;
  readonly isUrgent?: boolean;
}

export function LinkList({ links }: { readonly links: readonly ListedLink[] }) {
  return (
    <ul className={styles.list}>
      {links.map(({ to, icon, title, text, isUrgent }) => (
        <li key={to} className={isUrgent ? styles.urgent : undefined}>
          <a href={`#${to}`}>
            <span className={styles.icon}>{icon}</span>
            <span className={styles.words}>
              <strong>{title}</strong>
              {text && <small>{text}</small>}
            </span>
            <ChevronRight />
          </a>
        </li>
      ))}
    </ul>
  );
}
