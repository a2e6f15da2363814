import type { ReactNode } from 'react';
import { range } from '../../../core/lists.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { classes } from '../../ui/classes.ts';
import { widthsOf } from '../../ui/Name.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { useLinkTo } from '../room/Invitation.tsx';
import styles from './Paper.module.css';

export const usePaperTexts = defineTexts('paper');

const TO_A_PAGE = 4;

/** As many pages as this many things need, at four to a page. */
export function Quarters({
  count = TO_A_PAGE,
  content,
}: {
  readonly count?: number;
  content(index: number): ReactNode;
}) {
  return range(Math.ceil(count / TO_A_PAGE)).map((page) => (
    <div key={page} className={classes(styles.leaf, styles.quarters)}>
      {range(TO_A_PAGE)
        .map((quarter) => page * TO_A_PAGE + quarter)
        .map((index) => (
          <div key={index}>{index < count && content(index)}</div>
        ))}
    </div>
  ));
}

/** The pages as they will be printed. */
export function Preview({ children }: { readonly children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={styles.preview} aria-label={usePaperTexts()('preview')} tabIndex={0}>
      {children}
    </section>
  );
}

interface CodeCardProps {
  readonly name: string;
  readonly heading: string;
  readonly route: string;
  readonly text: string;
}

/** A quarter of a page, with a QR code. */
export function CodeCard({ name, heading, route, text }: CodeCardProps) {
  const { url } = useLinkTo(route);
  return (
    <div className={styles.card}>
      <h2 dir="auto" style={widthsOf(name)}>
        {name}
      </h2>
      <strong dir="auto">{heading}</strong>
      <QrCode text={url} label={name} />
      <p>{text}</p>
      <small data-link>{url}</small>
    </div>
  );
}
