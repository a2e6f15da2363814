import type { ComponentProps } from 'react';
import { classes } from './classes.ts';
import styles from './forms.module.css';

/** A small button among several. With `on` it shows whether it is chosen. */
export function Chip({ on, className, ...button }: { readonly on?: boolean } & ComponentProps<'button'>) {
  return <button type="button" aria-pressed={on} className={classes(styles.chip, className)} {...button} />;
}
