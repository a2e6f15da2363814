import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Page.module.css';

interface TableBarProps {
  readonly children: ReactNode;
  readonly controls: ReactNode;
  /** It is this player's move. */
  readonly lit?: boolean;
}

/** The top of a table: what is going on, as the page's heading, and the room's buttons. */
export function TableBar({ children, controls, lit }: TableBarProps) {
  return (
    <header className={classes(styles.tableBar, lit && styles.lit)}>
      <h1>{children}</h1>
      {controls}
    </header>
  );
}
